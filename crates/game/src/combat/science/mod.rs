//! Science: `trigger`, `autotrigger` and `mods`.

mod firing;
mod listing;

pub use listing::mods;

use std::sync::Arc;

use thoi_content::{Module, ModuleId, ModuleType};

use super::{arms, attack, catalog};
use crate::commands::args::skip_word;
use crate::items::Transfer;
use crate::prelude::*;
use crate::script::condition;
use crate::skills::xp;

pub type Mod = Arc<Module>;

/// Splits `MOD [TARGET]`. The longest run of words that names a mod wins.
fn parse<'a>(world: &World, player: PlayerId, args: &'a str) -> Outcome<(ModuleId, Mod, &'a str)> {
    let ends = args.rmatch_indices(' ').map(|(at, _)| at);
    for end in std::iter::once(args.len()).chain(ends) {
        if let Some((id, module)) = find(world, player, args[..end].trim())? {
            return Ok((id, module, skip_word(args[end..].trim(), &["on", "at"])));
        }
    }
    refuse!["There is no such mod. ", command("mods"), " lists them."]
}

fn find(world: &World, player: PlayerId, typed: &str) -> Outcome<Option<(ModuleId, Mod)>> {
    catalog::find::<Module>(&world.content, typed, world.players[player].boosted(Skill::Science), |module| {
        // A name followed by more words is a mod and its target, which a shorter run will find.
        (typed.len() <= module.name.len()).then_some((&module.name, module.level))
    })
}

/// The charges for one firing, less those that the player's equipment supplies.
fn charges(world: &World, player: PlayerId, module: &Module) -> Vec<Stack> {
    let supplied =
        |charge| world.players[player].equipment.items(&world.content).any(|it| it.supplies.contains(&charge));
    module.cost.iter().filter(|count| !supplied(count.item)).map(|&count| count.into()).collect()
}

pub fn cost(world: &World, player: PlayerId, module: &Module) -> Transfer {
    Transfer::new().take_all(player, charges(world, player, module))
}

fn require_known(world: &World, player: PlayerId, module: &Module) -> Outcome {
    xp::require(world, player, Skill::Science, module.level, format_args!("trigger {}", module.name))?;
    let (condition, message) = (module.condition.as_deref(), module.blocked_message.as_ref());
    condition::require(world, player, condition, message, "That mod won't run for you just now.")
}

pub fn require_ready(world: &World, player: PlayerId, module: &Module) -> Outcome {
    require_known(world, player, module)?;
    let shortage = cost(world, player, module).check(world);
    shortage.map_err(|short| {
        refusal!["You are short of charges for ", module.name, ". ", short.text, " Scavenging makes them."]
    })
}

fn has_deck(world: &World, player: PlayerId) -> bool {
    arms::weapon(world, player).is_some_and(|weapon| weapon.is_deck())
}

/// The mod that the player's deck fires in place of its ordinary attack.
pub fn automatic(world: &World, player: PlayerId) -> Option<Mod> {
    let module = world.content.get(world.players[player].combat.autotrigger?)?;
    (module.kind == ModuleType::Combat && has_deck(world, player)).then(|| Arc::clone(module))
}

pub fn trigger(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    if args.is_empty() {
        refuse!["Trigger which mod? ", command("mods"), " lists them."];
    }
    let (_, module, typed) = parse(world, player, args)?;
    require_ready(world, player, &module)?;
    match module.kind {
        ModuleType::Combat => {
            attack::begin(world, player, attack::find_target(world, player, typed, "attack")?, Some(module))
        }
        _ => firing::begin(world, player, module, typed),
    }
}

pub fn autotrigger(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    if ["off", "none"].iter().any(|word| args.eq_ignore_ascii_case(word)) {
        world.players.edit(player).combat.autotrigger = None;
    } else if !has_deck(world, player) {
        refuse!["You need a deck in hand for that. Without one, ", command("trigger"), " fires a shot at a time."];
    } else if !args.is_empty() {
        let (id, module, _) = parse(world, player, args)?;
        if module.kind != ModuleType::Combat {
            refuse!["Only a combat mod can fire every round. ", command("mods combat"), " lists them."];
        }
        require_known(world, player, &module)?;
        world.players.edit(player).combat.autotrigger = Some(id);
    }
    let line = match automatic(world, player) {
        Some(module) => {
            text!["Your deck fires ", module.name, " every round. ", command("autotrigger off"), " stops it."]
        }
        None => text!["No mod is set to fire by itself."],
    };
    world.tell(player, line);
    Ok(())
}
