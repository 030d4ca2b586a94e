//! Accepts sockets, and takes each through its handshake or turns it away.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use socket2::{Domain, SockRef, Socket, TcpKeepalive, Type};
use thoi_ports::{Client, Transport};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;

use super::gate::Refusal;
use super::stream::Stream;
use super::{Entrant, Lobby, Seat, http, ssh, tls};
use crate::protocol::Telnet;
use crate::{Address, NetConfig, NetError, Service};

/// The system lowers this to its own maximum.
const BACKLOG: i32 = 65_535;
/// Left to itself, the kernel would keep megabytes for each client that does not read.
const SEND_BUFFER_BYTES: usize = 128 * 1024;
const KEEPALIVE: TcpKeepalive =
    TcpKeepalive::new().with_time(Duration::from_secs(60)).with_interval(Duration::from_secs(15)).with_retries(6);
const ACCEPT_RETRY: Duration = Duration::from_millis(100);
/// Past this many refusals under way, the next socket is closed without a word.
const MOST_REFUSALS: usize = 16;
const REFUSAL_TIME: Duration = Duration::from_secs(2);

#[derive(Clone)]
enum Handshake {
    None,
    Tls(TlsAcceptor),
    Ssh(Arc<russh::server::Config>),
}

pub(super) struct Listener {
    address: Address,
    socket: TcpListener,
    handshake: Handshake,
}

impl Listener {
    pub(super) fn bind_all(config: &NetConfig) -> Result<Vec<Self>, NetError> {
        let wanted = [
            (Service::Telnet, config.telnet.listen),
            (Service::TelnetTls, config.telnet_tls.listen),
            (Service::Ssh, config.ssh.listen),
            (Service::Http, config.http.listen),
            (Service::Https, config.https.listen),
        ];
        wanted.into_iter().filter_map(|(service, socket)| Some(Self::bind(service, socket?, config))).collect()
    }

    fn bind(service: Service, socket: SocketAddr, config: &NetConfig) -> Result<Self, NetError> {
        let handshake = match service {
            Service::Telnet | Service::Http => Handshake::None,
            Service::TelnetTls => Handshake::Tls(tls::acceptor(service, &config.telnet_tls)?),
            Service::Https => Handshake::Tls(tls::acceptor(service, &config.https)?),
            Service::Ssh => Handshake::Ssh(ssh::configure(&config.ssh)?),
        };
        let listener = listen(socket).map_err(|cause| NetError::Listen { service, socket, cause })?;
        let socket = listener.local_addr()?;
        Ok(Self { address: Address { service, socket }, socket: listener, handshake })
    }

    pub(super) fn address(&self) -> Address {
        self.address
    }

    pub(super) async fn run(self, lobby: Arc<Lobby>) {
        let refusals = Arc::new(Semaphore::new(MOST_REFUSALS));
        let is_web = self.address.service.is_web();
        loop {
            let (socket, address) = self.accept().await;
            let is_proxy = is_web && lobby.site.trusts(address);
            let caller = Caller {
                admission: lobby.gate.admit((!is_proxy).then_some(address)),
                address,
                is_web,
                lobby: lobby.clone(),
            };
            let is_admitted = caller.admission.is_ok();
            let visit = caller.greet(socket, self.handshake.clone());
            if is_admitted {
                tokio::spawn(visit);
            } else if let Ok(turn) = refusals.clone().try_acquire_owned() {
                tokio::spawn(async move {
                    timeout(REFUSAL_TIME, visit).await.ok();
                    drop(turn);
                });
            }
        }
    }

    /// Outlasts any failure. With no descriptors left, callers wait in the backlog until some are freed.
    async fn accept(&self) -> (TcpStream, IpAddr) {
        let mut has_warned = false;
        loop {
            match self.socket.accept().await {
                Ok((socket, peer)) => return (socket, peer.ip().to_canonical()),
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    if !std::mem::replace(&mut has_warned, true) {
                        tracing::warn!(%error, listener = %self.address, "cannot accept; will keep trying");
                    }
                    sleep(ACCEPT_RETRY).await;
                }
            }
        }
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    socket.set_reuse_address(true)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

fn tune(socket: &TcpStream) -> io::Result<()> {
    let socket = SockRef::from(socket);
    socket.set_tcp_nodelay(true)?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    // Telnet's Synch sends one byte of a command as urgent data.
    socket.set_out_of_band_inline(true)?;
    socket.set_tcp_keepalive(&KEEPALIVE)
}

struct Caller {
    admission: Result<Seat, Refusal>,
    address: IpAddr,
    is_web: bool,
    lobby: Arc<Lobby>,
}

impl Caller {
    async fn greet(self, socket: TcpStream, handshake: Handshake) {
        let address = self.address;
        if let Err(error) = self.shake_hands(socket, handshake).await {
            tracing::debug!(%error, %address, "a connection failed");
        }
    }

    async fn shake_hands(self, socket: TcpStream, handshake: Handshake) -> io::Result<()> {
        tune(&socket)?;
        match handshake {
            Handshake::None => self.serve(socket).await,
            Handshake::Tls(acceptor) => {
                Box::pin(async {
                    let stream = timeout(self.lobby.limits.handshake_time(), acceptor.accept(socket));
                    self.serve(stream.await??).await
                })
                .await
            }
            Handshake::Ssh(config) => match self.admission {
                Ok(seat) => Box::pin(ssh::serve(socket, config, self.address, seat, &self.lobby)).await,
                Err(refusal) => refuse(socket, format!("{refusal}\r\n")).await,
            },
        }
    }

    async fn serve<S: Stream>(self, stream: S) -> io::Result<()> {
        match self.admission {
            Ok(seat) if self.is_web => Box::pin(http::serve(stream, self.address, seat, &self.lobby)).await,
            Ok(seat) => {
                let transport = if S::IS_TLS { Transport::TelnetTls } else { Transport::Telnet };
                let entrant = Entrant {
                    client: Client::new(transport, self.address),
                    protocol: Box::<Telnet>::default(),
                    seat,
                    read_ahead: Vec::new(),
                };
                self.lobby.hand_over(self.lobby.next_id(), stream.into_wire()?, entrant);
                Ok(())
            }
            Err(refusal) if self.is_web => refuse(stream, http::refusal_response(refusal)).await,
            Err(refusal) => refuse(stream, format!("{refusal}\r\n")).await,
        }
    }
}

async fn refuse(mut stream: impl Stream, message: String) -> io::Result<()> {
    stream.write_all(message.as_bytes()).await?;
    stream.shutdown().await?;
    // Closing with input unread would reset the socket and lose the message.
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await.map(drop)
}
