use super::*;

#[test]
fn tags_nest_and_inherit() {
    assert_eq!(ansi("{C4}a{bold}b{/}c{/}d"), "^[38;5;196ma^[1mb^[0;38;5;196mc^[0md");
    assert_eq!(ansi("{c4 bg:11}a{item}b{/}{/}"), "^[38;5;196;48;5;17ma^[38;5;180mb^[0m");
    assert_eq!(ansi("{{C4}x}"), "{C4}x}");
}

#[test]
fn a_mistake_is_located_and_explained() {
    for (source, offset, words) in [
        ("ab {C4}red", 3, "never ended"),
        ("é{/}", 2, "no colour to end"),
        ("a { b", 2, "`{{`"),
        ("{}", 0, "names no colour"),
        ("{196}x{/}", 0, "196 is C4"),
        ("{red}x{/}", 0, "two hex digits"),
        ("{C4}x{/C4}", 5, "`{/}` alone"),
        ("{C4 E2}x{/}", 0, "two text colours"),
        ("{g:C4}x{/}", 0, "g:C4,E2"),
        (&"{C4}".repeat(100_000), 64, "16 deep"),
    ] {
        let error = parse_markup(source).unwrap_err();
        assert!(error.offset == offset && error.to_string().contains(words), "{error:?}");
    }
}

#[test]
fn specs_and_themes_are_written_as_they_are_read() {
    for source in ["plain", "0A", "g:C4,E2 bg:11 bold dim underline"] {
        assert_eq!(source.parse::<ColorSpec>().unwrap().to_string(), source);
    }
    let theme: Theme = serde_json::from_str(r#"{"item":"C4 bold"}"#).unwrap();
    assert_eq!(serde_json::to_string(&theme).unwrap(), r#"{"item":"C4 bold"}"#);
    assert_eq!(theme.get(Role::Mob), Role::Mob.default_color());
}

#[test]
fn what_a_player_types_stays_text() {
    let typed = PlayerText::new("{C4}x{/} <b>\x1b[2J\u{9b}\u{202e}\r\nYou die.");
    assert_eq!(render(&text![typed], Format::Ansi256, None), "{C4}x{/} <b>[2J You die.\r\n");
    assert_eq!(serde_json::from_str::<PlayerText>(r#""a\u001bb""#).unwrap().as_str(), "ab");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_source_gives_clean_text_or_an_error_at_a_brace(source in "(?s)([{}/ ]|C4|g:|,|bold|\\{/\\}|\\{C4\\}|.){0,20}") {
        match parse_markup(&source) {
            Ok(text) => prop_assert!(!text.plain().contains(|c: char| c.is_control() && c != '\n')),
            Err(error) => prop_assert_eq!(&source[error.offset..][..1], "{"),
        }
    }

    #[test]
    fn doubling_braces_makes_anything_literal(source in "([{}/]|C4|\\PC){0,20}") {
        prop_assert_eq!(parse_markup(&source.replace('{', "{{")).unwrap(), text![source]);
    }
}
