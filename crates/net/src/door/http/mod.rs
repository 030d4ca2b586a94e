//! One HTTP connection: its requests, and its upgrade to a WebSocket.

mod pages;
mod response;
mod trust;

use std::convert::Infallible;
use std::io;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, StatusCode, header};
use hyper_util::rt::{TokioIo, TokioTimer};
use thoi_ports::{Client, ColorSupport, Transport};
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tungstenite::handshake::server::create_response_with_body;

pub use pages::Assets;
pub(super) use response::refusal_response;
use response::{Response, plain};
use trust::Origin;

use super::stream::Stream;
use super::{Entrant, Lobby, Seat};
use crate::protocol::Web;
use crate::{AddressRange, NetConfig, NetError};

const HEADER_BYTES: usize = 32 * 1024;
const FOREIGN_ORIGIN: &str = "Pages from that site may not connect. The operator can list it in `allowed_origins`.";

type Request = hyper::Request<Incoming>;

pub(super) struct Site {
    assets: Assets,
    trusted_proxies: Vec<AddressRange>,
    allowed_origins: Vec<Origin>,
    public_metrics: bool,
    page_turns: Arc<Semaphore>,
}

impl Site {
    pub(super) fn new(config: &NetConfig, assets: Assets) -> Result<Self, NetError> {
        let origin = |text: &String| Origin::parse(text).ok_or_else(|| NetError::Origin(text.clone()));
        let turns = config.limits.waiting_pages.min(Semaphore::MAX_PERMITS);
        Ok(Self {
            assets,
            trusted_proxies: config.trusted_proxies.clone(),
            allowed_origins: config.allowed_origins.iter().map(origin).collect::<Result<_, _>>()?,
            public_metrics: config.public_metrics,
            page_turns: Arc::new(Semaphore::new(turns)),
        })
    }

    pub(super) fn trusts(&self, address: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|range| range.contains(address))
    }
}

pub(super) async fn serve<S: Stream>(stream: S, peer: IpAddr, seat: Seat, lobby: &Lobby) -> io::Result<()> {
    let visit = Visit { lobby, peer, is_tls: S::IS_TLS, state: Mutex::new(VisitState { seat, player: None }) };
    let respond = |request| async { Ok::<_, Infallible>(response::secured(visit.respond(request).await)) };
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(lobby.limits.handshake_time())
        .max_buf_size(HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service_fn(respond));
    // Hyper puts no time limit on writing, so the connection as a whole has one.
    let mut outcome = timeout(lobby.limits.stalled_time(), &mut connection).await;
    if outcome.is_err() {
        std::pin::Pin::new(&mut connection).graceful_shutdown();
        outcome = timeout(lobby.limits.handshake_time(), &mut connection).await;
    }
    outcome?.map_err(io::Error::other)?;
    let parts = connection.into_parts();
    let (stream, read_ahead) = (parts.io.into_inner(), parts.read_buf.to_vec());
    let state = visit.state.into_inner().unwrap_or_else(PoisonError::into_inner);
    if let Some(address) = state.player {
        let entrant = Entrant {
            client: web_client(address),
            protocol: Box::new(Web::new(lobby.limits.message_bytes)),
            seat: state.seat,
            read_ahead,
        };
        lobby.hand_over(lobby.next_id(), stream.into_wire()?, entrant);
    }
    Ok(())
}

fn web_client(address: IpAddr) -> Client {
    Client { color: Some(ColorSupport::Ansi256), utf8: Some(true), ..Client::new(Transport::WebSocket, address) }
}

struct Visit<'a> {
    lobby: &'a Lobby,
    peer: IpAddr,
    is_tls: bool,
    state: Mutex<VisitState>,
}

struct VisitState {
    seat: Seat,
    /// The player's address, once an upgrade has been agreed.
    player: Option<IpAddr>,
}

impl Visit<'_> {
    async fn respond(&self, request: Request) -> Response {
        if !matches!(*request.method(), Method::GET | Method::HEAD) {
            let mut response = plain(StatusCode::METHOD_NOT_ALLOWED, "Only GET and HEAD work here.");
            response::set(&mut response, header::ALLOW, "GET, HEAD");
            return response;
        }
        let (site, headers) = (&self.lobby.site, request.headers());
        let path = percent_encoding::percent_decode_str(request.uri().path()).decode_utf8_lossy();
        match &*path {
            "/ws" => self.upgrade(&request),
            "/health" => pages::health(self.lobby).await,
            "/metrics" if site.public_metrics || trust::is_local(self.peer, headers) => {
                pages::metrics(self.lobby).await
            }
            "/metrics" => plain(StatusCode::FORBIDDEN, "Metrics are for the server's own machine."),
            path if path.starts_with("/api/") => pages::api(path, self.lobby).await,
            path => pages::asset(path, headers, site.assets),
        }
    }

    fn upgrade(&self, request: &Request) -> Response {
        let (site, headers) = (&self.lobby.site, request.headers());
        if !trust::allows_origin(headers, self.is_tls, &site.allowed_origins) {
            return plain(StatusCode::FORBIDDEN, FOREIGN_ORIGIN);
        }
        let Ok(response) = create_response_with_body(request, Default::default) else {
            return plain(StatusCode::BAD_REQUEST, "This address takes only WebSocket connections.");
        };
        let address = trust::client_address(self.peer, headers, |address| site.trusts(address));
        let mut state = self.state();
        if let Err(refusal) = state.seat.assign(address) {
            return plain(response::refusal_status(refusal), &refusal.to_string());
        }
        state.player = Some(address);
        response
    }

    fn state(&self) -> MutexGuard<'_, VisitState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
