//! Which options are on. Only a change of state is answered, so negotiation cannot loop.

use super::codec::option::{CHARSET, EOR, GMCP, MCCP2, MSDP, MSSP, NAWS, TTYPE};
use super::codec::{DO, DONT, IAC, WILL, WONT};

/// SGA is left out on purpose: it would put telnet into character mode.
const OFFERS: [(u8, u8); 8] =
    [(DO, TTYPE), (DO, NAWS), (WILL, EOR), (WILL, CHARSET), (WILL, MSDP), (WILL, MSSP), (WILL, MCCP2), (WILL, GMCP)];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Offered,
    On,
    Off,
}

#[derive(Default)]
pub(super) struct Options([State; OFFERS.len()]);

impl Options {
    pub(super) fn offer(out: &mut Vec<u8>) {
        out.extend(OFFERS.iter().flat_map(|&(verb, option)| [IAC, verb, option]));
    }

    pub(super) fn is_on(&self, option: u8) -> bool {
        let mut offers = OFFERS.iter().zip(self.0);
        offers.any(|(offer, state)| offer.1 == option && state == State::On)
    }

    /// Answers the client, and says whether the option has just gone on or off.
    pub(super) fn negotiate(&mut self, verb: u8, option: u8, available: bool, out: &mut Vec<u8>) -> Option<bool> {
        let (agree, refuse) = if matches!(verb, DO | DONT) { (WILL, WONT) } else { (DO, DONT) };
        let wanted = matches!(verb, DO | WILL);
        let mut answer = |verb| out.extend_from_slice(&[IAC, verb, option]);
        let Some(index) = OFFERS.iter().position(|&offer| offer == (agree, option)) else {
            if wanted {
                answer(refuse);
            }
            return None;
        };
        let was = self.0[index];
        let is_on = wanted && (available || was == State::On);
        self.0[index] = if is_on { State::On } else { State::Off };
        match (was, is_on) {
            (State::Off, true) => answer(agree),
            (_, false) if wanted || was == State::On => answer(refuse),
            _ => {}
        }
        (is_on != (was == State::On)).then_some(is_on)
    }
}
