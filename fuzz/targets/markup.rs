//! Any markup is refused at a brace, or renders in every format and fits its window.
#![no_main]

use thoi_text::{Format, Profile, cells, parse_markup};

const COLUMNS: usize = 20;

libfuzzer_sys::fuzz_target!(|source: &str| {
    let text = match parse_markup(source) {
        Ok(text) => text,
        Err(error) => return assert!(source[error.offset..].starts_with('{')),
    };
    assert!(!text.plain().contains(|c: char| c.is_control() && c != '\n'));
    for (format, ascii) in [(Format::Ansi256, false), (Format::Json, false), (Format::Plain, true)] {
        let mut out = String::new();
        Profile { format, ascii, width: Some(COLUMNS), ..Profile::default() }.render(&text, &mut out);
        assert!(!ascii || out.is_ascii() && out.lines().all(|line| cells(line) <= COLUMNS), "{out:?}");
    }
});
