//! Holds output until what it tells of is on disk.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use thoi_ports::{Output, RecordNumber, SessionId};

#[derive(Default)]
pub struct Outbox {
    synced: RecordNumber,
    held: BTreeMap<RecordNumber, Vec<Output>>,
    /// For each session with held output, the record that the last of it waits for.
    waiting: FxHashMap<SessionId, RecordNumber>,
}

impl Outbox {
    /// Gives the output back if it may be sent at once.
    pub fn pass(&mut self, output: Output) -> Option<Output> {
        let earlier = self.waiting.get(&output.session).copied();
        let after = output.after.max(earlier.unwrap_or(0));
        if self.is_synced(after) {
            return Some(output);
        }
        self.waiting.insert(output.session, after);
        self.held.entry(after).or_default().push(output);
        None
    }

    /// Notes that every record up to `synced` is on disk, and sends what waited for them.
    pub fn release(&mut self, synced: RecordNumber, mut send: impl FnMut(Output)) {
        self.synced = synced;
        while let Some(due) = self.held.first_entry().filter(|held| *held.key() <= synced) {
            let (record, outputs) = due.remove_entry();
            for output in outputs {
                if self.waiting.get(&output.session) == Some(&record) {
                    self.waiting.remove(&output.session);
                }
                send(output);
            }
        }
    }

    pub fn is_synced(&self, record: RecordNumber) -> bool {
        record <= self.synced
    }

    pub fn waiting_sessions(&self) -> usize {
        self.waiting.len()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use thoi_ports::{Frame, Urgency};

    use super::*;

    fn output(session: u64, after: RecordNumber, text: &str) -> Output {
        Output { session: SessionId(session), after, urgency: Urgency::News, frames: vec![Frame::Text(text.into())] }
    }

    #[test]
    fn one_sessions_wait_holds_up_no_other() {
        let mut outbox = Outbox::default();
        assert!(outbox.pass(output(1, 1, "You take the wire.")).is_none());
        assert!(outbox.pass(output(1, 0, "Relay Hut")).is_none());
        assert!(outbox.pass(output(2, 0, "Relay Hut")).is_some());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn everything_is_sent_once_in_order_and_never_early(
            steps in prop::collection::vec((0..3u64, 0..12u64, 0..8u64), 0..40),
        ) {
            let mut outbox = Outbox::default();
            let mut synced = 0;
            let mut sent = Vec::new();
            for (number, &(session, after, advance)) in steps.iter().enumerate() {
                if let Some(passed) = outbox.pass(output(session, after, &number.to_string())) {
                    sent.push((passed.frames, synced));
                }
                synced += advance.saturating_sub(5);
                outbox.release(synced, |output| sent.push((output.frames, synced)));
            }
            outbox.release(u64::MAX, |output| sent.push((output.frames, u64::MAX)));
            prop_assert_eq!((sent.len(), outbox.waiting_sessions()), (steps.len(), 0));

            let mut last = [None; 3];
            for (frames, synced) in sent {
                let Frame::Text(number) = &frames[0] else { panic!("only text was queued") };
                let number: usize = number.parse().unwrap();
                let (session, after, _) = steps[number];
                prop_assert!(after <= synced);
                prop_assert!(last[session as usize].replace(number) < Some(number));
            }
        }
    }
}
