//! The names of accounts and characters.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thoi_ports::{DocId, Shelf};
use thoi_text::{Piece, Role, Text};

/// Words that the first prompt or the character menu understands.
const RESERVED: [&str; 8] = ["connect", "create", "delete", "help", "new", "quit", "screenreader", "who"];

/// 3 to 30 ASCII letters, digits and single inner spaces, so it is safe in any text or path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(Arc<str>);

impl Name {
    const MAX_LENGTH: usize = 30;

    pub fn parse(typed: &str) -> Result<Self, String> {
        let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        let first_word = name.split(' ').next().unwrap_or_default();
        if !name.chars().all(|c| c.is_ascii_alphanumeric() || c == ' ') {
            Err("A name can only have the letters A to Z, digits and spaces.".into())
        } else if !(3..=Self::MAX_LENGTH).contains(&name.len()) {
            Err(format!("A name must be 3 to {} characters long.", Self::MAX_LENGTH))
        } else if RESERVED.iter().any(|word| first_word.eq_ignore_ascii_case(word)) {
            Err(format!("A name can't begin with the word \"{first_word}\"."))
        } else {
            Ok(Self(name.into()))
        }
    }

    /// The same name with a capital first letter, as a character wears it.
    pub fn capitalized(&self) -> Self {
        Self((self.0[..1].to_ascii_uppercase() + &self.0[1..]).into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Equal for names that differ only in case.
    pub fn key(&self) -> String {
        self.0.to_ascii_lowercase()
    }

    pub fn doc(&self, shelf: Shelf) -> DocId {
        DocId::new(shelf, &self.0)
    }
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::parse(&name)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Piece for Name {
    fn append_to(&self, text: &mut Text) {
        text.push(Role::Player.paint(self.as_str()));
    }
}

/// Splits the longest name that `find` knows off the front of a line, since names hold spaces.
pub fn split_leading<T>(line: &str, find: impl Fn(&str) -> Option<T>) -> Option<(T, &str)> {
    let ends = line.match_indices(' ').map(|(at, _)| at).chain([line.len()]);
    let ends: Vec<usize> = ends.take_while(|&end| end <= Name::MAX_LENGTH).collect();
    ends.into_iter().rev().find_map(|end| Some((find(&line[..end].to_ascii_lowercase())?, line[end..].trim_start())))
}
