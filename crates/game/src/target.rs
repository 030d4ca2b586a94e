//! The one way that typed words pick a thing.

use crate::commands::args::{skip_word, split_word};
use crate::prelude::*;
use crate::refusal::{Ambiguity, Refusal};

/// Something that could be meant. Among equals, the earlier is picked.
pub struct Candidate<'a, T> {
    pub thing: T,
    pub name: &'a str,
    pub aliases: &'a [String],
}

/// How well a name fits, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// `copper ore chunk` for copper ore. A longer name is the better fit.
    Extended(usize),
    /// `cop` for copper ore.
    WordPrefixes,
    /// `ore` for copper ore.
    Words,
    Alias,
    Name,
}

/// `Ok(None)` if nothing fits. An empty query fits everything equally.
pub fn pick<'a, T>(typed: &str, candidates: impl IntoIterator<Item = Candidate<'a, T>>) -> Outcome<Option<T>> {
    let typed = typed.to_lowercase();
    let candidates: Vec<_> = candidates.into_iter().collect();
    let fits_for = |query| candidates.iter().map(|each| fit_of(query, each)).collect::<Vec<_>>();
    let (mut fits, mut ordinal) = (fits_for(&typed), None);
    // A number can be part of a name, as in "stim 2".
    if fits.iter().all(|&fit| fit < Some(Fit::WordPrefixes)) {
        let (query, number) = simplify(&typed);
        (fits, ordinal) = (fits_for(query), number);
    }
    let Some(best) = fits.iter().copied().max().flatten() else { return Ok(None) };
    let mut equals: Vec<_> =
        candidates.into_iter().zip(fits).filter(|(_, fit)| *fit == Some(best)).map(|(each, _)| each).collect();
    if let Some(ordinal) = ordinal {
        return Ok((1..=equals.len()).contains(&ordinal).then(|| equals.swap_remove(ordinal - 1).thing));
    }
    let mut names: Vec<String> = Vec::new();
    for name in equals.iter().map(|each| each.name.to_lowercase()) {
        if names.len() < MOST_OFFERED && !names.contains(&name) {
            names.push(name);
        }
    }
    if names.len() > 1 {
        let text = text!["Which one? ", Text::list(&names, "or").capitalized(), "."];
        return Err(Refusal { text, ambiguity: Some(Box::new(Ambiguity { typed, names })) });
    }
    Ok(Some(equals.swap_remove(0).thing))
}

const MOST_OFFERED: usize = 12;

/// Whether the words could mean this name at all, for searches and `drop all ore`.
pub fn fits(typed: &str, name: &str) -> bool {
    name_fit(&typed.to_lowercase(), name).is_some()
}

/// Takes off an article, and the number of `2.rat` or `rat 2`.
fn simplify(typed: &str) -> (&str, Option<usize>) {
    let typed = match split_word(typed) {
        (_, "") => typed,
        _ => skip_word(typed, &["the", "a", "an", "some", "my"]),
    };
    let before = typed.split_once('.').and_then(|(number, name)| Some((name.trim(), number.parse().ok()?)));
    let after = || typed.rsplit_once(' ').and_then(|(name, number)| Some((name.trim(), number.parse().ok()?)));
    before.or_else(after).map_or((typed, None), |(name, ordinal)| (name, Some(ordinal)))
}

fn fit_of<T>(query: &str, candidate: &Candidate<T>) -> Option<Fit> {
    let aliases = candidate.aliases.iter().filter_map(|alias| name_fit(query, alias));
    aliases.map(|fit| fit.min(Fit::Alias)).chain(name_fit(query, candidate.name)).max()
}

fn name_fit(query: &str, name: &str) -> Option<Fit> {
    let name = crate::commands::args::lowercase(name);
    let extended = || query.starts_with(&*name).then_some(Fit::Extended(name.len()));
    // Most of a long list fails this quick test. A plural's ending need not be in the name.
    if letters(query) & !letters(&name) & !letters("es") != 0 {
        return extended();
    }
    let in_order = |same: fn(&str, &str) -> bool| {
        let mut words = words(&name);
        self::words(query).all(|typed| words.any(|word| same(typed, word)))
    };
    if query.is_empty() {
        Some(Fit::WordPrefixes)
    } else if words(query).next().is_none() {
        None
    } else if words(query).eq(words(&name)) {
        Some(Fit::Name)
    } else if !in_order(|typed, word| word.starts_with(typed) || is_plural_of(typed, word)) {
        extended()
    } else if in_order(|typed, word| typed == word || is_plural_of(typed, word)) {
        Some(Fit::Words)
    } else {
        Some(Fit::WordPrefixes)
    }
}

/// The set of ASCII letters and digits in some text, as bits.
fn letters(text: &str) -> u128 {
    text.bytes().filter(u8::is_ascii_alphanumeric).fold(0, |set, byte| set | 1 << byte)
}

fn is_plural_of(typed: &str, word: &str) -> bool {
    matches!(typed.strip_prefix(word), Some("s" | "es"))
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{Candidate, pick};

    fn index(typed: &str, names: &[&str]) -> Result<Option<usize>, String> {
        let candidates = names.iter().enumerate().map(|(thing, name)| Candidate { thing, name, aliases: &[] });
        pick(typed, candidates).map_err(|refusal| refusal.text.to_string())
    }

    #[test]
    fn names_match_by_prefix_both_ways_and_by_any_word() {
        for typed in ["cop", "COPPER ORE chunk", "ore", "c o", "the copper ores", "copper_ore"] {
            assert_eq!(index(typed, &["tin can", "copper ore"]), Ok(Some(1)), "{typed}");
        }
        assert_eq!(index("pper", &["copper ore"]), Ok(None));
    }

    #[test]
    fn a_number_picks_among_equals() {
        let names = ["scrap rat", "cat", "scrap rat"];
        assert_eq!(index("rat", &names), Ok(Some(0)));
        assert_eq!(index("2.rat", &names), Ok(Some(2)));
        assert_eq!(index("rat 2", &names), Ok(Some(2)));
        assert_eq!(index("3.rat", &names), Ok(None));
        assert_eq!(index("stim 2", &["stim (1)", "stim (2)"]), Ok(Some(1)));
    }

    #[test]
    fn different_things_that_fit_equally_are_asked_about() {
        assert_eq!(index("ore", &["copper ore", "tin ore"]), Err("Which one? Copper ore or tin ore.".into()));
        assert_eq!(index("log", &["oak log", "log"]), Ok(Some(1)));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_full_name_always_finds_itself(names in prop::collection::btree_set("[a-c]{1,3}( [a-c1-2]{1,2}){0,2}", 1..8), noise in ".*") {
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            for (at, name) in names.iter().enumerate() {
                prop_assert_eq!(index(name, &names), Ok(Some(at)));
            }
            prop_assert!(index(&noise, &names).ok().flatten().is_none_or(|at| at < names.len()));
        }
    }
}
