//! The pace of a round of farming patches.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use thoi_content::*;

use super::{COMMAND_TICKS, Pace, Trainee};

/// Nobody's round takes in more.
const MOST_PATCHES: usize = 12;
/// The server's default for picking one of a crop.
const HARVEST_TICKS: f64 = 2.0;

/// The rooms with one type of patch, and the steps from each to each.
pub struct Patches {
    rooms: Vec<RoomId>,
    steps: Vec<Vec<f64>>,
}

impl Patches {
    pub fn of_type(content: &Content, kind: &str) -> Self {
        let rooms = content.patches_of_type(kind).iter().flat_map(|&patch| content.rooms_with_object(patch));
        let rooms: Vec<_> = rooms.copied().take(MOST_PATCHES).collect();
        Self { steps: rooms.iter().map(|&start| steps_to(content, start, &rooms)).collect(), rooms }
    }

    /// The steps in a round from one patch by way of the nearest others, for one patch, two and so on.
    fn rounds(&self, start: usize, open: &[usize]) -> Vec<f64> {
        let mut left: Vec<_> = open.iter().copied().filter(|&patch| patch != start).collect();
        let (mut at, mut walked, mut rounds) = (start, 0.0, vec![0.0]);
        while let Some(next) = left.iter().copied().min_by(|&a, &b| self.steps[at][a].total_cmp(&self.steps[at][b])) {
            left.retain(|&patch| patch != next);
            (at, walked) = (next, walked + self.steps[at][next]);
            rounds.push(walked + self.steps[at][start]);
        }
        rounds
    }
}

/// By exits alone. Infinite where there is no way.
fn steps_to(content: &Content, start: RoomId, ends: &[RoomId]) -> Vec<f64> {
    let (mut steps, mut waiting) = (FxHashMap::from_iter([(start, 0.0)]), VecDeque::from([start]));
    while let Some(room) = waiting.pop_front().filter(|_| !ends.iter().all(|end| steps.contains_key(end))) {
        let further = steps[&room] + 1.0;
        for (_, exit) in content[room].exits.iter().filter(|(_, exit)| content.has(exit.room)) {
            steps.entry(exit.room).or_insert_with(|| {
                waiting.push_back(exit.room);
                further
            });
        }
    }
    ends.iter().map(|end| steps.get(end).copied().unwrap_or(f64::INFINITY)).collect()
}

impl Trainee<'_> {
    /// With this crop in as many patches as are worth the walk. It is watered, and dug up if it falls sick.
    pub(super) fn grow(&self, crop: &Crop) -> Pace {
        let picked = (1.0 - crop.disease_chance / 2.0) * crop.quantity.mean();
        let growing = self.ticks_in(f64::from(crop.grow_minutes) * 60_000.0);
        // To harvest, plant and water.
        let tending = picked * HARVEST_TICKS + 3.0 * COMMAND_TICKS;
        let patches = &self.progress.ways.patches[crop.patch.as_str()];
        let open: Vec<_> = (0..patches.rooms.len()).filter(|&patch| self.reaches(patches.rooms[patch])).collect();
        let rounds = open.iter().flat_map(|&start| patches.rounds(start, &open).into_iter().zip(1..));
        let ticks = rounds.map(|(steps, count)| {
            let count = f64::from(count);
            growing.max(steps * self.options.move_ticks + count * tending) / count
        });
        Pace { xp: crop.plant_xp.as_f64() + picked * crop.harvest_xp.as_f64(), ticks: ticks.fold(growing, f64::min) }
    }
}
