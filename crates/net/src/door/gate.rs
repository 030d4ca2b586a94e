//! Counts connections, in all and by address.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::NetLimits;

/// Kept back from connections, so that saving and refusing still work on a full server.
const SPARE_DESCRIPTORS: u64 = 128;

/// Raises the process's limit on open files, and lowers `connections` if that is not enough.
pub(super) fn within_descriptor_limit(mut limits: NetLimits) -> io::Result<NetLimits> {
    let wanted = (limits.connections as u64).saturating_add(SPARE_DESCRIPTORS);
    let allowed = rlimit::increase_nofile_limit(wanted)?;
    if allowed < wanted {
        limits.connections = (allowed - SPARE_DESCRIPTORS.min(allowed / 2)) as usize;
        tracing::warn!(
            "the system allows {allowed} open files, so {} connections at most; raise `ulimit -n` to {wanted} for more",
            limits.connections
        );
    }
    Ok(limits)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Refusal {
    #[error("The server is full. Please try again in a few minutes.")]
    Full,
    #[error("Too many connections are open from your address (the limit is {0}). Close one and try again.")]
    Address(usize),
}

#[derive(Default)]
struct Counts {
    total: usize,
    by_network: HashMap<IpAddr, usize>,
    refused: u64,
}

pub(super) struct Gate {
    limits: NetLimits,
    counts: Mutex<Counts>,
}

/// One connection's place in the counts, given back when dropped.
pub(crate) struct Seat {
    gate: Arc<Gate>,
    network: Option<IpAddr>,
}

impl Gate {
    pub(super) fn new(limits: NetLimits) -> Self {
        let counts = Mutex::default();
        Self { limits, counts }
    }

    /// A trusted proxy comes with no address: its clients are counted once they are known.
    pub(super) fn admit(self: &Arc<Self>, address: Option<IpAddr>) -> Result<Seat, Refusal> {
        let mut counts = self.lock();
        if counts.total >= self.limits.connections {
            counts.refused += 1;
            return Err(Refusal::Full);
        }
        counts.total += 1;
        drop(counts);
        let mut seat = Seat { gate: self.clone(), network: None };
        if let Some(address) = address {
            seat.assign(address)?;
        }
        Ok(seat)
    }

    pub(super) fn counts(&self) -> (usize, u64) {
        let counts = self.lock();
        (counts.total, counts.refused)
    }

    fn lock(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Seat {
    /// Counts this connection against `address`, unless it is counted already.
    pub(super) fn assign(&mut self, address: IpAddr) -> Result<(), Refusal> {
        let (None, Some(network)) = (self.network, network_of(address)) else {
            return Ok(());
        };
        let limit = self.gate.limits.connections_per_address;
        let mut counts = self.gate.lock();
        let count = counts.by_network.entry(network).or_default();
        if *count >= limit {
            counts.refused += 1;
            return Err(Refusal::Address(limit));
        }
        *count += 1;
        self.network = Some(network);
        Ok(())
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut counts = self.gate.lock();
        counts.total -= 1;
        if let Some(network) = self.network
            && let Some(count @ 2..) = counts.by_network.remove(&network)
        {
            counts.by_network.insert(network, count - 1);
        }
    }
}

/// One household has a whole IPv6 /64. Loopback is not counted.
fn network_of(address: IpAddr) -> Option<IpAddr> {
    match address.to_canonical() {
        address if address.is_loopback() => None,
        IpAddr::V6(address) => Some(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()),
        address => Some(address),
    }
}
