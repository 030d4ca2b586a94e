//! "Did you mean".

/// Lists longer than this are too long to read in a hint.
const MOST_LISTED: usize = 30;
/// Comparing costs the square of the length.
const LONGEST_COMPARED: usize = 80;

/// The known word that `wrong` is most likely a slip for.
pub(crate) fn closest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wrong = normalized(wrong);
    let allowed = (wrong.len() / 3).clamp(1, 3);
    let distance = |word: &str| {
        let near = word.len().abs_diff(wrong.len()) <= allowed && word.len() <= LONGEST_COMPARED;
        let edits = near.then(|| strsim::osa_distance(&wrong, word));
        let part = wrong.len() >= 3 && (word.starts_with(&wrong) || word.ends_with(&wrong));
        edits.filter(|&edits| edits <= allowed).or(part.then_some(allowed + 1))
    };
    let scored = known.into_iter().filter_map(|word| Some((distance(word)?, word)));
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

/// How many words either side of a slip's place in each order are compared with it.
const NEIGHBOURS: usize = 24;

/// Many words, searchable in logarithmic time. A slip leaves the start or the end of a word whole,
/// so the word that was meant sorts near it either forwards or backwards.
pub(crate) struct Speller<'a> {
    forwards: Vec<&'a str>,
    backwards: Vec<&'a str>,
}

impl<'a> Speller<'a> {
    pub fn new(words: impl IntoIterator<Item = &'a str>) -> Self {
        let mut forwards: Vec<_> = words.into_iter().collect();
        forwards.sort_unstable();
        let mut backwards = forwards.clone();
        backwards.sort_unstable_by(|a, b| a.bytes().rev().cmp(b.bytes().rev()));
        Self { forwards, backwards }
    }

    pub fn closest(&self, wrong: &str) -> Option<&'a str> {
        let key = normalized(wrong);
        let forwards = self.forwards.partition_point(|word| *word < key.as_str());
        let backwards = self.backwards.partition_point(|word| word.bytes().rev().lt(key.bytes().rev()));
        closest(wrong, around(&self.forwards, forwards).chain(around(&self.backwards, backwards)))
    }
}

fn around<'a>(words: &[&'a str], place: usize) -> impl Iterator<Item = &'a str> {
    words[place.saturating_sub(NEIGHBOURS)..words.len().min(place + NEIGHBOURS)].iter().copied()
}

fn normalized(word: &str) -> String {
    word.to_lowercase().replace([' ', '-'], "_")
}
