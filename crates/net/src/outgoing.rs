//! The order in which links are written to. A write is the dearest part of serving a player.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use thoi_ports::SessionId;

/// The pause between rounds of news, so that a crowd's chatter shares its writes.
const NEWS_SPACING: Duration = Duration::from_millis(100);
/// Input is read between such shares, so that answers overtake a tick's news for thousands.
const NEWS_A_PASS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Urgency {
    /// What the player did not just ask for.
    News,
    Answer,
}

/// Links that have something to write. One whose news became an answer is listed twice.
pub(crate) struct Outgoing {
    answers: Vec<SessionId>,
    /// What is left of the round that is under way.
    round: VecDeque<SessionId>,
    news: Vec<SessionId>,
    round_began: Instant,
}

impl Outgoing {
    pub(crate) fn new(now: Instant) -> Self {
        Self { answers: Vec::new(), round: VecDeque::new(), news: Vec::new(), round_began: now - NEWS_SPACING }
    }

    pub(crate) fn push(&mut self, link: SessionId, urgency: Urgency) {
        match urgency {
            Urgency::News => self.news.push(link),
            Urgency::Answer => self.answers.push(link),
        }
    }

    pub(crate) fn take_due(&mut self, now: Instant) -> Vec<SessionId> {
        if self.round.is_empty() && self.next_due().is_some_and(|due| due <= now) {
            self.round.extend(self.news.drain(..));
            self.round_began = now;
        }
        let share = self.round.drain(..self.round.len().min(NEWS_A_PASS));
        self.answers.drain(..).chain(share).collect()
    }

    /// When there will next be news to write.
    pub(crate) fn next_due(&self) -> Option<Instant> {
        if self.round.is_empty() {
            (!self.news.is_empty()).then(|| self.round_began + NEWS_SPACING)
        } else {
            Some(self.round_began)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn news_waits_only_when_it_follows_other_news() {
        let (now, [ada, bo]) = (Instant::now(), [1, 2].map(SessionId));
        let mut outgoing = Outgoing::new(now);
        outgoing.push(ada, Urgency::News);
        assert_eq!(outgoing.take_due(now), [ada]);
        outgoing.push(ada, Urgency::News);
        outgoing.push(bo, Urgency::Answer);
        assert_eq!(outgoing.take_due(now), [bo]);
        assert_eq!(outgoing.next_due(), Some(now + NEWS_SPACING));
        assert_eq!(outgoing.take_due(now + NEWS_SPACING), [ada]);
        assert_eq!(outgoing.next_due(), None);
    }

    #[test]
    fn an_answer_overtakes_a_long_round_and_the_round_still_ends() {
        let now = Instant::now();
        let mut outgoing = Outgoing::new(now);
        (1..=1000).for_each(|link| outgoing.push(SessionId(link), Urgency::News));
        let mut written = outgoing.take_due(now);
        outgoing.push(SessionId(2000), Urgency::Answer);
        while outgoing.next_due().is_some() {
            written.extend(outgoing.take_due(now));
        }
        assert_eq!((written.len(), written[NEWS_A_PASS]), (1001, SessionId(2000)));
    }
}
