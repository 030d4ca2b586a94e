//! Conditions, effects, conversations and quests.

use std::collections::BTreeMap;

use thoi_content::*;

use super::{Doing, Goods, Prize, Ways, credits, goods};
use crate::fact::Fact;
use crate::logic::{ALWAYS, Claim};

impl<'a> Ways<'a> {
    /// Holds when `base` does and the condition can be met.
    pub(super) fn provided(&mut self, base: Claim, condition: &Option<Box<Condition>>) -> Claim {
        let met = condition.as_ref().map(|condition| self.condition(condition));
        self.logic.all([base].into_iter().chain(met))
    }

    fn condition(&mut self, condition: &Condition) -> Claim {
        if condition.not {
            return ALWAYS;
        }
        let mut facts = Vec::new();
        for (of_player, name) in [(false, &condition.flag), (true, &condition.player_flag)] {
            let value = condition.value.as_ref().map(ToString::to_string);
            facts.extend(name.clone().filter(|_| !condition.accepts(None)).map(|name| Fact::Flag {
                of_player,
                name,
                value,
            }));
        }
        facts.extend(condition.has_item.ids().map(Fact::Item));
        facts.extend(condition.wearing.iter().copied().map(Fact::Usable));
        facts.extend(condition.min_credits.filter(|&least| least > 0).map(|_| Fact::Item(ItemId::credits())));
        facts.extend(condition.skills.iter().map(|(&skill, &level)| Fact::Level(skill, level)));
        facts.extend(condition.quest_available.map(Fact::Eligible));
        facts.extend(condition.quest_active.map(Fact::Begun));
        facts.extend(condition.quest_done.iter().copied().map(Fact::Done));
        facts.extend(condition.quest_stage.iter().map(|(&id, stage)| Fact::Stage(id, stage.clone())));
        facts.extend(condition.quest_reached.iter().map(|(&id, stage)| Fact::Reached(id, stage.clone())));
        let mut needs = self.logic.claims(facts);
        needs.extend(condition.all_of.iter().map(|inner| self.condition(inner)));
        if !condition.any_of.is_empty() {
            let choices: Vec<_> = condition.any_of.iter().map(|inner| self.condition(inner)).collect();
            needs.push(self.logic.any(choices));
        }
        if !condition.in_room.is_empty() {
            needs.push(self.logic.and_any(ALWAYS, condition.in_room.iter().copied().map(Fact::Room)));
        }
        self.logic.all(needs)
    }

    /// Holds when `base` does and some text of the description applies.
    pub(super) fn shown(&mut self, base: Claim, description: &Description) -> Claim {
        if description.is_empty() || description.variants.iter().any(|variant| variant.condition.is_none()) {
            return base;
        }
        let choices: Vec<_> =
            description.variants.iter().map(|variant| self.provided(base, &variant.condition)).collect();
        self.logic.any(choices)
    }

    pub(super) fn set_flags(&mut self, when: Claim, world: &Flags, player: &Flags) {
        for (of_player, flags) in [(false, world), (true, player)] {
            for (name, value) in flags {
                let values = [Some(value.to_string())].into_iter().chain(value.is_truthy().then_some(None));
                self.logic.gives(when, values.map(|value| Fact::Flag { of_player, name: name.clone(), value }));
            }
        }
    }

    /// Effects that a player can set off at will. Returns when they can happen at all.
    pub(super) fn effects(&mut self, when: Claim, effects: &Effects, source: &str) -> Claim {
        let done = self.with_action(Doing { once: when, always: when }, effects).once;
        self.trade(done, format!("deal with {source}"), price(effects, 1.0), takings(effects, 1.0));
        done
    }

    /// Doing something that has these effects too, and so their price. The caller notes the trade.
    pub(super) fn with_action(&mut self, doing: Doing, effects: &Effects) -> Doing {
        let paid = self.effects_once(doing.once, effects);
        let always = self.logic.all([doing.always, paid.always]);
        self.logic.gives(always, takings(effects, 1.0).into_iter().map(|(item, _)| Fact::Supply(item)));
        let trained = effects.give_xp.iter().filter(|&(_, &xp)| xp > Xp::ZERO && repeats(effects));
        self.logic.gives(always, trained.map(|(&skill, _)| Fact::Training(skill)));
        Doing { once: paid.once, always }
    }

    fn effects_once(&mut self, when: Claim, effects: &Effects) -> Doing {
        let when = self.logic.and(when, effects.start_quest.map(Fact::Eligible));
        let doing = self.using(when, price(effects, 1.0).into_iter().map(|(item, _)| item));
        let once = doing.once;
        self.set_flags(once, &effects.set_flags, &effects.set_player_flags);
        let paid = (effects.give_credits > 0).then(ItemId::credits);
        self.logic.gives(once, effects.give_item.ids().chain(paid).map(Fact::Item));
        self.prizes.extend(effects.give_xp.iter().map(|(&skill, &xp)| Prize { when: once, skill, xp }));
        self.logic.gives(once, effects.start_quest.map(Fact::Begun));
        let stages = effects.quest_stage.iter().map(|(&id, stage)| (id, Fact::Stage(id, stage.clone())));
        for (id, step) in stages.chain(effects.finish_quest.map(|id| (id, Fact::Finished(id)))) {
            let in_progress = self.logic.and(once, [Fact::Begun(id)]);
            self.logic.gives(in_progress, [step]);
        }
        self.leads(once, effects.teleport);
        doing
    }

