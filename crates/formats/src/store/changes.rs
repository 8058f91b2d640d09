//! Editing a TOML file by the difference between two values, so that all else in it stays.

use toml::{Table, Value};
use toml_edit::{Item, TableLike};

use crate::names;

/// Writes into `file` the keys that differ between `old` and `new`.
pub(super) fn apply(file: &mut dyn TableLike, old: &Table, new: &Table) {
    let empty = Table::new();
    let removed = old.keys().filter(|key| !new.contains_key(*key));
    for key in new.keys().chain(removed) {
        let (before, after) = (old.get(key), new.get(key));
        if before == after {
            continue;
        }
        let is_own = |name: &str| old.contains_key(name) || new.contains_key(name);
        let name = as_spelled_in(file, key, is_own);
        let inner_old = before.and_then(Value::as_table).unwrap_or(&empty);
        let inner_file = file.get_mut(&name).and_then(Item::as_table_like_mut);
        match (inner_file, after) {
            (Some(inner), Some(Value::Table(inner_new))) => apply(inner, inner_old, inner_new),
            // Another copy of the game may have added keys to a table that this one has emptied.
            (Some(inner), None) if !inner_old.is_empty() => {
                apply(inner, inner_old, &empty);
                if inner.is_empty() {
                    file.remove(&name);
                }
            }
            (_, None) => _ = file.remove(&name),
            (_, Some(value)) => set(file, &name, value),
        }
    }
}

/// A person may have written `Ball-Set` for `ball_set`, and a second spelling would clash with it.
fn as_spelled_in(file: &dyn TableLike, key: &str, is_own: impl Fn(&str) -> bool) -> String {
    let mut spellings = file.iter().map(|(name, _)| name);
    let other = spellings.find(|name| names::same(name, key) && !is_own(name));
    let other = other.filter(|_| !file.contains_key(key));
    other.unwrap_or(key).into()
}

fn set(file: &mut dyn TableLike, name: &str, value: &Value) {
    match (file.get_mut(name), item(value)) {
        (Some(Item::Value(old)), new) => {
            if let Ok(mut new) = new.into_value() {
                // The spacing, and a comment at the end of the line.
                *new.decor_mut() = old.decor().clone();
                *old = new;
            }
        }
        (_, new) => _ = file.insert(name, new),
    }
}

fn item(value: &Value) -> Item {
    let Value::Table(keys) = value else {
        let inline = value.to_string().parse();
        return Item::Value(inline.expect("a TOML value prints as TOML"));
    };
    let items = keys.iter().map(|(key, value)| (key, item(value)));
    let mut table: toml_edit::Table = items.collect();
    table.set_implicit(!keys.is_empty());
    Item::Table(table)
}
