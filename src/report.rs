//! What the commands print on standard output.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints a line. Unlike `println!`, it carries on when nobody is reading.
pub fn say(line: impl Display) {
    let _ = writeln!(io::stdout(), "{line}");
}

/// "1 file", "2 files".
pub fn count(amount: usize, noun: &str) -> String {
    let plural = if amount == 1 { "" } else { "s" };
    format!("{amount} {noun}{plural}")
}
