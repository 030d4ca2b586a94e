//! Telnet, with the options that MUD clients use.

mod codec;
mod gmcp;
mod identity;
mod mccp;
mod msdp;
mod mssp;
mod options;

use serde_json::Value;
use thoi_ports::{Frame, SessionEvent};

use super::cursor::Cursor;
use super::editor::{self, Editor, Typed};
use super::{Exchange, Protocol};
use codec::option::{CHARSET, ECHO, EOR, GMCP, MCCP2, MSDP, MSSP, NAWS, TIMING_MARK, TTYPE};
use codec::{DO, Decoder, END_OF_RECORD, GO_AHEAD, IAC, Token, WILL, WONT};
use gmcp::Gmcp;
use identity::TerminalNames;
use mccp::Compression;
use msdp::Msdp;
use options::Options;

#[derive(Default)]
pub(crate) struct Telnet {
    decoder: Decoder,
    editor: Editor,
    cursor: Cursor,
    options: Options,
    hidden: bool,
    terminal_names: TerminalNames,
    compression: Compression,
    gmcp: Option<Gmcp>,
    msdp: Option<Box<Msdp>>,
}

impl Protocol for Telnet {
    fn greet(&mut self, exchange: &mut Exchange) {
        Options::offer(&mut exchange.peer.replies);
    }

    fn receive(&mut self, input: &[u8], exchange: &mut Exchange) {
        let limit = exchange.shared.limits.message_bytes;
        for &byte in input {
            match self.decoder.feed(byte, limit) {
                Some(Token::Text(byte)) => self.on_text(byte, exchange),
                Some(Token::Command(command)) => self.on_command(command, exchange),
                Some(Token::Negotiation { verb, option }) => self.on_negotiation(verb, option, exchange),
                Some(Token::Subnegotiation(bytes)) => self.on_subnegotiation(&bytes, exchange),
                Some(Token::TooLong) => exchange.refuse_long_message(),
                None => {}
            }
        }
    }

    fn encode(&mut self, frames: &[Frame], out: &mut Vec<u8>) {
        let compress_from = self.compression.begin(out);
        for frame in frames {
            match frame {
                Frame::Text(text) => self.cursor.write_text(text, out),
                Frame::Prompt(prompt) => {
                    self.cursor.write_prompt(prompt, out);
                    let mark = if self.options.is_on(EOR) { END_OF_RECORD } else { GO_AHEAD };
                    out.extend_from_slice(&[IAC, mark]);
                }
                Frame::Data { name, json } => self.write_data(name, json, out),
                Frame::HideInput(hidden) => self.hide_input(*hidden, out),
                Frame::Close => {
                    self.hide_input(false, out);
                    self.compression.stop();
                }
            }
        }
        self.compression.apply(compress_from, out);
    }
}

impl Telnet {
    #[cfg(test)]
    pub(super) fn held_bytes(&self) -> usize {
        self.decoder.held_bytes() + self.editor.held_bytes()
    }

    fn on_text(&mut self, byte: u8, exchange: &mut Exchange) {
        let Some(typed) = self.editor.feed(byte, exchange.line_limit()) else {
            return;
        };
        // While input is hidden, the client does not echo even the end of the line.
        if matches!(typed, Typed::Line(_)) && !self.hidden {
            self.cursor.line_entered();
        }
        exchange.submit(typed);
    }

    fn on_command(&mut self, command: u8, exchange: &mut Exchange) {
        match command {
            codec::INTERRUPT => self.on_text(editor::INTERRUPT, exchange),
            codec::ERASE_CHARACTER => self.on_text(editor::BACKSPACE, exchange),
            codec::ERASE_LINE => self.on_text(editor::ERASE_LINE, exchange),
            codec::ARE_YOU_THERE => exchange.peer.notice("Still here."),
            _ => {}
        }
    }

    fn on_negotiation(&mut self, verb: u8, option: u8, exchange: &mut Exchange) {
        match (verb, option) {
            // This one has no state, and telnet shows nothing until it is answered.
            (DO, TIMING_MARK) => exchange.reply(&[IAC, WILL, TIMING_MARK]),
            (DO, ECHO) if self.hidden => {}
            _ => {
                let available = option != MCCP2 || Compression::has_room(exchange.shared);
                let out = &mut exchange.peer.replies;
                if let Some(is_on) = self.options.negotiate(verb, option, available, out) {
                    self.on_switched(option, is_on, exchange);
                }
            }
        }
    }

    fn on_switched(&mut self, option: u8, is_on: bool, exchange: &mut Exchange) {
        match (option, is_on) {
            (TTYPE, true) => self.terminal_names.ask(exchange),
            (CHARSET, true) => identity::offer_utf8(exchange),
            (MSSP, true) => mssp::write_status(exchange.shared, &mut exchange.peer.replies),
            (MCCP2, true) => self.compression.start(exchange.shared),
            (MCCP2, false) => self.compression.stop(),
            (GMCP, _) => self.gmcp = is_on.then(Gmcp::default),
            (MSDP, _) => self.msdp = is_on.then(Box::default),
            _ => {}
        }
        exchange.learn(|client| client.wants_data = self.gmcp.is_some() || self.msdp.is_some());
        if option == MSDP && is_on {
            ask_for_current_values(exchange);
        }
    }

    fn on_subnegotiation(&mut self, bytes: &[u8], exchange: &mut Exchange) {
        match (bytes, &mut self.gmcp, &mut self.msdp) {
            ([TTYPE, payload @ ..], ..) => self.terminal_names.receive(payload, exchange),
            ([NAWS, payload @ ..], ..) => identity::receive_window_size(payload, exchange),
            ([CHARSET, payload @ ..], ..) => identity::receive_charset(payload, exchange),
            ([GMCP, payload @ ..], Some(gmcp), _) => gmcp.receive(payload, exchange),
            ([MSDP, payload @ ..], _, Some(msdp)) => msdp.receive(payload, &mut exchange.peer.replies),
            _ => {}
        }
    }

    fn write_data(&mut self, name: &str, json: &str, out: &mut Vec<u8>) {
        if let Some(gmcp) = &self.gmcp {
            gmcp.write(name, json, out);
        }
        if let Some(msdp) = &mut self.msdp {
            msdp.update(name, json, out);
        }
    }

    /// Promising to echo, and then not doing so, is how telnet hides a password.
    fn hide_input(&mut self, hidden: bool, out: &mut Vec<u8>) {
        if std::mem::replace(&mut self.hidden, hidden) != hidden {
            out.extend_from_slice(&[IAC, if hidden { WILL } else { WONT }, ECHO]);
        }
    }
}

/// The game sends only changes, so a new subscriber needs it to send everything once.
fn ask_for_current_values(exchange: &mut Exchange) {
    exchange.emit(SessionEvent::Data { name: "Core.Refresh".into(), body: Value::Null });
}
