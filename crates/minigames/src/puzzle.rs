//! The trait that each game implements, and the behaviour that all of them share.

use std::fmt::Debug;

use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use thoi_text::{Layout, Role, Text, text};

use crate::style::{TITLE, button};
use crate::{Ending, GameInfo, Minigame, Score, Turn};

pub(crate) trait Puzzle: Debug + Send + Sized + 'static {
    const KEY: &'static str;
    const TITLE: &'static str;
    /// What to type, and what it does.
    const COMMANDS: &'static [(&'static str, &'static str)];
    type Move;

    fn deal(level: u32, rng: &mut ChaCha8Rng) -> Self;
    fn rules(&self, layout: Layout) -> Text;
    fn position(&self, layout: Layout) -> Text;
    /// Reads lower-case words as a legal move, or gives the reply to anything else. Taking `&self`
    /// and no generator is what makes looking and mistyping free.
    fn read(&self, words: &[&str], layout: Layout) -> Result<Self::Move, Text>;
    /// Makes the move and narrates it. The next position is added for games that go on.
    fn apply(&mut self, chosen: Self::Move, layout: Layout, rng: &mut ChaCha8Rng) -> Turn;
    fn has_progress(&self) -> bool;
    /// A JSON object.
    fn view(&self) -> Value;

    /// What follows each move, for a game whose whole position is too much to repeat.
    fn recap(&self, layout: Layout) -> Text {
        self.position(layout)
    }
}

pub(crate) const fn entry<P: Puzzle>() -> GameInfo {
    GameInfo {
        key: P::KEY,
        title: P::TITLE,
        start: |level, rng| Box::new(Running { puzzle: P::deal(level, rng), over: false }),
    }
}

#[derive(Debug)]
struct Running<P> {
    puzzle: P,
    over: bool,
}

impl<P: Puzzle> Running<P> {
    fn read(&self, line: &str, layout: Layout) -> Result<P::Move, Text> {
        if self.over {
            return Err(text!["This game is over."]);
        }
        let line = line.to_ascii_lowercase().replace(',', " ");
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            [] | ["status" | "look" | "l"] => Err(self.puzzle.position(layout)),
            _ => self.puzzle.read(&words, layout),
        }
    }
}

impl<P: Puzzle> Minigame for Running<P> {
    fn rules(&self, layout: Layout) -> Text {
        let mut out = if layout.reader {
            text![TITLE.paint(P::TITLE), "."]
        } else {
            text![TITLE.paint(text!["== ", P::TITLE, " =="])]
        };
        out.line(self.puzzle.rules(layout));
        let indent = if layout.reader { "" } else { "  " };
        for (usage, effect) in P::COMMANDS {
            out.line(text![indent, Role::Command.paint(usage), ": ", effect]);
        }
        let shared = ["status", "help", "jack out"].map(button);
        out.line(text![indent, "Also ", Text::list(shared, "and"), "."]);
        out
    }

    fn position(&self, layout: Layout) -> Text {
        self.puzzle.position(layout)
    }

    fn is_move(&self, line: &str) -> bool {
        let any_layout = Layout { columns: 80, reader: true };
        self.read(line, any_layout).is_ok()
    }

    fn play(&mut self, line: &str, layout: Layout, rng: &mut ChaCha8Rng) -> Turn {
        let mut turn = match self.read(line, layout) {
            Ok(chosen) => self.puzzle.apply(chosen, layout, rng),
            Err(reply) => return Turn::going(reply),
        };
        self.over = turn.ending.is_some();
        if !self.over {
            turn.text.line(self.puzzle.recap(layout));
        }
        turn
    }

    fn has_progress(&self) -> bool {
        self.puzzle.has_progress()
    }

    fn view(&self) -> Value {
        self.puzzle.view()
    }
}

impl Turn {
    pub(crate) fn going(text: Text) -> Turn {
        Turn { text, ending: None }
    }

    pub(crate) fn won(text: Text, bonus_units: u32, score: Score) -> Turn {
        let ending = Some(Ending::Won { bonus_units, score });
        Turn { text, ending }
    }

    pub(crate) fn lost(text: Text) -> Turn {
        let ending = Some(Ending::Lost);
        Turn { text, ending }
    }
}
