//! The one line editor: bytes in, clean lines out, whatever the transport.

pub(super) const INTERRUPT: u8 = 0x03;
const END_OF_INPUT: u8 = 0x04;
const BELL: u8 = 0x07;
pub(super) const BACKSPACE: u8 = 0x08;
pub(super) const ERASE_LINE: u8 = 0x15;
const ERASE_WORD: u8 = 0x17;
const ESCAPE: u8 = 0x1B;
const DELETE: u8 = 0x7F;
/// In UTF-8 each C1 control is this byte and then its own code.
const C1_LEAD: u8 = 0xC2;
const STRING_TERMINATOR: u8 = 0x9C;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Typed {
    Line(String),
    /// Given as soon as the limit is passed. The rest of that line is dropped.
    TooLong,
    Up,
    Down,
    EndOfInput,
}

/// How far into an escape sequence the input is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Escape {
    #[default]
    Outside,
    Begun,
    Intermediate,
    /// CSI or SS3: parameters, then a final byte.
    Parameters,
    /// OSC, DCS and the like, which run to a terminator.
    String,
}

#[derive(Default)]
pub(super) struct Editor {
    line: Vec<u8>,
    escape: Escape,
    previous: u8,
    overflowed: bool,
}

impl Editor {
    pub(super) fn feed(&mut self, byte: u8, limit: usize) -> Option<Typed> {
        let previous = std::mem::replace(&mut self.previous, byte);
        match (byte, self.escape) {
            (b'\n', _) if previous == b'\r' => None,
            (b'\r' | b'\n', _) => self.end_line(limit),
            (INTERRUPT, _) => {
                *self = Self::default();
                None
            }
            (0, _) => None,
            _ if self.overflowed => None,
            (ESCAPE, _) => {
                self.escape = Escape::Begun;
                None
            }
            (_, Escape::String) => {
                if byte == BELL || [previous, byte] == [C1_LEAD, STRING_TERMINATOR] {
                    self.escape = Escape::Outside;
                }
                None
            }
            (b' '..=b'~', Escape::Begun | Escape::Intermediate | Escape::Parameters) => self.continue_escape(byte),
            _ => {
                self.escape = Escape::Outside;
                self.edit(byte, limit)
            }
        }
    }

    /// The line so far, without a character that has only partly arrived.
    pub(super) fn text(&self) -> String {
        self.line.utf8_chunks().map(|chunk| chunk.valid()).collect()
    }

    #[cfg(test)]
    pub(super) fn held_bytes(&self) -> usize {
        self.line.len()
    }

    pub(super) fn replace(&mut self, line: &str) {
        self.line = line.into();
    }

    fn edit(&mut self, byte: u8, limit: usize) -> Option<Typed> {
        match byte {
            BACKSPACE | DELETE => self.erase_character(),
            ERASE_LINE => self.line.clear(),
            ERASE_WORD => {
                let space = self.line.trim_ascii_end().iter().rposition(|&b| b == b' ');
                self.line.truncate(space.map_or(0, |index| index + 1));
            }
            END_OF_INPUT if self.line.is_empty() => return Some(Typed::EndOfInput),
            b'\t' => return self.push(b' ', limit),
            ..b' ' => {}
            0x80..=0x9F if self.line.last() == Some(&C1_LEAD) => {
                // A C1 control means the same as ESC and a letter.
                self.line.pop();
                self.escape = Escape::Begun;
                return self.continue_escape(byte - 0x40);
            }
            _ => return self.push(byte, limit),
        }
        None
    }

    fn push(&mut self, byte: u8, limit: usize) -> Option<Typed> {
        if self.line.len() < limit {
            self.line.push(byte);
            return None;
        }
        self.line = Vec::new();
        self.overflowed = true;
        Some(Typed::TooLong)
    }

    fn erase_character(&mut self) {
        let tail = &self.line[self.line.len().saturating_sub(4)..];
        let length = match tail.utf8_chunks().last() {
            Some(chunk) if !chunk.invalid().is_empty() => chunk.invalid().len(),
            Some(chunk) => chunk.valid().chars().next_back().map_or(0, char::len_utf8),
            None => 0,
        };
        self.line.truncate(self.line.len() - length);
    }

    fn continue_escape(&mut self, byte: u8) -> Option<Typed> {
        let was = self.escape;
        self.escape = match (was, byte) {
            (Escape::Begun, b'[' | b'O') | (Escape::Parameters, ..b'@') => Escape::Parameters,
            (Escape::Begun, b']' | b'P' | b'X' | b'^' | b'_') => Escape::String,
            (Escape::Begun | Escape::Intermediate, ..b'0') => Escape::Intermediate,
            _ => Escape::Outside,
        };
        match (was, byte) {
            (Escape::Parameters, b'A') => Some(Typed::Up),
            (Escape::Parameters, b'B') => Some(Typed::Down),
            _ => None,
        }
    }

    fn end_line(&mut self, limit: usize) -> Option<Typed> {
        self.escape = Escape::Outside;
        let bytes = std::mem::take(&mut self.line);
        if std::mem::take(&mut self.overflowed) {
            return None;
        }
        let line = String::from_utf8_lossy(&bytes).into_owned();
        // A stray byte grows into a replacement character.
        Some(if line.len() > limit { Typed::TooLong } else { Typed::Line(line) })
    }
}
