//! Code Breaker: Mastermind, with a mark for each position.

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use serde_json::{Value, json};
use thoi_text::{Layout, Role, Text, text};

use crate::Turn;
use crate::puzzle::Puzzle;
use crate::style::{GREEN, Noun, RED, YELLOW, button};

type Code = [u32; 4];

const ATTEMPTS: u32 = 10;
const ATTEMPT: Noun = Noun("attempt", "attempts");
/// The width of an attempt written out in full.
const FULL_WIDTH: usize = 60;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Mark {
    Locked,
    Found,
    Absent,
}

impl Mark {
    fn show(self, layout: Layout) -> Text {
        let pick = |word, symbol| if layout.reader { word } else { symbol };
        match self {
            Mark::Locked => text![GREEN.paint(pick("locked", "[X]"))],
            Mark::Found => text![YELLOW.paint(pick("found", "[O]"))],
            Mark::Absent => text![Role::Dim.paint(pick("absent", "[ ]"))],
        }
    }
}

#[derive(Debug)]
pub(crate) struct CodeBreaker {
    code: Code,
    guesses: Vec<Code>,
}

impl CodeBreaker {
    fn attempts_left(&self) -> u32 {
        ATTEMPTS - self.guesses.len() as u32
    }

    fn marks(&self, guess: Code) -> [Mark; 4] {
        std::array::from_fn(|place| match guess[place] {
            digit if digit == self.code[place] => Mark::Locked,
            digit if self.code.contains(&digit) => Mark::Found,
            _ => Mark::Absent,
        })
    }

    fn attempt(&self, index: usize, layout: Layout) -> Text {
        let (number, guess) = (index + 1, self.guesses[index]);
        let marks = self.marks(guess);
        let total = |kind| marks.iter().filter(|&&mark| mark == kind).count();
        let (locked, found) = (total(Mark::Locked), total(Mark::Found));
        let totals = text![locked, " locked, ", found, " found"];
        let shown = marks.map(|mark| mark.show(layout));
        if layout.reader {
            let places = guess.iter().zip(shown).map(|(n, mark)| text![n, " ", mark]);
            let places = Text::join(places, ", ");
            return text!["Attempt ", number, ": ", places, ". In all, ", totals, "."];
        }
        let (digits, shown) = (Text::join(guess, " "), Text::join(shown, ""));
        let mut out = text!["Attempt ", number, "/", ATTEMPTS, ": ", digits];
        out.push(text!["  -> ", shown]);
        if layout.columns < FULL_WIDTH {
            out.line("");
        }
        out.push(text!["  (", totals, ")"]);
        out
    }
}

impl Puzzle for CodeBreaker {
    const KEY: &'static str = "code_breaker";
    const TITLE: &'static str = "Code Breaker";
    const COMMANDS: &'static [(&'static str, &'static str)] = &[("1234", "guess a code (or 1 2 3 4)")];
    type Move = Code;

    fn deal(_level: u32, rng: &mut ChaCha8Rng) -> Self {
        let mut digits = [1, 2, 3, 4, 5, 6];
        digits.shuffle(rng);
        CodeBreaker { code: std::array::from_fn(|place| digits[place]), guesses: Vec::new() }
    }

    fn rules(&self, layout: Layout) -> Text {
        let mut out = text![
            "The access code is four different digits from 1 to 6. You have 10 attempts, ",
            "and each one you don't need earns a bonus. Every digit you try is marked:"
        ];
        for (mark, word, meaning) in [
            (Mark::Locked, " locked", "in the right place"),
            (Mark::Found, " found", "in the code, but elsewhere"),
            (Mark::Absent, " absent", "not in the code"),
        ] {
            let word = (!layout.reader).then_some(word);
            out.line(text![mark.show(layout), word, ": ", meaning, "."]);
        }
        out
    }

    fn position(&self, layout: Layout) -> Text {
        let mut out = Text::new();
        for index in 0..self.guesses.len() {
            out.line(self.attempt(index, layout));
        }
        out.line(self.recap(layout));
        out
    }

    fn recap(&self, _layout: Layout) -> Text {
        text![ATTEMPT.count(self.attempts_left()), " left."]
    }

    fn read(&self, words: &[&str], _layout: Layout) -> Result<Code, Text> {
        let refuse = |fault: &str| {
            let remedy = " Guess four different digits from 1 to 6, such as ";
            text![fault, remedy, button("1234"), "."]
        };
        let typed = words.strip_prefix(&["guess"]).unwrap_or(words).concat();
        let digits: Option<Vec<u32>> = typed.chars().map(|c| c.to_digit(10)).collect();
        let digits = digits.ok_or_else(|| refuse("The lock takes only digits."))?;
        let guess = Code::try_from(digits).map_err(|_| refuse("That is not four digits."))?;
        if guess.iter().any(|digit| !(1..=6).contains(digit)) {
            return Err(refuse("The keypad has no 0, 7, 8 or 9."));
        }
        if (1..4).any(|place| guess[..place].contains(&guess[place])) {
            return Err(refuse("No digit appears twice."));
        }
        Ok(guess)
    }

    fn apply(&mut self, guess: Code, layout: Layout, _rng: &mut ChaCha8Rng) -> Turn {
        self.guesses.push(guess);
        let mut out = self.attempt(self.guesses.len() - 1, layout);
        let left = self.attempts_left();
        if guess == self.code {
            out.line(GREEN.paint("Four tumblers drop. The code is broken!"));
            Turn::won(out, left, ATTEMPT.fewest(ATTEMPTS - left))
        } else if left == 0 {
            let code = Text::join(self.code, " ");
            out.line(RED.paint(text!["The lock seizes. The code was ", code, "."]));
            Turn::lost(out)
        } else {
            Turn::going(out)
        }
    }

    fn has_progress(&self) -> bool {
        !self.guesses.is_empty()
    }

    fn view(&self) -> Value {
        let attempts: Vec<Value> =
            (self.guesses.iter()).map(|&guess| json!({"guess": guess, "marks": self.marks(guess)})).collect();
        json!({"attempts": attempts, "attempts_left": self.attempts_left()})
    }
}
