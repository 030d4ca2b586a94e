//! The game's one source of chance.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thoi_content::Ticks;

pub struct Dice(pub ChaCha8Rng);

impl Dice {
    pub fn new(seed: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(seed))
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.0.random::<f64>() < probability
    }

    pub fn one_in(&mut self, odds: u32) -> bool {
        odds > 0 && self.between(1, odds) == 1
    }

    /// Both ends are included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        self.0.random_range(low..=high.max(low))
    }

    /// Rounds a fractional timer up or down so that it is right on average. Never zero.
    pub fn ticks(&mut self, ticks: Ticks) -> u32 {
        let round_up = ticks.fraction() > 0.0 && self.chance(ticks.fraction());
        ticks.whole().saturating_add(round_up.into()).max(1)
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        self.weighted(choices, |_| 1)
    }

    /// `None` if nothing has any weight.
    pub fn weighted<'a, T>(&mut self, choices: &'a [T], weight: impl Fn(&T) -> u32) -> Option<&'a T> {
        let weight = |choice| u64::from(weight(choice));
        let total: u64 = choices.iter().map(weight).sum();
        let mut roll = self.0.random_range(0..total.max(1));
        choices.iter().find(|&choice| {
            let hit = roll < weight(choice);
            roll = roll.saturating_sub(weight(choice));
            hit
        })
    }
}
