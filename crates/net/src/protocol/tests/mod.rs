//! Each protocol, fed bytes without a socket. The codes are spelt out as the RFCs give them.

mod chunking;
mod data;
mod lines;
mod options;
mod terminal;
mod web;

use std::net::Ipv4Addr;

use super::*;

const WILL: u8 = 251;
const WONT: u8 = 252;
const DO: u8 = 253;
const DONT: u8 = 254;

fn verb(verb: u8, option: u8) -> Vec<u8> {
    vec![255, verb, option]
}

fn sub(option: u8, payload: impl AsRef<[u8]>) -> Vec<u8> {
    [&[255, 250, option], payload.as_ref(), &[255, 240]].concat()
}

fn line(text: &str) -> SessionEvent {
    SessionEvent::Line(text.into())
}

fn text(text: &str) -> Frame {
    Frame::Text(text.into())
}

fn prompt(text: &str) -> Frame {
    Frame::Prompt(text.into())
}

fn data(name: &'static str, body: serde_json::Value) -> Frame {
    Frame::Data { name, json: body.to_string() }
}

struct Session {
    protocol: Box<dyn Protocol>,
    peer: Peer,
    shared: Shared,
    events: Vec<NetEvent>,
}

impl Session {
    fn new(transport: Transport, protocol: impl Protocol + 'static) -> Self {
        Self {
            protocol: Box::new(protocol),
            peer: Peer::new(SessionId(1), Client::new(transport, Ipv4Addr::LOCALHOST.into())),
            shared: Shared::new(&NetConfig::default(), &[]),
            events: Vec::new(),
        }
    }

    fn telnet() -> Self {
        Self::new(Transport::Telnet, Telnet::default())
    }

    fn receive(&mut self, input: impl AsRef<[u8]>) -> &mut Self {
        let mut exchange = Exchange::new(&mut self.peer, &self.shared, &mut self.events);
        self.protocol.receive(input.as_ref(), &mut exchange);
        self
    }

    /// The bytes that a flush would write, with `frames` from the game.
    fn send(&mut self, frames: &[Frame]) -> Vec<u8> {
        let mut out = std::mem::take(&mut self.peer.replies);
        let frames = [&std::mem::take(&mut self.peer.frames), frames].concat();
        self.protocol.encode(&frames, &mut out);
        out
    }

    fn answer(&mut self, input: impl AsRef<[u8]>) -> Vec<u8> {
        self.receive(input).send(&[])
    }

    fn events(&mut self) -> Vec<SessionEvent> {
        let of_session = |event| match event {
            NetEvent::Session(_, event) => event,
            other => panic!("{other:?}"),
        };
        self.events.drain(..).map(of_session).collect()
    }
}
