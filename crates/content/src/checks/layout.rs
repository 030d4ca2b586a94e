//! Exits that don't fit on a grid.

use super::Report;
use crate::Code;
use crate::grid::{Cell, Clash};

pub(super) fn check(report: &mut Report) {
    for &(link, clash) in report.content.grid().clashes() {
        let (from, to) = (link.from, link.to);
        let (code, message, hint) = match clash {
            Clash::Overlap { placed, occupant } => (
                Code::Overlap,
                format!("this exit puts room {placed} on the same cell as room {occupant}"),
                format!("link to room {occupant} instead, or move one of the two"),
            ),
            Clash::Twist { start, end } => (
                Code::Twist,
                format!("this exit puts room {to} on two cells"),
                format!("by other exits, room {to} is {} room {from}", bearing(start, end)),
            ),
        };
        report.problems(from).entry("exits", link.direction.name()).error(message).code(code).hint(hint);
    }
}

fn bearing(from: Cell, to: Cell) -> String {
    let leg = |steps: i32, forwards, backwards| {
        (steps != 0).then(|| format!("{} {}", steps.abs(), if steps > 0 { forwards } else { backwards }))
    };
    let legs: Vec<_> =
        leg(to.y - from.y, "south", "north").into_iter().chain(leg(to.x - from.x, "east", "west")).collect();
    if legs.is_empty() { "on the same cell as".into() } else { format!("{} of", legs.join(" and ")) }
}
