//! Plays builders' scenarios, for `thoi test`.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use thoi_content::{Condition, Scenario, ScenarioCharacter, ScenarioStep};
use thoi_ports::SessionId;

use crate::items::{Transfer, equipment};
use crate::phrase;
use crate::place::movement;
use crate::prelude::*;
use crate::script::quests::Standing;
use crate::script::{condition, effects, flags};
use crate::skills::xp;
use crate::testing::{Setup, TestWorld};

const NAME: &str = "Tester";
/// How much of the transcript a failure shows.
const LINES_SHOWN: usize = 30;

pub struct Failure {
    /// A place in `steps`. `None` if the character could not be set up.
    pub step: Option<usize>,
    pub reason: String,
    /// What was typed and seen, from the start.
    pub transcript: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.step {
            Some(step) => writeln!(f, "step {}: {}", step + 1, self.reason)?,
            None => writeln!(f, "setting up the character: {}", self.reason)?,
        }
        let lines: Vec<_> = self.transcript.lines().filter(|line| !line.trim().is_empty()).collect();
        lines[lines.len().saturating_sub(LINES_SHOWN)..].iter().try_for_each(|line| writeln!(f, "  | {line}"))
    }
}

/// Plays one scenario in a game of its own, and returns all that was typed and seen.
pub fn play(content: &Arc<Content>, setup: &Setup, scenario: &Scenario) -> Result<String, Failure> {
    let mut game = TestWorld::with_content(Arc::clone(content), Setup { seed: scenario.seed, ..setup.clone() });
    scenario.flags.iter().for_each(|(name, value)| flags::set_world(&mut game.game().world, name, value));
    let session = game.join_with(NAME, TestWorld::client());
    let mut run = Run { game, session, transcript: String::new(), seen: String::new() };
    if let Err(reason) = run.set_up(&scenario.character) {
        return Err(Failure { step: None, reason, transcript: run.transcript });
    }
    for (position, step) in scenario.steps.iter().enumerate() {
        if let Err(reason) = run.step(step) {
            return Err(Failure { step: Some(position), reason, transcript: run.transcript });
        }
    }
    Ok(run.transcript)
}

struct Run {
    game: TestWorld,
    session: SessionId,
    transcript: String,
    /// The present step's text.
    seen: String,
}

impl Run {
    fn read(&mut self) {
        let text = self.game.text(self.session);
        self.transcript += &text;
        self.seen += &text;
    }

    fn tick(&mut self) {
        self.game.tick();
        self.read();
    }

    fn character(&mut self) -> Result<(&mut World, PlayerId), String> {
        let world = &mut self.game.game().world;
        let player = world.players.find(&NAME.to_lowercase()).ok_or("the character has left the world")?;
        Ok((world, player))
    }

    fn change(&mut self, change: impl FnOnce(&mut World, PlayerId) -> Outcome) -> Result<(), String> {
        let (world, player) = self.character()?;
        change(world, player).map_err(|refusal| refusal.text.to_string())?;
        self.game.settle();
        Ok(())
    }

    /// The first step sees the room that the character starts in, and nothing from before.
    fn set_up(&mut self, character: &ScenarioCharacter) -> Result<(), String> {
        self.read();
        self.change(|world, player| outfit(world, player, character))?;
        self.game.frames(self.session);
        if let Some(room) = character.room {
            (self.transcript, self.seen) = Default::default();
            self.change(|world, player| {
                movement::teleport(world, player, movement::destination(world, player, room));
                Ok(())
            })?;
        }
        Ok(())
    }

