//! What bots type, and the phrases by which they know that it worked.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

pub const PASSWORD: &str = "moth-and-rust";
const SPEECH: &str = "say hello there, how goes it";

/// Five consonants stand for the digits, since tbaMUD takes only letters and refuses some words.
pub fn bot_name(index: usize) -> String {
    let letter = |digit: u8| char::from(b"bdghjmnpqz"[usize::from(digit - b'0')]);
    "Bot".chars().chain(format!("{index:05}").bytes().map(letter)).collect()
}

/// How to talk to one kind of server.
pub struct Dialect {
    /// Questions and their answers, in which `NAME` and `PASSWORD` are filled in.
    pub login: &'static [(&'static str, &'static str)],
    pub room: &'static [&'static str],
    pub inventory: &'static [&'static str],
    pub speech: &'static [&'static str],
    pub score: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deed {
    Look,
    Review,
    Chat,
    Walk,
    Gather,
    Craft,
    Fight,
    Hack,
    Bank,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub deed: Deed,
    pub line: &'static str,
    /// Any of these shows that the line did its work.
    pub answers: &'static [&'static str],
    /// How many times that must be seen.
    pub times: u8,
}

impl Step {
    const fn new(deed: Deed, line: &'static str, answers: &'static [&'static str]) -> Self {
        Self { deed, line, answers, times: 1 }
    }

    const fn times(self, times: u8) -> Self {
        Self { times, ..self }
    }
}

/// Each begins and ends in a yard of the generated world.
const TRADES: [&[Step]; 6] = [
    &[Step::new(Deed::Walk, "east", &["Lane "]), Step::new(Deed::Walk, "west", &["Yard "])],
    &[Step::new(Deed::Gather, "mine slag", &["You mine"]).times(2), Step::new(Deed::Gather, "stop", &["You stop"])],
    &[Step::new(Deed::Craft, "craft 2 slag bead", &["You roll"]).times(2)],
    &[Step::new(Deed::Fight, "attack drone", &["is dead"]), Step::new(Deed::Fight, "get all", &["You pick up"])],
    &[
        Step::new(Deed::Hack, "jack", &["You jack into"]),
        Step::new(Deed::Hack, "1234", &["Attempt 1"]),
        Step::new(Deed::Hack, "jack out", &["You jack out", "You aren't jacked in"]),
    ],
    &[
        Step::new(Deed::Bank, "deposit 5 slag grit", &["You deposit"]),
        Step::new(Deed::Bank, "withdraw 5 slag grit", &["You withdraw"]),
    ],
];

/// Goes to everyone online, so only the first bot sends it.
const ANNOUNCEMENT: Step = Step::new(Deed::Chat, "chat anyone selling beads?", &["selling beads"]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Mix {
    /// Only listen
    Idle,
    /// look 40%, inventory 20%, say 20% and score 20%, sent whether or not the last was answered
    Mixed,
    /// Walk, gather, craft, fight, hack or bank, then look and talk, each once the last is done
    Playing,
}

impl Mix {
    pub fn waits_for_answers(self) -> bool {
        self == Self::Playing
    }

    /// A bot's next few steps, after which it stands where it began.
    pub fn round(self, dialect: &Dialect, bot: usize, dice: &mut ChaCha8Rng) -> Vec<Step> {
        let look = Step::new(Deed::Look, "look", dialect.room);
        let say = Step::new(Deed::Chat, SPEECH, dialect.speech);
        let inventory = Step::new(Deed::Review, "inventory", dialect.inventory);
        let score = Step::new(Deed::Review, "score", dialect.score);
        match self {
            Self::Idle => Vec::new(),
            Self::Mixed => vec![[look, look, say, inventory, score][dice.random_range(0..5)]],
            Self::Playing => {
                let mut round = TRADES[bot % TRADES.len()].to_vec();
                round.extend([look, [say, inventory, score][dice.random_range(0..3)]]);
                round.extend((bot == 0).then_some(ANNOUNCEMENT));
                round
            }
        }
    }
}
