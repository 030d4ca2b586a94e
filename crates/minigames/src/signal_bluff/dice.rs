//! Hands and bids.

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use thoi_text::{Layout, Text, text};

use crate::style::{BLUE, Noun, tiles};

pub(super) const WILD: u32 = 1;
pub(super) const FACES: [Noun; 6] = [
    Noun("one", "ones"),
    Noun("two", "twos"),
    Noun("three", "threes"),
    Noun("four", "fours"),
    Noun("five", "fives"),
    Noun("six", "sixes"),
];

/// Ordered as bids are: by quantity, then by face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Bid {
    pub quantity: u32,
    pub face: u32,
}

impl Bid {
    /// The lowest bid on a face that beats the standing one.
    pub fn lowest(face: u32, standing: Option<Bid>) -> Bid {
        let quantity = standing.map_or(1, |bid| bid.quantity + u32::from(face <= bid.face));
        Bid { quantity, face }
    }

    pub fn show(self) -> Text {
        text![BLUE.paint(FACES[self.face as usize - 1].count(self.quantity))]
    }
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Hand(Vec<u32>);

impl Hand {
    pub fn roll(dice: u32, rng: &mut ChaCha8Rng) -> Hand {
        let mut faces: Vec<u32> = (0..dice).map(|_| rng.random_range(1..=6)).collect();
        faces.sort_unstable();
        Hand(faces)
    }

    pub fn size(&self) -> u32 {
        self.0.len() as u32
    }

    fn showing(&self, face: u32) -> u32 {
        self.0.iter().filter(|&&die| die == face).count() as u32
    }

    /// The ones that stand in for a face. On a bid of ones they are already counted.
    pub fn wilds_for(&self, face: u32) -> u32 {
        if face == WILD { 0 } else { self.showing(WILD) }
    }

    pub fn matching(&self, face: u32) -> u32 {
        self.showing(face) + self.wilds_for(face)
    }

    pub fn show(&self, layout: Layout) -> Text {
        tiles(&self.0, layout)
    }
}
