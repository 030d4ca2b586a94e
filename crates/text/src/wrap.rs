//! Measuring and breaking lines.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// A line on the screen: `indent` spaces, then a range of the text.
pub(crate) struct Row {
    pub indent: usize,
    pub bytes: Range<usize>,
}

/// The terminal cells that one line of text takes.
pub fn cells(line: &str) -> usize {
    if line.is_ascii() { line.len() } else { line.graphemes(true).map(str::width).sum() }
}

/// Breaks `line`, which starts at byte `offset` of its text, into rows of at most `columns`.
pub(crate) fn wrap_line(line: &str, offset: usize, columns: usize, visit: &mut impl FnMut(Row)) {
    let end = offset + line.len();
    if fitting(line, columns) == line.len() {
        return visit(Row { indent: 0, bytes: offset..end });
    }
    let mut rest = line.trim_start_matches(' ');
    let indent = (line.len() - rest.len()).min(columns.saturating_sub(1) / 2);
    loop {
        let (row, after) = rest.split_at(break_point(rest, columns - indent));
        let start = end - rest.len();
        visit(Row { indent, bytes: start..start + row.trim_end_matches(' ').len() });
        rest = after.trim_start_matches(' ');
        if rest.is_empty() {
            return;
        }
    }
}

/// The last space that fits, or failing that the last character.
fn break_point(line: &str, columns: usize) -> usize {
    let fits = fitting(line, columns);
    match line.as_bytes().get(fits) {
        None => fits,
        Some(_) if fits == 0 => line.graphemes(true).next().map_or(0, str::len),
        Some(b' ') => fits,
        Some(_) => line[..fits].rfind(' ').unwrap_or(fits),
    }
}

/// The length in bytes of the longest start of `line` that fits in `columns`.
fn fitting(line: &str, columns: usize) -> usize {
    // One byte more, because an accent there would belong to the last letter.
    if line.as_bytes()[..line.len().min(columns.saturating_add(1))].is_ascii() {
        return line.len().min(columns);
    }
    let mut used = 0;
    let overflow = line.grapheme_indices(true).find(|(_, glyph)| {
        used += glyph.width();
        used > columns
    });
    overflow.map_or(line.len(), |(at, _)| at)
}
