//! The styled string that all output is made of.

use std::fmt;
use std::ops::Range;

use crate::player_text::push_printable;
use crate::style::{Run, Style, runs_within};
use crate::wrap::{Row, cells, wrap_line};
use crate::{Piece, Role};

/// Styled text of any number of lines. It never holds a control character other than `\n`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    plain: String,
    /// In order, not empty and not overlapping. Bytes outside them are unstyled.
    runs: Vec<Run>,
    /// The commands of the clickable runs, end to end.
    links: String,
}

/// Builds a [`Text`] from pieces, which it only borrows.
#[macro_export]
macro_rules! text {
    ($($piece:expr),* $(,)?) => {
        $crate::Text::from_pieces(&[$(&$piece),*])
    };
}

impl Text {
    pub const fn new() -> Self {
        Self { plain: String::new(), runs: Vec::new(), links: String::new() }
    }

    /// An empty text with room for a view of several lines, which then need not be copied as it grows.
    pub fn roomy() -> Self {
        Self { plain: String::with_capacity(1024), runs: Vec::with_capacity(32), links: String::with_capacity(256) }
    }

    pub fn from_pieces(pieces: &[&dyn Piece]) -> Self {
        // Room for a typical line, which saves growing the string piece by piece.
        let capacity = if pieces.len() > 1 { 80 } else { 0 };
        let mut text = Self { plain: String::with_capacity(capacity), ..Self::new() };
        pieces.iter().for_each(|piece| piece.append_to(&mut text));
        text
    }

    pub fn push(&mut self, piece: impl Piece) -> &mut Self {
        piece.append_to(self);
        self
    }

    /// Pushes `piece` on a new line, or on the first if there is no text yet.
    pub fn line(&mut self, piece: impl Piece) -> &mut Self {
        if !self.is_empty() {
            self.plain.push('\n');
        }
        self.push(piece)
    }

    pub fn push_joined(&mut self, pieces: impl IntoIterator<Item = impl Piece>, separator: &str) -> &mut Self {
        for (index, piece) in pieces.into_iter().enumerate() {
            self.push((index > 0).then_some(separator)).push(piece);
        }
        self
    }

    pub fn plain(&self) -> &str {
        &self.plain
    }

    /// The stretches that have this role, in order.
    pub fn painted(&self, role: Role) -> impl Iterator<Item = &str> {
        self.runs.iter().filter(move |run| run.style.role == Some(role)).map(|run| &self.plain[run.bytes.clone()])
    }

    pub fn is_empty(&self) -> bool {
        self.plain.is_empty()
    }

    /// The terminal cells that the widest line takes.
    pub fn width(&self) -> usize {
        self.plain.split('\n').map(cells).max().unwrap_or(0)
    }

    /// One text for each line. An empty text is one empty line.
    pub fn lines(&self) -> Vec<Text> {
        self.wrap(usize::MAX)
    }

    /// One text for each line, after breaking those that are wider than `columns`.
    pub fn wrap(&self, columns: usize) -> Vec<Text> {
        let mut lines = Vec::new();
        self.for_each_row(columns, |row| {
            let mut line = Text::new();
            line.push_spaces(row.indent);
            line.push_slice(self, row.bytes);
            lines.push(line);
        });
        lines
    }

    /// Adds spaces until the last line is `columns` wide.
    pub fn pad_to(&mut self, columns: usize) -> &mut Self {
        let last = self.plain.rsplit('\n').next().unwrap_or_default();
        self.push_spaces(columns.saturating_sub(cells(last)));
        self
    }

    /// Puts the first character in upper case.
    pub fn capitalized(mut self) -> Text {
        let Some(first) = self.plain.chars().next().filter(|first| first.is_lowercase()) else {
            return self;
        };
        let upper = first.to_uppercase().to_string();
        self.plain.replace_range(..first.len_utf8(), &upper);
        let moved = |at: usize| {
            if at == 0 { 0 } else { at + upper.len() - first.len_utf8() }
        };
        for run in &mut self.runs {
            run.bytes = moved(run.bytes.start)..moved(run.bytes.end);
        }
        self
    }

    pub fn join(pieces: impl IntoIterator<Item = impl Piece>, separator: &str) -> Text {
        let mut text = Text::new();
        text.push_joined(pieces, separator);
        text
    }

    /// "a, b and c", where `conjunction` is "and".
    pub fn list(pieces: impl IntoIterator<Item = impl Piece>, conjunction: &str) -> Text {
        let mut pieces = pieces.into_iter().peekable();
        let mut text = Text::new();
        text.push(pieces.next());
        while let Some(piece) = pieces.next() {
            match pieces.peek() {
                Some(_) => text.push(", "),
                None => text.push(' ').push(conjunction).push(' '),
            };
            text.push(piece);
        }
        text
    }

