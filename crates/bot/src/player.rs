//! The bot's only hold on the game: a keyboard, a screen and a clock.

use std::sync::Arc;

use thoi_content::{Content, ItemId, Skill, TerminalGame, Xp, formulas};
use thoi_game::testing::{Senses, Setup, TestWorld};
use thoi_minigames::players;
use thoi_ports::SessionId;

pub const TICK_MS: u32 = 600;

pub struct Player {
    world: TestWorld,
    session: SessionId,
    /// What has been shown since the last line was typed.
    screen: String,
    pub lines_typed: u64,
}

impl Player {
    /// A new character in a new game, with the welcome on the screen.
    pub fn new(content: Arc<Content>, seed: u64) -> Self {
        let mut world = TestWorld::with_content(content, Setup { seed, ..Setup::default() });
        let session = world.join_with("Ada", TestWorld::client());
        let mut player = Self { world, session, screen: String::new(), lines_typed: 0 };
        // The puzzles' players read the screen reader's form.
        let welcome = player.world.text(session);
        player.types("toggle screenreader on");
        player.screen.insert_str(0, &welcome);
        player
    }

    /// Types a line and waits for it to run.
    pub fn types(&mut self, line: &str) {
        self.lines_typed += 1;
        self.screen = self.world.run(self.session, line);
    }

    pub fn wait(&mut self, ticks: u32) {
        self.screen += &self.world.ticks(ticks).text(self.session);
    }

    pub fn think(&mut self, seconds: f64) {
        self.wait((seconds * 1000.0 / f64::from(TICK_MS)).round() as u32);
    }

    pub fn screen(&self) -> &str {
        &self.screen
    }

    pub fn is_jacked_in(&self) -> bool {
        self.senses().is_jacked_in()
    }

    /// Plays the game that the character is jacked into to its end, at a practised person's pace.
    pub fn solve(&mut self, game: TerminalGame) {
        let mut solver = players::thoughtful(game.key());
        self.types("status");
        while self.is_jacked_in() {
            let (line, asked_at) = (solver(&self.screen), self.now());
            self.types(&line);
            // Only a move takes a tick. Looking at the position again is part of the thinking.
            if self.now() > asked_at {
                self.think(players::seconds_a_move(game.key()) - f64::from(TICK_MS) / 1000.0);
            }
        }
        self.think(players::SECONDS_BETWEEN_GAMES);
    }

    pub fn content(&self) -> Arc<Content> {
        self.world.content()
    }

    pub fn senses(&self) -> Senses<'_> {
        self.world.senses(self.session)
    }

    pub fn now(&self) -> u64 {
        self.world.now()
    }

    pub fn is_idle(&self) -> bool {
        self.world.is_idle(self.session)
    }

    pub fn level(&self, skill: Skill) -> u32 {
        self.world.level(self.session, skill)
    }

    pub fn combat_level(&self) -> u32 {
        formulas::combat_level(|skill| self.level(skill))
    }

    pub fn xp(&self, skill: Skill) -> Xp {
        self.world.xp(self.session, skill)
    }

    pub fn hitpoints(&self) -> u32 {
        self.world.hitpoints(self.session)
    }

    pub fn free_slots(&self) -> u32 {
        self.world.free_slots(self.session)
    }

    pub fn carries(&self, item: ItemId) -> u32 {
        count(item, self.senses().carried())
    }

    pub fn wears(&self, item: ItemId) -> u32 {
        count(item, self.senses().worn())
    }

    /// Everything carried, worn or banked.
    pub fn possessions(&self) -> impl Iterator<Item = (ItemId, u32)> {
        self.senses().carried().chain(self.senses().worn()).chain(self.senses().banked())
    }

    pub fn owns(&self, item: ItemId) -> u32 {
        count(item, self.possessions())
    }

    /// The first way found in which the game's state contradicts itself or its saves.
    pub fn inconsistency(&self) -> Option<String> {
        self.world.inconsistency().or_else(|| self.world.unreadable_save())
    }
}

fn count(wanted: ItemId, stacks: impl Iterator<Item = (ItemId, u32)>) -> u32 {
    stacks.filter(|&(item, _)| item == wanted).map(|(_, quantity)| quantity).sum()
}
