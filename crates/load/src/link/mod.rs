//! A bot's end of a connection, reduced to plain text.

mod secure;
mod telnet;
mod web;

use std::net::SocketAddr;

use anyhow::{Context, Result, ensure};
use rustls::pki_types::CertificateDer;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;

/// How much searched text is kept: enough for a phrase cut in two, and to explain a failure.
const TAIL_BYTES: usize = 200;
const READ_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Transport {
    Telnet,
    Mccp2,
    Tls,
    Ssh,
    Web,
}

/// Where a server listens.
#[derive(Clone, Default)]
pub struct Doors {
    pub addresses: Vec<(Transport, SocketAddr)>,
    pub certificate: Option<CertificateDer<'static>>,
}

impl Doors {
    pub fn telnet(address: SocketAddr) -> Self {
        Self { addresses: vec![(Transport::Telnet, address)], certificate: None }
    }

    pub fn address(&self, transport: Transport) -> Result<SocketAddr> {
        let found = self.addresses.iter().find(|(offered, _)| *offered == transport);
        let (_, address) = found.with_context(|| format!("the server does not offer {transport:?}"))?;
        ensure!(address.ip().is_loopback(), "{address} is not a loopback address");
        Ok(*address)
    }
}

trait Stream: AsyncRead + AsyncWrite + Unpin {}

impl<T: AsyncRead + AsyncWrite + Unpin> Stream for T {}

trait Codec {
    fn encode(&mut self, line: &str) -> Result<Vec<u8>>;
    /// Appends the plain text in `input` to `text`, and returns what must be sent back.
    fn decode(&mut self, input: &[u8], text: &mut Vec<u8>) -> Result<Vec<u8>>;
}

pub struct Link {
    stream: Box<dyn Stream>,
    codec: Box<dyn Codec>,
    input: Vec<u8>,
    text: Vec<u8>,
}

impl Link {
    pub async fn open(doors: &Doors, transport: Transport) -> Result<Self> {
        let address = doors.address(transport)?;
        let socket = TcpStream::connect(address).await?;
        socket.set_nodelay(true)?;
        let stream: Box<dyn Stream> = match transport {
            Transport::Telnet | Transport::Mccp2 => Box::new(socket),
            Transport::Tls => Box::new(secure::tls(socket, doors).await?),
            Transport::Ssh => Box::new(secure::ssh(socket).await?),
            Transport::Web => Box::new(web::upgrade(socket, address).await?),
        };
        let codec: Box<dyn Codec> = match transport {
            Transport::Web => Box::new(web::Web::new()),
            _ => Box::new(telnet::Telnet::new(transport == Transport::Mccp2)),
        };
        Ok(Self { stream, codec, input: Vec::with_capacity(READ_BYTES), text: Vec::new() })
    }

    pub async fn send(&mut self, line: &str) -> Result<()> {
        let bytes = self.codec.encode(line)?;
        self.write(&bytes).await
    }

    async fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.stream.write_all(bytes).await?;
        Ok(self.stream.flush().await?)
    }

    /// Waits for input, and loses none if it is cancelled. `decode` must follow.
    pub async fn read(&mut self) -> Result<()> {
        let count = self.stream.read_buf(&mut self.input).await?;
        ensure!(count > 0, "the server hung up after {:?}", self.text());
        Ok(())
    }

    /// Turns what was read into text, and returns how many bytes it took on the wire.
    pub async fn decode(&mut self) -> Result<usize> {
        let (count, replies) = (self.input.len(), self.codec.decode(&self.input, &mut self.text)?);
        self.input.clear();
        if !replies.is_empty() {
            self.write(&replies).await?;
        }
        Ok(count)
    }

    /// Drops the text up to the end of one of `phrases`, so that no output counts twice. False if none is there.
    pub fn take(&mut self, phrases: &[&str]) -> bool {
        let end = self.end_of(phrases);
        self.text.drain(..end.unwrap_or(self.text.len().saturating_sub(TAIL_BYTES)));
        end.is_some()
    }

    /// Waits for one of `phrases`, and returns the text up to its end.
    pub async fn expect(&mut self, phrases: &[&str]) -> Result<String> {
        loop {
            if let Some(end) = self.end_of(phrases) {
                return Ok(String::from_utf8_lossy(self.text.drain(..end).as_slice()).into_owned());
            }
            self.read().await?;
            self.decode().await?;
        }
    }

    pub fn forget(&mut self) {
        self.text.clear();
    }

    /// The end of what has come and not been taken.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.text[self.text.len().saturating_sub(TAIL_BYTES)..]).into_owned()
    }

    fn end_of(&self, phrases: &[&str]) -> Option<usize> {
        phrases.iter().find_map(|phrase| Some(memchr::memmem::find(&self.text, phrase.as_bytes())? + phrase.len()))
    }
}
