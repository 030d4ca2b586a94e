//! "Did you mean".

/// Lists longer than this are too long to read in a hint.
const MOST_LISTED: usize = 30;

/// The known word that `wrong` is most likely a slip for.
pub(crate) fn closest<'a>(
    wrong: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let wrong = wrong.to_lowercase().replace([' ', '-'], "_");
    let allowed = (wrong.len() / 3).clamp(1, 3);
    let distance = |word: &str| {
        let near = word.len().abs_diff(wrong.len()) <= allowed;
        let edits = near.then(|| strsim::osa_distance(&wrong, word));
        let part = wrong.len() >= 3 && (word.starts_with(&wrong) || word.ends_with(&wrong));
        edits
            .filter(|&edits| edits <= allowed)
            .or(part.then_some(allowed + 1))
    };
    let scored = known
        .into_iter()
        .filter_map(|word| Some((distance(word)?, word)));
    scored.min().map(|(_, word)| word)
}

/// A hint for a word that had to be one of `known`.
pub(crate) fn choice(wrong: &str, known: &[&str]) -> Option<String> {
    if let Some(word) = closest(wrong, known.iter().copied()) {
        return Some(format!("did you mean `{word}`?"));
    }
    let listable = (1..=MOST_LISTED).contains(&known.len());
    listable.then(|| format!("expected one of `{}`", known.join("`, `")))
}