    fn step(&mut self, step: &ScenarioStep) -> Result<(), String> {
        if let Some(action) = &step.apply {
            // A teleport has to outwait the lock that follows a fight.
            for _ in 0..step.within {
                let (world, player) = self.character()?;
                if effects::check(world, player, action).is_ok() {
                    break;
                }
                self.tick();
            }
            let applied = self.change(|world, player| effects::apply(world, player, action));
            applied.map_err(|reason| format!("`apply` was refused: {reason}"))?;
            self.tick();
        }
        self.read();
        for line in &step.send {
            self.transcript += &format!("> {line}\n");
            let text = self.game.run(self.session, line);
            self.transcript += &text;
            self.seen += &text;
        }
        if step.win_hack {
            if self.character().is_err() || !self.game.win_hack(self.session) {
                return Err("`win_hack` was refused: the character is not jacked in".to_owned());
            }
            self.read();
        }
        (0..step.wait).for_each(|_| self.tick());
        let mut waited = 0;
        while let Some(missing) = self.missing(step)? {
            if waited == step.within {
                return Err(format!("after {}, {missing}", phrase::count(waited, "tick")));
            }
            self.tick();
            waited += 1;
        }
        let seen = std::mem::take(&mut self.seen);
        match step.reject.iter().find(|words| holds_words(&seen, words)) {
            Some(words) => Err(format!("\"{words}\" appeared, which `reject` forbids")),
            None => Ok(()),
        }
    }

    /// What the step is still waiting for.
    fn missing(&mut self, step: &ScenarioStep) -> Result<Option<String>, String> {
        if let Some(words) = step.expect.iter().find(|words| !holds_words(&self.seen, words)) {
            return Ok(Some(format!("\"{words}\" has not appeared")));
        }
        let Some(check) = &step.check else { return Ok(None) };
        let (world, player) = self.character()?;
        Ok((!condition::holds(world, player, check)).then(|| {
            let facts = Vec::from_iter(facts(world, player, check));
            format!("`check` does not hold: {}", facts.join("; "))
        }))
    }
}

/// Case and line breaks are ignored.
fn holds_words(text: &str, words: &str) -> bool {
    let plain = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    plain(text).contains(&plain(words))
}

fn outfit(world: &mut World, player: PlayerId, character: &ScenarioCharacter) -> Outcome {
    let content = Arc::clone(&world.content);
    character.skills.iter().for_each(|(&skill, &level)| xp::set_level(world, player, skill, level));
    character.player_flags.iter().for_each(|(name, value)| flags::set_player(world, player, name, value));
    let stages = character.quest_stage.iter();
    let stages = stages.filter_map(|(&id, stage)| Some((id, Standing::named(content.get(id)?, stage)?)));
    for (id, standing) in stages.chain(character.quest_done.iter().map(|&id| (id, Standing::Done))) {
        world.players.edit(player).quests.set(&content, id, standing);
    }
    // Ammo is worn by the stack, so `items` gives its quantity.
    let mut carried: Vec<Stack> = character.items.iter().map(|&count| count.into()).collect();
    for &item in &character.equipment {
        let listed = carried.extract_if(.., |stack| stack.item == item && content[item].stackable).next();
        Transfer::new().give(player, listed.unwrap_or(item.into())).commit(world)?;
        equipment::put_on(world, player, item)?;
    }
    Transfer::new().give_all(player, carried).give(player, Stack::credits(character.credits)).commit(world)
}

/// How everything that a condition reads stands now.
fn facts(world: &World, player: PlayerId, check: &Condition) -> BTreeSet<String> {
    let body = &world.players[player];
    let flag = |value: Option<&flags::FlagValue>| value.map_or("not set".to_owned(), ToString::to_string);
    let mut found = BTreeSet::new();
    found.extend(
        check.flag.iter().map(|name| format!("flag {name} is {}", flag(world.shared.flags.get(name.as_str())))),
    );
    found.extend(check.player_flag.iter().map(|name| format!("player flag {name} is {}", flag(body.flags.get(name)))));
    found.extend(check.has_item.ids().map(|item| format!("has {} of {item}", body.count_held(item))));
    found.extend(check.wearing.iter().map(|&item| format!("wears {} of {item}", body.equipment.count(item))));
    found.extend(check.min_credits.map(|_| format!("has {}", phrase::count(body.credits(), "credit"))));
    found.extend(check.skills.keys().map(|&skill| format!("{} is level {}", skill.key(), body.level(skill))));
    found.extend(check.in_room.first().map(|_| format!("is in room {}", *body.room)));
    let quests = check.quest_available.iter().chain(&check.quest_active).chain(&check.quest_done);
    for &id in quests.chain(check.quest_stage.keys()).chain(check.quest_reached.keys()) {
        found.insert(format!("quest {id} is {}", body.quests.describe(&world.content, id)));
    }
    found.extend(check.all_of.iter().chain(&check.any_of).flat_map(|inner| facts(world, player, inner)));
    found
}
