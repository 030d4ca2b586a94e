//! Taking a command's arguments apart.

use std::borrow::Cow;

use crate::prelude::*;

/// The first word and the rest, both trimmed.
pub fn split_word(line: &str) -> (&str, &str) {
    let line = line.trim();
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

pub fn lowercase(word: &str) -> Cow<'_, str> {
    if word.chars().any(char::is_uppercase) { word.to_lowercase().into() } else { word.into() }
}

/// Drops a leading word that only makes the line read better, as in `look at` or `pick up`.
pub fn skip_word<'a>(args: &'a str, fillers: &[&str]) -> &'a str {
    let (word, rest) = split_word(args);
    if fillers.iter().any(|filler| word.eq_ignore_ascii_case(filler)) { rest } else { args }
}

/// Splits round the last use of a joining word, as in `dagger to smith`.
pub fn split_around<'a>(args: &'a str, joiners: &[&str]) -> (&'a str, Option<&'a str>) {
    for (at, _) in args.rmatch_indices(' ') {
        let (word, after) = split_word(&args[at..]);
        if !after.is_empty() && joiners.iter().any(|joiner| word.eq_ignore_ascii_case(joiner)) {
            return (args[..at].trim_end(), Some(after));
        }
    }
    (args, None)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    All,
    Count(u32),
}

impl Amount {
    /// How many to act on when only `available` can be.
    pub fn of(self, available: u32) -> u32 {
        match self {
            Self::All => available,
            Self::Count(count) => count.min(available),
        }
    }
}

/// Reads `5`, `5k`, `1.5m`, `1,000` or `all`. `None` if the word is not meant as an amount.
pub fn parse_amount(word: &str) -> Outcome<Option<Amount>> {
    let word = word.to_ascii_lowercase();
    if word == "all" {
        return Ok(Some(Amount::All));
    }
    let (digits, unit) = [('k', 1e3), ('m', 1e6), ('b', 1e9)]
        .into_iter()
        .find_map(|(suffix, unit)| Some((word.strip_suffix(suffix)?, unit)))
        .unwrap_or((&word, 1.0));
    if !digits.chars().all(|c| c.is_ascii_digit() || "-.,".contains(c)) {
        return Ok(None);
    }
    let Ok(number) = digits.replace(',', "").parse::<f64>() else { return Ok(None) };
    let count = number * unit;
    // A comma marks thousands only. Someone who types 1,5k does not mean fifteen thousand.
    let grouped = digits.split('.').next().unwrap_or_default().split(',').skip(1).all(|group| group.len() == 3);
    if count > u32::MAX.into() {
        refuse!["That is too many. The most of anything is ", Grouped(u32::MAX.into()), "."];
    }
    if count < 1.0 || (count - count.round()).abs() > 1e-4 || !grouped {
        refuse!["An amount is a whole number from 1 up, such as 5 or 5k, or the word all."];
    }
    Ok(Some(Amount::Count(count.round() as u32)))
}

/// Takes an amount off the front: `5 ore`, `all ore`. `ore all` works too; `ore 5` is the fifth.
pub fn leading_amount(args: &str) -> Outcome<(Option<Amount>, &str)> {
    let (word, rest) = split_word(args);
    Ok(match (parse_amount(word)?, args.rsplit_once(' ')) {
        (Some(amount), _) => (Some(amount), rest),
        (None, Some((name, last))) if last.eq_ignore_ascii_case("all") => (Some(Amount::All), name.trim_end()),
        (None, _) => (None, args),
    })
}

/// As `leading_amount`, but also `ore 5`, for things that have no fifth to pick.
pub fn any_amount(args: &str) -> Outcome<(Option<Amount>, &str)> {
    match (leading_amount(args)?, args.rsplit_once(' ')) {
        ((None, _), Some((name, last))) => Ok(parse_amount(last)?.map_or((None, args), |n| (Some(n), name.trim_end()))),
        (found, _) => Ok(found),
    }
}
