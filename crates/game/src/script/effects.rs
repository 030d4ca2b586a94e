//! The one applier of effects.
//!
//! An action can move a quest, whose stage has an action of its own. All that follows from an
//! action is first gathered into a plan, so that it happens together or not at all.

use std::sync::Arc;

use thoi_content::{Effects, Items, Quest, QuestId};

use super::quests::{self, Standing};
use super::{condition, flags};
use crate::combat::{self, health};
use crate::items::{self, Transfer};
use crate::place::movement;
use crate::prelude::*;
use crate::skills::xp;

/// Does everything or, with a refusal, nothing.
pub fn apply(world: &mut World, player: PlayerId, effects: &Effects) -> Outcome {
    apply_with(world, player, effects, Transfer::new())
}

/// As `apply`, with more items to move in the same all-or-nothing change.
pub fn apply_with(world: &mut World, player: PlayerId, effects: &Effects, transfer: Transfer) -> Outcome {
    let content = Arc::clone(&world.content);
    let mut plan = Plan::new(&content, player);
    plan.add(world, effects)?;
    plan.commit(world, transfer)
}

/// Whether `apply` would succeed now.
pub fn check(world: &World, player: PlayerId, effects: &Effects) -> Outcome {
    let mut plan = Plan::new(&world.content, player);
    plan.add(world, effects)?;
    plan.extend(Transfer::new()).check(world)
}

/// Moves a quest on, with the action of the stage reached or the rewards.
pub(super) fn move_quest(world: &mut World, player: PlayerId, id: QuestId, to: Standing) -> Outcome {
    let content = Arc::clone(&world.content);
    let mut plan = Plan::new(&content, player);
    plan.add_move(world, id, to)?;
    plan.commit(world, Transfer::new())
}

pub(super) fn skip_quest(world: &mut World, player: PlayerId, id: QuestId, quest: &Quest) -> Outcome {
    let content = Arc::clone(&world.content);
    let mut plan = Plan::new(&content, player);
    plan.moves.push((id, Standing::Done));
    plan.steps.push(Step::Announce(quests::view::heading("Quest skipped", quest)));
    quest.on_skip.iter().try_for_each(|effects| plan.add(world, effects))?;
    plan.commit(world, Transfer::new())
}

struct Plan<'a> {
    content: &'a Content,
    player: PlayerId,
    steps: Vec<Step<'a>>,
    /// Where quests come to stand, in order. They only go forward, so a plan always ends.
    moves: Vec<(QuestId, Standing)>,
}

enum Step<'a> {
    Effects(&'a Effects),
    Announce(Text),
}

impl<'a> Plan<'a> {
    fn new(content: &'a Content, player: PlayerId) -> Self {
        Self { content, player, steps: Vec::new(), moves: Vec::new() }
    }

    fn standing(&self, world: &World, id: QuestId) -> Option<Standing> {
        condition::standing_after(world, self.player, id, &self.moves)
    }

    fn add(&mut self, world: &World, effects: &'a Effects) -> Outcome {
        if let Some(room) = effects.teleport {
            combat::require_unlocked(world, self.player, "leave that way")?;
            if !self.content.has(room) {
                refuse!["That leads nowhere just now."];
            }
        }
        self.steps.push(Step::Effects(effects));
        let content = self.content;
        let stages = effects.quest_stage.iter();
        let mut stages = stages.filter_map(|(&id, stage)| Some((id, Standing::named(content.get(id)?, stage)?)));
        // Finishing comes first, so that one action can end a quest and begin the sequel that requires it.
        effects.finish_quest.into_iter().try_for_each(|id| self.add_advance(world, id, Standing::Done))?;
        effects.start_quest.into_iter().try_for_each(|id| self.add_start(world, id))?;
        stages.try_for_each(|(id, to)| self.add_advance(world, id, to))
    }

