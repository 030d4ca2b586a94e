//! Why a command did nothing.

use thoi_text::Text;

pub type Outcome<T = ()> = Result<T, Refusal>;

/// Shown to the player. It should name the remedy.
#[derive(Debug)]
pub struct Refusal {
    pub text: Text,
    pub ambiguity: Option<Box<Ambiguity>>,
}

/// A word that fitted several things. The command is offered again with each name in its place.
#[derive(Debug)]
pub struct Ambiguity {
    pub typed: String,
    pub names: Vec<String>,
}

impl Refusal {
    pub fn new(text: Text) -> Self {
        Self { text, ambiguity: None }
    }
}

/// Builds a `Refusal` from text pieces.
macro_rules! refusal {
    ($($piece:expr),+ $(,)?) => {
        $crate::refusal::Refusal::new(thoi_text::text![$($piece),+])
    };
}

/// Returns a `Refusal` from the current function.
macro_rules! refuse {
    ($($piece:expr),+ $(,)?) => {
        return Err($crate::refusal::refusal![$($piece),+])
    };
}

pub(crate) use {refusal, refuse};
