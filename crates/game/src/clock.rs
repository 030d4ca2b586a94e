//! Game time, and the timer queue that keeps idle things free.

use std::collections::BTreeMap;
use std::ops::Add;

use serde::{Deserialize, Serialize};

/// A count of ticks since the world was made. It stands still while the server is down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tick(pub u64);

impl Tick {
    /// Ticks from `earlier` to this one, or zero if it is not earlier.
    pub fn since(self, earlier: Tick) -> u64 {
        self.0.saturating_sub(earlier.0)
    }
}

impl Add<u32> for Tick {
    type Output = Tick;

    fn add(self, ticks: u32) -> Tick {
        Tick(self.0.saturating_add(ticks.into()))
    }
}

/// Things to look at again on a later tick.
///
/// Entries are never cancelled. Whoever takes one checks that it still applies, which is cheaper
/// and harder to get wrong than finding it again.
pub struct Agenda<T>(BTreeMap<Tick, Vec<T>>);

impl<T> Default for Agenda<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> Agenda<T> {
    pub fn add(&mut self, due: Tick, entry: T) {
        self.0.entry(due).or_default().push(entry);
    }

    /// Removes all that is due, oldest first.
    pub fn take_due(&mut self, now: Tick) -> Vec<T> {
        let mut take_first = || self.0.first_entry().filter(|first| *first.key() <= now).map(|first| first.remove());
        let mut due = take_first().unwrap_or_default();
        due.extend(std::iter::from_fn(take_first).flatten());
        due
    }
}
