//! Loads the world, and then again on its own thread whenever a file changes or a builder edits one.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};

use anyhow::Result;
use thoi_content::{Content, Diagnostic, Loader};
use thoi_game::building::{self, Built, Order};
use thoi_game::{Event, Reply, Ticket};

use super::mailbox::{Mailbox, Message};
use crate::config::Config;
use crate::report::count;
use crate::world::edits;
use crate::world::watcher::{Changes, Watcher};

pub struct Reloader {
    changes: Sender<Changes>,
    orders: Sender<(Ticket, Order)>,
}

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
        let (orders, waiting) = channel();
        super::spawn("loader", move || {
            let announce = |(content, problems)| mailbox.send(Message::Reloaded(Event::Content { content, problems }));
            while let Some(changes) = watcher.next() {
                if changes != Changes::NONE {
                    announce(world.load(changes));
                }
                for (ticket, order) in waiting.try_iter() {
                    let built = world.build(order);
                    announce(world.report());
                    mailbox.send(Message::Built(Event::Reply(ticket, Reply::Built(built))));
                }
            }
        })?;
        Ok((Self { changes: requests, orders }, content))
    }

    pub fn reload_everything(&self) {
        let _ = self.changes.send(Changes::Everything);
    }

    pub fn build(&self, ticket: Ticket, order: Order) {
        let _ = self.orders.send((ticket, order));
        // The thread sleeps on changes, and takes in any real ones before it looks for orders.
        let _ = self.changes.send(Changes::NONE);
    }
}

struct LiveWorld {
    data: PathBuf,
    loader: Loader,
    /// The problems that the last load found.
    reported: Vec<Diagnostic>,
}

impl LiveWorld {
    /// After a full load, every problem counts as new.
    fn load(&mut self, changes: Changes) -> (Arc<Content>, Vec<String>) {
        if let Changes::Paths(paths) = changes {
            self.loader.reload(&self.data, &Vec::from_iter(paths));
            return self.report();
        }
        self.reported.clear();
        self.loader.load_dir(&self.data);
        let (content, mut news) = self.report();
        news.push(format!("Read every file, and found {}.", count(self.reported.len(), "problem")));
        (content, news)
    }

    fn build(&mut self, order: Order) -> Result<Built, String> {
        let mut unwritten = Vec::new();
        let built = building::carry_out(&mut self.loader, order, |changes| {
            edits::write(&self.data, changes).map_err(|error| {
                unwritten.extend(changes.iter().map(|change| PathBuf::from(&change.path)));
                format!("The server says: {error:#}.")
            })
        });
        if !unwritten.is_empty() {
            self.loader.reload(&self.data, &unwritten);
        }
        built
    }

    /// The world as it is now. Logs and returns the problems that are new, and names the files that are mended.
    fn report(&mut self) -> (Arc<Content>, Vec<String>) {
        let loaded = self.loader.loaded().clone();
        let new = Diagnostic::added(&self.reported, &loaded.diagnostics);
        let mended = mended(&self.reported, &loaded.diagnostics);
        self.reported = loaded.diagnostics;
        new.iter().for_each(log);
        if !new.is_empty() {
            let problems = count(self.reported.len(), "problem");
            tracing::warn!("the world has {problems}; `thoi check` gives the details");
        }
        let problems = new.iter().map(Diagnostic::to_string).chain(mended).collect();
        (loaded.content, problems)
    }
}

fn mended(before: &[Diagnostic], after: &[Diagnostic]) -> Option<String> {
    fn broken(diagnostics: &[Diagnostic]) -> BTreeSet<&str> {
        diagnostics.iter().filter(|it| it.is_error()).map(|it| it.file.as_str()).collect()
    }
    match Vec::from_iter(&broken(before) - &broken(after))[..] {
        [] => None,
        [file] => Some(format!("{file} is in order again.")),
        ref files => Some(format!("{} files are in order again.", files.len())),
    }
}

fn log(diagnostic: &Diagnostic) {
    if diagnostic.is_error() {
        tracing::error!("{diagnostic}");
    } else {
        tracing::warn!("{diagnostic}");
    }
}
