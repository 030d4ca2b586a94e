//! Asking the host for what the game cannot do itself, and carrying on when it answers.

use rustc_hash::FxHashMap;

use crate::boundary::{Password, Reply, Request, Ticket};
use crate::world::World;

type Continuation = Box<dyn FnOnce(&mut World, Reply)>;

#[derive(Default)]
pub struct Host {
    pub requests: Vec<Request>,
    waiting: FxHashMap<Ticket, Continuation>,
    pub last_ticket: u64,
}

impl Host {
    /// The world moves on before `then` runs, so it must check that its players and sessions
    /// are still there.
    pub fn ask(&mut self, request: impl FnOnce(Ticket) -> Request, then: impl FnOnce(&mut World, Reply) + 'static) {
        self.last_ticket += 1;
        let ticket = Ticket(self.last_ticket);
        self.waiting.insert(ticket, Box::new(then));
        self.requests.push(request(ticket));
    }

    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn hash(&mut self, password: Password, then: impl FnOnce(&mut World, String) + 'static) {
        self.ask(
            |ticket| Request::Hash(ticket, password),
            |world, reply| {
                if let Reply::Hashed(hash) = reply {
                    then(world, hash);
                }
            },
        );
    }

    pub fn verify(&mut self, password: Password, hash: String, then: impl FnOnce(&mut World, bool) + 'static) {
        self.ask(
            |ticket| Request::Verify(ticket, password, hash),
            |world, reply| then(world, matches!(reply, Reply::Verified(true))),
        );
    }
}

pub fn answered(world: &mut World, ticket: Ticket, reply: Reply) {
    if let Some(then) = world.host.waiting.remove(&ticket) {
        then(world, reply);
    }
}
