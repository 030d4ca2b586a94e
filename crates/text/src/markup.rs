//! Builders' inline markup: `{spec}text{/}`.

use crate::style::Style;
use crate::{SpecError, Text};

const MAX_DEPTH: usize = 16;
const LITERAL_BRACE: &str = "write `{{` for a brace";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}; {hint}")]
pub struct MarkupError {
    /// The byte at which the faulty tag starts.
    pub offset: usize,
    pub message: String,
    pub hint: String,
}

struct OpenTag {
    offset: usize,
    /// Where its content starts in the text being built.
    start: usize,
    style: Style,
}

/// Reads `{spec}text{/}`, where a spec may include a role's name. Tags nest; `{{` is a brace.
pub fn parse_markup(source: &str) -> Result<Text, MarkupError> {
    let mut text = Text::new();
    let mut open = Vec::new();
    let mut rest = source;
    while let Some((before, after)) = rest.split_once('{') {
        text.push(before);
        let offset = source.len() - after.len() - 1;
        rest = read_tag(after, offset, &mut text, &mut open).map_err(|SpecError { message, hint }| MarkupError {
            offset,
            message,
            hint,
        })?;
    }
    text.push(rest);
    match open.pop() {
        None => Ok(text),
        Some(OpenTag { offset, .. }) => Err(MarkupError {
            offset,
            message: "this colour is never ended".into(),
            hint: "put `{/}` after the coloured text".into(),
        }),
    }
}

/// Acts on what follows a `{`, and returns the source after the tag.
fn read_tag<'a>(
    source: &'a str,
    offset: usize,
    text: &mut Text,
    open: &mut Vec<OpenTag>,
) -> Result<&'a str, SpecError> {
    if let Some(rest) = source.strip_prefix('{') {
        text.push('{');
        return Ok(rest);
    }
    let Some((tag, rest)) = source.split_once('}') else {
        return Err(SpecError::new("this `{` has no `}`", LITERAL_BRACE));
    };
    if tag == "/" {
        let ended = open
            .pop()
            .ok_or_else(|| SpecError::new("this `{/}` has no colour to end", "remove it, or start one before it"))?;
        text.paint_from(ended.start, &ended.style);
    } else if open.len() < MAX_DEPTH {
        open.push(OpenTag { offset, start: text.plain().len(), style: parse_style(tag)? });
    } else {
        let message = format!("colours are nested more than {MAX_DEPTH} deep");
        return Err(SpecError::new(message, "end each colour with `{/}`"));
    }
    Ok(rest)
}

fn parse_style(tag: &str) -> Result<Style, SpecError> {
    if tag.trim().is_empty() {
        return Err(SpecError::new("this tag names no colour", LITERAL_BRACE));
    }
    let mut style = Style::default();
    for word in tag.split_whitespace() {
        if let Err(mut error) = style.spec.add_word(word) {
            if word.starts_with('/') {
                error.hint = "end a colour with `{/}` alone".into();
            } else if word.len() > 2 && word.chars().all(|c| c.is_alphabetic() || c == '_') {
                error.hint = format!("use two hex digits such as C4 or a category such as command, or {LITERAL_BRACE}");
            }
            style.role = Some(word.parse().map_err(|_| error)?);
        }
    }
    Ok(style)
}
