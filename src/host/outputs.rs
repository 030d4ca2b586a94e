//! Carries out what the game has produced.

use std::time::Instant;

use thoi_game::{Batch, Event, Reply, Request, Severity};
use thoi_ports::Output;

use super::Host;
use super::hashing::Job;
use super::mailbox::Message;

impl Host {
    /// Saves what has changed, and sends the answers and whatever news is due.
    pub(super) fn flush(&mut self) {
        let news = self.rounds.take_share(self.game.sessions_with_news(), Instant::now());
        let batch = self.game.flush_some(news);
        self.deliver(batch);
    }

    pub(super) fn flush_all(&mut self) {
        let batch = self.game.flush();
        self.deliver(batch);
    }

    fn deliver(&mut self, batch: Batch) {
        if let Some(record) = batch.record {
            self.unsynced.push_back((record.number, Instant::now()));
            self.store.submit(record);
        }
        batch.outputs.into_iter().for_each(|output| self.send(output));
        batch.requests.into_iter().for_each(|request| self.carry_out(request));
        self.orders.answer_synced(|record| self.outbox.is_synced(record));
        self.net.flush();
    }

    fn send(&mut self, output: Output) {
        // Word that the world is paused must not queue behind the very write that is failing.
        let overtakes = self.storage_failure.is_some() && self.outbox.is_synced(output.after);
        let ready = if overtakes { Some(output) } else { self.outbox.pass(output) };
        if let Some(output) = ready {
            self.net.send(output.session, output.urgency, output.frames);
        }
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Load(ticket, doc) => self.store.load(ticket.0, doc),
            Request::Release(doc) => self.store.release(doc),
            Request::Hash(ticket, password) => {
                self.hashing.push(Job { ticket, password, expected: None });
            }
            Request::Verify(ticket, password, hash) => {
                self.hashing.push(Job { ticket, password, expected: Some(hash) });
            }
            Request::AdminDone { ticket, after, result } => {
                if let Ok(done) = &result {
                    self.audit.record(&format!("thoi admin: {done}"));
                }
                self.orders.finish(ticket, after, result);
            }
            Request::Audit(entry) => self.audit.record(&entry),
            Request::Log(Severity::Info, line) => tracing::info!("{line}"),
            Request::Log(Severity::Warning, line) => tracing::warn!("{line}"),
            Request::Log(Severity::Error, line) => tracing::error!("{line}"),
            Request::TickStats(ticket) => {
                self.game.handle(Event::Reply(ticket, Reply::Report(self.metrics.report())));
                self.mailbox.wake();
            }
            Request::Record { path, lines } => {
                self.audit.add_to_recording(&path, &lines);
                // Beginning or ending one leaves the game with more to say.
                self.mailbox.wake();
            }
            Request::Reload => self.reloader.reload_everything(),
            Request::Build(ticket, order) => self.reloader.build(ticket, order),
            Request::Stop => self.mailbox.send(Message::Stop),
        }
    }
}
