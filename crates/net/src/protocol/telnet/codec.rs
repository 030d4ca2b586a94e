//! Telnet's framing (RFC 854 and 855): text, commands and subnegotiations.

pub(super) const IAC: u8 = 255;
pub(super) const DONT: u8 = 254;
pub(super) const DO: u8 = 253;
pub(super) const WONT: u8 = 252;
pub(super) const WILL: u8 = 251;
pub(super) const SB: u8 = 250;
pub(super) const GO_AHEAD: u8 = 249;
pub(super) const ERASE_LINE: u8 = 248;
pub(super) const ERASE_CHARACTER: u8 = 247;
pub(super) const ARE_YOU_THERE: u8 = 246;
pub(super) const INTERRUPT: u8 = 244;
pub(super) const SE: u8 = 240;
pub(super) const END_OF_RECORD: u8 = 239;

pub(super) mod option {
    pub const ECHO: u8 = 1;
    pub const TIMING_MARK: u8 = 6;
    pub const TTYPE: u8 = 24;
    pub const EOR: u8 = 25;
    pub const NAWS: u8 = 31;
    pub const CHARSET: u8 = 42;
    pub const MSDP: u8 = 69;
    pub const MSSP: u8 = 70;
    pub const MCCP2: u8 = 86;
    pub const GMCP: u8 = 201;
}

pub(super) enum Token {
    Text(u8),
    Command(u8),
    Negotiation {
        verb: u8,
        option: u8,
    },
    /// The option, then its payload.
    Subnegotiation(Vec<u8>),
    /// Given as soon as a subnegotiation passes the limit. The rest of it is dropped.
    TooLong,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Text,
    Command,
    Verb(u8),
    Payload,
    PayloadCommand,
}

#[derive(Default)]
pub(super) struct Decoder {
    state: State,
    /// `None` outside a subnegotiation, and within one that is too long.
    payload: Option<Vec<u8>>,
}

impl Decoder {
    pub(super) fn feed(&mut self, byte: u8, limit: usize) -> Option<Token> {
        let (state, token) = match (self.state, byte) {
            (State::Text, IAC) => (State::Command, None),
            (State::Text, _) | (State::Command, IAC) => (State::Text, Some(Token::Text(byte))),
            (State::Verb(verb), option) => (State::Text, Some(Token::Negotiation { verb, option })),
            (State::Payload, IAC) => (State::PayloadCommand, None),
            (State::Payload, _) | (State::PayloadCommand, IAC) => (State::Payload, self.collect(byte, limit)),
            (State::PayloadCommand, SE) => (State::Text, self.payload.take().map(Token::Subnegotiation)),
            // Any other command abandons a subnegotiation.
            (State::Command | State::PayloadCommand, _) => {
                self.payload = (byte == SB).then(Vec::new);
                match byte {
                    SB => (State::Payload, None),
                    WILL..=DONT => (State::Verb(byte), None),
                    _ => (State::Text, Some(Token::Command(byte))),
                }
            }
        };
        self.state = state;
        token
    }

    #[cfg(test)]
    pub(super) fn held_bytes(&self) -> usize {
        self.payload.as_ref().map_or(0, Vec::len)
    }

    fn collect(&mut self, byte: u8, limit: usize) -> Option<Token> {
        let payload = self.payload.as_mut()?;
        if payload.len() < limit {
            payload.push(byte);
            return None;
        }
        self.payload = None;
        Some(Token::TooLong)
    }
}

/// `payload` writes small codes and UTF-8, and neither holds an IAC that would need doubling.
pub(super) fn subnegotiate(option: u8, out: &mut Vec<u8>, payload: impl FnOnce(&mut Vec<u8>)) {
    out.extend_from_slice(&[IAC, SB, option]);
    payload(out);
    out.extend_from_slice(&[IAC, SE]);
}

/// Writes text among the control codes with which MSDP and MSSP mark their fields.
pub(super) fn write_field(mark: u8, text: &str, out: &mut Vec<u8>) {
    out.push(mark);
    out.extend(text.bytes().filter(|byte| !byte.is_ascii_control()));
}
