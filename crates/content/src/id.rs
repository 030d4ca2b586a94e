//! Typed ids, interned so that they are cheap to copy and keep their meaning across reloads.

use std::any::Any;
use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::marker::PhantomData;
use std::sync::{OnceLock, PoisonError, RwLock};

use rustc_hash::{FxBuildHasher, FxHashMap};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, Deserialize, Deserializer, Visitor};
use serde::{Serialize, Serializer};

use crate::Kind;

/// One interned name. It lives as long as the process.
pub(crate) struct Name {
    pub(crate) text: &'static str,
    pub(crate) slot: usize,
    number: Option<u32>,
    hash: u64,
    placeholder: OnceLock<Option<Box<dyn Any + Send + Sync>>>,
}

/// Every name that one kind has ever had. It only grows.
pub struct Names(RwLock<FxHashMap<&'static str, &'static Name>>);

impl Names {
    pub(crate) const fn new() -> Self {
        Self(RwLock::new(FxHashMap::with_hasher(FxBuildHasher)))
    }

    pub(crate) fn find(&self, text: &str) -> Option<&'static Name> {
        let names = self.0.read().unwrap_or_else(PoisonError::into_inner);
        names.get(text).copied()
    }

    pub(crate) fn intern(&self, text: &str, numbered: bool) -> &'static Name {
        if let Some(name) = self.find(text) {
            return name;
        }
        let mut names = self.0.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(name) = names.get(text) {
            return name;
        }
        let name = Box::leak(Box::new(Name {
            text: Box::leak(text.into()),
            slot: names.len(),
            number: text.parse().ok().filter(|_| numbered),
            hash: FxBuildHasher.hash_one(text),
            placeholder: OnceLock::new(),
        }));
        names.insert(name.text, name);
        name
    }
}

/// The one spelling of an id: `040` and `40` are the same room.
pub(crate) fn canonical(text: &str, numbered: bool) -> Cow<'_, str> {
    match text.parse::<u32>() {
        Ok(number) if numbered && text.starts_with(['0', '+']) => number.to_string().into(),
        _ => text.into(),
    }
}

/// The id of a definition of kind `T`, which may or may not exist.
pub struct Id<T> {
    pub(crate) name: &'static Name,
    kind: PhantomData<fn() -> T>,
}

impl<T> Id<T> {
    pub(crate) fn from_name(name: &'static Name) -> Self {
        Self { name, kind: PhantomData }
    }

    pub fn as_str(self) -> &'static str {
        self.name.text
    }

    /// A room's number.
    pub fn number(self) -> Option<u32> {
        self.name.number
    }

    /// A small number for indexing side tables. It depends on load order: never save or sort by it.
    pub fn slot(self) -> usize {
        self.name.slot
    }
}

impl<T: Kind> Id<T> {
    /// Names are never freed, so look up what players type with `Content::find` instead.
    pub fn intern(name: &str) -> Self {
        Self::from_name(T::names().intern(&canonical(name, T::NUMBERED), T::NUMBERED))
    }

    pub(crate) fn existing(name: &str) -> Option<Self> {
        T::names().find(&canonical(name, T::NUMBERED)).map(Self::from_name)
    }

    pub(crate) fn placeholder(self) -> Option<&'static T> {
        let make = || T::placeholder(self).map(|made| Box::new(made) as Box<_>);
        self.name.placeholder.get_or_init(make).as_ref()?.downcast_ref()
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.name, other.name)
    }
}

impl<T> Eq for Id<T> {}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.name.hash);
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.name.number, self.name.text).cmp(&(other.name.number, other.name.text))
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> fmt::Display for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl<T> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.number() {
            Some(number) => serializer.serialize_u32(number),
            None => serializer.serialize_str(self.as_str()),
        }
    }
}

impl<'de, T: Kind> Deserialize<'de> for Id<T> {
    /// The newtype's name tells the world's YAML reader to note a reference to this kind.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct(T::REFERENCE, IdVisitor(PhantomData))
    }
}

struct IdVisitor<T>(PhantomData<T>);

impl<'de, T: Kind> Visitor<'de> for IdVisitor<T> {
    type Value = Id<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the id of one {}", T::NOUN)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, inner: D) -> Result<Id<T>, D::Error> {
        inner.deserialize_any(self)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Id<T>, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Id<T>, E> {
        if T::NUMBERED && name.parse::<u32>().is_err() {
            let noun = T::NOUN;
            return Err(E::custom(format_args!(
                "`{name}` is not a {noun} id\n{noun} ids are whole numbers, such as 40"
            )));
        }
        Ok(Id::intern(name))
    }
}

impl<T: Kind> JsonSchema for Id<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::REFERENCE.into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        if T::NUMBERED {
            json_schema!({ "type": "integer", "minimum": 0 })
        } else {
            json_schema!({ "type": ["string", "integer"] })
        }
    }
}
