//! What the network, the store and other threads bring to the loop.

use std::sync::mpsc::Sender;

use thoi_game::{Event, Reply, Ticket};
use thoi_net::NetEvent;
use thoi_ports::{RecordNumber, SessionEvent};
use thoi_store::Notice;

use super::mailbox::Message;
use super::{Answer, Host, Order};

impl Host {
    pub(super) fn take_net_event(&mut self, event: NetEvent) {
        match event {
            NetEvent::Session(session, event) => {
                if matches!(event, SessionEvent::Line(_)) {
                    self.metrics.input_lines.inc();
                }
                self.game.handle(Event::Session(session, event));
            }
            NetEvent::Page { ticket, path } => {
                let page = match path.as_str() {
                    "/health" => self.storage_failure.is_none().then(|| "ok\n".to_owned()),
                    "/metrics" => Some(self.metrics_page()),
                    path => self.game.page(path),
                };
                self.net.answer(ticket, page);
            }
        }
    }

    fn metrics_page(&self) -> String {
        let (net, store) = (self.net.stats(), self.store.stats());
        let paused = usize::from(self.storage_failure.is_some());
        let levels = [
            ("players", "Characters in the world", self.game.player_count()),
            ("sessions", "Open game sessions, logged in or not", net.sessions),
            ("connections", "Open sockets on all listeners", net.connections),
            ("compressed_links", "Telnet links that use MCCP2", net.compressed_links),
            ("waiting_output_bytes", "Output waiting for slow readers", net.waiting_bytes),
            ("sessions_awaiting_sync", "Sessions whose output waits for the disk", self.outbox.waiting_sessions()),
            ("unsynced_records", "Journal records not yet on disk", self.unsynced.len()),
            ("password_queue", "Passwords waiting to be hashed or checked", self.hashing.waiting()),
            ("stale_save_files", "Save files that are behind the journal", store.dirty_documents as usize),
            ("paused", "1 while the world is paused because nothing can be saved", paused),
        ];
        let totals = [
            ("journal_bytes", "Bytes written to the journal", store.journal_bytes as usize),
            ("refused_connections", "Connections turned away by a limit", net.refused as usize),
            ("storage_failures", "Failed writes to the journal or a save file", store.failures as usize),
        ];
        self.metrics.exposition(&levels, &totals)
    }

    pub(super) fn take_store_notices(&mut self) {
        while let Some(notice) = self.store.poll() {
            self.take_store_notice(notice);
        }
    }

    pub(super) fn take_store_notice(&mut self, notice: Notice) {
        match notice {
            Notice::Synced(record) => self.synced(record),
            Notice::Loaded(ticket, document) => {
                self.game.handle(Event::Reply(Ticket(ticket), Reply::Loaded(document)));
            }
            Notice::Failing(reason) => {
                tracing::error!("the world is paused until saving works again: {reason}");
                self.orders.fail_all(&format!("not confirmed, as nothing can be saved: {reason}"));
                self.set_storage_failure(Some(reason));
            }
            Notice::Recovered => {
                tracing::warn!("saving works again, and the world has resumed");
                self.set_storage_failure(None);
            }
            Notice::BackedUp(ticket, result) => {
                let answer = result.map(|folder| format!("Backed up to {}", folder.display()));
                self.orders.finish(Ticket(ticket), 0, answer);
            }
        }
    }

    fn synced(&mut self, synced: RecordNumber) {
        while let Some((_, since)) = self.unsynced.pop_front_if(|(record, _)| *record <= synced) {
            self.metrics.sync_took(since.elapsed());
        }
        self.outbox.release(synced, |output| self.net.send(output.session, output.urgency, output.frames));
    }

    fn set_storage_failure(&mut self, failure: Option<String>) {
        // What the game said until now keeps its place in the queue.
        self.flush_all();
        self.storage_failure.clone_from(&failure);
        self.game.handle(Event::Storage { failure });
    }

    pub(super) fn take_mail(&mut self) {
        while let Ok(message) = self.inbox.try_recv() {
            match message {
                Message::Built(event) => self.game.handle(event),
                Message::Reloaded(event) => {
                    self.metrics.reloads.inc();
                    self.game.handle(event);
                }
                Message::Hashed(reply) => {
                    self.hashing.finished();
                    reply.into_iter().for_each(|event| self.game.handle(event));
                }
                Message::Order(order, reply) => self.take_order(order, reply),
                Message::Stop => self.stopping = true,
            }
        }
    }

    fn take_order(&mut self, order: Order, reply: Sender<Answer>) {
        let ticket = self.orders.open(reply);
        match (order, &self.storage_failure) {
            (Order::Backup(folder), _) => self.store.backup(ticket.0, folder),
            (Order::Game(order), None) => self.game.handle(Event::Admin(ticket, order)),
            (Order::Game(_), Some(reason)) => {
                let refusal = format!("not done, as nothing can be saved: {reason}");
                self.orders.finish(ticket, 0, Err(refusal));
            }
        }
    }
}
