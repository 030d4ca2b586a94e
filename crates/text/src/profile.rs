//! Rendering a text for one kind of client.

use std::ops::Range;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use crate::ansi::Pen;
use crate::style::Run;
use crate::{ColorSpec, Text, Theme, ascii, json};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Format {
    Ansi256,
    Ansi16,
    #[default]
    Plain,
    Json,
}

/// Everything that decides the bytes a client gets. Equal profiles render alike.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Profile {
    pub format: Format,
    /// Columns to wrap at. `None` leaves wrapping to the client.
    pub width: Option<usize>,
    /// Replaces every other character with ASCII of the same width.
    pub ascii: bool,
    pub theme: Arc<Theme>,
}

/// Part of a line that looks the same throughout.
pub(crate) struct Span<'a> {
    pub text: &'a str,
    pub look: ColorSpec,
    pub link: Option<&'a str>,
}

impl Profile {
    /// Appends whole lines. An empty text is one blank line.
    pub fn render(&self, text: &Text, out: &mut String) {
        self.render_rows(text, false, out);
    }

    /// Appends a text whose last line is left open for the player to type on.
    pub fn render_prompt(&self, text: &Text, out: &mut String) {
        self.render_rows(text, true, out);
    }

    fn render_rows(&self, text: &Text, prompt: bool, out: &mut String) {
        out.reserve(text.rendered_size());
        let last_line = text.plain().rfind('\n').map_or(0, |at| at + 1);
        let wraps = self.format != Format::Json;
        let columns = self.width.filter(|&width| wraps && width > 0).unwrap_or(usize::MAX);
        text.for_each_row(columns, |row| {
            let open = prompt && row.bytes.start >= last_line;
            if self.format == Format::Json {
                return json::render_line(self, text, row.bytes, open, out);
            }
            out.extend(std::iter::repeat_n(' ', row.indent));
            let after = &text.plain()[row.bytes.end..];
            if open && after.bytes().all(|byte| byte == b' ') {
                // Wrapping drops the space at the end, which a prompt wants before the cursor.
                self.render_terminal_row(text, row.bytes.start..text.plain().len(), out);
            } else {
                self.render_terminal_row(text, row.bytes, out);
                out.push_str("\r\n");
            }
        });
    }

    fn render_terminal_row(&self, text: &Text, bytes: Range<usize>, out: &mut String) {
        if self.format == Format::Plain {
            return self.push_characters(&text.plain()[bytes], out);
        }
        let mut pen = Pen::new(self.format == Format::Ansi16);
        self.for_each_span(text, bytes, |span| {
            pen.switch_to(span.look, out);
            self.push_characters(span.text, out);
        });
        pen.switch_to(ColorSpec::PLAIN, out);
    }

    pub(crate) fn push_characters(&self, string: &str, out: &mut String) {
        if self.ascii && !string.is_ascii() {
            ascii::push_folded(string, out);
        } else {
            out.push_str(string);
        }
    }

    pub(crate) fn for_each_span(&self, text: &Text, bytes: Range<usize>, mut visit: impl FnMut(Span)) {
        let plain = text.plain();
        let unstyled = |bytes: Range<usize>| {
            (!bytes.is_empty()).then(|| Span { text: &plain[bytes], look: ColorSpec::PLAIN, link: None })
        };
        let mut done = bytes.start;
        for run in text.runs(&bytes) {
            let part = run.clip(&bytes);
            unstyled(done..part.start).into_iter().for_each(&mut visit);
            done = part.end;
            self.visit_run(run, part.start, &plain[part], text.link_of(run), &mut visit);
        }
        unstyled(done..bytes.end).into_iter().for_each(visit);
    }

    /// Visits `text`, the part of `run` from byte `start`: a character at a time for a gradient.
    fn visit_run(&self, run: &Run, start: usize, text: &str, link: Option<&str>, visit: &mut impl FnMut(Span)) {
        let look = run.style.resolve(&self.theme);
        let (Some(first), Some(last)) = (look.foreground, look.fade_to) else {
            return visit(Span { text, look, link });
        };
        let before = run.margins.0 + start - run.bytes.start;
        let total = run.margins.0 + run.bytes.len() + run.margins.1;
        for (at, glyph) in text.grapheme_indices(true) {
            let foreground = Some(first.towards(last, before + at, total - glyph.len()));
            visit(Span { text: glyph, look: ColorSpec { foreground, fade_to: None, ..look }, link });
        }
    }
}
