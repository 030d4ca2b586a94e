//! Strips telnet commands and ANSI escapes, and refuses every option but, if asked, MCCP2.

use std::io::Write;

use anyhow::Result;
use flate2::write::ZlibDecoder;

use super::Codec;

const ESCAPE: u8 = 27;
const MCCP2: u8 = 86;
const SE: u8 = 240;
const SB: u8 = 250;
const WILL: u8 = 251;
const WONT: u8 = 252;
const DO: u8 = 253;
const DONT: u8 = 254;
const IAC: u8 = 255;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Text,
    Iac,
    Verb(u8),
    Sub(u8),
    SubIac(u8),
    Escape,
    Csi,
}

pub struct Telnet {
    state: State,
    wants_compression: bool,
    inflater: Option<Box<ZlibDecoder<Vec<u8>>>>,
}

impl Telnet {
    pub fn new(wants_compression: bool) -> Self {
        Self { state: State::Text, wants_compression, inflater: None }
    }

    /// Stops where compression begins, and returns what lies beyond.
    fn filter<'a>(&mut self, mut input: &'a [u8], text: &mut Vec<u8>, replies: &mut Vec<u8>) -> &'a [u8] {
        use State::*;
        loop {
            if self.state == Text {
                let plain = memchr::memchr2(IAC, ESCAPE, input).unwrap_or(input.len());
                text.extend(input.split_off(..plain).unwrap_or_default());
            }
            let Some(&byte) = input.split_off_first() else { return input };
            match (self.state, byte) {
                (Verb(WILL), MCCP2) if self.wants_compression => replies.extend([IAC, DO, byte]),
                (Verb(WILL), _) => replies.extend([IAC, DONT, byte]),
                (Verb(DO), _) => replies.extend([IAC, WONT, byte]),
                (SubIac(MCCP2), SE) => {
                    (self.state, self.inflater) = (Text, Some(ZlibDecoder::new(Vec::new()).into()));
                    return input;
                }
                _ => {}
            }
            self.state = match (self.state, byte) {
                (Text, IAC) => Iac,
                (Text, ESCAPE) => Escape,
                (Iac, SB..=DONT) => Verb(byte),
                (Verb(SB), option) => Sub(option),
                (Sub(option), IAC) => SubIac(option),
                (SubIac(_), SE) => Text,
                (Sub(option) | SubIac(option), _) => Sub(option),
                (Escape, b'[') | (Csi, 0x20..=0x3f) => Csi,
                _ => Text,
            };
        }
    }
}

impl Codec for Telnet {
    fn encode(&mut self, line: &str) -> Result<Vec<u8>> {
        Ok([line, "\r\n"].concat().into_bytes())
    }

    fn decode(&mut self, mut input: &[u8], text: &mut Vec<u8>) -> Result<Vec<u8>> {
        let mut replies = Vec::new();
        if self.inflater.is_none() {
            input = self.filter(input, text, &mut replies);
        }
        if let Some(inflater) = &mut self.inflater {
            inflater.write_all(input)?;
            inflater.flush()?;
            let inflated = std::mem::take(inflater.get_mut());
            self.filter(&inflated, text, &mut replies);
        }
        Ok(replies)
    }
}

#[cfg(test)]
mod tests {
    use flate2::write::ZlibEncoder;

    use super::*;

    #[test]
    fn the_text_is_the_same_however_the_stream_is_split() {
        let plain = b"a\xff\xfb\xc9\x1b[1;31mb\xff\xfa\xc9x\xff\xff\xff\xf0\xff\xfb\x56\xff\xfa\x56\xff\xf0";
        let mut stream = ZlibEncoder::new(plain.to_vec(), flate2::Compression::fast());
        stream.write_all(b"\xff\xfd\x18c\r\n\xff\xf9").and_then(|()| stream.flush()).unwrap();
        for size in 1..=stream.get_ref().len() {
            let (mut telnet, mut text) = (Telnet::new(true), Vec::new());
            let chunks = stream.get_ref().chunks(size);
            let replies: Vec<u8> = chunks.flat_map(|chunk| telnet.decode(chunk, &mut text).unwrap()).collect();
            assert_eq!(text, b"abc\r\n");
            assert_eq!(replies, b"\xff\xfe\xc9\xff\xfd\x56\xff\xfc\x18");
        }
    }
}
