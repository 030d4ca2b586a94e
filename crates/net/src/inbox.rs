//! How other threads reach the reactor.

use std::sync::{Arc, mpsc};

use thoi_ports::SessionId;
use tokio::sync::{OwnedSemaphorePermit, oneshot};

use crate::link::Link;

/// Makes `Net::poll` return early, from any thread.
#[derive(Clone, Debug)]
pub struct Waker(pub(crate) Arc<mio::Waker>);

impl Waker {
    pub fn wake(&self) {
        if let Err(error) = self.0.wake() {
            tracing::error!(%error, "cannot wake the game thread");
        }
    }
}

pub(crate) enum Arrival {
    /// A connection that is past its handshake, with any input that was read ahead.
    Link(Box<Link>, Vec<u8>),
    /// A link that has no socket of its own can be read or written.
    Ready(SessionId),
    Page(String, PageReply),
}

pub(crate) struct PageReply {
    pub(crate) body: oneshot::Sender<Option<String>>,
    /// Held until the game answers, so a stalled game is asked only so much.
    pub(crate) _turn: OwnedSemaphorePermit,
}

#[derive(Clone)]
pub(crate) struct Inbox {
    pub(crate) sender: mpsc::Sender<Arrival>,
    pub(crate) waker: Waker,
}

impl Inbox {
    pub(crate) fn post(&self, arrival: Arrival) {
        if self.sender.send(arrival).is_ok() {
            self.waker.wake();
        }
    }
}
