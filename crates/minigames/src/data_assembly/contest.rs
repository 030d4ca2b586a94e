//! The rules of Data Assembly, without words, so that a deal can be searched for a way to win.

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

pub(super) const FULL: i32 = 21;
pub(super) const FRAMES_TO_WIN: u32 = 3;
const BATCH: [i32; 20] = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10];
/// A batch adds up to 110, and five frames of two overflowing, patched buffers to under 400.
const BATCHES: usize = 4;
/// Buffers start at least this full, since there is nothing to decide below it.
const OPENING_TOTAL: i32 = 11;
const SYSTEM_PATCH: i32 = -4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    Draw,
    Hold,
    Patch(i32),
}

#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Buffer {
    pub packets: Vec<i32>,
    pub patch: Option<i32>,
    pub total: i32,
}

impl Buffer {
    fn add(&mut self, packet: i32) {
        self.packets.push(packet);
        self.total += packet;
    }

    fn apply(&mut self, patch: i32) {
        self.patch = Some(patch);
        self.total += patch;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Outcome {
    Perfect,
    Higher,
    SystemOverflow,
    Overflow,
    Beaten,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Frame {
    pub outcome: Outcome,
    pub buffer: Buffer,
    pub system_buffer: Buffer,
}

#[derive(Clone, Debug)]
pub(super) struct Contest {
    /// Drawn from the end, one shuffled batch after another.
    stream: Vec<i32>,
    pub buffer: Buffer,
    pub system_buffer: Buffer,
    pub patches: Vec<i32>,
    pub system_patch: Option<i32>,
    /// The system stops at this total even if it is behind.
    pub system_limit: i32,
    pub won: u32,
    pub lost: u32,
}

impl Contest {
    pub fn generate(level: u32, rng: &mut ChaCha8Rng) -> Contest {
        let mut stream = BATCH.repeat(BATCHES);
        stream.chunks_mut(BATCH.len()).for_each(|b| b.shuffle(rng));
        let mut patches = (-5..=-1).sample(rng, 2);
        patches.extend((1..=5).choose(rng));
        patches.sort_unstable();
        let mut contest = Contest {
            stream,
            buffer: Buffer::default(),
            system_buffer: Buffer::default(),
            patches,
            system_patch: (level >= 80).then_some(SYSTEM_PATCH),
            system_limit: 17 + (level.clamp(60, 99) as i32 - 60) / 10,
            won: 0,
            lost: 0,
        };
        contest.open_frame();
        contest
    }

    /// What is left of the current batch, in an order that gives nothing away.
    pub fn batch(&self) -> Vec<i32> {
        let batches = self.stream.chunks(BATCH.len());
        let mut left = batches.last().unwrap_or_default().to_vec();
        left.sort_unstable();
        left
    }

    pub fn is_over(&self) -> bool {
        self.won.max(self.lost) == FRAMES_TO_WIN
    }

    /// One patch a frame, and it must leave the buffer between 1 and 21.
    pub fn usable_patches(&self) -> impl Iterator<Item = i32> {
        let fits = |patch: &i32| (1..=FULL).contains(&(self.buffer.total + patch));
        let unpatched = self.buffer.patch.is_none();
        (self.patches.iter().copied()).filter(move |patch| unpatched && fits(patch))
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let draw = (self.buffer.total < FULL).then_some(Move::Draw);
        let patches = self.usable_patches().map(Move::Patch);
        draw.into_iter().chain([Move::Hold]).chain(patches)
    }

    pub fn can_be_won(&self) -> bool {
        if self.is_over() {
            return self.won > self.lost;
        }
        self.moves().any(|chosen| {
            let mut next = self.clone();
            next.play(chosen);
            next.can_be_won()
        })
    }

    /// Makes one of `moves`, and returns the frame if that finished it.
    pub fn play(&mut self, chosen: Move) -> Option<Frame> {
        match chosen {
            Move::Draw => self.buffer.add(next_packet(&mut self.stream)),
            Move::Patch(patch) => {
                self.patches.retain(|&other| other != patch);
                self.buffer.apply(patch);
            }
            Move::Hold => {}
        }
        let holding = chosen == Move::Hold;
        let outcome = match self.buffer.total {
            FULL => Outcome::Perfect,
            ..FULL if holding => self.system_plays(),
            ..FULL => return None,
            _ if holding || self.usable_patches().next().is_none() => Outcome::Overflow,
            _ => return None,
        };
        Some(self.close_frame(outcome))
    }

    fn system_plays(&mut self) -> Outcome {
        let (buffer, to_match) = (&mut self.system_buffer, self.buffer.total);
        while buffer.total < to_match.min(self.system_limit) {
            buffer.add(next_packet(&mut self.stream));
            let saves_frame =
                |patch: &mut i32| buffer.total > FULL && (to_match..=FULL).contains(&(buffer.total + *patch));
            if let Some(patch) = self.system_patch.take_if(saves_frame) {
                buffer.apply(patch);
            }
        }
        match buffer.total {
            total if total > FULL => Outcome::SystemOverflow,
            total if total < to_match => Outcome::Higher,
            _ => Outcome::Beaten,
        }
    }

    fn close_frame(&mut self, outcome: Outcome) -> Frame {
        match outcome {
            Outcome::Overflow | Outcome::Beaten => self.lost += 1,
            _ => self.won += 1,
        }
        let frame = Frame { outcome, buffer: self.buffer.clone(), system_buffer: self.system_buffer.clone() };
        if !self.is_over() {
            self.open_frame();
        }
        frame
    }

    fn open_frame(&mut self) {
        for buffer in [&mut self.buffer, &mut self.system_buffer] {
            *buffer = Buffer::default();
            while buffer.total < OPENING_TOTAL {
                buffer.add(next_packet(&mut self.stream));
            }
        }
    }
}

fn next_packet(stream: &mut Vec<i32>) -> i32 {
    stream.pop().expect("the stream outlasts five frames")
}
