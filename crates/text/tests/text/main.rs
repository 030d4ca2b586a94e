mod markup;
mod rendering;
mod tables;
mod wrapping;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use thoi_text::*;

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

fn render(text: &Text, format: Format, width: Option<usize>) -> String {
    let mut out = String::new();
    Profile { format, width, ..Profile::default() }.render(text, &mut out);
    out
}

fn ansi(source: &str) -> String {
    render(&parse_markup(source).unwrap(), Format::Ansi256, None).trim_end().replace('\x1b', "^")
}

fn without_colors(ansi: &str) -> String {
    let mut parts = ansi.split('\x1b');
    let first = parts.next();
    first.into_iter().chain(parts.map(|part| part.split_once('m').unwrap().1)).collect()
}

/// Well-formed markup around narrow, wide and combining characters.
fn markup() -> impl Strategy<Value = String> {
    let words = "([a-z]{1,9}| |  |\n|\"|\\\\|}|\\{\\{|漢字|ｗ|é|e\u{301}|ß|🚀|👩‍🚀|❤️|🇳🇿|─){0,12}";
    let tag = prop::sample::select(vec!["C4", "bold", "g:C4,15", "bg:11 dim", "item", "hint underline"]);
    words.prop_recursive(3, 12, 3, move |inner| {
        (inner.clone(), tag.clone(), inner.clone(), inner)
            .prop_map(|(before, tag, inside, after)| format!("{before}{{{tag}}}{inside}{{/}}{after}"))
    })
}

fn any_text() -> impl Strategy<Value = Text> {
    markup().prop_map(|source| parse_markup(&source).unwrap())
}
