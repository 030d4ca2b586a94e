//! Limits on guessing passwords and making accounts.
//!
//! Every count is tied to an address, so nobody can lock an account's owner out from elsewhere.

use std::net::{IpAddr, Ipv6Addr};

use rustc_hash::FxHashMap;

use crate::clock::Agenda;
use crate::prelude::*;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Tally {
    Guesses(IpAddr),
    GuessesAt(IpAddr, String),
    NewAccounts(IpAddr),
}

#[derive(Default)]
pub struct Throttle {
    counts: FxHashMap<Tally, u32>,
    expiries: Agenda<Tally>,
}

impl Throttle {
    pub fn count(&self, tally: &Tally) -> u32 {
        self.counts.get(tally).copied().unwrap_or(0)
    }

    /// A tally runs from its first mark until `expires`.
    pub fn add(&mut self, tally: Tally, expires: Tick) {
        if !self.counts.contains_key(&tally) {
            self.expiries.add(expires, tally.clone());
        }
        *self.counts.entry(tally).or_default() += 1;
    }

    pub fn forget_old(&mut self, now: Tick) {
        for tally in self.expiries.take_due(now) {
            self.counts.remove(&tally);
        }
    }
}

/// One household's address: an IPv6 user has a whole /64 to choose from.
pub fn origin(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) if !v6.is_loopback() => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        other => other,
    }
}
