//! Maps, the player's own marks on them, and walking a route.

mod backdrop;
pub mod chart;
mod drawing;
mod marks;
mod routes;
mod seen;
mod walk;

pub use backdrop::{Backdrops, add_backdrop, forget_backdrops};
pub use marks::{Marks, title_mark};
pub use seen::{Seen, listen};
pub use walk::{Walk, is_passing_through};

use thoi_content::Direction;

use self::chart::Chart;
use crate::prelude::*;

pub const COMMANDS: &[Command] = &[
    Command::instant(&["map"], map).local(),
    Command::instant(&["symbol"], marks::symbol).help("map"),
    Command::active(&["walk", "go"], walk::walk),
];

const DEFAULT_ROWS: u16 = 24;
/// In rooms, each way from the player. It bounds the cost of a map in an absurd window.
const FARTHEST: (usize, usize) = (40, 20);
const LINES_AROUND_MAP: usize = 6;

fn map(world: &mut World, player: PlayerId, _: &str) -> Outcome {
    let layout = world.layout(player);
    if layout.reader {
        world.tell(player, routes::nearby(world, player));
        return Ok(());
    }
    let rows = world.players[player].link.and_then(|link| world.sessions[link].client.rows).filter(|&rows| rows > 0);
    let rows = usize::from(rows.unwrap_or(DEFAULT_ROWS));
    let across = (layout.columns.saturating_sub(3) / 4).clamp(1, FARTHEST.0);
    let down = (rows.saturating_sub(LINES_AROUND_MAP) / 4).clamp(1, FARTHEST.1);
    let mut lines = drawing::boxed(world, player, &Chart::survey(world, player, across as i32, down as i32));
    // Empty rows would only push the map off the top of the screen.
    lines.retain(|line| !line.plain().trim_matches(['║', ' ']).is_empty());
    let room = &world.content[*world.players[player].room];
    let mut view = Text::join(lines, "\n").preformatted();
    view.line(text![Role::MapAt.paint('@'), " is you, at ", Role::RoomName.paint(&room.name), ". "]);
    view.push(text![command("help map"), " has the key."]);
    world.tell(player, view);
    Ok(())
}

/// "3 north, 2 east".
fn route_in_words(steps: &[Direction]) -> Text {
    Text::join(steps.chunk_by(|a, b| a == b).map(|run| text![run.len(), " ", run[0].name()]), ", ")
}
