//! What nearly every feature needs.

pub use thoi_content::{Content, ItemId, RoomId, Skill, Xp};
pub use thoi_text::{Grouped, Layout, Piece, PlayerText, Role, Table, Text, link, text};

pub use crate::boundary::Severity;
pub use crate::clock::Tick;
pub use crate::commands::Command;
pub use crate::items::Stack;
pub use crate::name::Name;
pub use crate::phrase::command;
pub use crate::place::Place;
pub use crate::player::PlayerId;
pub use crate::refusal::Outcome;
pub(crate) use crate::refusal::{refusal, refuse};
pub use crate::world::World;
