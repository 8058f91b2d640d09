//! A tree to any serde type: strict about meaning, forgiving about spelling.
//!
//! Keys and choices match in any letter case, `1` stands for `1.0` or `"1"`, and a null is an absent
//! key. An unknown key is always refused, whether or not the type denies them.

use serde::{
    Deserializer,
    de::{
        DeserializeOwned, DeserializeSeed, Error, IntoDeserializer, MapAccess, SeqAccess,
        Unexpected, Visitor, value::MapAccessDeserializer,
    },
    forward_to_deserialize_any,
};
use serde_json::Value;

use super::{At, Problem};
use crate::names;

type Read<T> = Result<T, Problem>;

pub(crate) fn from_tree<T: DeserializeOwned>(tree: &Value) -> Read<T> {
    T::deserialize(Node(tree))
}

/// The value under a key of any letter case.
pub(crate) fn entry<'a>(tree: &'a Value, key: &str) -> Option<&'a Value> {
    let mut entries = tree.as_object()?.iter();
    Some(entries.find(|(name, _)| names::same(name, key))?.1)
}

/// Removes the value under a key of any letter case.
pub(crate) fn take(tree: &mut Value, key: &str) -> Option<Value> {
    let map = tree.as_object_mut()?;
    let name = map.keys().find(|name| names::same(name, key))?.clone();
    map.shift_remove(&name).filter(|value| !value.is_null())
}

#[derive(Clone, Copy)]
struct Node<'a>(&'a Value);

impl Node<'_> {
    fn is_not(self, expected: &str) -> Problem {
        let found = match self.0 {
            Value::Null => Unexpected::Unit,
            Value::Bool(value) => Unexpected::Bool(*value),
            Value::Number(number) => match number.as_i64() {
                Some(whole) => Unexpected::Signed(whole),
                None => Unexpected::Float(number.as_f64().unwrap_or_default()),
            },
            Value::String(text) => Unexpected::Str(text),
            Value::Array(_) => Unexpected::Seq,
            Value::Object(_) => Unexpected::Map,
        };
        Problem::invalid_type(found, &expected)
    }

    fn whole(self) -> Option<i128> {
        let number = self.0.as_number()?;
        let float = || number.as_f64().filter(|x| x.fract() == 0.0);
        number.as_i128().or_else(|| Some(float()? as i128))
    }
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $int:ty),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
            let whole = self.whole().ok_or_else(|| self.is_not("a whole number"))?;
            let range = |_| self.is_not(&format!("a number from {} to {}", <$int>::MIN, <$int>::MAX));
            visitor.$visit(whole.try_into().map_err(range)?)
        }
    )*};
}

impl<'de> Deserializer<'de> for Node<'_> {
    type Error = Problem;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(whole)) => visitor.visit_i64(whole),
                _ => self.deserialize_f64(visitor),
            },
            Value::String(text) => visitor.visit_str(text),
            Value::Array(items) => visitor.visit_seq(Items(items.iter().enumerate())),
            Value::Object(map) => visitor.visit_map(Entries::new(map, None)),
        }
    }

    whole_numbers!(
        deserialize_u8 visit_u8 u8, deserialize_u16 visit_u16 u16, deserialize_u32 visit_u32 u32,
        deserialize_u64 visit_u64 u64, deserialize_i8 visit_i8 i8, deserialize_i16 visit_i16 i16,
        deserialize_i32 visit_i32 i32, deserialize_i64 visit_i64 i64
    );

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_f64(self.0.as_f64().ok_or_else(|| self.is_not("a number"))?)
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0.as_f64() {
            Some(number) if (number as f32).is_infinite() => Err(self.is_not("a smaller number")),
            _ => self.deserialize_f64(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let value = self.0.as_bool();
        visitor.visit_bool(value.ok_or_else(|| self.is_not("true or false"))?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match (self.0, self.whole()) {
            (Value::String(text), _) => visitor.visit_str(text),
            (_, Some(whole)) => visitor.visit_string(whole.to_string()),
            (Value::Number(number), _) => visitor.visit_string(number.to_string()),
            _ => Err(self.is_not("text in quotes")),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Array(_) => self.deserialize_any(visitor),
            _ => Err(self.is_not("a list")),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        match self.0.as_array().map(Vec::len) {
            Some(given) if given == length => self.deserialize_any(visitor),
            Some(given) => Err(format!("expected a list of {length} values, found {given}").into()),
            None => Err(self.is_not(&format!("a list of {length} values"))),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Object(_) => self.deserialize_any(visitor),
            _ => Err(self.is_not("a table of keys")),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        match self.0 {
            Value::Object(map) => visitor.visit_map(Entries::new(map, Some(keys))),
            _ => Err(self.is_not("a table of keys")),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        choices: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        match self.0 {
            Value::String(name) => {
                let index = names::find("name", name, choices.iter().copied())?;
                visitor.visit_enum(choices[index].into_deserializer())
            }
            Value::Object(map) if map.len() == 1 && map.values().all(|value| !value.is_null()) => {
                visitor.visit_enum(MapAccessDeserializer::new(Entries::new(map, Some(choices))))
            }
            _ => Err(self.is_not(&format!("one of {}", choices.join(", ")))),
        }
    }

    forward_to_deserialize_any! { char bytes byte_buf unit unit_struct identifier ignored_any }
}

struct Items<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value>>);

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Problem;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let read = |(index, item)| seed.deserialize(Node(item)).at(index);
        self.0.next().map(read).transpose()
    }
}

struct Entries<'a> {
    rest: serde_json::map::Iter<'a>,
    /// The only keys allowed, for a struct or an enum.
    keys: Option<&'static [&'static str]>,
    current: (&'a str, &'a Value),
}

impl<'a> Entries<'a> {
    fn new(map: &'a serde_json::Map<String, Value>, keys: Option<&'static [&'static str]>) -> Self {
        let (rest, current) = (map.iter(), ("", &Value::Null));
        Self {
            rest,
            keys,
            current,
        }
    }
}

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Problem;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        for (given, value) in &mut self.rest {
            self.current = (given, value);
            let Some(keys) = self.keys else {
                return seed
                    .deserialize(Node(&given.as_str().into()))
                    .map(Some)
                    .at(&**given);
            };
            let key = keys[names::find("key", given, keys.iter().copied()).at(&**given)?];
            if !value.is_null() {
                return seed.deserialize(key.into_deserializer()).map(Some);
            }
        }
        Ok(None)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<S::Value> {
        let (key, value) = self.current;
        seed.deserialize(Node(value)).at(key)
    }
}
