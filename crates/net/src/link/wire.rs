//! Moves a link's bytes, through TLS if it has any, with one system call each way.

use std::io::{self, ErrorKind, Read, Write};
use std::net::Shutdown;

use mio::net::TcpStream;
use mio::{Interest, Registry, Token};
use rustls::ServerConnection;

use super::Pipe;

const READ_BYTES: usize = 4096;

#[cfg(target_os = "linux")]
const INTEREST: Interest = Interest::READABLE.add(Interest::WRITABLE).add(Interest::PRIORITY);
#[cfg(not(target_os = "linux"))]
const INTEREST: Interest = Interest::READABLE.add(Interest::WRITABLE);

/// Scratch space for all links, so that an idle one holds none.
pub(super) struct Buffers {
    received: Vec<u8>,
    decrypted: Vec<u8>,
    encrypted: Vec<u8>,
}

impl Default for Buffers {
    fn default() -> Self {
        Self { received: vec![0; READ_BYTES], decrypted: Vec::new(), encrypted: Vec::new() }
    }
}

/// What a read found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flow {
    Empty,
    /// Less than was asked for, so there is no need to ask again.
    Short,
    Full,
    Ended,
}

enum Carrier {
    Socket(TcpStream),
    Pipe(Pipe),
}

impl Carrier {
    fn read(&mut self, buffer: &mut [u8]) -> (usize, Flow) {
        let result = match self {
            Self::Socket(socket) => socket.read(buffer),
            Self::Pipe(pipe) => return pipe.read(buffer),
        };
        match result {
            Ok(count) if count == buffer.len() => (count, Flow::Full),
            Ok(count @ 1..) => (count, Flow::Short),
            Err(error) if error.kind() == ErrorKind::WouldBlock => (0, Flow::Empty),
            Ok(0) | Err(_) => (0, Flow::Ended),
        }
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            _ if bytes.is_empty() => Ok(0),
            Self::Pipe(pipe) => pipe.write(bytes),
            Self::Socket(socket) => match socket.write(bytes) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(0),
                result => result,
            },
        }
    }
}

pub(crate) struct Wire {
    carrier: Carrier,
    tls: Option<Box<ServerConnection>>,
    /// What the carrier has not taken yet.
    backlog: Vec<u8>,
}

impl Wire {
    pub(crate) fn socket(socket: std::net::TcpStream, mut tls: Option<Box<ServerConnection>>) -> Self {
        if let Some(tls) = &mut tls {
            // Everything moves on to the backlog, which has its own limit.
            tls.set_buffer_limit(None);
        }
        Self { carrier: Carrier::Socket(TcpStream::from_std(socket)), tls, backlog: Vec::new() }
    }

    pub(crate) fn pipe(pipe: Pipe) -> Self {
        Self { carrier: Carrier::Pipe(pipe), tls: None, backlog: Vec::new() }
    }

    pub(super) fn is_socket(&self) -> bool {
        matches!(self.carrier, Carrier::Socket(_))
    }

    pub(super) fn waiting_bytes(&self) -> usize {
        self.backlog.len()
    }

    pub(super) fn register(&mut self, registry: &Registry, token: Token) -> io::Result<()> {
        match &mut self.carrier {
            Carrier::Socket(socket) => registry.register(socket, token, INTEREST),
            Carrier::Pipe(_) => Ok(()),
        }
    }

    pub(super) fn read<'a>(&mut self, buffers: &'a mut Buffers) -> (&'a [u8], Flow) {
        let (count, flow) = self.carrier.read(&mut buffers.received);
        let received = &buffers.received[..count];
        let Some(tls) = &mut self.tls else {
            return (received, flow);
        };
        buffers.decrypted.clear();
        match decrypt(tls, received, &mut buffers.decrypted) {
            Ok(()) => (&buffers.decrypted, flow),
            Err(_) => (&buffers.decrypted, Flow::Ended),
        }
    }

    /// Writes the backlog and then `bytes`, keeps what does not fit, and counts what did.
    pub(super) fn write(&mut self, bytes: &[u8], is_last: bool, buffers: &mut Buffers) -> io::Result<usize> {
        let bytes = match &mut self.tls {
            Some(tls) => encrypt(tls, bytes, is_last, &mut buffers.encrypted)?,
            None => bytes,
        };
        if self.backlog.is_empty() {
            let written = self.carrier.write(bytes)?;
            self.backlog.extend_from_slice(&bytes[written..]);
            return Ok(written);
        }
        self.backlog.extend_from_slice(bytes);
        let written = self.carrier.write(&self.backlog)?;
        self.backlog.drain(..written);
        if self.backlog.is_empty() {
            self.backlog = Vec::new();
        }
        Ok(written)
    }

    /// Tells the far end that there is no more output.
    pub(super) fn finish(&mut self) {
        match &mut self.carrier {
            // If this fails the socket is dead, which the next read reports.
            Carrier::Socket(socket) => drop(socket.shutdown(Shutdown::Write)),
            Carrier::Pipe(pipe) => pipe.finish(),
        }
    }
}

/// Fails when the stream is broken or over.
fn decrypt(tls: &mut ServerConnection, mut received: &[u8], plain: &mut Vec<u8>) -> io::Result<()> {
    loop {
        let state = tls.process_new_packets().map_err(io::Error::other)?;
        let start = plain.len();
        plain.resize(start + state.plaintext_bytes_to_read(), 0);
        tls.reader().read_exact(&mut plain[start..])?;
        if state.peer_has_closed() {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        if received.is_empty() {
            return Ok(());
        }
        tls.read_tls(&mut received)?;
    }
}

fn encrypt<'a>(
    tls: &mut ServerConnection,
    plain: &[u8],
    is_last: bool,
    encrypted: &'a mut Vec<u8>,
) -> io::Result<&'a [u8]> {
    encrypted.clear();
    tls.writer().write_all(plain)?;
    if is_last {
        tls.send_close_notify();
    }
    while tls.wants_write() {
        tls.write_tls(encrypted)?;
    }
    Ok(encrypted)
}
