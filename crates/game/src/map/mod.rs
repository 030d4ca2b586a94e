//! Maps, the player's own marks on them, and walking a route.

pub mod chart;
mod drawing;
mod marks;
mod routes;
mod seen;
mod walk;

pub use marks::{Marks, title_mark};
pub use seen::{Seen, listen};
pub use walk::{Walk, is_passing_through};

use thoi_content::Direction;

use self::chart::Chart;
use crate::player::settings::Toggle;
use crate::prelude::*;

pub const COMMANDS: &[Command] = &[
    Command::instant(&["map"], map).local(),
    Command::instant(&["symbol"], marks::symbol).help("map"),
    Command::active(&["walk", "go"], walk::walk),
];

const TINY_WIDTH: usize = 7;
/// With less than this left for words, the tiny map goes below them.
const NARROWEST_PROSE: usize = 24;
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
    let lines = drawing::boxed(world, player, &Chart::survey(world, player, across as i32, down as i32));
    let room = &world.content[*world.players[player].room];
    let mut view = Text::join(lines, "\n").preformatted();
    view.line(text![Role::MapAt.paint('@'), " is you, at ", Role::RoomName.paint(&room.name), ". "]);
    view.push(text![command("help map"), " has the key."]);
    world.tell(player, view);
    Ok(())
}

/// Adds a room's description to a view, wrapped, and with the tiny map if the player wants it.
pub fn add_description(world: &World, player: PlayerId, description: &Text, view: &mut Text) {
    let (layout, settings) = (world.layout(player), &world.players[player].settings);
    let widest = world.display.max_width.min(layout.columns);
    if layout.reader || !settings.is_on(Toggle::Tinymap) {
        let wrapped = !layout.reader && settings.is_on(Toggle::Wrap);
        for line in
            description.wrap(if wrapped { widest } else { usize::MAX }).iter().filter(|_| !description.is_empty())
        {
            view.line(line);
        }
        return;
    }
    let map = drawing::boxed(world, player, &Chart::survey(world, player, 1, 1));
    let width = widest.min(layout.columns.saturating_sub(TINY_WIDTH + 1));
    if width < NARROWEST_PROSE.min(widest) {
        view.line(description).line(Text::join(map, "\n").preformatted());
        return;
    }
    let (prose, blank, mut block) = (description.wrap(width), Text::new(), Text::new());
    for row in 0..prose.len().max(map.len()) {
        let (words, art) = (prose.get(row), map.get(row));
        block.push((row > 0).then_some('\n'));
        if settings.is_on(Toggle::LeftTinymap) {
            block.push(art.unwrap_or(&blank));
            if let Some(words) = words {
                block.pad_to(TINY_WIDTH + 1).push(words);
            }
        } else {
            block.push(words);
            if let Some(art) = art {
                block.pad_to(width + 1).push(art);
            }
        }
    }
    view.line(block.preformatted());
}

/// "3 north, 2 east".
fn route_in_words(steps: &[Direction]) -> Text {
    Text::join(steps.chunk_by(|a, b| a == b).map(|run| text![run.len(), " ", run[0].name()]), ", ")
}
