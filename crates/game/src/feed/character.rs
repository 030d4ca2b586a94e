//! The messages about the player's own character.

use serde_json::{Map, json};
use thoi_ports::Frame;

use super::items::Looks;
use super::{Topic, encode, fingerprint, lines, message};
use crate::combat::{self, battery};
use crate::hacking;
use crate::player::score;
use crate::prelude::*;
use crate::script::quests;

fn vitals(world: &World, player: PlayerId) -> [u64; 5] {
    let (body, (energy, most_energy)) = (&world.players[player], battery::level(world, player));
    let enemy = combat::target_health(world, player);
    let percent = enemy.map_or(0, |enemy| (u64::from(enemy.hitpoints) * 100).div_ceil(enemy.most.max(1).into()));
    [(*body.hitpoints).into(), body.max_hitpoints().into(), energy.into(), most_energy.into(), percent]
}

pub const VITALS: Topic = Topic {
    name: "Char.Vitals",
    fingerprint: |world, player| fingerprint(vitals(world, player)),
    body: |world, player| {
        let [hp, maxhp, energy, maxenergy, enemypct] = vitals(world, player);
        encode(json!({"hp": hp, "maxhp": maxhp, "energy": energy, "maxenergy": maxenergy, "enemypct": enemypct}))
    },
};

pub const STATUS: Topic = Topic {
    name: "Char.Status",
    fingerprint: |world, player| {
        fingerprint((combat::level_of(&world.players[player]), world.players[player].credits()))
    },
    body: |world, player| {
        let body = &world.players[player];
        encode(json!({"name": *body.name, "level": combat::level_of(body), "credits": body.credits()}))
    },
};

pub const TARGET: Topic = Topic {
    name: "Char.Target",
    fingerprint: |world, player| fingerprint(combat::target_health(world, player).map(|foe| (foe.name, foe.hitpoints))),
    body: |world, player| {
        let target = combat::target_health(world, player);
        encode(target.map(|foe| json!({"name": foe.name, "level": foe.level, "hp": foe.hitpoints, "maxhp": foe.most})))
    },
};

/// When the step or action in hand next comes to something.
fn next_due(world: &World, player: PlayerId) -> Option<Tick> {
    let body = &world.players[player];
    body.step.map(|step| step.due).or((!body.action.is_idle()).then_some(body.action.due))
}

pub const ACTION: Topic = Topic {
    name: "Char.Action",
    fingerprint: |world, player| {
        fingerprint(next_due(world, player).map(|due| (due.0, world.players[player].action.serial())))
    },
    body: |world, player| {
        let action = next_due(world, player).zip(score::doing(world, player)).map(|(due, label)| {
            json!({"label": label.capitalized().plain(), "ms": due.since(world.now).saturating_mul(world.tick_ms.into())})
        });
        encode(action)
    },
};

#[derive(serde::Serialize)]
struct Worn<'a> {
    slot: &'a str,
    name: String,
    commands: [String; 2],
    #[serde(flatten)]
    looks: Looks<'a>,
}

pub const EQUIPMENT: Topic = Topic {
    name: "Char.Equipment",
    fingerprint: |world, player| world.players[player].equipment.version().into(),
    body: |world, player| {
        let worn = world.players[player].equipment.slots().map(|(slot, Stack { item, quantity })| {
            let name = &world.content[item].name;
            let shown = if quantity > 1 { crate::phrase::count(quantity, name) } else { name.clone() };
            let commands = [format!("remove {name}"), format!("look {name}")];
            Worn { slot: slot.name(), name: shown, commands, looks: Looks::of(&world.content[item]) }
        });
        encode(worn.collect::<Vec<_>>())
    },
};

pub const QUESTS: Topic = Topic {
    name: "Char.Quests",
    fingerprint: |world, player| world.players[player].quests.version().into(),
    body: |world, player| {
        let begun = quests::view::begun(world, player).map(|quest| match &quest.step {
            Some(step) => json!({"name": quest.name, "done": false, "step": step.plain(), "lines": lines(world, step)}),
            None => json!({"name": quest.name, "done": true}),
        });
        encode(begun.collect::<Vec<_>>())
    },
};

pub const HACK: Topic = Topic {
    name: "Hack.View",
    fingerprint: |world, player| fingerprint(hacking::progress_mark(world, player)),
    body: |world, player| encode(hacking::view(world, player)),
};

pub fn changed_skills(
    world: &World,
    player: PlayerId,
    sent: &mut [Option<Xp>; Skill::COUNT],
    messages: &mut Vec<Frame>,
) {
    let skills = &world.players[player].skills;
    let changed = Skill::ALL
        .into_iter()
        .filter(|&skill| sent[skill as usize].replace(skills.xp(skill)) != Some(skills.xp(skill)));
    let body: Map<_, _> = changed
        .map(|skill| (skill.key().to_owned(), json!({"level": skills.level(skill), "xp": skills.xp(skill)})))
        .collect();
    if !body.is_empty() {
        messages.push(message("Char.Skills", body));
    }
}
