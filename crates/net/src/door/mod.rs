//! The thread that accepts connections, does their handshakes and serves pages.

mod gate;
mod host_key;
mod http;
mod listener;
mod ssh;
mod stream;
mod tls;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::JoinHandle;

use thoi_ports::{Client, SessionId};
use tokio::sync::oneshot;
use tokio::task::AbortHandle;

use gate::Gate;
pub(crate) use gate::Seat;
pub use http::Assets;
use http::Site;
use listener::Listener;

use crate::inbox::{Arrival, Inbox};
use crate::link::{Link, Wire};
use crate::protocol::Protocol;
use crate::{Address, NetConfig, NetError, NetLimits};

/// What every connection's task shares.
struct Lobby {
    limits: NetLimits,
    gate: Arc<Gate>,
    site: Site,
    inbox: Inbox,
    sessions_opened: AtomicU64,
}

/// A connection that is ready to become a session.
struct Entrant {
    client: Client,
    protocol: Box<dyn Protocol>,
    seat: Seat,
    read_ahead: Vec<u8>,
}

impl Lobby {
    fn next_id(&self) -> SessionId {
        SessionId(self.sessions_opened.fetch_add(1, Ordering::Relaxed) + 1)
    }

    fn hand_over(&self, id: SessionId, wire: Wire, entrant: Entrant) {
        let link = Link::new(id, entrant.client, wire, entrant.protocol, entrant.seat);
        self.inbox.post(Arrival::Link(Box::new(link), entrant.read_ahead));
    }
}

pub(crate) struct Door {
    addresses: Vec<Address>,
    gate: Arc<Gate>,
    listeners: Vec<AbortHandle>,
    /// The thread runs until the sender is dropped.
    thread: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Door {
    pub(crate) fn open(config: &NetConfig, assets: Assets, inbox: Inbox) -> Result<Self, NetError> {
        let gate = Arc::new(Gate::new(gate::within_descriptor_limit(config.limits)?));
        let lobby = Arc::new(Lobby {
            limits: config.limits,
            gate: gate.clone(),
            site: Site::new(config, assets)?,
            inbox,
            sessions_opened: AtomicU64::new(0),
        });
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let bound = {
            let _context = runtime.enter();
            Listener::bind_all(config)?
        };
        let addresses = bound.iter().map(Listener::address).collect();
        let listeners =
            bound.into_iter().map(|listener| runtime.spawn(listener.run(lobby.clone())).abort_handle()).collect();
        let (running, stopped) = oneshot::channel();
        let thread = std::thread::Builder::new().name("door".into());
        let thread = thread.spawn(move || runtime.block_on(stopped).unwrap_or_default())?;
        Ok(Self { addresses, gate, listeners, thread: Some((running, thread)) })
    }

    pub(crate) fn addresses(&self) -> &[Address] {
        &self.addresses
    }

    /// Connections now open, and those ever refused.
    pub(crate) fn counts(&self) -> (usize, u64) {
        self.gate.counts()
    }

    pub(crate) fn stop_listening(&self) {
        self.listeners.iter().for_each(AbortHandle::abort);
    }
}

impl Drop for Door {
    /// Waits for the thread, so that the ports are free afterwards.
    fn drop(&mut self) {
        if let Some((running, thread)) = self.thread.take() {
            drop(running);
            if thread.join().is_err() {
                tracing::error!("the network's thread panicked");
            }
        }
    }
}
