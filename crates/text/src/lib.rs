//! Styled text. The game builds a [`Text`] once, from [`Piece`]s, and each session's
//! [`Profile`] renders it as ANSI, plain text or JSON.

mod ansi;
mod ascii;
mod color;
mod json;
mod markup;
mod piece;
mod player_text;
mod profile;
mod role;
mod spec;
mod style;
mod table;
mod text;
mod wrap;

pub use color::Color;
pub use markup::{MarkupError, parse_markup};
pub use piece::{Grouped, Painted, Piece, composed, link};
pub use player_text::PlayerText;
pub use profile::{Format, Profile};
pub use role::{Role, Theme};
pub use spec::{ColorSpec, SpecError};
pub use table::{Layout, Table, bar};
pub use text::Text;
pub use wrap::cells;
