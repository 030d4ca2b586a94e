//! ANSI colour codes.

use crate::{Color, ColorSpec};

/// Remembers how the terminal is drawing, so as to send only what changes.
pub(crate) struct Pen {
    current: ColorSpec,
    sixteen_colors: bool,
}

const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

impl Pen {
    pub fn new(sixteen_colors: bool) -> Self {
        Self { current: ColorSpec::PLAIN, sixteen_colors }
    }

    pub fn switch_to(&mut self, mut next: ColorSpec, out: &mut String) {
        if self.sixteen_colors {
            next.foreground = next.foreground.map(|color| Color(color.basic()));
            next.background = next.background.map(|color| Color(color.basic()));
        }
        let mut old = std::mem::replace(&mut self.current, next);
        if old == next {
            return;
        }
        out.push_str("\x1b[");
        // MUD clients all know the reset, but not all know the codes that turn one thing off.
        if next.over(old) != next {
            out.push_str("0;");
            old = ColorSpec::PLAIN;
        }
        for (on, was_on, code) in
            [(next.bold, old.bold, "1;"), (next.dim, old.dim, "2;"), (next.underline, old.underline, "4;")]
        {
            if on && !was_on {
                out.push_str(code);
            }
        }
        for (color, old_color, layer) in
            [(next.foreground, old.foreground, FOREGROUND), (next.background, old.background, BACKGROUND)]
        {
            if let Some(color) = color.filter(|_| color != old_color) {
                self.push_color(color, layer, out);
            }
        }
        out.pop();
        out.push('m');
    }

    fn push_color(&self, Color(index): Color, layer: u8, out: &mut String) {
        let code = match index {
            _ if !self.sixteen_colors => {
                out.push_str(if layer == FOREGROUND { "38;5;" } else { "48;5;" });
                index
            }
            ..8 => layer + index,
            _ => layer + 60 + index - 8,
        };
        out.push_str(itoa::Buffer::new().format(code));
        out.push(';');
    }
}
