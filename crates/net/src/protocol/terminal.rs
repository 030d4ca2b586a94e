//! An SSH shell. With a pty the client sends bare keys, so the echo and the editing happen here.

use std::collections::VecDeque;

use thoi_ports::Frame;
use tokio::sync::watch;
use unicode_width::UnicodeWidthStr;

use super::cursor::Cursor;
use super::editor::{Editor, Typed};
use super::{Exchange, Protocol, WindowSize};

const HISTORY_LINES: usize = 20;
const USUAL_COLUMNS: usize = 80;
/// The one-line logins, whose passwords the up arrow must not bring back.
const SECRET_COMMANDS: [&str; 2] = ["connect", "create"];

pub(crate) struct Terminal {
    editor: Editor,
    display: Display,
    size: watch::Receiver<WindowSize>,
    history: History,
}

enum Display {
    /// No pty: the client's own terminal echoes.
    Lines(Cursor),
    Keys(InputRow),
}

impl Terminal {
    pub(crate) fn new(has_pty: bool, size: watch::Receiver<WindowSize>) -> Self {
        Self {
            editor: Editor::default(),
            display: match has_pty {
                true => Display::Keys(InputRow::default()),
                false => Display::Lines(Cursor::default()),
            },
            size,
            history: History::default(),
        }
    }

    fn on_typed(&mut self, typed: Typed, exchange: &mut Exchange) {
        match (&mut self.display, &typed) {
            (Display::Lines(cursor), Typed::Line(_)) => cursor.line_entered(),
            (Display::Keys(row), Typed::Line(line)) => {
                row.enter(line, &mut exchange.peer.replies);
                self.history.add(if row.hidden { "" } else { line });
            }
            (Display::Keys(row), Typed::Up | Typed::Down) if !row.hidden => {
                if let Some(line) = self.history.step(typed == Typed::Up) {
                    self.editor.replace(line);
                }
            }
            (Display::Keys(_), Typed::EndOfInput) => exchange.peer.frames.push(Frame::Close),
            _ => {}
        }
        exchange.submit(typed);
    }
}

impl Protocol for Terminal {
    fn receive(&mut self, input: &[u8], exchange: &mut Exchange) {
        let size = *self.size.borrow();
        exchange.learn(|client| size.apply(client));
        if let Display::Keys(row) = &mut self.display {
            row.columns = (size.columns > 0).then_some(size.columns as usize);
        }
        for &byte in input {
            if let Some(typed) = self.editor.feed(byte, exchange.line_limit()) {
                self.on_typed(typed, exchange);
            }
        }
        if let Display::Keys(row) = &mut self.display {
            row.show(&self.editor.text(), &mut exchange.peer.replies);
        }
    }

    fn encode(&mut self, frames: &[Frame], out: &mut Vec<u8>) {
        for frame in frames {
            match (&mut self.display, frame) {
                (Display::Lines(cursor), Frame::Text(text)) => cursor.write_text(text, out),
                (Display::Lines(cursor), Frame::Prompt(text)) => cursor.write_prompt(text, out),
                (Display::Keys(row), Frame::Text(text)) => row.write_above(text, out),
                (Display::Keys(row), Frame::Prompt(text)) => row.set_prompt(text, out),
                (Display::Keys(row), Frame::HideInput(hidden)) => row.hidden = *hidden,
                (Display::Keys(row), Frame::Close) => return row.erase(out),
                _ => {}
            }
        }
        if let Display::Keys(row) = &mut self.display {
            row.show(&self.editor.text(), out);
        }
    }
}

/// The prompt and the half-typed line, which stay below all other output.
#[derive(Default)]
struct InputRow {
    prompt: String,
    /// The typing that follows the prompt on screen, or `None` while neither is there.
    shown: Option<String>,
    hidden: bool,
    columns: Option<usize>,
}

impl InputRow {
    /// Brings the screen up to date with as little as will do, which is what a screen reader speaks.
    fn show(&mut self, typed: &str, out: &mut Vec<u8>) {
        let typed = if self.hidden { "" } else { typed };
        let shown = self.shown.as_deref();
        if let Some(added) = shown.and_then(|shown| typed.strip_prefix(shown)) {
            out.extend_from_slice(added.as_bytes());
        } else if let Some(cells) = self.cells_to_rub_out(typed) {
            out.extend_from_slice(&b"\x08 \x08".repeat(cells));
        } else {
            self.erase(out);
            out.extend_from_slice(self.prompt.as_bytes());
            out.extend_from_slice(typed.as_bytes());
        }
        self.shown = Some(typed.into());
    }

    /// Backspace neither climbs to the row above nor removes a combining mark.
    fn cells_to_rub_out(&self, typed: &str) -> Option<usize> {
        let cells = self.shown.as_ref()?.strip_prefix(typed)?.width();
        (cells > 0 && self.width() < self.columns()).then_some(cells)
    }

    fn enter(&mut self, line: &str, out: &mut Vec<u8>) {
        self.show(line, out);
        out.extend_from_slice(b"\r\n");
        self.prompt.clear();
        self.shown = None;
    }

    fn write_above(&mut self, text: &str, out: &mut Vec<u8>) {
        self.erase(out);
        out.extend_from_slice(text.as_bytes());
    }

    fn set_prompt(&mut self, prompt: &str, out: &mut Vec<u8>) {
        let (above, last_row) = prompt.split_at(prompt.rfind('\n').map_or(0, |end| end + 1));
        self.write_above(above, out);
        self.prompt = last_row.into();
    }

    fn erase(&mut self, out: &mut Vec<u8>) {
        let width = self.width();
        if self.shown.take().is_none() || width == 0 {
            return;
        }
        let rows_above = (width - 1) / self.columns();
        if rows_above > 0 {
            out.extend_from_slice(format!("\x1b[{rows_above}A").as_bytes());
        }
        out.extend_from_slice(b"\r\x1b[J");
    }

    fn columns(&self) -> usize {
        self.columns.unwrap_or(USUAL_COLUMNS)
    }

    fn width(&self) -> usize {
        let mut without_colors = Editor::default();
        for byte in self.prompt.bytes() {
            without_colors.feed(byte, usize::MAX);
        }
        without_colors.text().width() + self.shown.as_deref().map_or(0, str::width)
    }
}

#[derive(Default)]
struct History {
    /// Newest first.
    lines: VecDeque<String>,
    steps_back: usize,
}

impl History {
    fn add(&mut self, line: &str) {
        self.steps_back = 0;
        let Some(command) = line.split_whitespace().next() else {
            return;
        };
        let is_secret = SECRET_COMMANDS.iter().any(|word| word.eq_ignore_ascii_case(command));
        if !is_secret && self.lines.front().is_none_or(|newest| newest != line) {
            self.lines.push_front(line.into());
            self.lines.truncate(HISTORY_LINES);
        }
    }

    fn step(&mut self, back: bool) -> Option<&str> {
        let steps = self.steps_back.checked_add_signed(if back { 1 } else { -1 });
        self.steps_back = steps.filter(|&steps| steps <= self.lines.len())?;
        Some(self.steps_back.checked_sub(1).map_or("", |index| &self.lines[index]))
    }
}
