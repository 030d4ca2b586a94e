//! `mods`.

use thoi_content::{Module, ModuleId, ModuleType};

use crate::combat::catalog::next_unlock;
use crate::items;
use crate::prelude::*;

const KINDS: [(ModuleType, &str); 5] = [
    (ModuleType::Combat, "combat"),
    (ModuleType::Utility, "utility"),
    (ModuleType::Transport, "transport"),
    (ModuleType::Enchant, "enchant"),
    (ModuleType::Processing, "processing"),
];

/// Alone, it lists what the player has the level for. It also takes `all`, a kind, or one mod's name.
pub fn mods(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let kind = KINDS.iter().find(|(_, name)| args.eq_ignore_ascii_case(name)).map(|&(kind, _)| kind);
    let view = if args.is_empty() {
        listing(world, player, None, world.players[player].boosted(Skill::Science))
    } else if kind.is_some() || args.eq_ignore_ascii_case("all") {
        listing(world, player, kind, u32::MAX)
    } else {
        let (id, module, _) = super::parse(world, player, args)?;
        details(world, player, id, &module)
    };
    world.tell(player, view);
    Ok(())
}

fn cost_in_words(world: &World, player: PlayerId, module: &Module) -> Text {
    let charges = super::charges(world, player, module);
    if charges.is_empty() { text!["nothing"] } else { items::listed(&world.content, charges) }
}

fn listing(world: &World, player: PlayerId, only: Option<ModuleType>, level: u32) -> Text {
    let mut mods: Vec<_> = world.content.all::<Module>().collect();
    mods.sort_by_key(|(_, module)| module.level);
    let shown = mods.partition_point(|(_, module)| module.level <= level);
    let mut view = Text::new();
    for (kind, heading) in KINDS.into_iter().filter(|&(kind, _)| only.is_none_or(|only| only == kind)) {
        let mut table = Table::new(&["", "Level", "Cost"]);
        for (id, module) in mods[..shown].iter().filter(|(_, module)| module.kind == kind) {
            let name = link(format!("mods {id}"), Role::Command.paint(&module.name));
            table.row([text![name], text![module.level], cost_in_words(world, player, module)]);
        }
        if !table.is_empty() {
            view.line(Role::Title.paint(text![heading].capitalized())).line(table.render(world.layout(player)));
        }
    }
    if let Some((_, next)) = mods.get(shown) {
        view.line(next_unlock(&next.name, next.level, "mods all"));
    }
    if view.is_empty() { text!["There are no such mods."] } else { view }
}

fn details(world: &World, player: PlayerId, id: ModuleId, module: &Module) -> Text {
    let mut view =
        text![link(format!("trigger {id}"), Role::Title.paint(&module.name)), ", Science level ", module.level];
    if let Some(description) = &module.description {
        view.line(description);
    }
    view.line(text!["It costs ", cost_in_words(world, player, module), ", and gives ", module.xp.to_string(), " XP."]);
    view.push((module.max_hit > 0).then(|| text![" It hits for up to ", module.max_hit, "."]));
    view
}
