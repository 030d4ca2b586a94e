//! The xterm-256 palette.

use std::fmt;

/// An index into the xterm-256 palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub u8);

const BASIC: [[u8; 3]; 16] = [
    [0, 0, 0],
    [205, 0, 0],
    [0, 205, 0],
    [205, 205, 0],
    [0, 0, 238],
    [205, 0, 205],
    [0, 205, 205],
    [229, 229, 229],
    [127, 127, 127],
    [255, 0, 0],
    [0, 255, 0],
    [255, 255, 0],
    [92, 92, 255],
    [255, 0, 255],
    [0, 255, 255],
    [255, 255, 255],
];
const CUBE_START: u8 = 16;
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
const GREY_START: u8 = 232;

impl Color {
    /// Red, green and blue.
    pub fn rgb(self) -> [u8; 3] {
        match self.0 {
            index @ ..CUBE_START => BASIC[usize::from(index)],
            index @ GREY_START.. => [8 + 10 * (index - GREY_START); 3],
            index => {
                let cell = usize::from(index - CUBE_START);
                [cell / 36, cell / 6 % 6, cell % 6].map(|step| CUBE_LEVELS[step])
            }
        }
    }

    /// The palette colour closest to halfway between the two.
    pub fn blend(self, other: Color) -> Color {
        self.towards(other, 1, 2)
    }

    /// The colour `step` steps along a fade that reaches `end` after `steps`.
    pub(crate) fn towards(self, end: Color, step: usize, steps: usize) -> Color {
        if step == 0 || self == end {
            return self;
        }
        if step >= steps {
            return end;
        }
        let (from, to) = (self.rgb(), end.rgb());
        Self::nearest([0, 1, 2].map(|channel| {
            let sum = usize::from(from[channel]) * (steps - step) + usize::from(to[channel]) * step;
            (sum / steps) as u8
        }))
    }

    /// Skips the first 16 colours, which differ from one terminal to the next.
    fn nearest(rgb: [u8; 3]) -> Color {
        let [r, g, b] = rgb.map(|level| match level {
            ..48 => 0,
            48..115 => 1,
            _ => (level - 35) / 40,
        });
        let cube = Color(CUBE_START + 36 * r + 6 * g + b);
        let mean = rgb.map(u16::from).iter().sum::<u16>() / 3;
        let grey = Color(GREY_START + (mean.saturating_sub(3) / 10).min(23) as u8);
        if grey.distance(rgb) < cube.distance(rgb) { grey } else { cube }
    }

    fn distance(self, rgb: [u8; 3]) -> u32 {
        let gaps = self.rgb().into_iter().zip(rgb);
        gaps.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    }

    /// One of the first 16 colours. It goes by hue, because by distance most pastels turn grey.
    pub(crate) fn basic(self) -> u8 {
        if self.0 < CUBE_START {
            return self.0;
        }
        let [r, g, b] = self.rgb().map(u16::from);
        let (high, low) = (r.max(g).max(b), r.min(g).min(b));
        if high - low <= 40 {
            return match high {
                ..10 => 0,
                10..160 => 8,
                160..230 => 7,
                _ => 15,
            };
        }
        let lit = |level: u16| u8::from(2 * level > high + low);
        lit(r) | lit(g) << 1 | lit(b) << 2 | u8::from(high > 200) << 3
    }
}

/// The two hex digits that builders write.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02X}", self.0)
    }
}
