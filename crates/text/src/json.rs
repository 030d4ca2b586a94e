//! The web client's format: one JSON object for each line.

use std::ops::Range;

use crate::profile::Span;
use crate::{Color, ColorSpec, Profile, Text};

pub(crate) fn render_line(profile: &Profile, text: &Text, line: Range<usize>, prompt: bool, out: &mut String) {
    out.push_str(if prompt { r#"{"prompt":["# } else { r#"{"line":["# });
    let preformatted = text.is_preformatted(&line);
    let mut separator = "";
    profile.for_each_span(text, line, |span| {
        out.push_str(std::mem::replace(&mut separator, ","));
        push_span(profile, &span, out);
    });
    out.push_str(if preformatted { "],\"pre\":true}\n" } else { "]}\n" });
}

fn push_span(profile: &Profile, span: &Span, out: &mut String) {
    let push_text = |out: &mut String| {
        push_string(span.text, out, |part, out| profile.push_characters(part, out));
    };
    let look = span.look;
    if look == ColorSpec::PLAIN && span.link.is_none() {
        return push_text(out);
    }
    out.push_str(r#"{"t":"#);
    push_text(out);
    push_color(r#","fg":"#, look.foreground, out);
    push_color(r#","bg":"#, look.background, out);
    for (on, field) in [(look.bold, r#","b":true"#), (look.dim, r#","d":true"#), (look.underline, r#","u":true"#)] {
        if on {
            out.push_str(field);
        }
    }
    if let Some(command) = span.link {
        out.push_str(r#","cmd":"#);
        push_string(command, out, |part, out| out.push_str(part));
    }
    out.push('}');
}

/// A line has no control characters, so quotes and backslashes are all there is to escape.
fn push_string(string: &str, out: &mut String, push: impl Fn(&str, &mut String)) {
    out.push('"');
    let mut done = 0;
    for (at, _) in string.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'"' | b'\\')) {
        push(&string[done..at], out);
        out.push('\\');
        out.push_str(&string[at..=at]);
        done = at + 1;
    }
    push(&string[done..], out);
    out.push('"');
}

fn push_color(key: &str, color: Option<Color>, out: &mut String) {
    let Some(color) = color else { return };
    out.push_str(key);
    out.push_str("\"#");
    let digits = color.rgb().into_iter().flat_map(|level| [level >> 4, level & 15]);
    out.extend(digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])));
    out.push('"');
}
