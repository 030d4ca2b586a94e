//! The YAML parser's errors, put in a builder's terms.

use std::ops::Range;

use serde_saphyr::granit_parser::{ErrorKind, ScanError};

use crate::diagnostic::{Code, Finding};

pub(super) const QUOTE_BRACE: &str = "quote text that starts with `{`";
const UNCLOSED: &str = "look for a missing `,`, `]` or `}`, here or above";
const ALIGN: &str = "entries of one list or map must start in the same column";

pub(super) fn key_is_not_text(span: Range<usize>) -> Finding {
    Finding::new(Code::Syntax, span, "a field's name must be text").hint(QUOTE_BRACE)
}

pub(super) fn explain(error: &ScanError, source: &str) -> Finding {
    let at = source.floor_char_boundary(error.marker().byte_offset().unwrap_or_default());
    let line_start = source[..at].rfind('\n').map_or(0, |end| end + 1);
    let line = source[line_start..].lines().next().unwrap_or_default();
    let code = match error.kind() {
        ErrorKind::RecursionLimitExceeded => Code::Limit,
        _ => Code::Syntax,
    };
    let hint = quoting_hint(line).unwrap_or_else(|| match source[..line_start].lines().next_back() {
        Some(above) if above.matches(['[', '{']).count() > above.matches([']', '}']).count() => UNCLOSED.into(),
        _ => general_hint(error.kind()).into(),
    });
    Finding::new(code, at..at + 1, format!("this is not valid YAML: {}", error.info())).hint(hint)
}

/// Most syntax errors are prose that YAML took for punctuation.
fn quoting_hint(line: &str) -> Option<String> {
    let line = line.trim().trim_start_matches("- ");
    let value = line.split_once(": ").map_or(line, |(_, value)| value.trim_start());
    let first = value.chars().next()?;
    let markup = |rest: &str| rest.starts_with('{') && line.contains("{/}");
    if markup(line) || markup(value) || (first == '{' && value.contains('}') && !value.contains(": ")) {
        Some(QUOTE_BRACE.into())
    } else if line.starts_with(['{', '[']) || first == '{' {
        line.contains("{/}").then(|| "inside `{ }` or `[ ]`, quote text that holds markup".into())
    } else if "@`%*&!,".contains(first) || (value.len() == 1 && "-?:]}".contains(first)) {
        Some(format!("quote text that starts with `{first}`"))
    } else if first == '[' {
        (value.contains(']') && !value.ends_with(']')).then(|| "quote text that starts with `[`".into())
    } else if "\"'".contains(first) {
        let closed_early = value[1..].trim_end_matches(first).contains(first);
        closed_early.then(|| "put the whole text in the other kind of quotes, or write it after `>-`".into())
    } else {
        (value.contains(": ")).then(|| "quote text that holds `: `".into())
    }
}

fn general_hint(kind: &ErrorKind) -> &'static str {
    use ErrorKind::*;
    match kind {
        TabNotAllowed | TabInBlockIndentation | TabInIndentation | TabInPlainScalar | TabAtBlockScalarStart => {
            "indent with spaces, not tabs"
        }
        UnclosedQuotedScalar
        | InvalidQuotedScalarIndent
        | InvalidTrailingDoubleQuotedScalar
        | InvalidTrailingSingleQuotedScalar => "look for a missing closing quote, here or above",
        UnknownQuotedScalarEscape => "write a backslash as `\\\\`, or use single quotes",
        UnclosedFlowCollection { .. }
        | MismatchedFlowCollectionEnd { .. }
        | MisplacedFlowCollectionEnd
        | UnexpectedEofFlowMapping
        | UnexpectedEofFlowSequence
        | ExpectedFlowMappingSeparator
        | ExpectedFlowSequenceSeparator => UNCLOSED,
        SimpleKeyExpected | InvalidSimpleKey => "write `field: value`, with a space after the colon",
        MappingValueNotAllowed | InvalidColonPlacement => {
            "check this line's indentation, and that the line above has a `: ` after its field"
        }
        RecursionLimitExceeded => "flatten it",
        _ => ALIGN,
    }
}
