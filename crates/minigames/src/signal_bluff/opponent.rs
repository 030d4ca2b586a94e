//! How the system plays. It is given the number of the player's dice, never their faces.

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::Move;
use super::dice::{Bid, Hand, WILD};

const BLUFF_CHANCE: f64 = 0.25;
/// A bluff must be at least this likely to be true anyway.
const BLUFF_FLOOR: f64 = 0.5;
/// A bid this many times the estimate is called without further thought.
const INCREDIBLE: f64 = 1.5;

#[derive(Debug)]
pub(super) struct Opponent {
    /// The chance of miscounting its own hand by one when it judges a bid.
    slip_chance: f64,
    /// How far it takes a bid as a sign that the player holds that face, from 0 to 1.
    insight: f64,
}

/// What the system knows.
pub(super) struct Seat<'a> {
    pub hand: &'a Hand,
    pub unknown_dice: u32,
    pub standing: Option<Bid>,
}

impl Opponent {
    pub fn for_level(level: u32) -> Opponent {
        let sharpness = f64::from(level.clamp(40, 99) - 40) / 59.0;
        Opponent { slip_chance: 0.18 - 0.16 * sharpness, insight: 0.25 + 0.55 * sharpness }
    }

    pub fn decide(&self, seat: &Seat, rng: &mut ChaCha8Rng) -> Move {
        let Some(bid) = seat.standing else {
            return Move::Bid(opening(seat, rng));
        };
        let held = self.count_own(seat.hand, bid.face, rng);
        let estimate = f64::from(held) + f64::from(seat.unknown_dice) / 3.0;
        if f64::from(bid.quantity) > INCREDIBLE * estimate {
            return Move::Call;
        }
        let holds = self.chance(seat, bid, held);
        let one_more = Bid { quantity: bid.quantity + 1, ..bid };
        let exact = holds - self.chance(seat, one_more, held);
        let call = 1.0 - holds;
        match self.raise(seat, rng) {
            Some((raise, safety)) if safety >= call.max(exact) => Move::Bid(raise),
            _ if exact > call => Move::Exact,
            _ => Move::Call,
        }
    }

    fn count_own(&self, hand: &Hand, face: u32, rng: &mut ChaCha8Rng) -> u32 {
        let held = hand.matching(face);
        if rng.random_bool(self.slip_chance) {
            held.saturating_add_signed(if rng.random() { 1 } else { -1 })
        } else {
            held
        }
    }

    /// The chance that a bid holds, given how many matches the system has itself.
    fn chance(&self, seat: &Seat, bid: Bid, held: u32) -> f64 {
        let needed = bid.quantity.saturating_sub(held);
        let blind = at_least(needed, seat.unknown_dice, bid.face);
        if seat.standing.is_none_or(|named| named.face != bid.face) {
            return blind;
        }
        let trusting = at_least(needed.saturating_sub(1), seat.unknown_dice - 1, bid.face);
        blind + self.insight * (trusting - blind)
    }

    /// The raise it would make, and the chance that the raise is true.
    fn raise(&self, seat: &Seat, rng: &mut ChaCha8Rng) -> Option<(Bid, f64)> {
        let mut raises: Vec<(Bid, f64)> = (2..=6)
            .map(|face| Bid::lowest(face, seat.standing).max(modest_bid(seat, face)))
            .filter(|bid| bid.quantity <= seat.hand.size() + seat.unknown_dice)
            .map(|bid| (bid, self.chance(seat, bid, seat.hand.matching(bid.face))))
            .collect();
        raises.shuffle(rng);
        let bluff = raises.iter().find(|(_, safety)| *safety >= BLUFF_FLOOR);
        let safest = raises.iter().max_by(|a, b| a.1.total_cmp(&b.1));
        let bluffing = rng.random_bool(BLUFF_CHANCE);
        bluff.filter(|_| bluffing).or(safest).copied()
    }
}

fn opening(seat: &Seat, rng: &mut ChaCha8Rng) -> Bid {
    let mut faces = [2, 3, 4, 5, 6];
    faces.shuffle(rng);
    if !rng.random_bool(BLUFF_CHANCE) {
        faces.sort_by_key(|&face| std::cmp::Reverse(seat.hand.matching(face)));
    }
    let mut bid = modest_bid(seat, faces[0]);
    bid.quantity += u32::from(seat.unknown_dice >= 3 && rng.random());
    bid
}

/// A little under what it expects. Starting from here spares the player a crawl up from one.
fn modest_bid(seat: &Seat, face: u32) -> Bid {
    let expected = seat.hand.matching(face) + seat.unknown_dice / 3;
    let quantity = expected.saturating_sub(1).max(1);
    Bid { quantity, face }
}

/// The chance that at least `needed` of some unseen dice count as a face.
fn at_least(needed: u32, dice: u32, face: u32) -> f64 {
    let each = if face == WILD { 1.0 / 6.0 } else { 1.0 / 3.0 };
    match (needed, dice) {
        (0, _) => 1.0,
        _ if needed > dice => 0.0,
        _ => each * at_least(needed - 1, dice - 1, face) + (1.0 - each) * at_least(needed, dice - 1, face),
    }
}
