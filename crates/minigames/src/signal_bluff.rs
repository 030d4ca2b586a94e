//! Signal Bluff: Liar's Dice against the system.

mod dice;
mod opponent;

use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use serde_json::{Value, json};
use thoi_text::{Layout, Text, text};

use crate::Turn;
use crate::puzzle::Puzzle;
use crate::style::{GREEN, Noun, RED, TITLE, button};
use dice::{Bid, FACES, Hand, WILD};
use opponent::{Opponent, Seat};

const DICE: u32 = 5;
const DIE: Noun = Noun("die", "dice");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    Bid(Bid),
    Call,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Side {
    You,
    System,
}

impl Side {
    fn other(self) -> Side {
        match self {
            Side::You => Side::System,
            Side::System => Side::You,
        }
    }

    /// "You bid" or "The system bids".
    fn does(self, verb: &str) -> Text {
        match self {
            Side::You => text!["You ", verb],
            Side::System => text!["The system ", verb, "s"],
        }
    }
}

/// How a cycle ended, with both hands face up.
#[derive(Debug, Serialize)]
struct Showdown {
    caller: Side,
    exact: bool,
    bid: Bid,
    count: u32,
    right: bool,
    hand: Hand,
    system_hand: Hand,
}

#[derive(Debug)]
pub(crate) struct SignalBluff {
    opponent: Opponent,
    cycle: u32,
    /// By `Side`. A count changes at a showdown, and its hand at the next roll.
    dice: [u32; 2],
    hands: [Hand; 2],
    /// On the player's turn this is always the system's.
    bid: Option<Bid>,
    last: Option<Showdown>,
    flawless: bool,
}

impl SignalBluff {
    fn dice_in_play(&self) -> u32 {
        self.dice.iter().sum()
    }

    fn lowest_raise(&self) -> Option<Bid> {
        let raises = (1..=6).map(|face| Bid::lowest(face, self.bid));
        raises.filter(|b| b.quantity <= self.dice_in_play()).min()
    }

    fn options(&self) -> Text {
        let raise = self.lowest_raise().map(|bid| {
            let command = button(format!("bid {} {}", bid.quantity, bid.face));
            text![command, " and up"]
        });
        let challenges = [button("call"), text!["say ", button("exact")]];
        let options = challenges.into_iter().filter(|_| self.bid.is_some());
        text!["You can ", Text::list(options.chain(raise), "or"), "."]
    }

    fn heading(&self) -> Text {
        let [yours, theirs] = self.dice;
        let cycle = TITLE.paint(text!["Cycle ", self.cycle]);
        text![cycle, ". You have ", DIE.count(yours), ", the system ", theirs, "."]
    }

    fn read_bid(&self, words: &[&str]) -> Result<Move, Text> {
        let refuse = |fault: Text| Err(text![fault, " ", self.options()]);
        let numbers = match words {
            [quantity, face] => quantity.parse().ok().zip(read_face(face)),
            _ => None,
        };
        let Some((quantity @ 1.., face @ 1..=6)) = numbers else {
            return refuse(text!["A bid is a quantity, then a face from 1 to 6."]);
        };
        let bid = Bid { quantity, face };
        match self.bid {
            _ if quantity > self.dice_in_play() => refuse(text!["Only ", self.dice_in_play(), " dice are in play."]),
            Some(standing) if bid <= standing => refuse(text!["That does not beat ", standing.show(), "."]),
            _ => Ok(Move::Bid(bid)),
        }
    }

    /// Makes either side's move, and says whether it ended the cycle.
    fn act(&mut self, side: Side, chosen: Move, layout: Layout, out: &mut Text) -> bool {
        if let Move::Bid(bid) = chosen {
            self.bid = Some(bid);
            return false;
        }
        if let Some(bid) = self.bid.take() {
            let showdown = self.showdown(side, bid, chosen == Move::Exact);
            out.line(showdown.reveal(layout));
            out.line(self.settle(&showdown));
            self.last = Some(showdown);
        }
        true
    }

    fn system_acts(&mut self, layout: Layout, rng: &mut ChaCha8Rng, out: &mut Text) -> bool {
        let seat = Seat {
            hand: &self.hands[Side::System as usize],
            unknown_dice: self.dice[Side::You as usize],
            standing: self.bid,
        };
        let chosen = self.opponent.decide(&seat, rng);
        self.act(Side::System, chosen, layout, out)
    }

    fn showdown(&self, caller: Side, bid: Bid, exact: bool) -> Showdown {
        let [hand, system_hand] = self.hands.clone();
        let count = hand.matching(bid.face) + system_hand.matching(bid.face);
        let right = if exact { count == bid.quantity } else { count < bid.quantity };
        Showdown { caller, exact, bid, count, right, hand, system_hand }
    }

    fn settle(&mut self, showdown: &Showdown) -> Text {
        let caller = showdown.caller;
        let verdict = match (showdown.exact, showdown.right) {
            (true, true) => text!["Dead on! ", self.regain_die(caller)],
            (true, false) => text!["Not exact. ", self.lose_die(caller)],
            (false, true) => text!["The bid was false. ", self.lose_die(caller.other())],
            (false, false) => text!["The bid holds. ", self.lose_die(caller)],
        };
        let good_for_player = showdown.right == (caller == Side::You);
        text![if good_for_player { GREEN } else { RED }.paint(verdict)]
    }

