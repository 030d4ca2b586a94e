//! The log on standard error.

use std::fmt::{self, Display, Write as _};
use std::io;

use tracing::Level;
use tracing::field::Field;
use tracing_subscriber::field::MakeExt;
use tracing_subscriber::fmt::format::{Writer, debug_fn};

pub fn start(level: Level) {
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_max_level(level)
        .with_target(false)
        // Reporting a failed write to standard error would panic.
        .log_internal_errors(false)
        .fmt_fields(debug_fn(write_field).delimited(" "))
        .init();
}

fn write_field(line: &mut Writer<'_>, field: &Field, value: &dyn fmt::Debug) -> fmt::Result {
    if field.name() != "message" {
        write!(line, "{field}=")?;
    }
    write!(line, "{}", OneLine(&format!("{value:?}")))
}

/// Shows control characters as escapes, so that no text can forge a log line or drive a terminal.
pub struct OneLine<'a>(pub &'a str);

impl Display for OneLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c.is_control() {
            true => write!(f, "{}", c.escape_default()),
            false => f.write_char(c),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_break_a_line_or_reach_the_terminal() {
        let shown = OneLine("é\r\nINFO \u{1b}[2J\u{9b}").to_string();
        assert_eq!(shown, r"é\r\nINFO \u{1b}[2J\u{9b}");
    }
}
