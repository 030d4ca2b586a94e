//! One player's connection: how fast it is read, what waits for it, and how it ends.

mod pipe;
mod wire;

use std::io;
use std::time::{Duration, Instant};

use thoi_ports::{Client, Frame, SessionEvent, SessionId, Urgency};

pub(crate) use pipe::Pipe;
pub(crate) use wire::Wire;
use wire::{Buffers, Flow};

use crate::NetEvent;
use crate::door::Seat;
use crate::protocol::{Exchange, Peer, Protocol, Shared};

/// What a line costs against the input rate, on top of its bytes: the game works for each.
const MESSAGE_COST: usize = 1024;
/// How much unused input rate a link may save up.
const BURST: Duration = Duration::from_secs(1);
/// How long a closing link has to take its last output and hang up.
const FAREWELL: Duration = Duration::from_secs(5);
const TOO_SLOW: &str =
    "Your client fell too far behind the game's output, so the link was closed. Connect again to resume.";

/// What all links share while they are served.
pub(crate) struct Pass {
    pub(crate) now: Instant,
    pub(crate) shared: Shared,
    pub(crate) events: Vec<NetEvent>,
    buffers: Buffers,
    encoded: Vec<u8>,
}

impl Pass {
    pub(crate) fn new(shared: Shared) -> Self {
        Self { now: Instant::now(), shared, events: Vec::new(), buffers: Buffers::default(), encoded: Vec::new() }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Readiness {
    read: bool,
    write: bool,
    /// A short read may not have emptied the socket: a hang-up or urgent byte lies behind it.
    read_to_end: bool,
}

impl Readiness {
    pub(crate) const UNKNOWN: Self = Self { read: true, write: true, read_to_end: false };

    pub(crate) fn of(event: &mio::event::Event) -> Self {
        let read_to_end = event.is_read_closed() || event.is_error() || event.is_priority();
        Self { read: event.is_readable() || read_to_end, write: event.is_writable(), read_to_end }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Open,
    /// The session is over, and its last output is being written.
    Closing,
    /// All is written. Dropping a socket that gets more input would reset it and lose that output.
    Lingering,
    Gone,
}

pub(crate) struct Link {
    peer: Peer,
    wire: Wire,
    protocol: Box<dyn Protocol>,
    phase: Phase,
    /// Set while there is something to flush.
    urgency: Option<Urgency>,
    read_to_end: bool,
    /// The moment by which the input so far will have been within the allowed rate.
    paid_until: Instant,
    /// Set while input may be waiting unread: when to read it.
    read_at: Option<Instant>,
    /// When to give up on output that is not being taken.
    deadline: Option<Instant>,
    _seat: Seat,
}

impl Link {
    pub(crate) fn new(id: SessionId, client: Client, wire: Wire, protocol: Box<dyn Protocol>, seat: Seat) -> Self {
        Self {
            peer: Peer::new(id, client),
            wire,
            protocol,
            phase: Phase::Open,
            urgency: None,
            read_to_end: false,
            paid_until: Instant::now() - BURST,
            read_at: None,
            deadline: None,
            _seat: seat,
        }
    }

    pub(crate) fn id(&self) -> SessionId {
        self.peer.id
    }

    pub(crate) fn is_open(&self) -> bool {
        self.phase == Phase::Open
    }

    pub(crate) fn is_gone(&self) -> bool {
        self.phase == Phase::Gone
    }

    pub(crate) fn urgency(&self) -> Option<Urgency> {
        self.urgency
    }

    /// Whether its last output would outlive this process.
    pub(crate) fn is_delivered(&self) -> bool {
        self.phase == Phase::Lingering && self.wire.is_socket()
    }

    pub(crate) fn waiting_bytes(&self) -> usize {
        self.wire.waiting_bytes()
    }

    pub(crate) fn alarm(&self) -> Option<Instant> {
        let alarms = self.read_at.into_iter().chain(self.deadline);
        alarms.min().filter(|_| !self.is_gone())
    }

    pub(crate) fn register(&mut self, registry: &mio::Registry) -> io::Result<()> {
        self.wire.register(registry, mio::Token(self.peer.id.0 as usize))
    }

    pub(crate) fn start(&mut self, read_ahead: &[u8], pass: &mut Pass) {
        let mut exchange = Exchange::new(&mut self.peer, &pass.shared, &mut pass.events);
        exchange.emit(SessionEvent::Opened(exchange.peer.client.clone()));
        self.protocol.greet(&mut exchange);
        self.protocol.receive(read_ahead, &mut exchange);
        self.urgency = Some(Urgency::Answer);
        // TLS may already hold input, of which the socket will say nothing.
        self.read(pass);
    }

    pub(crate) fn queue(&mut self, urgency: Urgency, frames: Vec<Frame>) {
        if !self.is_open() {
            return;
        }
        self.urgency = self.urgency.max(Some(urgency));
        if self.peer.frames.is_empty() {
            self.peer.frames = frames;
        } else {
            self.peer.frames.extend(frames);
        }
    }

    pub(crate) fn on_ready(&mut self, readiness: Readiness, pass: &mut Pass) {
        if readiness.write && self.waiting_bytes() > 0 {
            self.urgency = Some(Urgency::Answer);
        }
        self.read_to_end |= readiness.read_to_end;
        if readiness.read && self.read_at.is_none() {
            self.read(pass);
        }
    }

    pub(crate) fn on_alarm(&mut self, pass: &mut Pass) {
        if self.deadline.is_none_or(|deadline| deadline > pass.now) {
            return self.read(pass);
        }
        if self.is_open() {
            self.log("closed a link that stopped reading");
        }
        self.enter(Phase::Gone, pass);
    }

    /// Reads once. Whatever is left waits for a later pass, so that a flood starves nobody.
    fn read(&mut self, pass: &mut Pass) {
        let (input, flow) = self.wire.read(&mut pass.buffers);
        let mut cost = input.len();
        if self.phase == Phase::Open && !input.is_empty() {
            let before = pass.events.len() + self.peer.frames.len();
            let mut exchange = Exchange::new(&mut self.peer, &pass.shared, &mut pass.events);
            self.protocol.receive(input, &mut exchange);
            let messages = pass.events.len() + self.peer.frames.len() - before;
            cost += messages * MESSAGE_COST + self.peer.replies.len();
            if !self.peer.replies.is_empty() || !self.peer.frames.is_empty() {
                self.urgency = Some(Urgency::Answer);
            }
        }
        self.charge(cost, pass);
        match flow {
            Flow::Ended => return self.enter(Phase::Gone, pass),
            Flow::Empty => self.read_to_end = false,
            Flow::Short | Flow::Full => {}
        }
        let must_wait = flow == Flow::Full || self.read_to_end || self.paid_until > pass.now;
        self.read_at = must_wait.then_some(self.paid_until);
    }

    fn charge(&mut self, bytes: usize, pass: &Pass) {
        let rate = pass.shared.limits.input_bytes_per_second.max(1) as u64;
        let price = Duration::from_micros(bytes as u64 * 1_000_000 / rate);
        self.paid_until = self.paid_until.max(pass.now - BURST) + price;
    }

    pub(crate) fn flush(&mut self, pass: &mut Pass) {
        if self.urgency.take().is_none() {
            return;
        }
        pass.encoded.clear();
        if self.is_open() {
            self.encode(pass);
        }
        let is_last = !self.is_open();
        let Ok(written) = self.wire.write(&pass.encoded, is_last, &mut pass.buffers) else {
            return self.enter(Phase::Gone, pass);
        };
        match (self.phase, self.waiting_bytes()) {
            (Phase::Open, 0) => self.deadline = None,
            (Phase::Open, _) if written > 0 || self.deadline.is_none() => {
                self.deadline = Some(pass.now + pass.shared.limits.stalled_time());
            }
            (Phase::Closing, 0) => {
                self.wire.finish();
                self.enter(Phase::Lingering, pass);
            }
            _ => {}
        }
    }

    fn encode(&mut self, pass: &mut Pass) {
        if self.waiting_bytes() > pass.shared.limits.output_bytes {
            self.log("closed a link that fell too far behind");
            self.peer.frames.clear();
            self.peer.notice(TOO_SLOW);
            self.peer.frames.push(Frame::Close);
        }
        let mut frames = std::mem::take(&mut self.peer.frames);
        if let Some(close) = frames.iter().position(|frame| *frame == Frame::Close) {
            frames.truncate(close + 1);
            self.deadline = Some(pass.now + FAREWELL);
            self.enter(Phase::Closing, pass);
        }
        let replies = std::mem::take(&mut self.peer.replies);
        pass.encoded.extend_from_slice(&replies);
        self.protocol.encode(&frames, &mut pass.encoded);
    }

    fn enter(&mut self, phase: Phase, pass: &mut Pass) {
        if self.is_open() {
            pass.events.push(NetEvent::Session(self.id(), SessionEvent::Closed));
        }
        self.phase = phase;
    }

    fn log(&self, what: &str) {
        tracing::info!(session = self.peer.id.0, address = %self.peer.client.address, "{what}");
    }
}
