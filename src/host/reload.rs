//! Loads the world, and then again on its own thread whenever a file changes.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Sender;

use anyhow::Result;
use thoi_content::{Content, Diagnostic, Loader};
use thoi_game::Event;

use super::mailbox::{Mailbox, Message};
use crate::config::Config;
use crate::logging::count;
use crate::world::watcher::{Changes, Watcher};

pub struct Reloader(Sender<Changes>);

impl Reloader {
    pub fn start(config: &Config, mailbox: &Mailbox) -> Result<(Self, Arc<Content>)> {
        // Watching begins first, so that an edit made during the load is not missed.
        let (mut watcher, requests) = Watcher::start(&config.data_dir);
        let mut world = LiveWorld {
            data: config.data_dir.clone(),
            loader: Loader::new(config.loader_options()),
            reported: Vec::new(),
        };
        let (content, _) = world.load(Changes::Everything);
        let mailbox = mailbox.clone();
        super::spawn("loader", move || {
            while let Some(changes) = watcher.next() {
                let (content, problems) = world.load(changes);
                mailbox.send(Message::Reloaded(Event::Content { content, problems }));
            }
        })?;
        Ok((Self(requests), content))
    }

    pub fn reload_everything(&self) {
        let _ = self.0.send(Changes::Everything);
    }
}

struct LiveWorld {
    data: PathBuf,
    loader: Loader,
    /// The problems that the last load found.
    reported: Vec<Diagnostic>,
}

impl LiveWorld {
    /// Logs and returns the problems that are new, or all of them after a full load.
    fn load(&mut self, changes: Changes) -> (Arc<Content>, Vec<String>) {
        let loaded = match changes {
            Changes::Paths(paths) => self.loader.reload(&self.data, &Vec::from_iter(paths)),
            Changes::Everything => {
                self.reported.clear();
                self.loader.load_dir(&self.data)
            }
        };
        let new = Diagnostic::added(&self.reported, &loaded.diagnostics);
        self.reported = loaded.diagnostics;
        new.iter().for_each(log);
        if !new.is_empty() {
            let problems = count(self.reported.len(), "problem");
            tracing::warn!("the world has {problems}; `thoi check` gives the details");
        }
        let problems = new.iter().map(Diagnostic::to_string).collect();
        (loaded.content, problems)
    }
}

fn log(diagnostic: &Diagnostic) {
    if diagnostic.is_error() {
        tracing::error!("{diagnostic}");
    } else {
        tracing::warn!("{diagnostic}");
    }
}
