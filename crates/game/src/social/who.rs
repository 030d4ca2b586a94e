//! `who`.

use crate::account::StaffRole;
use crate::prelude::*;
use crate::{combat, phrase};

const MOST_LISTED: usize = 60;

pub fn who(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let is_sought = |name: &Name| name.as_str().get(..args.len()).is_some_and(|start| start.eq_ignore_ascii_case(args));
    let mut listed: Vec<_> =
        world.players.iter().filter(|(_, other)| is_sought(&other.name)).take(MOST_LISTED + 1).collect();
    let cut_short = listed.len() > MOST_LISTED;
    listed.truncate(MOST_LISTED);
    listed.sort_by_cached_key(|(_, other)| other.name.key());
    let mut table = Table::new(&["Name", "Combat level", ""]);
    for (id, other) in listed {
        let role = Some(world.role(id)).filter(|&role| role > StaffRole::Player).map(StaffRole::name);
        table.row([text![*other.name], text![combat::level_of(other)], text![role]]);
    }
    let mut view = text![Role::Title.paint(text![phrase::count(world.players.count() as u64, "player"), " online"])];
    view.line(if table.is_empty() { text!["No name begins that way."] } else { table.render(world.layout(player)) });
    if cut_short {
        view.line("There are more. To narrow the list, type who and the start of a name.");
    }
    world.tell(player, view);
    Ok(())
}
