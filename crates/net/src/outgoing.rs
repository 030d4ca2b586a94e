//! The order in which links are written to. A write is the dearest part of serving a player.

use std::collections::VecDeque;

use thoi_ports::{SessionId, Urgency};

/// Input is read between such shares, so that answers overtake a tick's news for thousands.
const NEWS_A_PASS: usize = 64;

/// Links that have something to write. One whose news became an answer is listed twice.
#[derive(Default)]
pub(crate) struct Outgoing {
    answers: Vec<SessionId>,
    news: VecDeque<SessionId>,
}

impl Outgoing {
    pub(crate) fn push(&mut self, link: SessionId, urgency: Urgency) {
        match urgency {
            Urgency::News => self.news.push_back(link),
            Urgency::Answer => self.answers.push(link),
        }
    }

    pub(crate) fn take_share(&mut self) -> Vec<SessionId> {
        let news = self.news.drain(..self.news.len().min(NEWS_A_PASS));
        self.answers.drain(..).chain(news).collect()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.answers.is_empty() && self.news.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_overtakes_much_news_and_the_news_still_ends() {
        let mut outgoing = Outgoing::default();
        (1..=1000).for_each(|link| outgoing.push(SessionId(link), Urgency::News));
        let mut written = outgoing.take_share();
        outgoing.push(SessionId(2000), Urgency::Answer);
        while !outgoing.is_empty() {
            written.extend(outgoing.take_share());
        }
        assert_eq!((written.len(), written[NEWS_A_PASS]), (1001, SessionId(2000)));
    }
}
