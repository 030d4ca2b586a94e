//! What the bots count.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use anyhow::{Result, ensure};
use tokio::time::Instant;

use crate::script::Deed;

/// Covers the steps that fall due within one window of time.
#[derive(Default)]
pub struct Tally {
    window: Option<Range<Instant>>,
    pub deeds: BTreeMap<Deed, Count>,
    pub bytes: usize,
    /// From when each `look` was due until it was answered or given up on.
    looks: Vec<Duration>,
    first_miss: Option<String>,
}

#[derive(Default)]
pub struct Count {
    pub sent: usize,
    pub done: usize,
    pub missed: usize,
}

impl Tally {
    pub fn over(window: Range<Instant>) -> Self {
        Self { window: Some(window), ..Self::default() }
    }

    fn covers(&self, moment: Instant) -> bool {
        self.window.as_ref().is_some_and(|window| window.contains(&moment))
    }

    pub fn sent(&mut self, deed: Deed, due: Instant) {
        if self.covers(due) {
            self.deeds.entry(deed).or_default().sent += 1;
        }
    }

    pub fn received(&mut self, bytes: usize) {
        if self.covers(Instant::now()) {
            self.bytes += bytes;
        }
    }

    pub fn answered(&mut self, deed: Deed, due: Instant) {
        if let Some(count) = self.settle(deed, due) {
            count.done += 1;
        }
    }

    pub fn missed(&mut self, deed: Deed, due: Instant, explain: impl FnOnce() -> String) {
        if let Some(count) = self.settle(deed, due) {
            count.missed += 1;
            self.first_miss.get_or_insert_with(explain);
        }
    }

    fn settle(&mut self, deed: Deed, due: Instant) -> Option<&mut Count> {
        if !self.covers(due) {
            return None;
        }
        self.looks.extend((deed == Deed::Look).then(|| due.elapsed()));
        self.deeds.get_mut(&deed)
    }

    pub fn total(&self, of: impl Fn(&Count) -> usize) -> usize {
        self.deeds.values().map(of).sum()
    }

    pub fn is_settled(&self) -> bool {
        self.total(|count| count.sent) == self.total(|count| count.done + count.missed)
    }

    pub fn look_time(&self, percent: usize) -> Duration {
        percentile(self.looks.clone(), percent)
    }

    /// Figures mean nothing unless the bots did what they set out to. One in fifty of a deed may fail,
    /// as when a neighbour takes the loot.
    pub fn verify(&self) -> Result<()> {
        for (deed, Count { sent, done, .. }) in &self.deeds {
            let example = self.first_miss.as_deref().unwrap_or("no answer came");
            ensure!((sent - done) * 50 <= *sent, "{deed:?} worked {done} times in {sent}. The first miss: {example}");
        }
        Ok(())
    }
}

/// By nearest rank, and zero if there are no times.
pub fn percentile(mut times: Vec<Duration>, percent: usize) -> Duration {
    times.sort_unstable();
    times.get((times.len() * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_steps_due_in_the_window_count_and_a_miss_is_explained() {
        let (start, second) = (Instant::now(), Duration::from_secs(1));
        let mut tally = Tally::over(start..start + second);
        for due in [start, start, start + second] {
            tally.sent(Deed::Bank, due);
        }
        tally.answered(Deed::Bank, start);
        tally.answered(Deed::Bank, start + second);
        assert!(!tally.is_settled());
        tally.missed(Deed::Bank, start, || "no booth".into());
        assert!(tally.is_settled());
        assert_eq!(tally.verify().unwrap_err().to_string(), "Bank worked 1 times in 2. The first miss: no booth");
    }
}
