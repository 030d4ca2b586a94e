//! Rewards that can be claimed without end.
//!
//! A reward is safe if it has a price, or if claiming it shuts the way to it.

use std::collections::BTreeSet;

use crate::*;

pub(super) fn in_cases(content: &Content, field: &str, cases: &[Case], problems: &mut Problems) {
    let offers = cases.iter().map(|case| Some(((), case.condition.as_deref(), &case.action)));
    in_list(content, field, offers, problems);
}

pub(super) fn in_interactions(content: &Content, interactions: &[UseInteraction], problems: &mut Problems) {
    let offers = interactions.iter().map(|each| Some((each.item, each.condition.as_deref(), &each.action)));
    in_list(content, "use_interactions", offers, problems);
}

/// A kill is a price.
pub(super) fn in_triggers(content: &Content, triggers: &[Trigger], problems: &mut Problems) {
    let offers = triggers.iter().map(|each| {
        (each.event != TriggerEvent::Killed).then_some((
            (each.event, each.item),
            each.condition.as_deref(),
            &each.action,
        ))
    });
    in_list(content, "triggers", offers, problems);
}

/// The `action` of a station or a mod, which uses up `cost` each time.
pub(super) fn in_action(
    content: &Content,
    cost: &Items,
    condition: Option<&Condition>,
    action: Option<&Effects>,
    problems: &mut Problems,
) {
    if let Some(action) = action.filter(|_| cost.is_empty())
        && let Some(reward) = free_reward(action)
        && !shuts(content, action, condition)
    {
        report(problems, reward);
    }
}

pub(super) fn in_talk(content: &Content, talk: &Talk, problems: &mut Problems) {
    for (name, node) in &talk.nodes {
        if let Some(action) = &node.action
            && let Some(reward) = free_reward(action)
            && stays_open(content, talk, name, action)
        {
            report(&mut problems.entry("nodes", name), reward);
        }
    }
}

/// Whether a node can still be reached for nothing after its `reward` has been claimed.
fn stays_open(content: &Content, talk: &Talk, goal: &str, reward: &Effects) -> bool {
    let action = |name: &str| talk.nodes.get(name)?.action.as_ref();
    let (mut waiting, mut seen) = (vec![talk.start.as_str()], BTreeSet::new());
    while let Some(name) = waiting.pop() {
        if name == goal {
            return true;
        }
        if !seen.insert(name) || action(name).is_some_and(has_price) {
            continue;
        }
        for option in talk.nodes.get(name).iter().flat_map(|node| &node.options) {
            let Some(next) = option.goto.as_deref() else {
                continue;
            };
            let mut done = [reward].into_iter().chain(action(next));
            if !done.any(|effects| shuts(content, effects, option.condition.as_deref())) {
                waiting.push(next);
            }
        }
    }
    false
}

/// Among offers of one group, the first whose condition holds is taken.
fn in_list<'a, Group: PartialEq>(
    content: &Content,
    field: &str,
    offers: impl Iterator<Item = Option<(Group, Option<&'a Condition>, &'a Effects)>>,
    problems: &mut Problems,
) {
    let mut earlier: Vec<(Group, &Condition)> = Vec::new();
    for (position, offer) in offers.enumerate() {
        let Some((group, condition, action)) = offer else {
            continue;
        };
        let displaces =
            |(other, test): &(Group, &Condition)| *other == group && outcome(content, action, test) == Some(true);
        if let Some(reward) = free_reward(action)
            && !shuts(content, action, condition)
            && !earlier.iter().any(displaces)
        {
            report(&mut problems.entry(field, position), reward);
        }
        earlier.extend(condition.map(|condition| (group, condition)));
    }
}

fn report(problems: &mut Problems, reward: &str) {
    let hint = "set a player flag with it, and add a condition that the flag is not set; or take something in return";
    problems
        .at(["action", reward])
        .warning("this reward can be claimed without end")
        .code(Code::EndlessReward)
        .hint(hint);
}

fn has_price(effects: &Effects) -> bool {
    effects.take_credits > 0 || !effects.take_item.is_empty()
}

/// The field that gives something for nothing.
fn free_reward(effects: &Effects) -> Option<&'static str> {
    let gifts = [
        ("give_item", !effects.give_item.is_empty()),
        ("give_credits", effects.give_credits > 0),
        ("give_xp", !effects.give_xp.is_empty()),
    ];
    gifts.into_iter().find_map(|(field, given)| (given && !has_price(effects)).then_some(field))
}

fn shuts(content: &Content, effects: &Effects, condition: Option<&Condition>) -> bool {
    condition.is_some_and(|condition| outcome(content, effects, condition) == Some(false))
}

/// What a condition comes to after some effects, as far as they settle it.
fn outcome(content: &Content, effects: &Effects, condition: &Condition) -> Option<bool> {
    let flag = |name: &Option<String>, set: &Flags| Some(condition.accepts(Some(set.get(name.as_ref()?)?)));
    // Replacing a lost item is no reward if the player gains nothing by dropping it and asking again.
    let replaces = |id: ItemId| {
        let worthless = !content[id].tradeable || content[id].value <= 1;
        let only_items = effects.give_credits == 0 && effects.give_xp.is_empty();
        (worthless && only_items && effects.give_item.ids().any(|given| given == id)).then_some(true)
    };
    let inner = |inner| outcome(content, effects, inner);
    let any: Vec<_> = condition.any_of.iter().map(inner).collect();
    let any =
        if any.contains(&Some(true)) { Some(true) } else { (!any.is_empty() && !any.contains(&None)).then_some(false) };
    let settled =
        [flag(&condition.flag, &effects.set_flags), flag(&condition.player_flag, &effects.set_player_flags), any]
            .into_iter()
            .chain(condition.has_item.ids().map(replaces))
            .chain(condition.all_of.iter().map(inner))
            .chain(quest_outcomes(content, effects, condition));
    settled.flatten().reduce(|a, b| a && b).map(|holds| holds != condition.not)
}

fn quest_outcomes(content: &Content, effects: &Effects, condition: &Condition) -> Vec<Option<bool>> {
    const DONE: usize = usize::MAX;
    let place = |id: QuestId, stage: &str| content.get(id)?.stage_index(stage);
    let reached = |id: QuestId| match effects.quest_stage.get(&id) {
        _ if effects.finish_quest == Some(id) => Some(DONE),
        Some(stage) => place(id, stage),
        None => (effects.start_quest == Some(id)).then_some(0),
    };
    let ends_stage = |id: QuestId, stage: &str| {
        let until = content.get(id)?.stages[place(id, stage)?].until.as_deref()?;
        let flags = [(&until.flag, &effects.set_flags), (&until.player_flag, &effects.set_player_flags)];
        let sets = flags.iter().any(|(name, set)| name.as_ref().is_some_and(|name| set.contains_key(name)));
        (sets || until.has_item.ids().any(|item| effects.give_item.ids().any(|given| given == item))).then_some(false)
    };
    let mut outcomes = vec![
        condition.quest_available.and_then(reached).map(|_| false),
        condition.quest_active.and_then(reached).map(|stage| stage != DONE),
    ];
    outcomes.extend(condition.quest_done.iter().map(|&id| reached(id).filter(|&stage| stage == DONE).map(|_| true)));
    for (&id, stage) in &condition.quest_stage {
        outcomes.push(reached(id).map(|now| Some(now) == place(id, stage)).or_else(|| ends_stage(id, stage)));
    }
    outcomes
        .extend(condition.quest_reached.iter().map(|(&id, stage)| (reached(id)? >= place(id, stage)?).then_some(true)));
    outcomes
}
