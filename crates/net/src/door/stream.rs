//! An accepted socket, with or without TLS.

use std::io;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio_rustls::server::TlsStream;

use crate::link::Wire;

pub(super) trait Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static {
    const IS_TLS: bool;

    /// Takes the socket off this thread's runtime, for the reactor.
    fn into_wire(self) -> io::Result<Wire>;
}

impl Stream for TcpStream {
    const IS_TLS: bool = false;

    fn into_wire(self) -> io::Result<Wire> {
        Ok(Wire::socket(self.into_std()?, None))
    }
}

impl Stream for TlsStream<TcpStream> {
    const IS_TLS: bool = true;

    fn into_wire(self) -> io::Result<Wire> {
        let (socket, tls) = self.into_inner();
        Ok(Wire::socket(socket.into_std()?, Some(Box::new(tls))))
    }
}
