//! `tech`: switching techs on and off.

use std::sync::Arc;

use thoi_content::{Tech, TechCategory, TechId};

use super::{battery, catalog};
use crate::prelude::*;
use crate::skills::xp;

/// The techs that a player has on, as they were defined when switched on.
#[derive(Default)]
pub struct Running {
    on: Vec<(TechId, Arc<Tech>)>,
    pub(super) meter: battery::Meter,
}

impl Running {
    pub fn ids(&self) -> impl Iterator<Item = TechId> {
        self.on.iter().map(|&(id, _)| id)
    }

    pub fn definitions(&self) -> impl Iterator<Item = &Tech> {
        self.on.iter().map(|(_, tech)| &**tech)
    }

    pub fn total(&self, amount: impl Fn(&Tech) -> u32) -> u32 {
        self.definitions().map(amount).fold(0, u32::saturating_add)
    }

    pub fn is_empty(&self) -> bool {
        self.on.is_empty()
    }
}

pub fn tech(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let typed = args.to_lowercase();
    let (name, wanted) = match typed.rsplit_once(' ').unwrap_or(("", &typed)) {
        ("", "" | "all") => {
            world.tell(player, listing(world, player, !typed.is_empty()));
            return Ok(());
        }
        ("" | "all", "off") if world.players[player].fighter.techs.is_empty() => refuse!["You have no techs on."],
        ("" | "all", "off") => {
            switch_all_off(world, player);
            return Ok(());
        }
        // The last word may belong to the name.
        _ if world.content.all::<Tech>().any(|(_, tech)| tech.name.eq_ignore_ascii_case(&typed)) => (&*typed, None),
        (name, "on") if !name.is_empty() => (name, Some(true)),
        (name, "off") => (name, Some(false)),
        _ => (typed.as_str(), None),
    };
    let (id, tech) = find(world, player, name)?;
    let is_on = world.players[player].fighter.techs.ids().any(|other| other == id);
    if wanted.unwrap_or(!is_on) {
        return switch_on(world, player, id, tech);
    }
    change(world, player, |on| on.retain(|&(other, _)| other != id));
    world.tell(player, text![tech.name, " is off."].capitalized());
    Ok(())
}

fn find(world: &World, player: PlayerId, typed: &str) -> Outcome<(TechId, Arc<Tech>)> {
    let level = world.players[player].boosted(Skill::Technology);
    let found = catalog::find::<Tech>(&world.content, typed, level, |tech| Some((&tech.name, tech.level)))?;
    found.ok_or_else(|| refusal!["There is no such tech. ", command("tech"), " lists them."])
}

fn switch_on(world: &mut World, player: PlayerId, id: TechId, tech: Arc<Tech>) -> Outcome {
    xp::require(world, player, Skill::Technology, tech.level, text!["run ", tech.name])?;
    if battery::level(world, player).0 == 0 {
        refuse!["Your battery is flat. Find a charging station, and ", command("recharge"), "."];
    }
    let mut line = text![tech.name, " is ", Role::Good.paint("on")].capitalized();
    change(world, player, |on| {
        on.retain(|&(other, _)| other != id);
        let ousted: Vec<_> =
            on.extract_if(.., |(_, other)| tech.excludes(other)).map(|(_, it)| it.name.clone()).collect();
        line.push((!ousted.is_empty()).then(|| text![", in place of ", Text::list(ousted, "and")])).push('.');
        on.push((id, tech));
    });
    world.tell(player, line);
    Ok(())
}

/// The time so far is paid for at the old rate.
fn change(world: &mut World, player: PlayerId, edit: impl FnOnce(&mut Vec<(TechId, Arc<Tech>)>)) {
    battery::settle(world, player);
    edit(&mut world.players[player].fighter.techs.on);
    battery::watch(world, player);
}

pub fn switch_all_off(world: &mut World, player: PlayerId) {
    if !world.players[player].fighter.techs.is_empty() {
        change(world, player, Vec::clear);
        world.tell(player, "Your techs switch off.");
    }
}

fn listing(world: &World, player: PlayerId, all: bool) -> Text {
    const HEADINGS: [(TechCategory, &str); 4] = [
        (TechCategory::Boost, "Boosts"),
        (TechCategory::Protection, "Protection"),
        (TechCategory::Utility, "Utility"),
        (TechCategory::Combo, "Combos"),
    ];
    let body = &world.players[player];
    let mut techs: Vec<_> = world.content.all::<Tech>().collect();
    techs.sort_by_key(|(_, tech)| tech.level);
    let shown = techs.partition_point(|(_, tech)| all || tech.level <= body.boosted(Skill::Technology));
    let mut view = battery::reading(world, player);
    for (category, heading) in HEADINGS {
        let mut table = Table::new(&["", "", "Level", "Drain", ""]);
        for &(id, tech) in techs[..shown].iter().filter(|(_, tech)| tech.category == category) {
            let on = body.fighter.techs.ids().any(|other| other == id).then(|| Role::Good.paint("on"));
            let name = link(format!("tech {id}"), Role::Command.paint(&tech.name));
            table.row([
                text![name],
                text![on],
                text![tech.level],
                text![tech.drain.to_string()],
                text![tech.description],
            ]);
        }
        if !table.is_empty() {
            view.line(Role::Title.paint(heading)).line(table.render(world.layout(player)));
        }
    }
    if let Some((_, next)) = techs.get(shown) {
        view.line(catalog::next_unlock(&next.name, next.level, "tech all"));
    }
    view
}
