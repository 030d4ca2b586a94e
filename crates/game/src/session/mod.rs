//! Connections, and the output waiting for each.

mod appearance;
mod events;
mod flush;
mod tell;

pub use appearance::{BELIEVABLE_COLUMNS, restyle};
pub use events::{add, close, handle, take_typed_ahead};
pub use flush::take_outputs;

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;
use slotmap::{SlotMap, new_key_type};
use thoi_ports::{Client, Frame, Output, SessionId, Urgency};
use thoi_text::Profile;

use crate::account::AccountId;
use crate::lobby::Step;
use crate::prelude::*;

new_key_type! {
    /// The game's own handle on a session.
    pub struct LinkId;
}

pub struct Session {
    pub id: SessionId,
    pub client: Client,
    /// Set once a password has been accepted.
    pub account: Option<AccountId>,
    pub player: Option<PlayerId>,
    /// The question being asked. While there is one, lines answer it.
    pub step: Option<Step>,
    /// Lines that arrived while the last answer was being checked.
    pub typed_ahead: VecDeque<String>,
    /// Reader mode, as chosen before there was a character to remember it.
    pub reader_choice: Option<bool>,
    pub profile: Profile,
    pub layout: Layout,
    /// `None` until the session has been sent data messages.
    pub sent: Option<Box<crate::feed::Sent>>,
    pub token: Option<crate::lobby::automatic::Token>,
    pub owes_login_result: bool,
    outbox: Outbox,
}

#[derive(Default)]
struct Outbox {
    frames: Vec<Frame>,
    /// Set while there is something to flush.
    urgency: Option<Urgency>,
    wants_prompt: bool,
    hiding_input: bool,
    /// Something here may show state from beyond the player's room.
    sees_far: bool,
    closed: bool,
}

#[derive(Default)]
pub struct Sessions {
    links: SlotMap<LinkId, Session>,
    by_id: FxHashMap<SessionId, LinkId>,
    answered: Vec<LinkId>,
    /// Oldest first. One whose news has gone out with an answer stays listed until its turn.
    with_news: VecDeque<LinkId>,
    /// True while running a command that shows nothing beyond its own room.
    pub answering_locally: bool,
}

impl Sessions {
    /// `None` once it has been closed.
    pub fn get(&self, link: LinkId) -> Option<&Session> {
        self.links.get(link).filter(|session| !session.outbox.closed)
    }

    pub fn link_of(&self, id: SessionId) -> Option<LinkId> {
        self.by_id.get(&id).copied()
    }

    /// Output that can be sent whatever has or has not been saved.
    pub fn notice(&self, link: LinkId, words: &str) -> Output {
        let (session, mut rendered) = (&self.links[link], String::new());
        session.profile.render(&Role::Warning.paint(words).into(), &mut rendered);
        Output { session: session.id, after: 0, urgency: Urgency::Answer, frames: vec![Frame::Text(rendered)] }
    }

    pub fn links(&self) -> Vec<LinkId> {
        self.links.keys().filter(|&link| self.get(link).is_some()).collect()
    }

    pub fn write(&mut self, link: LinkId, piece: impl Piece) {
        let (profile, buffer) = self.text_buffer(link);
        profile.render(&piece.to_text(), buffer);
    }

    pub fn send(&mut self, link: LinkId, frame: Frame) {
        self.outgoing(link).outbox.frames.push(frame);
    }

    /// Shows the prompt again at the next flush, even if nothing else is written.
    pub fn reprompt(&mut self, link: LinkId) {
        self.outgoing(link).outbox.wants_prompt = true;
    }

    /// Has a session's data messages brought up to date at the next flush, even if no text is written.
    pub fn touch(&mut self, link: LinkId) {
        if self.links[link].client.wants_data {
            self.outgoing(link);
        }
    }

    pub fn with_news(&self) -> usize {
        self.with_news.len()
    }

    /// Makes an answer of whatever has been written, so that it goes out at the next flush.
    fn hurry(&mut self, link: LinkId) {
        if let Some(urgency @ Urgency::News) = &mut self.links[link].outbox.urgency {
            *urgency = Urgency::Answer;
            self.answered.push(link);
            self.with_news.pop_back_if(|last| *last == link);
        }
    }

    fn outgoing(&mut self, link: LinkId) -> &mut Session {
        let session = &mut self.links[link];
        if session.outbox.urgency.is_none() {
            session.outbox.urgency = Some(Urgency::News);
            self.with_news.push_back(link);
        }
        session.outbox.sees_far |= !self.answering_locally;
        session
    }

    fn text_buffer(&mut self, link: LinkId) -> (&Profile, &mut String) {
        let Session { outbox, profile, .. } = self.outgoing(link);
        outbox.wants_prompt = true;
        if !matches!(outbox.frames.last(), Some(Frame::Text(_))) {
            outbox.frames.push(Frame::Text(String::with_capacity(256)));
        }
        let Some(Frame::Text(buffer)) = outbox.frames.last_mut() else { unreachable!("a text frame was just added") };
        (profile, buffer)
    }
}

impl Index<LinkId> for Sessions {
    type Output = Session;

    fn index(&self, link: LinkId) -> &Session {
        &self.links[link]
    }
}

impl IndexMut<LinkId> for Sessions {
    fn index_mut(&mut self, link: LinkId) -> &mut Session {
        &mut self.links[link]
    }
}
