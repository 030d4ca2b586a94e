//! Small pieces of English.

use crate::prelude::*;

/// Words that the player can type, or click.
pub fn command(line: &str) -> Text {
    text![link(line, Role::Command.paint(line))]
}

/// The known word that a slip of the fingers most likely came from.
pub fn nearest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let allowed = 1 + typed.len() / 5;
    let close = known.filter(|word| word.len() > 1 && word.len().abs_diff(typed.len()) <= allowed);
    let scored = close.map(|word| (strsim::osa_distance(typed, word), word));
    scored.filter(|&(distance, _)| distance <= allowed).min().map(|(_, word)| word)
}

/// A capital letter marks a proper name, which takes no article.
fn is_proper(name: &str) -> bool {
    name.starts_with(char::is_uppercase) || name.starts_with("the ")
}

fn is_plural(name: &str) -> bool {
    let noun = head_noun(name).0;
    noun.ends_with('s') && !noun.ends_with("ss") && !noun.ends_with("us")
}

/// Splits "vial of water" or "stim (3)" after the word that takes the plural.
fn head_noun(name: &str) -> (&str, &str) {
    let mut spaces = name.match_indices(' ').map(|(at, _)| name.split_at(at));
    spaces.find(|(_, rest)| rest.starts_with(" of ") || rest.starts_with(" (")).unwrap_or((name, ""))
}

pub fn the(name: Text) -> Text {
    if is_proper(name.plain()) { name } else { text!["the ", name] }
}

pub fn a(name: Text) -> Text {
    let article = match name.plain() {
        plain if is_proper(plain) => "",
        plain if is_plural(plain) || is_uncounted(plain) => "some ",
        plain if plain.starts_with(['a', 'e', 'i', 'o', 'u']) => "an ",
        _ => "a ",
    };
    text![article, name]
}

fn is_uncounted(name: &str) -> bool {
    const ENDINGS: [&str; 16] = [
        " ore", "scrap", "meat", "flour", "water", "wire", "wax", "compost", "leather", "bait", "sand", "ash", "flax",
        "barley", "thread", "bread",
    ];
    let noun = head_noun(name).0;
    ENDINGS.iter().any(|ending| noun.ends_with(ending))
}

pub fn plural(name: &str) -> String {
    let (noun, rest) = head_noun(name);
    let ends = |endings: &[&str]| endings.iter().any(|ending| noun.ends_with(ending));
    match noun {
        _ if is_plural(name) || is_uncounted(name) || ends(&["fish", "trout", "carp", "sheep"]) => name.to_owned(),
        _ if ends(&["lf", "leaf", "loaf", "thief"]) => format!("{}ves{rest}", &noun[..noun.len() - 1]),
        _ if ends(&["chman", "dsman", "woman", "rman", "eman"]) => format!("{}men{rest}", &noun[..noun.len() - 3]),
        _ if ends(&["knife"]) => format!("{}ves{rest}", &noun[..noun.len() - 2]),
        _ if ends(&["s", "x", "ch", "sh", "ato"]) => format!("{noun}es{rest}"),
        _ if ends(&["y"]) && !ends(&["ay", "ey", "oy"]) => format!("{}ies{rest}", &noun[..noun.len() - 1]),
        _ => format!("{noun}s{rest}"),
    }
}

/// "1 probe", "5 probes".
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{} {}", Grouped(number), plural(noun)),
    }
}

/// A span of time in its one most useful unit, rounded up.
pub fn duration(seconds: u64) -> String {
    match seconds {
        ..120 => count(seconds, "second"),
        120..7200 => count(seconds.div_ceil(60), "minute"),
        7200..172_800 => count(seconds.div_ceil(3600), "hour"),
        _ => count(seconds.div_ceil(86_400), "day"),
    }
}
