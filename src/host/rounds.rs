//! Decides when the output that players did not ask for is taken from the game.

use std::time::{Duration, Instant};

/// From the start of one round to the next, so that a crowd's chatter shares its prompts and writes.
const SPACING: Duration = Duration::from_millis(100);
/// Commands are answered between such shares of a round.
const SESSIONS_A_SHARE: usize = 64;

/// A round serves each session that had news when it began.
pub struct Rounds {
    sessions_left: usize,
    next: Instant,
}

impl Rounds {
    pub fn new(now: Instant) -> Self {
        Self { sessions_left: 0, next: now }
    }

    /// How many of the sessions that have news are to be served now.
    pub fn take_share(&mut self, waiting: usize, now: Instant) -> usize {
        if self.sessions_left == 0 && waiting > 0 && self.next <= now {
            (self.sessions_left, self.next) = (waiting, now + SPACING);
        }
        let share = self.sessions_left.min(SESSIONS_A_SHARE);
        self.sessions_left -= share;
        share
    }

    pub fn until_share(&self, waiting: usize, now: Instant) -> Duration {
        match (self.sessions_left, waiting) {
            (0, 0) => Duration::MAX,
            (0, _) => self.next.saturating_duration_since(now),
            _ => Duration::ZERO,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn news_waits_only_when_it_follows_other_news() {
        let now = Instant::now();
        let mut rounds = Rounds::new(now);
        assert_eq!([0, 1, 1].map(|waiting| rounds.take_share(waiting, now)), [0, 1, 0]);
        assert_eq!([0, 1].map(|waiting| rounds.until_share(waiting, now)), [Duration::MAX, SPACING]);
        assert_eq!(rounds.take_share(1, now + SPACING), 1);
    }

    #[test]
    fn a_long_round_goes_on_without_a_pause_and_leaves_later_news_to_the_next() {
        let now = Instant::now();
        let mut rounds = Rounds::new(now);
        assert_eq!(rounds.take_share(100, now), SESSIONS_A_SHARE);
        assert_eq!(rounds.until_share(500, now), Duration::ZERO);
        assert_eq!([500, 500].map(|waiting| rounds.take_share(waiting, now)), [100 - SESSIONS_A_SHARE, 0]);
    }
}
