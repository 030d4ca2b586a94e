//! A room's description with the tiny map beside it.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::chart::Chart;
use super::drawing;
use crate::player::settings::{Toggle, in_force};
use crate::prelude::*;

const TINY_WIDTH: usize = 7;
/// With less than this left for words, the tiny map goes below them.
const NARROWEST_PROSE: usize = 24;
const MOST_KEPT: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Shape {
    room: RoomId,
    /// Which of the room's descriptions it is.
    variant: Option<usize>,
    width: usize,
    map_first: bool,
}

/// Backdrops that are the same for everyone. Drawing one is most of the cost of `look`.
#[derive(Default)]
pub struct Backdrops(RefCell<FxHashMap<Shape, Text>>);

/// After a reload.
pub fn forget_backdrops(world: &mut World, _older: &Content) {
    world.backdrops = Backdrops::default();
}

/// Adds the description of the player's room to a view, wrapped, and with the tiny map if they want it.
pub fn add_backdrop(world: &World, player: PlayerId, view: &mut Text) {
    let (body, layout, blank) = (&world.players[player], world.layout(player), Text::new());
    let variants = &world.content[*body.room].description.variants;
    let variant =
        variants.iter().position(|each| crate::script::condition::allows(world, player, each.condition.as_deref()));
    let description = variant.map_or(&blank, |at| &variants[at].text);
    let widest = world.display.max_width.min(layout.columns);
    if layout.reader || !in_force(world, player, Toggle::Tinymap) {
        let wrapped = !layout.reader && body.settings.is_on(Toggle::Wrap) && !world.is_in_browser(player);
        let width = if wrapped { widest } else { usize::MAX };
        description.wrap(width).iter().filter(|_| !description.is_empty()).for_each(|line| _ = view.line(line));
        return;
    }
    let width = widest.min(layout.columns.saturating_sub(TINY_WIDTH + 1));
    let shape = Shape { room: *body.room, variant, width, map_first: body.settings.is_on(Toggle::LeftTinymap) };
    let mut kept = world.backdrops.0.borrow_mut();
    if let Some(backdrop) = kept.get(&shape).filter(|_| body.symbols.is_empty()) {
        view.line(backdrop);
        return;
    }
    let chart = Chart::survey(world, player, 1, 1);
    let map = drawing::boxed(world, player, &chart);
    let backdrop = match width < NARROWEST_PROSE.min(widest) {
        true => text![description, "\n", Text::join(map, "\n").preformatted()],
        false => side_by_side(&description.wrap(width), &map, shape),
    };
    view.line(&backdrop);
    let has_gate =
        |&(_, room): &(_, RoomId)| world.content[room].exits.iter().any(|(_, exit)| exit.condition.is_some());
    if body.symbols.is_empty() && !chart.rooms.iter().any(has_gate) {
        if kept.len() >= MOST_KEPT {
            kept.clear();
        }
        kept.insert(shape, backdrop);
    }
}

fn side_by_side(prose: &[Text], map: &[Text], shape: Shape) -> Text {
    let (left, right, gutter) = if shape.map_first { (map, prose, TINY_WIDTH) } else { (prose, map, shape.width) };
    let mut block = Text::new();
    for row in 0..left.len().max(right.len()) {
        block.push((row > 0).then_some('\n')).push(left.get(row));
        if let Some(line) = right.get(row) {
            block.pad_to(gutter + 1).push(line);
        }
    }
    block.preformatted()
}