    /// Marks the lines so far as art. They are never wrapped, even as part of another text.
    pub fn preformatted(mut self) -> Text {
        self.paint_from(0, &Style { preformatted: true, ..Style::default() });
        self
    }

    /// Makes each stretch that is painted as a command clickable, if `is_safe` accepts its words.
    pub fn linking_commands(mut self, is_safe: impl Fn(&str) -> bool) -> Text {
        for run in self.runs.iter_mut().filter(|run| run.style.role == Some(Role::Command)) {
            let words = &self.plain[run.bytes.clone()];
            if run.style.link.is_none() && !words.contains('\n') && is_safe(words) {
                run.style.link = Some(add_link(&mut self.links, words));
            }
        }
        self
    }

    /// About how many bytes it takes with its colour codes.
    pub(crate) fn rendered_size(&self) -> usize {
        self.plain.len() + 16 * (self.runs.len() + 1)
    }

    pub(crate) fn runs(&self, bounds: &Range<usize>) -> &[Run] {
        runs_within(&self.runs, bounds)
    }

    pub(crate) fn link_of(&self, run: &Run) -> Option<&str> {
        Some(&self.links[run.style.link.clone()?])
    }

    pub(crate) fn is_preformatted(&self, line: &Range<usize>) -> bool {
        self.runs(line).iter().any(|run| run.style.preformatted)
    }

    pub(crate) fn for_each_row(&self, columns: usize, mut visit: impl FnMut(Row)) {
        let mut start = 0;
        for line in self.plain.split('\n') {
            let bytes = start..start + line.len();
            // No character takes more cells than bytes.
            if line.len() <= columns || self.is_preformatted(&bytes) {
                visit(Row { indent: 0, bytes });
            } else {
                wrap_line(line, start, columns, &mut visit);
            }
            start += line.len() + 1;
        }
    }

    pub(crate) fn push_str(&mut self, string: &str) {
        push_printable(&mut self.plain, string, '\n');
    }

    pub(crate) fn push_spaces(&mut self, count: usize) {
        self.plain.extend(std::iter::repeat_n(' ', count));
    }

    pub(crate) fn push_slice(&mut self, source: &Text, bounds: Range<usize>) {
        let base = self.plain.len();
        self.runs.extend(source.runs(&bounds).iter().map(|run| {
            let kept = run.clip(&bounds);
            let link = source.link_of(run).map(|command| add_link(&mut self.links, command));
            Run {
                bytes: base + kept.start - bounds.start..base + kept.end - bounds.start,
                margins: (run.margins.0 + kept.start - run.bytes.start, run.margins.1 + run.bytes.end - kept.end),
                style: Style { link, ..run.style },
            }
        }));
        self.plain.push_str(&source.plain[bounds]);
    }

    /// Makes the text from byte `start` on send `command`, except where it has a link already.
    pub(crate) fn link_from(&mut self, start: usize, command: &str) {
        let link = Some(add_link(&mut self.links, command));
        self.paint_from(start, &Style { link, ..Style::default() });
    }

    /// Puts `style` beneath whatever styles the text has from byte `start` on.
    pub(crate) fn paint_from(&mut self, start: usize, style: &Style) {
        let end = self.plain.len();
        let margins = |bytes: &Range<usize>| (bytes.start - start, end - bytes.end);
        let fill = |bytes: Range<usize>| {
            (!bytes.is_empty()).then(|| Run { margins: margins(&bytes), bytes, style: style.clone() })
        };
        let first_inner = self.runs.iter().rposition(|run| run.bytes.start < start).map_or(0, |outer| outer + 1);
        let (inner, mut painted) = (first_inner..self.runs.len(), start);
        for index in inner.clone() {
            let mut run = self.runs[index].clone();
            self.runs.extend(fill(painted..run.bytes.start));
            painted = run.bytes.end;
            if !run.style.sets_color() {
                run.margins = margins(&run.bytes);
            }
            run.style.inherit(style);
            self.runs.push(run);
        }
        self.runs.extend(fill(painted..end));
        self.runs.drain(inner);
    }
}

fn add_link(links: &mut String, command: &str) -> Range<usize> {
    let start = links.len();
    push_printable(links, command, ' ');
    start..links.len()
}

/// The words without their styles.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.plain)
    }
}

impl From<&str> for Text {
    fn from(string: &str) -> Self {
        text![string]
    }
}

impl From<String> for Text {
    fn from(string: String) -> Self {
        text![string]
    }
}
