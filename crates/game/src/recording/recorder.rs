//! Writes down each event, with stand-ins for passwords, their hashes and resume tokens.

use std::sync::Arc;

use rand::RngExt;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::Value;
use thoi_ports::{Document, SessionEvent, SessionId};

use super::Stage;
use super::entry::{Entry, HASH_PART, Saved};
use super::opening::{self, Opening};
use crate::account::StaffRole;
use crate::boundary::{AdminOrder, Batch, Event, Reply, Request};
use crate::dice::Dice;
use crate::game::{self, Game};
use crate::lobby::{automatic, masking};
use crate::prelude::*;
use crate::staff;

pub struct Recorder {
    /// Within the data folder.
    path: String,
    unwritten: String,
    /// Whether an event has come since the last flush.
    stirred: bool,
    /// The files as last written down. A reload that arrives during a pause is not yet the world's.
    content: Arc<Content>,
    /// The game only ever compares hashes, so a number can stand for each.
    hashes: FxHashMap<String, usize>,
}

impl Recorder {
    /// Flushes the game, and begins, continues or ends its recording.
    pub fn flush(game: &mut Game, news: usize) -> Batch {
        let world = &mut game.world;
        let begins = world.recording.stage == Stage::Ordered
            && game.recorder.is_none()
            && game.paused.is_none()
            && world.host.is_idle();
        if begins {
            opening::wind_down(world);
        }
        // A recording begins with a new world, which would not have the old one's output.
        let mut batch = game::take_batch(world, if begins { usize::MAX } else { news });
        if begins {
            game.recorder = Some(Self::begin(world));
        }
        let Some(recorder) = &mut game.recorder else { return batch };
        let ends = world.recording.stage != Stage::On;
        if !begins && (std::mem::take(&mut recorder.stirred) || batch.record.is_some()) {
            recorder.write(&Entry::Saved(Saved::all_in(batch.record.as_ref())));
        }
        if ends {
            recorder.end(world);
        }
        if !recorder.unwritten.is_empty() {
            let lines = std::mem::take(&mut recorder.unwritten);
            batch.requests.push(Request::Record { path: recorder.path.clone(), lines });
        }
        game.recorder.take_if(|_| ends);
        batch
    }

    fn begin(world: &mut World) -> Self {
        let path = format!("players/recordings/{}-{}.jsonl", world.unix_seconds(), world.saves.last_record);
        let (content, mut opening) = (world.content.clone(), Opening::of(world));
        *world = opening.clone().open(content.clone(), world.secrets.0.random()).expect("it reads what it saves");
        staff::tell_staff(world, StaffRole::Admin, &text!["Recording to ", path, "."]);
        let (unwritten, hashes) = Default::default();
        let mut recorder = Self { path, unwritten, stirred: true, content: Default::default(), hashes };
        opening.seats.iter_mut().for_each(|seat| recorder.mask_document(&mut seat.account.1));
        recorder.write(&opening);
        let files = recorder.files(&content);
        recorder.write(&files);
        recorder
    }

    fn end(&mut self, world: &mut World) {
        self.write(&Entry::End);
        world.recording.running = false;
        // Whoever reads the recording knows the dice.
        world.dice = Dice::new(world.secrets.0.random());
        staff::tell_staff(world, StaffRole::Admin, &text!["The recording is complete: ", self.path]);
    }

    /// Call before the game takes the event, and give the result to `note` afterwards.
    pub fn entry_for(&mut self, world: &World, event: &Event) -> Entry {
        match event {
            Event::Session(id, SessionEvent::Data { name, body }) => Self::data(world, *id, name, body),
            Event::Session(id, event) => Entry::Session(*id, event.clone()),
            Event::Tick { unix_ms } => Entry::Tick(*unix_ms),
            Event::Content { content, .. } => self.files(content),
            Event::Reply(ticket, reply) => Entry::Reply(*ticket, self.mask_reply(reply.clone())),
            Event::Admin(ticket, order) => {
                let mut order = order.clone();
                if let AdminOrder::ResetPassword { hash, .. } = &mut order {
                    self.mask_hash(hash);
                }
                Entry::Admin(*ticket, order)
            }
            Event::Storage { failure } => Entry::Storage(failure.clone()),
            Event::Shutdown => Entry::Shutdown,
        }
    }

    pub fn note(&mut self, mut entry: Entry, used: Vec<(SessionId, String)>) {
        let mut used = used.into_iter();
        if let Entry::Session(_, SessionEvent::Line(line)) = &mut entry {
            // A line that has to wait is written down when it is used, if it ever is.
            let Some((_, masked)) = used.next() else { return };
            *line = masked;
        }
        used.for_each(|(id, line)| self.write(&Entry::TypedAhead(id, line)));
        self.write(&entry);
        self.stirred = true;
    }

    fn data(world: &World, id: SessionId, name: &str, body: &Value) -> Entry {
        if name.eq_ignore_ascii_case(automatic::RESUME) {
            return Entry::Resume(id, automatic::holder_of_token(world, body));
        }
        Entry::Session(id, SessionEvent::Data { name: name.to_owned(), body: masking::credentials(body) })
    }

    fn files(&mut self, content: &Arc<Content>) -> Entry {
        let older = std::mem::replace(&mut self.content, content.clone());
        Entry::Files(content.files().changes_since(older.files()))
    }

    fn mask_reply(&mut self, mut reply: Reply) -> Reply {
        match &mut reply {
            Reply::Hashed(hash) => self.mask_hash(hash),
            Reply::Loaded(Ok(Some(document))) => self.mask_document(document),
            // The reason may quote the file.
            Reply::Loaded(Err(reason)) => *reason = "the file is damaged".to_owned(),
            Reply::Loaded(Ok(None)) | Reply::Verified(_) | Reply::Report(_) | Reply::Built(_) => {}
        }
        reply
    }

    fn mask_document(&mut self, document: &mut Document) {
        if let Some(Value::String(hash)) = document.get_mut(HASH_PART) {
            self.mask_hash(hash);
        }
    }

    fn mask_hash(&mut self, hash: &mut String) {
        let next = self.hashes.len();
        *hash = format!("hash {}", self.hashes.entry(std::mem::take(hash)).or_insert(next));
    }

    fn write(&mut self, line: &impl Serialize) {
        self.unwritten += &serde_json::to_string(line).expect("it is plain data");
        self.unwritten.push('\n');
    }
}
