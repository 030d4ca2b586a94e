//! The queue of passwords to hash or check, and the threads that work through it.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;

use anyhow::Result;
use thoi_game::{Event, Password, Reply, Ticket};

use super::mailbox::{Mailbox, Message};
use crate::passwords::Hasher;

/// Each worker fills `memory_kib` while it hashes.
const MAX_WORKERS: usize = 8;

pub struct Job {
    pub ticket: Ticket,
    pub password: Password,
    /// The hash to check against, or `None` to make one.
    pub expected: Option<String>,
}

pub struct HashQueue {
    sender: Sender<Job>,
    waiting: usize,
}

impl HashQueue {
    /// One core is left to the game, so that a rush of logins waits and the tick does not.
    pub fn start(hasher: &Hasher, mailbox: &Mailbox) -> Result<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let (sender, jobs) = channel();
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..(cores - 1).clamp(1, MAX_WORKERS) {
            let (jobs, hasher, mailbox) = (jobs.clone(), hasher.clone(), mailbox.clone());
            super::spawn("hasher", move || work(&jobs, &hasher, &mailbox))?;
        }
        Ok(Self { sender, waiting: 0 })
    }

    pub fn push(&mut self, job: Job) {
        self.waiting += 1;
        self.sender.send(job).expect("the workers outlive the queue");
    }

    pub fn finished(&mut self) {
        self.waiting -= 1;
    }

    pub fn waiting(&self) -> usize {
        self.waiting
    }
}

fn work(jobs: &Mutex<Receiver<Job>>, hasher: &Hasher, mailbox: &Mailbox) {
    while let Some(job) = jobs.lock().ok().and_then(|jobs| jobs.recv().ok()) {
        let password = job.password.expose();
        let reply = match &job.expected {
            Some(hash) => Ok(Reply::Verified(hasher.verify(password, hash))),
            None => hasher.hash(password).map(Reply::Hashed),
        };
        // With no answer, the login runs out of time like any other.
        let reply = reply.inspect_err(|error| tracing::error!("{error:#}")).ok();
        mailbox.send(Message::Hashed(reply.map(|reply| Event::Reply(job.ticket, reply))));
    }
}
