//! The rooms that a character has been in.

use serde::{Deserialize, Serialize};
use thoi_content::Deed;

use crate::happening::Happening;
use crate::prelude::*;

/// Runs of room numbers, in order and apart. Districts are numbered in blocks, so there are few.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seen(Vec<(u32, u32)>);

impl Seen {
    pub fn contains(&self, room: RoomId) -> bool {
        room.number().is_some_and(|number| {
            self.0.get(self.0.partition_point(|&(_, last)| last < number)).is_some_and(|&(first, _)| first <= number)
        })
    }

    fn add(&mut self, (first, last): (u32, u32)) {
        let from = self.0.partition_point(|&(_, end)| end.saturating_add(1) < first);
        let to = self.0.partition_point(|&(start, _)| start <= last.saturating_add(1));
        let joined = self.0.drain(from..to).fold((first, last), |all, run| (all.0.min(run.0), all.1.max(run.1)));
        self.0.insert(from, joined);
    }
}

impl From<Seen> for String {
    fn from(seen: Seen) -> String {
        seen.0.iter().map(|(first, last)| format!("{first}-{last}")).collect::<Vec<_>>().join(" ")
    }
}

impl TryFrom<String> for Seen {
    type Error = String;

    fn try_from(runs: String) -> Result<Self, String> {
        let mut seen = Self::default();
        for run in runs.split_whitespace() {
            let (first, last) = run.split_once('-').unwrap_or((run, run));
            match (first.parse(), last.parse()) {
                (Ok(first), Ok(last)) if first <= last => seen.add((first, last)),
                _ => return Err(format!("`{run}` is not a run of room numbers, such as 1-20")),
            }
        }
        Ok(seen)
    }
}

pub fn listen(world: &mut World, player: PlayerId, happening: &Happening) {
    let room = match happening {
        Happening::Did(Deed::Enter(room), _) => *room,
        Happening::LoggedIn(_) => *world.players[player].room,
        _ => return,
    };
    if let Some(number) = room.number().filter(|_| !world.players[player].seen.contains(room)) {
        world.players.edit(player).seen.add((number, number));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn it_holds_what_was_added_and_survives_saving(rooms in prop::collection::vec(0..40u32, 0..40)) {
            let mut seen = Seen::default();
            rooms.iter().for_each(|&room| seen.add((room, room)));
            let read = Seen::try_from(String::from(seen)).unwrap();
            for room in 0..40 {
                prop_assert_eq!(read.contains(RoomId::intern(&room.to_string())), rooms.contains(&room));
            }
        }
    }
}
