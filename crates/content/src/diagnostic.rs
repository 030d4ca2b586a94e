//! A mistake in a file, with its place and a likely fix.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::Severity;

/// The most diagnostics shown for one file by one stage of loading.
pub(crate) const MOST_PER_FILE: usize = 100;
/// Characters kept of a source line or a message, so that one huge line can't swell every report.
const MOST_CHARS: usize = 1000;

const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// The kind of mistake: a stable name for tools to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Code {
    Unreadable,
    Limit,
    Syntax,
    DuplicateKey,
    UnknownField,
    MissingField,
    BadValue,
    Ignored,
    BadId,
    DuplicateId,
    UnknownFolder,
    Dangling,
    NameCollision,
    DropCycle,
    UnsetFlag,
    EndlessReward,
    Unreachable,
    Overlap,
    Twist,
}

impl Code {
    pub fn as_str(self) -> &'static str {
        match self {
            Code::Unreadable => "unreadable",
            Code::Limit => "limit",
            Code::Syntax => "syntax",
            Code::DuplicateKey => "duplicate-key",
            Code::UnknownField => "unknown-field",
            Code::MissingField => "missing-field",
            Code::BadValue => "bad-value",
            Code::Ignored => "ignored",
            Code::BadId => "bad-id",
            Code::DuplicateId => "duplicate-id",
            Code::UnknownFolder => "unknown-folder",
            Code::Dangling => "dangling",
            Code::NameCollision => "name-collision",
            Code::DropCycle => "drop-cycle",
            Code::UnsetFlag => "unset-flag",
            Code::EndlessReward => "endless-reward",
            Code::Unreachable => "unreachable",
            Code::Overlap => "overlap",
            Code::Twist => "twist",
        }
    }

    fn severity(self) -> Severity {
        use Code::*;
        match self {
            Ignored | UnknownFolder | UnsetFlag | EndlessReward | Unreachable => Severity::Warning,
            _ => Severity::Error,
        }
    }
}

impl Serialize for Code {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

/// A mistake at some bytes of a text.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub severity: Severity,
    pub code: Code,
    pub span: Range<usize>,
    pub message: String,
    pub hint: Option<String>,
}

impl Finding {
    pub fn new(code: Code, span: Range<usize>, message: impl Into<String>) -> Self {
        Self { severity: code.severity(), code, span, message: message.into(), hint: None }
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn place(self, file: &str, text: &str) -> Diagnostic {
        let start = text.floor_char_boundary(self.span.start);
        let line_start = text[..start].rfind(LINE_ENDS).map_or(0, |at| at + 1);
        let line = text[line_start..].split(LINE_ENDS).next().unwrap_or_default();
        let end = text.floor_char_boundary(self.span.end.min(line_start + line.len())).max(start);
        Diagnostic {
            severity: self.severity,
            code: self.code,
            file: printable(file),
            line: text[..line_start].split(LINE_ENDS).count() - text[..line_start].matches("\r\n").count(),
            column: text[line_start..start].chars().count() + 1,
            length: text[start..end].trim_end().chars().count(),
            message: printable(&self.message),
            hint: self.hint.as_deref().map(printable),
            source_line: printable(line),
        }
    }
}

/// Places one file's findings, errors first if there are too many to show.
pub(crate) fn place_all(mut findings: Vec<Finding>, file: &str, text: &str) -> Vec<Diagnostic> {
    findings.sort_by_key(|finding| (finding.severity, finding.span.start));
    if let Some(first_hidden) = findings.get(MOST_PER_FILE).cloned() {
        findings.truncate(MOST_PER_FILE);
        let message = format!("this file has more than {MOST_PER_FILE} problems");
        let more = Finding::new(Code::Limit, first_hidden.span, message);
        let more = more.hint("fix the others and check again to see the rest");
        findings.push(Finding { severity: first_hidden.severity, ..more });
    }
    findings.sort_by_key(|finding| finding.span.start);
    findings.into_iter().map(|finding| finding.place(file, text)).collect()
}

/// Diagnostics reach terminals and logs, so control characters become spaces.
fn printable(text: &str) -> String {
    let visible = |c: char| if c.is_control() { ' ' } else { c };
    text.chars().take(MOST_CHARS).map(visible).collect()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    pub severity: Severity,
    pub code: Code,
    /// Relative to the data folder, with `/` between its parts.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// How many characters of the line are at fault.
    pub length: usize,
    pub message: String,
    pub hint: Option<String>,
    pub source_line: String,
}

impl Diagnostic {
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Several lines, as a compiler would print them, with no line break at the end.
    pub fn render(&self, color: bool) -> String {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let group = Group::with_title(level.primary_title(&self.message).id(self.code.as_str()));
        let group = match self.marked_bytes() {
            Some(marked) => {
                let snippet = Snippet::source(&self.source_line).path(&self.file);
                let mark = AnnotationKind::Primary.span(marked);
                group.element(snippet.line_start(self.line).annotation(mark))
            }
            None => group.element(Origin::path(&self.file).line(self.line).char_column(self.column)),
        };
        let group = group.elements(self.hint.iter().map(|hint| Level::HELP.message(hint)));
        let renderer = if color { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }

    /// The faulty part of the source line, unless there is no line to show.
    fn marked_bytes(&self) -> Option<Range<usize>> {
        let line = &self.source_line;
        let mut edges = line.char_indices().map(|(at, _)| at).chain([line.len()]);
        let start = edges.nth(self.column.saturating_sub(1)).filter(|_| !line.is_empty())?;
        Some(start..edges.take(self.length).last().unwrap_or(start))
    }

    /// Those of `after` that `before` lacks. A mistake that only moved to another line is not new.
    pub fn added(before: &[Diagnostic], after: &[Diagnostic]) -> Vec<Diagnostic> {
        let mut known: FxHashMap<(&str, &str), usize> = FxHashMap::default();
        for old in before {
            *known.entry((&old.file, &old.message)).or_default() += 1;
        }
        let mut added = Vec::new();
        for new in after {
            match known.get_mut(&(new.file.as_str(), new.message.as_str())) {
                Some(count @ 1..) => *count -= 1,
                _ => added.push(new.clone()),
            }
        }
        added
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, line, column, message, .. } = self;
        let severity = if self.is_error() { "error" } else { "warning" };
        write!(f, "{file}:{line}:{column}: {severity}[{}]: {message}", self.code.as_str())?;
        self.hint.iter().try_for_each(|hint| write!(f, " ({hint})"))
    }
}
