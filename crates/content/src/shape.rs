//! Fields that may be written in a short or a long form.
//!
//! The YAML reader picks the variant from the shape of the value. Unlike `#[serde(untagged)]`,
//! that keeps positions and the real error.

use std::ops::Deref;

use schemars::JsonSchema;
use serde::Deserialize;

/// `east: 41` or `east: {room: 41}`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename = "$shape")]
#[schemars(untagged, inline, rename = "ScalarOrMap")]
pub enum ScalarOrMap<S, M> {
    Scalar(S),
    Map(M),
}

/// `description: Dark.` or `description: [{text: Dark.}]`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename = "$shape")]
#[schemars(untagged, inline, rename = "ScalarOrList")]
pub enum ScalarOrList<S, E> {
    Scalar(S),
    List(Vec<E>),
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename = "$shape")]
#[schemars(untagged, inline, rename = "ListOrOne")]
enum ListOrOne<T> {
    List(Vec<T>),
    Other(T),
}

/// A list that may be written as its only entry.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(from = "ListOrOne<T>")]
#[schemars(inline)]
pub struct OneOrMany<T>(pub Vec<T>);

impl<T> From<ListOrOne<T>> for OneOrMany<T> {
    fn from(written: ListOrOne<T>) -> Self {
        match written {
            ListOrOne::List(entries) => Self(entries),
            ListOrOne::Other(entry) => Self(vec![entry]),
        }
    }
}

impl<T> Default for OneOrMany<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Deref for OneOrMany<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<'a, T> IntoIterator for &'a OneOrMany<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}
