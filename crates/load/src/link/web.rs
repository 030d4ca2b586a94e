//! The web client's protocol. Data messages are received and left unread.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::SocketAddr;

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tungstenite::client::IntoClientRequest;
use tungstenite::handshake::client::generate_request;
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Message, WebSocket};

use super::{Codec, READ_BYTES};

pub async fn upgrade(mut socket: TcpStream, address: SocketAddr) -> Result<TcpStream> {
    let (request, _key) = generate_request(format!("ws://{address}/ws").into_client_request()?)?;
    socket.write_all(&request).await?;
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        head.push(socket.read_u8().await?);
    }
    ensure!(head.starts_with(b"HTTP/1.1 101"), "no WebSocket: {}", String::from_utf8_lossy(&head));
    Ok(socket)
}

/// Stands in for the socket, which tungstenite cannot wait on.
#[derive(Default)]
struct Buffers {
    incoming: VecDeque<u8>,
    outgoing: Vec<u8>,
}

impl Read for Buffers {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.incoming.is_empty() { Err(ErrorKind::WouldBlock.into()) } else { self.incoming.read(into) }
    }
}

impl Write for Buffers {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Write::write(&mut self.outgoing, bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Web(WebSocket<Buffers>);

impl Web {
    pub fn new() -> Self {
        let config = WebSocketConfig::default().read_buffer_size(READ_BYTES);
        Self(WebSocket::from_raw_socket(Buffers::default(), Role::Client, Some(config)))
    }

    fn outgoing(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.0.get_mut().outgoing)
    }
}

impl Codec for Web {
    fn encode(&mut self, line: &str) -> Result<Vec<u8>> {
        self.0.send(Message::text(json!({"line": line}).to_string()))?;
        Ok(self.outgoing())
    }

    fn decode(&mut self, input: &[u8], text: &mut Vec<u8>) -> Result<Vec<u8>> {
        self.0.get_mut().incoming.extend(input);
        loop {
            match self.0.read() {
                Ok(Message::Text(message)) => append_text(&message, text)?,
                Ok(_) => {}
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                    return Ok(self.outgoing());
                }
                Err(error) => return Err(error.into()),
            }
        }
    }
}

fn append_text(message: &str, text: &mut Vec<u8>) -> Result<()> {
    for line in message.lines().filter(|line| !line.starts_with(r#"{"data""#)) {
        let object: Value = serde_json::from_str(line)?;
        if let Some(spans) = object["line"].as_array().or(object["prompt"].as_array()) {
            text.extend(spans.iter().filter_map(|span| span.as_str().or(span["t"].as_str())).flat_map(str::bytes));
            text.push(b'\n');
        }
    }
    Ok(())
}