    pub(super) fn cases(&mut self, when: Claim, cases: &[Case], source: &str) {
        for case in cases {
            let applies = self.provided(when, &case.condition);
            self.effects(applies, &case.action, source);
        }
    }

    /// `victims` are the mobs whose deaths the owner can see.
    pub(super) fn triggers(&mut self, when: Claim, triggers: &[Trigger], victims: &[MobId], source: &str) {
        for trigger in triggers {
            let event = match trigger.event {
                TriggerEvent::Given => self.logic.and(when, trigger.item.map(Fact::Item)),
                TriggerEvent::Killed if trigger.mob.is_some() || victims.is_empty() => {
                    self.logic.and(when, trigger.mob.map(Fact::Killed))
                }
                TriggerEvent::Killed => self.logic.and_any(when, victims.iter().copied().map(Fact::Killed)),
                _ => when,
            };
            let applies = self.provided(event, &trigger.condition);
            self.effects(applies, &trigger.action, source);
        }
    }

    pub(super) fn talk(&mut self, when: Claim, talk: &Talk, source: &str) {
        let asked: BTreeMap<_, _> = talk.nodes.keys().map(|name| (name, self.logic.nameless())).collect();
        if let Some(&start) = asked.get(&talk.start) {
            self.logic.rule(vec![when], start);
        }
        for (name, node) in &talk.nodes {
            let reached = node.action.as_ref().map_or(asked[name], |action| self.effects(asked[name], action, source));
            for option in &node.options {
                if let Some(&next) = option.goto.as_ref().and_then(|goto| asked.get(goto)) {
                    let offered = self.provided(reached, &option.condition);
                    self.logic.rule(vec![offered], next);
                }
            }
        }
    }

    pub(super) fn quest(&mut self, id: QuestId, quest: &Quest) {
        let eligible = self.provided(ALWAYS, &quest.requirements);
        self.logic.gives(eligible, [Fact::Eligible(id)].into_iter().chain(quest.auto_start.then_some(Fact::Begun(id))));
        let stage_at = |place: Option<usize>| place.and_then(|place| quest.stages.get(place));
        let step_to = |place| stage_at(place).map_or(Fact::Finished(id), |stage| Fact::Stage(id, stage.id.clone()));
        let [begun, finished, done] =
            [Fact::Begun(id), Fact::Finished(id), Fact::Done(id)].map(|fact| self.logic.claim(fact));
        self.logic.gives(begun, [step_to(Some(0))]);
        self.logic.rule(vec![finished], done);
        self.effects_once(finished, &quest.rewards);
        if quest.skippable {
            self.logic.rule(vec![begun], done);
            self.effects_once(begun, quest.on_skip.as_ref().unwrap_or(&Effects::default()));
        }
        let mut later = done;
        for (place, stage) in quest.stages.iter().enumerate().rev() {
            let [at, reached] = [Fact::Stage, Fact::Reached].map(|fact| self.logic.claim(fact(id, stage.id.clone())));
            self.logic.rule(vec![at], reached);
            self.logic.rule(vec![std::mem::replace(&mut later, reached)], reached);
            if let Some(action) = &stage.action {
                self.effects_once(at, action);
            }
            if stage.advances_itself() {
                let worked = self.logic.and(at, stage.goals.iter().filter_map(|goal| deed(&goal.deed)));
                let met = self.provided(worked, &stage.until);
                self.logic.gives(met, [step_to(quest.after(place))]);
            }
        }
    }
}

/// Effects that change flags or quests are taken to happen once.
fn repeats(effects: &Effects) -> bool {
    let changes = effects.set_flags.len() + effects.set_player_flags.len() + effects.quest_stage.len();
    changes == 0 && effects.start_quest.or(effects.finish_quest).is_none()
}

pub(super) fn price(effects: &Effects, times: f64) -> Goods {
    [goods(&effects.take_item, times), credits(f64::from(effects.take_credits) * times)].concat()
}

/// What the effects give again and again.
pub(super) fn takings(effects: &Effects, times: f64) -> Goods {
    if !repeats(effects) {
        return Goods::new();
    }
    [goods(&effects.give_item, times), credits(f64::from(effects.give_credits) * times)].concat()
}

fn deed(deed: &Deed) -> Option<Fact> {
    Some(match *deed {
        Deed::Kill(mob) => Fact::Killed(mob),
        Deed::Gather(item) => Fact::Gathered(item),
        Deed::Make(item) => Fact::Made(item),
        Deed::Equip(item) => Fact::Usable(item),
        Deed::Hack(terminal) | Deed::Play(terminal) => Fact::Hacked(terminal),
        Deed::Enter(room) => Fact::Room(room),
        Deed::Lap(course) => Fact::Lap(course),
        Deed::Command(_) => return None,
    })
}
