//! Colours and turns of phrase that the games share.

use thoi_text::{Color, Layout, Piece, Role, Text, link, text};

use crate::Score;

pub(crate) const TITLE: Color = Color(0x27);
pub(crate) const GREEN: Color = Color(0x28);
pub(crate) const BLUE: Color = Color(0x21);
pub(crate) const RED: Color = Color(0xC4);
pub(crate) const ORANGE: Color = Color(0xD0);
pub(crate) const YELLOW: Color = Color(0xE2);
pub(crate) const CREAM: Color = Color(0xE6);

/// A command that is shown as it is typed, and can be clicked.
pub(crate) fn button(command: impl Into<String>) -> Text {
    let command = command.into();
    labelled_button(command.clone(), command)
}

pub(crate) fn labelled_button(command: String, label: impl Piece) -> Text {
    text![link(command, Role::Command.paint(label))]
}

/// Dice or packets: `[2][5]`, or "2, 5" for a screen reader.
pub(crate) fn tiles(numbers: impl IntoIterator<Item: Piece>, layout: Layout) -> Text {
    let row = match layout.reader {
        true => Text::join(numbers, ", "),
        false => Text::join(numbers.into_iter().map(|number| text!["[", number, "]"]), ""),
    };
    text![CREAM.paint(row)]
}

/// The singular and the plural.
#[derive(Clone, Copy)]
pub(crate) struct Noun(pub &'static str, pub &'static str);

impl Noun {
    fn agreeing_with(self, count: u32) -> &'static str {
        if count == 1 { self.0 } else { self.1 }
    }

    pub fn count(self, count: u32) -> Text {
        text![count, " ", self.agreeing_with(count)]
    }

    pub fn fewest(self, value: u32) -> Score {
        Score { lower_is_better: true, ..self.most(value) }
    }

    pub fn most(self, value: u32) -> Score {
        Score { value, unit: self.agreeing_with(value), lower_is_better: false }
    }
}