    fn lose_die(&mut self, side: Side) -> Text {
        self.dice[side as usize] -= 1;
        self.flawless &= side == Side::System;
        text![side.does("lose"), " a die."]
    }

    fn regain_die(&mut self, side: Side) -> Text {
        if self.dice[side as usize] == DICE {
            return text![side.does("keep"), " all five dice."];
        }
        self.dice[side as usize] += 1;
        text![side.does("regain"), " a die."]
    }

    fn next_cycle(&mut self, mut out: Text, layout: Layout, rng: &mut ChaCha8Rng) -> Turn {
        match self.dice {
            [0, _] => {
                out.line(RED.paint("Your last fragment fades into noise."));
                Turn::lost(out)
            }
            [_, 0] => {
                out.line(GREEN.paint("The system has no signal left to lie with!"));
                let score = Noun("cycle", "cycles").fewest(self.cycle);
                Turn::won(out, self.flawless.into(), score)
            }
            dice => {
                self.cycle += 1;
                self.hands = dice.map(|count| Hand::roll(count, rng));
                out.line(self.heading());
                if self.cycle.is_multiple_of(2) {
                    self.system_acts(layout, rng, &mut out);
                }
                Turn::going(out)
            }
        }
    }
}

impl Showdown {
    fn reveal(&self, layout: Layout) -> Text {
        let (face, bid) = (self.bid.face, self.bid.show());
        let challenge = if self.exact { " exact on " } else { " " };
        let mut out = text![self.caller.does("call"), challenge, bid, "."];
        out.line(text!["You hold: ", self.hand.show(layout)]);
        out.line(text!["It holds: ", self.system_hand.show(layout)]);
        let wilds = self.hand.wilds_for(face) + self.system_hand.wilds_for(face);
        let naturals = FACES[face as usize - 1].count(self.count - wilds);
        out.line(text!["Count: ", naturals]);
        if face != WILD {
            out.push(text![" and ", wilds, " wild, ", self.count, " in all"]);
        }
        out.push(".");
        out
    }
}

fn read_face(word: &str) -> Option<u32> {
    let named = (1..).zip(FACES).find(|(_, n)| word == n.0 || word == n.1);
    named.map(|(face, _)| face).or(word.parse().ok())
}

impl Puzzle for SignalBluff {
    const KEY: &'static str = "signal_bluff";
    const TITLE: &'static str = "Signal Bluff";
    const COMMANDS: &'static [(&'static str, &'static str)] = &[
        ("bid Q F", "claim at least Q dice show F (or just Q F)"),
        ("call", "say the bid is false; whoever is wrong loses a die"),
        ("exact", "say it is dead on; regain a die if so, or lose one"),
    ];
    type Move = Move;

    fn deal(level: u32, rng: &mut ChaCha8Rng) -> Self {
        SignalBluff {
            opponent: Opponent::for_level(level),
            cycle: 1,
            dice: [DICE; 2],
            hands: [Hand::roll(DICE, rng), Hand::roll(DICE, rng)],
            bid: None,
            last: None,
            flawless: true,
        }
    }

    fn rules(&self, _layout: Layout) -> Text {
        text![
            "You and the system each hide five signal fragments: dice, rolled afresh each cycle. ",
            "Take turns to bid on what both hands hold together. Ones are wild. ",
            "Each bid must name more dice, or as many of a higher face. ",
            "The last side with dice wins. Never lose one, and you earn a bonus."
        ]
    }

    fn position(&self, layout: Layout) -> Text {
        text![self.heading(), "\n", self.recap(layout)]
    }

    fn recap(&self, layout: Layout) -> Text {
        let hand = self.hands[Side::You as usize].show(layout);
        let hidden = self.dice[Side::System as usize];
        let mut out = text!["Your hand: ", hand, ", against ", hidden, " hidden."];
        out.line(match self.bid {
            Some(bid) => text![Side::System.does("bid"), " ", bid.show(), ". "],
            None => text!["You open. "],
        });
        out.push(self.options());
        out
    }

    fn read(&self, words: &[&str], _layout: Layout) -> Result<Move, Text> {
        let challenge = match words {
            ["call" | "c" | "intercept" | "liar"] => Move::Call,
            ["exact" | "e"] | ["exact", "match"] => Move::Exact,
            ["bid" | "b", rest @ ..] => return self.read_bid(rest),
            [quantity, ..] if quantity.parse::<u32>().is_ok() => return self.read_bid(words),
            _ => return Err(self.options()),
        };
        match self.bid {
            Some(_) => Ok(challenge),
            None => Err(text!["There is no bid to challenge yet. ", self.options()]),
        }
    }

    fn apply(&mut self, chosen: Move, layout: Layout, rng: &mut ChaCha8Rng) -> Turn {
        let mut out = Text::new();
        if let Move::Bid(bid) = chosen {
            out.line(text![Side::You.does("bid"), " ", bid.show(), "."]);
        }
        if self.act(Side::You, chosen, layout, &mut out) || self.system_acts(layout, rng, &mut out) {
            self.next_cycle(out, layout, rng)
        } else {
            Turn::going(out)
        }
    }

    fn has_progress(&self) -> bool {
        self.last.is_some()
    }

    fn view(&self) -> Value {
        json!({
            "cycle": self.cycle,
            "hand": self.hands[Side::You as usize],
            "dice": self.dice[Side::You as usize],
            "system_dice": self.dice[Side::System as usize],
            "bid": self.bid,
            "flawless": self.flawless,
            "last": self.last,
        })
    }
}
