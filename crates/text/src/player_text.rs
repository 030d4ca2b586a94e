//! Keeping what players type from acting on other people's terminals.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One line that a player wrote, with nothing in it that a terminal would obey.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct PlayerText(String);

impl PlayerText {
    pub fn new(typed: &str) -> Self {
        let mut clean = String::new();
        push_printable(&mut clean, typed, ' ');
        Self(clean)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<String> for PlayerText {
    fn from(typed: String) -> Self {
        Self::new(&typed)
    }
}

impl fmt::Display for PlayerText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Appends `string` without its control characters, and with `newline` for each line feed.
pub(crate) fn push_printable(out: &mut String, string: &str, newline: char) {
    // With no early exit, the compiler checks many bytes at once.
    if string.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~')) {
        return out.push_str(string);
    }
    out.extend(string.chars().filter_map(|character| match character {
        '\n' => Some(newline),
        '\t' | '\u{2028}' | '\u{2029}' => Some(' '),
        // Bidirectional overrides, embeddings and isolates reorder the text that follows.
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => None,
        _ => (!character.is_control()).then_some(character),
    }));
}
