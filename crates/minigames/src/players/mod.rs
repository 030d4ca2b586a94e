//! Players that know only what a screen reader would have read to them, for tests and bots.

pub mod code_breaker;
mod data_assembly;
mod logic_gates;
mod market_exploit;
mod number_maze;
mod rogue_ai;
pub mod signal_bluff;

pub const SECONDS_BETWEEN_GAMES: f64 = 5.0;

/// Given the latest text, types a line.
pub type Bot = Box<dyn FnMut(&str) -> String>;

/// # Panics
/// If no game has this key.
pub fn thoughtful(key: &str) -> Bot {
    match key {
        "rogue_ai" => rogue_ai::careful(),
        "code_breaker" => code_breaker::consistent(),
        "signal_bluff" => Box::new(signal_bluff::by_the_odds),
        "market_exploit" => market_exploit::sceptic(),
        "data_assembly" => data_assembly::counter(),
        "logic_gates" => Box::new(logic_gates::reason),
        "number_maze" => number_maze::planner(),
        _ => panic!("{key} needs a bot"),
    }
}

/// What a practised person takes over one move.
///
/// # Panics
/// If no game has this key.
pub fn seconds_a_move(key: &str) -> f64 {
    match key {
        "rogue_ai" => 3.0,
        "market_exploit" | "data_assembly" => 4.0,
        "signal_bluff" => 5.0,
        "code_breaker" => 8.0,
        "number_maze" => 10.0,
        "logic_gates" => 12.0,
        _ => panic!("{key} needs a pace"),
    }
}

/// The rest of the line after the last mention of a phrase.
fn after<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    text.rsplit_once(phrase)?.1.lines().next()
}

/// The whole numbers on the rest of that line, or none.
fn numbers_after(text: &str, phrase: &str) -> Vec<usize> {
    let words = after(text, phrase).unwrap_or_default().split(' ');
    let digits = words.map(|word| word.replace(|c: char| !c.is_ascii_digit(), ""));
    digits.filter_map(|digits| digits.parse().ok()).collect()
}
