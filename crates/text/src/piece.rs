//! The things that a text can be built from.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::sync::Arc;

use crate::style::Style;
use crate::{Color, ColorSpec, PlayerText, Role, Text};

/// Something that can be added to a [`Text`]. Strings go in as they are, never as markup.
pub trait Piece {
    fn append_to(&self, text: &mut Text);

    /// The piece as a text of its own, without a copy if it is one already.
    fn to_text(&self) -> Cow<'_, Text> {
        let mut text = Text::new();
        self.append_to(&mut text);
        Cow::Owned(text)
    }
}

impl Piece for str {
    fn append_to(&self, text: &mut Text) {
        text.push_str(self);
    }
}

impl Piece for char {
    fn append_to(&self, text: &mut Text) {
        text.push_str(self.encode_utf8(&mut [0; 4]));
    }
}

impl Piece for Text {
    fn append_to(&self, text: &mut Text) {
        text.push_slice(self, 0..self.plain().len());
    }

    fn to_text(&self) -> Cow<'_, Text> {
        Cow::Borrowed(self)
    }
}

impl Piece for PlayerText {
    fn append_to(&self, text: &mut Text) {
        text.push_str(self.as_str());
    }
}

impl<P: Piece> Piece for Option<P> {
    fn append_to(&self, text: &mut Text) {
        if let Some(piece) = self {
            piece.append_to(text);
        }
    }
}

impl Piece for fmt::Arguments<'_> {
    fn append_to(&self, text: &mut Text) {
        struct Sink<'a>(&'a mut Text);
        impl Write for Sink<'_> {
            fn write_str(&mut self, string: &str) -> fmt::Result {
                self.0.push_str(string);
                Ok(())
            }
        }
        Sink(text).write_fmt(*self).expect("formatting fails only if the sink does");
    }
}

macro_rules! pieces_by_deref {
    ($([$($generics:tt)*] $pointer:ty),*) => {$(
        impl<$($generics)*> Piece for $pointer {
            fn append_to(&self, text: &mut Text) {
                (**self).append_to(text);
            }

            fn to_text(&self) -> Cow<'_, Text> {
                (**self).to_text()
            }
        }
    )*};
}

pieces_by_deref!(
    [] String,
    [] Cow<'_, str>,
    [P: Piece + ?Sized] &P,
    [P: Piece + ?Sized] &mut P,
    [P: Piece + ?Sized] Box<P>,
    [P: Piece + ?Sized] Arc<P>
);

macro_rules! integer_pieces {
    ($($integer:ty),*) => {$(
        impl Piece for $integer {
            fn append_to(&self, text: &mut Text) {
                text.push_str(itoa::Buffer::new().format(*self));
            }
        }
    )*};
}

integer_pieces!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

/// A number with commas between its thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grouped(pub u64);

impl fmt::Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 / 1000 {
            0 => write!(f, "{}", self.0),
            thousands => write!(f, "{},{:03}", Grouped(thousands), self.0 % 1000),
        }
    }
}

impl Piece for Grouped {
    fn append_to(&self, text: &mut Text) {
        text.push(format_args!("{self}"));
    }
}

/// A piece with a style, which gives way to any styles inside the piece.
#[derive(Clone, Debug)]
pub struct Painted<P> {
    style: Style,
    piece: P,
}

impl<P: Piece> Piece for Painted<P> {
    fn append_to(&self, text: &mut Text) {
        let start = text.plain().len();
        self.piece.append_to(text);
        text.paint_from(start, &self.style);
    }
}

impl<P: Piece> From<Painted<P>> for Text {
    fn from(painted: Painted<P>) -> Self {
        Text::from_pieces(&[&painted])
    }
}

impl Role {
    pub fn paint<P: Piece>(self, piece: P) -> Painted<P> {
        Painted { style: Style { role: Some(self), ..Style::default() }, piece }
    }
}

impl ColorSpec {
    pub fn paint<P: Piece>(self, piece: P) -> Painted<P> {
        Painted { style: Style { spec: self, ..Style::default() }, piece }
    }
}

impl Color {
    pub fn paint<P: Piece>(self, piece: P) -> Painted<P> {
        ColorSpec::new(self).paint(piece)
    }
}

/// A piece that sends `command` when it is clicked in the web client.
pub fn link(command: impl AsRef<str>, piece: impl Piece) -> impl Piece {
    composed(move |text| {
        let start = text.plain().len();
        piece.append_to(text);
        text.link_from(start, command.as_ref());
    })
}

/// A piece that `write` builds in place, with no text of its own to copy from.
pub fn composed(write: impl Fn(&mut Text)) -> impl Piece {
    struct Composed<F>(F);
    impl<F: Fn(&mut Text)> Piece for Composed<F> {
        fn append_to(&self, text: &mut Text) {
            (self.0)(text);
        }
    }
    Composed(write)
}
