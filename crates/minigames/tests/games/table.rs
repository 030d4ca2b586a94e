//! A seat at one seeded game.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use thoi_minigames::{Ending, Minigame, find};
use thoi_text::{Layout, Text};

pub const READER: Layout = Layout { columns: 80, reader: true };
pub const WIDE: Layout = Layout { columns: 80, reader: false };

pub struct Table {
    pub game: Box<dyn Minigame>,
    pub rng: ChaCha8Rng,
    layout: Layout,
    pub ending: Option<Ending>,
}

impl Table {
    pub fn new(key: &str, level: u32, seed: u64, layout: Layout) -> Table {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        Table { game: (find(key).unwrap().start)(level, &mut rng), rng, layout, ending: None }
    }

    pub fn play(&mut self, line: &str) -> Text {
        let turn = self.game.play(line, self.layout, &mut self.rng);
        self.ending = self.ending.or(turn.ending);
        turn.text
    }

    pub fn send(&mut self, line: &str) -> String {
        self.play(line).plain().to_owned()
    }

    /// Checks that a line is no move, and that the answer says why.
    #[track_caller]
    pub fn refuses(&mut self, line: &str, reason: &str) {
        assert!(!self.game.is_move(line), "{line} was accepted");
        let answer = self.send(line);
        assert!(answer.contains(reason), "{line}: {answer}");
    }

    /// A number from the view, by its JSON pointer.
    pub fn number(&self, pointer: &str) -> i64 {
        self.game.view().pointer(pointer).unwrap().as_i64().unwrap()
    }

    pub fn bonus_units(&self) -> Option<u32> {
        match self.ending? {
            Ending::Won { bonus_units, .. } => Some(bonus_units),
            Ending::Lost => None,
        }
    }
}
