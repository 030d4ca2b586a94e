//! How other threads reach the game's thread.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, OnceLock};

use thoi_game::Event;
use thoi_net::Waker;

use super::orders::{Answer, Order};

pub enum Message {
    /// Edited content, for the game.
    Reloaded(Event),
    /// The answer to a builder's edit.
    Built(Event),
    /// A password job is over, with its reply unless it failed.
    Hashed(Option<Event>),
    Order(Order, Sender<Answer>),
    Stop,
}

#[derive(Clone)]
pub struct Mailbox {
    sender: Sender<Message>,
    /// Set once there is a network to sleep on. The loop reads its mail before it first sleeps.
    waker: Arc<OnceLock<Waker>>,
}

impl Mailbox {
    pub fn new() -> (Self, Receiver<Message>) {
        let (sender, inbox) = channel();
        let waker = Arc::default();
        (Self { sender, waker }, inbox)
    }

    pub fn attach(&self, waker: Waker) {
        self.waker.get_or_init(|| waker);
    }

    pub fn wake(&self) {
        if let Some(waker) = self.waker.get() {
            waker.wake();
        }
    }

    /// Mail for a server that has stopped is dropped.
    pub fn send(&self, message: Message) {
        let _ = self.sender.send(message);
        self.wake();
    }

    /// Waits until the order's effect is on disk.
    pub fn ask(&self, order: Order) -> Answer {
        let (reply, answer) = channel();
        self.send(Message::Order(order, reply));
        let stopped = |_| Err("the server stopped before it could confirm that".into());
        answer.recv().unwrap_or_else(stopped)
    }
}
