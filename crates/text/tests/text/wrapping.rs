use super::*;

fn rows(source: &str, columns: usize) -> Vec<String> {
    parse_markup(source).unwrap().wrap(columns).iter().map(Text::to_string).collect()
}

#[test]
fn width_is_counted_in_cells() {
    assert_eq!(["abc", "漢字", "e\u{301}", "🚀", "👩‍🚀", "❤️", "🇳🇿"].map(cells), [3, 4, 1, 2, 2, 2, 2]);
}

#[test]
fn coloured_wide_text_wraps_at_20_columns() {
    assert_eq!(
        rows("a{C4}小惑星の坑道は暗くて{/}寒い {g:C4,E2}🚀🚀🚀🚀🚀🚀 👩‍🚀{/} end", 20),
        ["a小惑星の坑道は暗く", "て寒い 🚀🚀🚀🚀🚀🚀", "👩‍🚀 end"]
    );
}

#[test]
fn an_indent_is_kept_and_a_long_word_is_broken() {
    assert_eq!(rows("  one two three\n\nabcdefghijkl", 9), ["  one two", "  three", "", "abcdefghi", "jkl"]);
    assert_eq!(rows("abce\u{301}f", 4), ["abce\u{301}", "f"]);
}

#[test]
fn art_is_never_wrapped_even_inside_other_text() {
    let text = text!["one two\n", text!["+--  --+"].preformatted()];
    assert_eq!(render(&text, Format::Plain, Some(4)), "one\r\ntwo\r\n+--  --+\r\n");
}

#[test]
fn padding_lines_up_wide_characters() {
    assert_eq!(text!["漢字"].pad_to(6).push('|').plain(), "漢字  |");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn rows_fit_and_lose_only_spaces(text in any_text(), columns in 2..30_usize) {
        let rows = text.wrap(columns);
        for row in &rows {
            prop_assert!(row.width() <= columns, "{:?}", row.plain());
        }
        let ink = |text: &Text| text.plain().replace([' ', '\n'], "");
        prop_assert_eq!(ink(&Text::join(&rows, "\n")), ink(&text));
    }

    #[test]
    fn wrapping_first_draws_the_same_as_wrapping_late(text in any_text(), columns in 2..30_usize) {
        let early = Text::join(text.wrap(columns), "\n");
        prop_assert_eq!(render(&early, Format::Ansi256, None), render(&text, Format::Ansi256, Some(columns)));
    }
}
