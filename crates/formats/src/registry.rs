use serde::{Deserialize, Serialize};

use crate::{Error, Result, names, units};

/// Things known by name, in the order in which they were added.
///
/// ```
/// let mut views = headstring_formats::Registry::default();
/// views.add("overhead", 90.0)?;
/// assert_eq!(views.get("Overhead")?, &90.0);
/// assert!(views.get("overhed").unwrap_err().to_string().contains(r#"did you mean "overhead"?"#));
/// # Ok::<(), headstring_formats::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Registry<T> {
    noun: &'static str,
    entries: Vec<(String, T)>,
}

impl<T> Default for Registry<T> {
    fn default() -> Self {
        Self::of("name")
    }
}

impl<T> Registry<T> {
    /// An empty registry whose messages call an entry a `noun`, such as "table".
    pub fn of(noun: &'static str) -> Self {
        let entries = Vec::new();
        Self { noun, entries }
    }

    /// Adds an entry. A name that is already taken, in any letter case, is an error.
    pub fn add(&mut self, name: impl Into<String>, value: T) -> Result<()> {
        let (noun, name) = (self.noun, name.into());
        if self.names().any(|taken| names::same(taken, &name)) {
            let name = names::quote(&name);
            return Err(Error::invalid(format!(
                "the {noun} {name} is registered twice; give one of them another name"
            )));
        }
        self.entries.push((name, value));
        Ok(())
    }

    /// The entry of that name in any letter case. The error suggests the nearest name.
    pub fn get(&self, name: &str) -> Result<&T> {
        Ok(&self.entry(name)?.1)
    }

    /// A copy of the entry, with its name as it was registered.
    pub fn named(&self, name: &str) -> Result<Named<T>>
    where
        T: Clone,
    {
        let (name, value) = self.entry(name)?;
        Ok(Named::new(name, value.clone()))
    }

    /// Every name and entry.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &T)> + Clone {
        self.entries.iter().map(|(name, value)| (&**name, value))
    }

    /// Every name.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.iter().map(|(name, _)| name)
    }

    fn entry(&self, name: &str) -> Result<&(String, T)> {
        let index = names::find(self.noun, name, self.names()).map_err(|cause| {
            Error::invalid(match self.noun == "table" && units::is_size(name) {
                true => format!(
                    "{cause}, or a length and a width in a file; {}",
                    units::METRES
                ),
                false => cause,
            })
        })?;
        Ok(&self.entries[index])
    }
}

/// A value, with its name if it came from a [`Registry`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Named<T> {
    /// The name, or none for a value that was written out in place.
    pub name: Option<String>,
    /// The value itself.
    pub value: T,
}

impl<T> Named<T> {
    /// A value known by name.
    pub fn new(name: impl Into<String>, value: T) -> Self {
        let name = Some(name.into());
        Self { name, value }
    }

    /// A value that has no name.
    pub fn unnamed(value: T) -> Self {
        Self { name: None, value }
    }
}
