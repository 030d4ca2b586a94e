//! The game thread's side of the network: every ready link is served in one pass.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use mio::{Events, Poll, Token};
use rustc_hash::FxHashMap;
use thoi_ports::{Frame, SessionEvent, SessionId, Urgency};

use crate::door::Door;
use crate::inbox::{Arrival, Inbox, PageReply};
use crate::link::{Link, Pass, Readiness};
use crate::outgoing::Outgoing;
use crate::protocol::Shared;
use crate::{Address, Assets, NetConfig, NetError, Waker};

/// Session ids start at 1 and are their own tokens.
const WAKER: Token = Token(0);
const EVENTS_PER_POLL: usize = 4096;
/// The least time from one pass to the next. Waking costs more than a command does, so a busy server lets
/// input gather. A quiet one still answers at once.
const PASS_SPACING: Duration = Duration::from_millis(4);

#[derive(Clone, Debug, PartialEq)]
pub enum NetEvent {
    Session(SessionId, SessionEvent),
    /// `path` is `/health`, `/metrics` or one under `/api/`. Reply with `Net::answer`.
    Page {
        ticket: PageTicket,
        path: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PageTicket(u64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NetStats {
    pub sessions: usize,
    /// Sessions, handshakes and page requests.
    pub connections: usize,
    /// Connections turned away since the start.
    pub refused: u64,
    /// Output that readers have not taken yet.
    pub waiting_bytes: usize,
    pub compressed_links: usize,
}

pub struct Net {
    door: Door,
    poll: Poll,
    readiness: Events,
    waker: Waker,
    arrivals: mpsc::Receiver<Arrival>,
    links: FxHashMap<SessionId, Box<Link>>,
    outgoing: Outgoing,
    /// When each link that waits on the clock next needs serving.
    alarms: BTreeSet<(Instant, SessionId)>,
    pages: FxHashMap<PageTicket, PageReply>,
    pages_asked: u64,
    pass: Pass,
    woke: Instant,
}

impl Net {
    pub fn bind(config: NetConfig, assets: Assets) -> Result<Self, NetError> {
        let poll = Poll::new()?;
        let waker = Waker(Arc::new(mio::Waker::new(poll.registry(), WAKER)?));
        let (sender, arrivals) = mpsc::channel();
        let inbox = Inbox { sender, waker: waker.clone() };
        let door = Door::open(&config, assets, inbox)?;
        Ok(Self {
            pass: Pass::new(Shared::new(&config, door.addresses())),
            door,
            poll,
            readiness: Events::with_capacity(EVENTS_PER_POLL),
            waker,
            arrivals,
            links: FxHashMap::default(),
            outgoing: Outgoing::default(),
            alarms: BTreeSet::new(),
            pages: FxHashMap::default(),
            pages_asked: 0,
            woke: Instant::now(),
        })
    }

    pub fn addresses(&self) -> &[Address] {
        self.door.addresses()
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Flushes, waits up to `timeout` for something to happen, and appends it to `events`.
    pub fn poll(&mut self, timeout: Duration, events: &mut Vec<NetEvent>) {
        self.flush();
        let timeout = self.shortened(timeout);
        let rest = PASS_SPACING.saturating_sub(self.woke.elapsed()).min(timeout);
        std::thread::sleep(rest);
        match self.poll.poll(&mut self.readiness, Some(timeout - rest)) {
            Err(error) if error.kind() != ErrorKind::Interrupted => {
                tracing::error!(%error, "cannot poll the network");
            }
            _ => {}
        }
        self.woke = Instant::now();
        self.pass.now = self.woke;
        self.ring_alarms();
        let readiness = std::mem::replace(&mut self.readiness, Events::with_capacity(0));
        for event in &readiness {
            match event.token() {
                WAKER => self.take_arrivals(),
                Token(id) => self.serve(SessionId(id as u64), |link, pass| {
                    link.on_ready(Readiness::of(event), pass);
                }),
            }
        }
        self.readiness = readiness;
        events.append(&mut self.pass.events);
    }

    /// Keeps frames for the next flush. Those for a session that has closed are dropped.
    pub fn send(&mut self, session: SessionId, urgency: Urgency, frames: Vec<Frame>) {
        self.serve(session, |link, _| link.queue(urgency, frames));
    }

    /// Writes the answers and a share of the news, once to each socket. `poll` does not sleep through the rest.
    pub fn flush(&mut self) {
        self.pass.now = Instant::now();
        for id in self.outgoing.take_share() {
            self.serve(id, Link::flush);
        }
    }

    /// `None` is "not found" or, for `/health`, "unhealthy".
    pub fn answer(&mut self, ticket: PageTicket, body: Option<String>) {
        if let Some(reply) = self.pages.remove(&ticket) {
            // Whoever asked may have left.
            reply.body.send(body).ok();
        }
    }

    /// Sets the figure that MSSP reports.
    pub fn set_player_count(&mut self, players: usize) {
        self.pass.shared.players = players;
    }

    /// Visits every link, so it suits a metrics page and not every tick.
    pub fn stats(&self) -> NetStats {
        let (connections, refused) = self.door.counts();
        NetStats {
            sessions: self.links.values().filter(|link| link.is_open()).count(),
            connections,
            refused,
            waiting_bytes: self.links.values().map(|link| link.waiting_bytes()).sum(),
            compressed_links: self.pass.shared.compressed_links(),
        }
    }

    /// Stops listening and hangs up on everyone, allowing `grace` for their last output to leave.
    pub fn close_all(&mut self, grace: Duration) {
        self.door.stop_listening();
        let deadline = Instant::now() + grace;
        loop {
            let ids: Vec<SessionId> = self.links.keys().copied().collect();
            for id in ids {
                self.send(id, Urgency::Answer, vec![Frame::Close]);
            }
            self.flush();
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero() || self.links.values().all(|link| link.is_delivered()) {
                break;
            }
            self.poll(left, &mut Vec::new());
        }
        self.links.clear();
        self.alarms.clear();
        self.pages.clear();
    }

    fn shortened(&self, timeout: Duration) -> Duration {
        if !self.pass.events.is_empty() || !self.outgoing.is_empty() {
            return Duration::ZERO;
        }
        self.alarms.first().map_or(timeout, |(due, _)| timeout.min(due.saturating_duration_since(Instant::now())))
    }

    fn ring_alarms(&mut self) {
        let due = self.alarms.range(..(self.pass.now, SessionId(u64::MAX)));
        for id in due.map(|&(_, id)| id).collect::<Vec<_>>() {
            self.serve(id, Link::on_alarm);
        }
    }

    fn take_arrivals(&mut self) {
        // A bounded batch, since the other thread may post as fast as this one takes.
        for _ in 0..EVENTS_PER_POLL {
            match self.arrivals.try_recv() {
                Ok(Arrival::Link(link, read_ahead)) => self.adopt(link, &read_ahead),
                Ok(Arrival::Ready(id)) => self.serve(id, |link, pass| {
                    link.on_ready(Readiness::UNKNOWN, pass);
                }),
                Ok(Arrival::Page(path, reply)) => {
                    self.pages_asked += 1;
                    let ticket = PageTicket(self.pages_asked);
                    self.pages.insert(ticket, reply);
                    self.pass.events.push(NetEvent::Page { ticket, path });
                }
                Err(_) => return,
            }
        }
        self.waker.wake();
    }

    fn adopt(&mut self, mut link: Box<Link>, read_ahead: &[u8]) {
        if let Err(error) = link.register(self.poll.registry()) {
            tracing::warn!(%error, "cannot watch a new connection");
            return;
        }
        let id = link.id();
        self.links.insert(id, link);
        self.serve(id, |link, pass| link.start(read_ahead, pass));
    }

    /// Does something with a link, then files it under whatever it now waits for.
    fn serve(&mut self, id: SessionId, action: impl FnOnce(&mut Link, &mut Pass)) {
        let Some(link) = self.links.get_mut(&id) else {
            return;
        };
        let (old_alarm, old_urgency) = (link.alarm(), link.urgency());
        action(link, &mut self.pass);
        let alarm = link.alarm();
        if alarm != old_alarm {
            if let Some(due) = old_alarm {
                self.alarms.remove(&(due, id));
            }
            self.alarms.extend(alarm.map(|due| (due, id)));
        }
        if link.is_gone() {
            self.links.remove(&id);
        } else if let Some(urgency) = link.urgency().filter(|_| link.urgency() > old_urgency) {
            self.outgoing.push(id, urgency);
        }
    }
}
