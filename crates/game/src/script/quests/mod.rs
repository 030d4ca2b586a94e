//! Quests that begin and move on by themselves. Those moved by an action are in `effects`.

mod journal;
pub mod view;

pub use journal::{Journal, Standing};

use thoi_content::{Deed, Quest, QuestId};

use super::{condition, effects};
use crate::guard;
use crate::happening::{self, Happening};
use crate::player::settings::Toggle;
use crate::prelude::*;

#[derive(Default)]
pub struct Quests {
    auto_starting: Vec<QuestId>,
    /// Something has changed that any player's `until` may read.
    review_everyone: bool,
    /// Quests that would have moved at the last review, but whose action was refused.
    stalled: Vec<(PlayerId, QuestId)>,
}

/// At start-up and after each reload.
pub fn index(world: &mut World) {
    let auto_starting = world.content.all::<Quest>().filter(|(_, quest)| quest.auto_start);
    world.quests.auto_starting = auto_starting.map(|(id, _)| id).collect();
    review_everyone(world);
}

pub fn review_everyone(world: &mut World) {
    world.quests.review_everyone = true;
}

/// Commands are typed far more often than goals ask for them, so only those are passed on.
pub fn note_command(world: &mut World, player: PlayerId, row: &Command) {
    let Some(body) = world.players.get(player) else { return };
    let goals = body.quests.active(&world.content).flat_map(|(_, quest, index)| &quest.stages[index].goals);
    let is_wanted = |deed: &&Deed| matches!(deed, Deed::Command(name) if row.names.contains(&name.as_str()));
    let wanted = goals.map(|goal| &goal.deed).find(is_wanted).cloned();
    if let Some(deed) = wanted {
        happening::note_deed(world, player, deed, 1);
    }
}

/// A listener. It comes before triggers, so that a deed never counts for the stage that it leads to.
pub fn count_goals(world: &mut World, player: PlayerId, happening: &Happening) {
    let Happening::Did(deed, times) = happening else { return };
    let journal = &world.players[player].quests;
    let mut counted = Vec::new();
    for (id, quest, index) in journal.active(&world.content) {
        for (position, goal) in quest.stages[index].goals.iter().enumerate() {
            let before = journal.count(id, position);
            if goal.deed == *deed && before < goal.count {
                let count = before.saturating_add(*times).min(goal.count);
                let news = text![Role::Quest.paint(&quest.name), ": ", view::tally(&world.content, goal, count), "."];
                counted.push((id, position, count, (goal.count > 1).then_some(news)));
            }
        }
    }
    for (id, position, count, news) in counted {
        world.players.edit(player).quests.set_count(id, position, count);
        if let Some(news) = news.filter(|_| !world.players[player].settings.is_on(Toggle::Brief)) {
            world.tell(player, news);
        }
    }
}

/// A listener, so that the next deed of the same tick counts for the next stage.
pub fn react(world: &mut World, player: PlayerId, happening: &Happening) {
    if matches!(happening, Happening::Did(..) | Happening::LoggedIn(_)) {
        review(world, player);
    }
}

/// A tick phase. A condition can only have come to hold for those whose saved state has changed.
pub fn review_changed(world: &mut World) {
    let mut players = world.players.take_edited();
    if std::mem::take(&mut world.quests.review_everyone) {
        players = world.players.ids();
    }
    world.quests.stalled.retain(|&(player, _)| world.players.get(player).is_some());
    players.extend(world.quests.stalled.iter().map(|&(player, _)| player));
    for player in players {
        if world.players.get(player).is_some() {
            guard::attempt(world, player, |world| {
                review(world, player);
                Ok(())
            });
        }
    }
}

fn review(world: &mut World, player: PlayerId) {
    let mut refused = Vec::new();
    loop {
        let Some((id, to)) = due_moves(world, player).find(|(id, _)| !refused.contains(id)) else { break };
        let Err(refusal) = effects::move_quest(world, player, id, to) else { continue };
        refused.push(id);
        if !world.quests.stalled.contains(&(player, id)) {
            world.quests.stalled.push((player, id));
            let name = Role::Quest.paint(&world.content[id].name);
            world.tell(player, text![name, " can't go on yet. ", refusal.text]);
        }
    }
    world.quests.stalled.retain(|(other, id)| *other != player || refused.contains(id));
}

fn due_moves(world: &World, player: PlayerId) -> impl Iterator<Item = (QuestId, Standing)> {
    let journal = &world.players[player].quests;
    let met = journal.active(&world.content).filter(move |&(id, quest, index)| {
        let stage = &quest.stages[index];
        stage.advances_itself()
            && stage.goals.iter().enumerate().all(|(position, goal)| journal.count(id, position) >= goal.count)
            && condition::allows(world, player, stage.until.as_deref())
    });
    let advancing = met.map(|(id, quest, index)| (id, quest.after(index).map_or(Standing::Done, Standing::At)));
    let starting =
        world.quests.auto_starting.iter().filter(move |&&id| condition::quest_available(world, player, id, &[]));
    advancing.chain(starting.map(|&id| (id, Standing::At(0))))
}
