//! Documents whose parts notice their own changes, so that no code has to remember to save.

use std::ops::{Deref, DerefMut};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use thoi_ports::{Change, DocId};

/// One part of a document. Borrowing it mutably counts as a change.
#[derive(Debug)]
pub struct Tracked<T> {
    value: T,
    version: u32,
    saved_version: u32,
}

impl<T> Tracked<T> {
    /// A value that the store already has, or that is the default for a missing part.
    pub fn saved(value: T) -> Self {
        Self { value, version: 0, saved_version: 0 }
    }

    pub fn unsaved(value: T) -> Self {
        Self { value, version: 1, saved_version: 0 }
    }

    /// Differs after every change, for views that resend only what is new.
    pub fn version(&self) -> u32 {
        self.version
    }
}

impl<T: Serialize> Tracked<T> {
    pub fn collect(&mut self, doc: &DocId, part: &'static str, changes: &mut Vec<Change>) {
        if self.saved_version != self.version {
            self.saved_version = self.version;
            changes.push(part_change(doc, part, Some(&self.value)));
        }
    }
}

impl<T> Deref for Tracked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Tracked<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.version = self.version.wrapping_add(1);
        &mut self.value
    }
}

pub fn part_change<T: Serialize>(
    doc: &DocId,
    part: impl Into<std::borrow::Cow<'static, str>>,
    value: Option<&T>,
) -> Change {
    let to_json = |value| serde_json::value::to_raw_value(value).expect("saved types are plain data");
    Change::Part { doc: doc.clone(), part: part.into(), value: value.map(to_json) }
}

pub fn read_part<T: DeserializeOwned>(doc: &DocId, part: &str, value: Value) -> Result<T, String> {
    serde_json::from_value(value).map_err(|error| format!("{doc}: `{part}` cannot be read: {error}"))
}

/// Declares a saved document. Each field is a part, and a top-level key of its YAML file.
/// `new` takes the required parts; the optional ones start at their defaults.
macro_rules! document {
    (
        $(#[$meta:meta])*
        pub struct $name:ident {
            required { $($(#[$required_meta:meta])* $required:ident: $required_type:ty,)* }
            optional { $($(#[$optional_meta:meta])* $optional:ident: $optional_type:ty,)* }
        }
    ) => {
        $(#[$meta])*
        pub struct $name {
            pub doc: thoi_ports::DocId,
            $($(#[$required_meta])* pub $required: $crate::save::Tracked<$required_type>,)*
            $($(#[$optional_meta])* pub $optional: $crate::save::Tracked<$optional_type>,)*
        }

        impl $name {
            pub fn new(doc: thoi_ports::DocId, $($required: $required_type),*) -> Self {
                Self {
                    doc,
                    $($required: $crate::save::Tracked::unsaved($required),)*
                    $($optional: $crate::save::Tracked::saved(Default::default()),)*
                }
            }

            pub fn read(doc: thoi_ports::DocId, mut parts: thoi_ports::Document) -> Result<Self, String> {
                use $crate::save::{Tracked, read_part};
                let read = Self {
                    $($required: Tracked::saved(match parts.remove(stringify!($required)) {
                        Some(value) => read_part(&doc, stringify!($required), value)?,
                        None => return Err(format!("{doc}: `{}` is missing", stringify!($required))),
                    }),)*
                    $($optional: Tracked::saved(match parts.remove(stringify!($optional)) {
                        None | Some(serde_json::Value::Null) => Default::default(),
                        Some(value) => read_part(&doc, stringify!($optional), value)?,
                    }),)*
                    doc,
                };
                match parts.keys().next() {
                    Some(key) => Err(format!("{}: `{key}` is not a key of this file", read.doc)),
                    None => Ok(read),
                }
            }

            /// The opposite of `read`.
            pub fn parts(&self) -> thoi_ports::Document {
                thoi_ports::Document::from_iter([
                    $((stringify!($required).to_owned(), serde_json::json!(*self.$required)),)*
                    $((stringify!($optional).to_owned(), serde_json::json!(*self.$optional)),)*
                ])
            }

            pub fn collect(&mut self, changes: &mut Vec<thoi_ports::Change>) {
                $(self.$required.collect(&self.doc, stringify!($required), changes);)*
                $(self.$optional.collect(&self.doc, stringify!($optional), changes);)*
            }
        }
    };
}

pub(crate) use document;
