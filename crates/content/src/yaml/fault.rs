//! The error that stops one attempt at reading a tree.

use std::fmt::{self, Display};

use serde::de::{self, Expected, Unexpected};

use super::tree::NodeId;
use crate::diagnostic::Code;
use crate::suggest;

#[derive(Debug)]
pub(super) struct Fault {
    pub code: Code,
    /// The innermost node being read.
    pub node: Option<NodeId>,
    pub message: String,
    pub hint: Option<String>,
    /// The field that a map lacks.
    pub missing: Option<&'static str>,
}

impl Fault {
    pub fn new(message: impl Into<String>, hint: Option<String>) -> Self {
        Self { code: Code::BadValue, node: None, message: message.into(), hint, missing: None }
    }

    pub fn at(mut self, node: NodeId) -> Self {
        self.node.get_or_insert(node);
        self
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    /// Whatever follows a line break or a semicolon is the hint.
    fn custom<T: Display>(message: T) -> Self {
        let message = message.to_string();
        match message.rsplit_once('\n').or_else(|| message.split_once("; ")) {
            Some((message, hint)) => Self::new(message, Some(hint.into())),
            None => Self::new(message, None),
        }
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_value(found, expected)
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Str(text) => format!("`{text}`"),
            Unexpected::Unsigned(number) => format!("`{number}`"),
            Unexpected::Signed(number) => format!("`{number}`"),
            Unexpected::Float(number) => format!("`{number}`"),
            Unexpected::Unit => "nothing".into(),
            Unexpected::Seq => "a list".into(),
            Unexpected::Map => "a map".into(),
            other => other.to_string(),
        };
        let expected = expected.to_string();
        let expected = if expected.starts_with("a nonzero") { "a number above 0" } else { &expected };
        Self::new(format!("expected {expected}, found {found}"), None)
    }

    fn unknown_variant(found: &str, known: &'static [&'static str]) -> Self {
        Self::new(format!("`{found}` is not one of the choices here"), suggest::choice(found, known))
    }

    fn missing_field(field: &'static str) -> Self {
        let fault = Self::new(format!("`{field}` is missing"), Some(format!("add `{field}:` here")));
        Self { code: Code::MissingField, missing: Some(field), ..fault }
    }

    fn duplicate_field(field: &'static str) -> Self {
        let hint = "two of these fields are spellings of the same thing: keep one";
        let fault = Self::new(format!("`{field}` is given twice"), Some(hint.into()));
        Self { code: Code::DuplicateKey, ..fault }
    }
}
