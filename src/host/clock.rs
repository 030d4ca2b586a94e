//! Decides when ticks fall.

use std::time::{Duration, Instant, SystemTime};

pub struct Clock {
    period: Duration,
    due: Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    OnTime,
    /// More than a tenth of a tick behind.
    Late,
}

impl Clock {
    pub fn new(period: Duration, now: Instant) -> Self {
        let due = now + period;
        Self { period, due }
    }

    pub fn until_tick(&self, now: Instant) -> Duration {
        self.due.saturating_duration_since(now)
    }

    /// Takes the tick if it is due. Small delays keep the rhythm; a late tick starts a new one,
    /// so lost time is never made up in a burst.
    pub fn beat(&mut self, now: Instant) -> Option<Beat> {
        if now.checked_duration_since(self.due)? > self.period / 10 {
            self.due = now + self.period;
            Some(Beat::Late)
        } else {
            self.due += self.period;
            Some(Beat::OnTime)
        }
    }
}

pub fn unix_ms() -> u64 {
    let elapsed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    elapsed.as_millis() as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    #[test]
    fn small_delays_do_not_add_up() {
        let start = Instant::now();
        let mut clock = Clock::new(ms(600), start);
        assert_eq!(clock.beat(start + ms(599)), None);
        assert_eq!(clock.beat(start + ms(610)), Some(Beat::OnTime));
        assert_eq!(clock.until_tick(start + ms(610)), ms(590));
    }

    #[test]
    fn a_stall_gives_one_tick_and_then_a_full_wait() {
        let start = Instant::now();
        let mut clock = Clock::new(ms(600), start);
        let woke = start + ms(10_000);
        assert_eq!(clock.beat(woke), Some(Beat::Late));
        assert_eq!(clock.beat(woke), None);
        assert_eq!(clock.until_tick(woke), ms(600));
    }
}
