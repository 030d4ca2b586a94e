//! The options through which a client describes itself: TTYPE, NAWS and CHARSET.

use super::codec::option::{CHARSET, TTYPE};
use super::codec::subnegotiate;
use crate::protocol::traits::learn_mtts;
use crate::protocol::{Exchange, WindowSize, learn_terminal};

const IS: u8 = 0;
const SEND: u8 = 1;
const REQUEST: u8 = 1;
const ACCEPTED: u8 = 2;
const REJECTED: u8 = 3;
const UTF8: &[u8] = b"UTF-8";
/// A MUD client answers with its own name, then a terminal's, then its MTTS bits.
const MOST_QUESTIONS: u8 = 3;
/// RFC 1091's limit.
const NAME_BYTES: usize = 40;

#[derive(Default)]
pub(super) struct TerminalNames {
    questions: u8,
    last: String,
}

impl TerminalNames {
    pub(super) fn ask(&mut self, exchange: &mut Exchange) {
        if self.questions < MOST_QUESTIONS {
            self.questions += 1;
            subnegotiate(TTYPE, &mut exchange.peer.replies, |out| out.push(SEND));
        }
    }

    pub(super) fn receive(&mut self, payload: &[u8], exchange: &mut Exchange) {
        let [IS, name @ ..] = payload else { return };
        let name = String::from_utf8_lossy(&name[..name.len().min(NAME_BYTES)]).to_ascii_uppercase();
        if let Some(bits) = name.strip_prefix("MTTS ").and_then(|bits| bits.trim().parse().ok()) {
            exchange.learn(|client| learn_mtts(bits, client));
        } else if name != self.last {
            exchange.learn(|client| learn_terminal(&name, client));
            self.last = name;
            self.ask(exchange);
        }
    }
}

pub(super) fn receive_window_size(payload: &[u8], exchange: &mut Exchange) {
    if let [a, b, c, d] = *payload {
        let size = WindowSize { columns: u16::from_be_bytes([a, b]).into(), rows: u16::from_be_bytes([c, d]).into() };
        exchange.learn(|client| size.apply(client));
    }
}

pub(super) fn offer_utf8(exchange: &mut Exchange) {
    send_charset(&[&[REQUEST, b';'], UTF8], exchange);
}

/// A refusal teaches nothing: telnet and plink refuse even on UTF-8 terminals.
pub(super) fn receive_charset(payload: &[u8], exchange: &mut Exchange) {
    let is_utf8 = |name: &[u8]| name.eq_ignore_ascii_case(UTF8);
    match payload {
        [ACCEPTED, name @ ..] if is_utf8(name) => {}
        [REQUEST, separator, names @ ..] if names.split(|byte| byte == separator).any(is_utf8) => {
            send_charset(&[&[ACCEPTED], UTF8], exchange);
        }
        [REQUEST, ..] => return send_charset(&[&[REJECTED]], exchange),
        _ => return,
    }
    exchange.learn(|client| client.utf8 = Some(true));
}

fn send_charset(parts: &[&[u8]], exchange: &mut Exchange) {
    subnegotiate(CHARSET, &mut exchange.peer.replies, |out| out.extend(parts.concat()));
}
