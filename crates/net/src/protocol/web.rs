//! The web client's protocol: WebSocket text messages with one JSON object on each line.

use std::io::{self, ErrorKind, Read, Write};

use serde::Deserialize;
use serde_json::Value;
use thoi_ports::{Frame, SessionEvent};
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{CloseCode, Control, Data, OpCode};
use tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};
use tungstenite::{Error, Message};

use super::editor::Editor;
use super::{Exchange, PING, Protocol, WindowSize};

const READ_BUFFER_BYTES: usize = 256;
const NOT_UNDERSTOOD: &str =
    r#"That message was not understood. Send text with one JSON object a line, like {"line":"look"}."#;

#[derive(Deserialize)]
struct Request {
    line: Option<String>,
    size: Option<(u32, u32)>,
    data: Option<String>,
    #[serde(default)]
    body: Value,
}

pub(crate) struct Web {
    /// Used only to read: its write buffer would stay as large as the largest message sent.
    reader: WebSocketContext,
    close_code: CloseCode,
}

impl Web {
    pub(crate) fn new(message_bytes: usize) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_frame_size(Some(message_bytes))
            .max_message_size(Some(message_bytes));
        Self { reader: WebSocketContext::new(Role::Server, Some(config)), close_code: CloseCode::Normal }
    }

    fn fail(&mut self, error: &Error, exchange: &mut Exchange) {
        self.close_code = CloseCode::Protocol;
        if matches!(error, Error::Capacity(_)) {
            self.close_code = CloseCode::Size;
            exchange.refuse_long_message();
        }
        exchange.peer.frames.push(Frame::Close);
    }
}

impl Protocol for Web {
    fn receive(&mut self, mut input: &[u8], exchange: &mut Exchange) {
        loop {
            let mut stream = Memory { input: &mut input, output: &mut exchange.peer.replies };
            match self.reader.read(&mut stream) {
                Ok(Message::Text(text)) => {
                    let requests = text.lines().filter(|line| !line.is_empty());
                    if requests.filter(|line| obey(line, exchange).is_none()).count() > 0 {
                        exchange.peer.notice(NOT_UNDERSTOOD);
                    }
                }
                Ok(Message::Binary(_)) => exchange.peer.notice(NOT_UNDERSTOOD),
                Ok(_) => {}
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => return,
                Err(error) => return self.fail(&error, exchange),
            }
        }
    }

    fn encode(&mut self, frames: &[Frame], out: &mut Vec<u8>) {
        if !self.reader.can_write() {
            return;
        }
        let length = frames.iter().flat_map(pieces).map(str::len).sum();
        if length > 0 {
            write_header(OpCode::Data(Data::Text), length, out);
            for piece in frames.iter().flat_map(pieces) {
                out.extend_from_slice(piece.as_bytes());
            }
        }
        if frames.last() == Some(&Frame::Close) {
            let code = u16::from(self.close_code).to_be_bytes();
            write_header(OpCode::Control(Control::Close), code.len(), out);
            out.extend_from_slice(&code);
        }
    }
}

/// `None` if it is not a request.
fn obey(json: &str, exchange: &mut Exchange) -> Option<()> {
    let request: Request = serde_json::from_str(json).ok()?;
    if let Some(line) = request.line {
        let mut editor = Editor::default();
        let ending = (!line.ends_with('\n')).then_some(b'\n');
        for byte in line.bytes().chain(ending) {
            if let Some(typed) = editor.feed(byte, exchange.line_limit()) {
                exchange.submit(typed);
            }
        }
    } else if let Some((columns, rows)) = request.size {
        exchange.learn(|client| WindowSize { columns, rows }.apply(client));
    } else {
        let (name, body) = (request.data?, request.body);
        if name.eq_ignore_ascii_case(PING) {
            let json = String::new();
            exchange.peer.frames.push(Frame::Data { name: PING, json });
        } else {
            exchange.emit(SessionEvent::Data { name, body });
        }
    }
    Some(())
}

fn pieces(frame: &Frame) -> [&str; 5] {
    let text = match frame {
        Frame::Data { name, json } => {
            let body = if json.is_empty() { "null" } else { json };
            return ["{\"data\":\"", name, "\",\"body\":", body, "}\n"];
        }
        Frame::Text(text) | Frame::Prompt(text) => text,
        Frame::HideInput(true) => "{\"hide\":true}\n",
        Frame::HideInput(false) => "{\"hide\":false}\n",
        Frame::Close => "",
    };
    [text, "", "", "", ""]
}

fn write_header(opcode: OpCode, length: usize, out: &mut Vec<u8>) {
    let header = FrameHeader { opcode, ..FrameHeader::default() };
    header.format(length as u64, out).expect("a Vec takes any write");
}

/// Shows bytes that have been read already as a non-blocking stream.
struct Memory<'a, 'b> {
    input: &'a mut &'b [u8],
    output: &'a mut Vec<u8>,
}

impl Read for Memory<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.input.is_empty() {
            return Err(ErrorKind::WouldBlock.into());
        }
        self.input.read(buffer)
    }
}

impl Write for Memory<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
