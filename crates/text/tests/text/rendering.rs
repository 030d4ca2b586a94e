use serde_json::{Value, json};

use super::*;

#[test]
fn colours_degrade_by_hue_and_then_to_nothing() {
    for (spec, code) in
        [("C4", "91"), ("1C", "32"), ("DD", "93"), ("75", "96"), ("F5", "90"), ("04", "34"), ("bg:C4", "101")]
    {
        let text = parse_markup(&format!("{{{spec}}}x{{/}}")).unwrap();
        assert_eq!(render(&text, Format::Ansi16, None), format!("\x1b[{code}mx\x1b[0m\r\n"), "{spec}");
        assert_eq!(render(&text, Format::Plain, None), "x\r\n");
    }
}

#[test]
fn a_gradient_runs_from_end_to_end_across_a_wrap() {
    let text = parse_markup("{g:C4,15}ab cd{/}").unwrap();
    let wrapped = render(&text, Format::Ansi256, Some(2));
    assert!(wrapped.starts_with("\x1b[38;5;196ma") && wrapped.ends_with("38;5;21md\x1b[0m\r\n"), "{wrapped:?}");
    assert_eq!(ansi("{g:C4,15}a{/}"), "^[38;5;196ma^[0m");
}

#[test]
fn ascii_stands_in_cell_for_cell() {
    let mut out = String::new();
    Profile { ascii: true, ..Profile::default() }.render(&text!["┌─┐ café 漢 “a” →█░"], &mut out);
    assert_eq!(out, "+-+ cafe ?? \"a\" >#.\r\n");
}

#[test]
fn a_prompt_keeps_its_last_space_and_has_no_line_ending() {
    let mut out = String::new();
    Profile { width: Some(8), ..Profile::default() }.render_prompt(&text!["Hi\nYour name here: "], &mut out);
    assert_eq!(out, "Hi\r\nYour\r\nname\r\nhere: ");
}

#[test]
fn json_carries_colours_links_and_art() {
    let text = text!["Go ", link("say \"n\"", Color(0xC4).paint("north"))].preformatted();
    let line: Value = serde_json::from_str(&render(&text, Format::Json, Some(3))).unwrap();
    assert_eq!(line, json!({"line": ["Go ", {"t": "north", "fg": "#ff0000", "cmd": "say \"n\""}], "pre": true}));
}

#[test]
fn lists_and_numbers_read_as_english() {
    let lists = [0, 1, 2, 3].map(|count| Text::list(&["a", "b", "c"][..count], "and").to_string());
    assert_eq!(lists, ["", "a", "a and b", "a, b and c"]);
    assert_eq!(text![Grouped(999), ' ', Grouped(1_002_030)].plain(), "999 1,002,030");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_format_shows_the_same_words(text in any_text(), width in proptest::option::of(1..40_usize)) {
        let text = text.capitalized();
        for format in [Format::Ansi256, Format::Ansi16] {
            prop_assert_eq!(without_colors(&render(&text, format, width)), render(&text, Format::Plain, width));
        }
        let words = |line: &str| -> String {
            let line: Value = serde_json::from_str(line).unwrap();
            line["line"].as_array().unwrap().iter().map(|span| span.as_str().or(span["t"].as_str()).unwrap()).collect()
        };
        prop_assert_eq!(Vec::from_iter(render(&text, Format::Json, width).lines().map(words)).join("\n"), text.plain());
    }

    #[test]
    fn no_colour_outlives_its_line(text in any_text(), width in 1..40_usize) {
        for line in render(&text, Format::Ansi256, Some(width)).lines() {
            prop_assert!(line.rsplit_once('\x1b').is_none_or(|(_, last)| last.starts_with("[0m")), "{line:?}");
        }
    }

    #[test]
    fn ascii_keeps_every_line_as_wide_as_it_was(text in any_text()) {
        let mut out = String::new();
        Profile { ascii: true, format: Format::Ansi16, ..Profile::default() }.render(&text, &mut out);
        prop_assert!(out.is_ascii());
        let widths = Vec::from_iter(without_colors(&out).lines().map(str::len));
        prop_assert_eq!(widths, Vec::from_iter(text.lines().iter().map(Text::width)));
    }
}
