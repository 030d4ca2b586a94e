//! Draws a chart in a box, with rooms on every other line and column.

use thoi_content::Direction;
use thoi_text::ColorSpec;

use super::chart::{Chart, Position, Way, appearance};
use crate::prelude::*;

pub fn boxed(world: &World, player: PlayerId, chart: &Chart) -> Vec<Text> {
    let (across, down) = (chart.reach.0 * 2, chart.reach.1 * 2);
    let rule = "═".repeat(across as usize * 2 + 1);
    let edge = |left, right| Role::MapFrame.paint(text![left, rule, right]).into();
    let row = |y| {
        let mut line = text![Role::MapFrame.paint('║')];
        (-across..=across).for_each(|x| draw_cell(world, player, chart, (x, y), &mut line));
        line.push(Role::MapFrame.paint('║'));
        line
    };
    [edge('╔', '╗')].into_iter().chain((-down..=down).map(row)).chain([edge('╚', '╝')]).collect()
}

fn draw_cell(world: &World, player: PlayerId, chart: &Chart, (x, y): Position, line: &mut Text) {
    let position = (x.div_euclid(2), y.div_euclid(2));
    let has_exit = |direction| world.content[*world.players[player].room].exits.get(direction).is_some();
    let look_of = |room| appearance(world, player, room);
    let (direction, [both, onward, backward]) =
        if x & 1 == 1 { (Direction::East, ['-', '→', '←']) } else { (Direction::South, ['│', '↓', '↑']) };
    match ((x, y), (x & 1, y & 1), chart.at(position)) {
        ((0, 0), ..) => line.push(Role::MapAt.paint('@')),
        ((1, -1), ..) if has_exit(Direction::Up) => line.push(Role::Exit.paint('↑')),
        ((-1, 1), ..) if has_exit(Direction::Down) => line.push(Role::Exit.paint('↓')),
        (_, (1, 1), _) | (.., None) => line.push(' '),
        (_, (0, 0), Some(room)) => ink(line, look_of(room)),
        (.., Some(room)) => match chart.link(world, player, position, direction) {
            None => line.push(' '),
            Some((_, Way::Neither)) => line.push(Role::MapBlocked.paint('X')),
            Some((other, way)) => {
                let symbol = match way {
                    Way::Onward => onward,
                    Way::Backward => backward,
                    _ => both,
                };
                ink(line, (symbol, blend(look_of(room).1, look_of(other).1)))
            }
        },
    };
}

fn ink(line: &mut Text, (symbol, color): (char, Option<ColorSpec>)) -> &mut Text {
    match color {
        Some(color) => line.push(color.paint(symbol)),
        None => line.push(symbol),
    }
}

fn blend(a: Option<ColorSpec>, b: Option<ColorSpec>) -> Option<ColorSpec> {
    let inks = [a, b].into_iter().filter_map(|spec| spec?.foreground());
    inks.reduce(|a, b| if a == b { a } else { a.blend(b) }).map(ColorSpec::new)
}