    fn add_start(&mut self, world: &World, id: QuestId) -> Outcome {
        let Some(quest) = self.content.get(id).filter(|_| self.standing(world, id).is_none()) else { return Ok(()) };
        if !condition::quest_available(world, self.player, id, &self.moves) {
            refuse!["You aren't ready for ", Role::Quest.paint(&quest.name), " yet."];
        }
        self.add_move(world, id, Standing::At(0))
    }

    fn add_advance(&mut self, world: &World, id: QuestId, to: Standing) -> Outcome {
        match self.standing(world, id) {
            Some(now) if now < to => self.add_move(world, id, to),
            _ => Ok(()),
        }
    }

    fn add_move(&mut self, world: &World, id: QuestId, to: Standing) -> Outcome {
        let Some(quest) = self.content.get(id) else { return Ok(()) };
        let is_new = self.standing(world, id).is_none();
        self.moves.push((id, to));
        let Standing::At(index) = to else {
            self.steps.push(Step::Announce(quests::view::heading("Quest complete", quest)));
            return self.add(world, &quest.rewards);
        };
        let stage = &quest.stages[index];
        let mut news = quests::view::heading(if is_new { "New quest" } else { "Quest updated" }, quest);
        news.line(quests::view::instructions(&stage.journal));
        // What happens on reaching the stage is told before what to do next.
        let after_action = self.steps.len() + usize::from(stage.action.is_some());
        stage.action.iter().try_for_each(|action| self.add(world, action))?;
        self.steps.insert(after_action, Step::Announce(news));
        Ok(())
    }

    /// Adds the plan's items to a transfer. A later step may take what an earlier one gave.
    fn extend(&self, mut transfer: Transfer) -> Transfer {
        let mut gained: Vec<Stack> = Vec::new();
        for step in &self.steps {
            let Step::Effects(effects) = step else { continue };
            for mut owed in stacks(&effects.take_item, effects.take_credits) {
                for gift in gained.iter_mut().filter(|gift| gift.item == owed.item) {
                    let returned = gift.quantity.min(owed.quantity);
                    (gift.quantity, owed.quantity) = (gift.quantity - returned, owed.quantity - returned);
                }
                transfer = transfer.take(self.player, owed);
            }
            gained.extend(stacks(&effects.give_item, effects.give_credits));
        }
        transfer.give_all(self.player, gained)
    }

    fn commit(self, world: &mut World, transfer: Transfer) -> Outcome {
        self.extend(transfer).commit(world)?;
        for (id, to) in self.moves {
            world.players.edit(self.player).quests.set(self.content, id, to);
        }
        for step in self.steps {
            match step {
                Step::Effects(effects) => carry_out(world, self.player, effects),
                Step::Announce(news) => world.tell(self.player, news),
            }
        }
        Ok(())
    }
}

fn stacks(items: &Items, credits: u32) -> Vec<Stack> {
    let all = items.iter().map(|&count| Stack::from(count)).chain([Stack::credits(credits)]);
    all.filter(|stack| stack.quantity > 0).collect()
}

/// The parts that can't fail. The items have been moved already.
fn carry_out(world: &mut World, player: PlayerId, effects: &Effects) {
    flags::set_all(world, player, &effects.set_flags, &effects.set_player_flags);
    if let Some(message) = &effects.message {
        world.tell(player, quests::view::instructions(message));
    }
    if let Some(message) = &effects.room_message {
        world.tell_others(player, &text![*world.players[player].name, " ", message]);
    }
    let taken = stacks(&effects.take_item, effects.take_credits);
    let given = stacks(&effects.give_item, effects.give_credits);
    for (verb, stacks) in [("You part with ", taken), ("You receive ", given)] {
        if !stacks.is_empty() {
            world.tell(player, text![verb, items::listed(&world.content, stacks), "."]);
        }
    }
    xp::award_all(world, player, effects.give_xp.iter().map(|(&skill, &xp)| (skill, xp)));
    health::heal(world, player, effects.heal);
    health::hurt(world, player, effects.damage);
    if let Some(room) = effects.teleport {
        movement::teleport(world, player, movement::destination(world, player, room));
    }
}
