//! Tables and bars, each with a form for screen readers.

use crate::{Role, Text, cells, text};

/// What a view needs to know about the screen it is drawn for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub columns: usize,
    pub reader: bool,
}

const GAP: usize = 2;
/// The last column wraps to make a table fit, but only if it keeps this many cells.
const NARROWEST_WRAPPED_COLUMN: usize = 24;

#[derive(Clone, Debug, Default)]
pub struct Table {
    headers: Vec<String>,
    rows: Vec<Vec<Text>>,
}

struct Column {
    width: usize,
    numeric: bool,
}

impl Table {
    pub fn new(headers: &[&str]) -> Self {
        let headers = headers.iter().map(ToString::to_string).collect();
        Self { headers, rows: Vec::new() }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = Text>) -> &mut Self {
        let row: Vec<Text> = cells.into_iter().collect();
        self.headers.resize(self.headers.len().max(row.len()), String::new());
        self.rows.push(row);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Aligned columns, or a sentence for each row if they don't fit or would be read aloud.
    pub fn render(&self, layout: Layout) -> Text {
        match self.fit(layout.columns).filter(|_| !layout.reader) {
            Some(columns) => self.aligned(&columns),
            None => Text::join(self.rows.iter().map(|row| self.sentence(row)), "\n"),
        }
    }

    fn fit(&self, available: usize) -> Option<Vec<Column>> {
        let mut columns: Vec<_> = (0..self.headers.len()).map(|index| self.measure(index)).collect();
        let (last, others) = columns.split_last_mut()?;
        let taken = others.iter().filter(|column| column.width > 0).map(|column| column.width + GAP);
        let left = available.checked_sub(taken.sum())?;
        if left < last.width.min(NARROWEST_WRAPPED_COLUMN) {
            return None;
        }
        last.width = last.width.min(left);
        Some(columns)
    }

    fn measure(&self, index: usize) -> Column {
        let mut column = self.rows.iter().filter_map(|row| row.get(index));
        Column {
            width: column.clone().map(Text::width).fold(cells(&self.headers[index]), usize::max),
            numeric: column.all(|cell| is_number(cell.plain())),
        }
    }

    fn aligned(&self, columns: &[Column]) -> Text {
        let headers: Vec<_> = self.headers.iter().map(|name| text![Role::Dim.paint(name)]).collect();
        let headers = headers.iter().any(|name| !name.is_empty()).then_some(&headers);
        let lines = headers.into_iter().chain(&self.rows).flat_map(|row| align(row, columns));
        Text::join(lines, "\n").preformatted()
    }

    /// "Mining, Level 3": the first cell names the row, and the others follow their headers.
    fn sentence(&self, row: &[Text]) -> Text {
        let filled = row.iter().zip(&self.headers).enumerate().filter(|(_, (cell, _))| !cell.is_empty());
        let phrases = filled.map(|(index, (cell, header))| {
            if header.is_empty() || (index == 0 && !is_number(cell.plain())) {
                cell.clone()
            } else {
                text![header, ' ', cell]
            }
        });
        Text::join(phrases, ", ")
    }
}

fn is_number(cell: &str) -> bool {
    cell.bytes().all(|byte| byte.is_ascii_digit() || b",.%/+-".contains(&byte))
}

/// The lines of one row.
fn align(row: &[Text], columns: &[Column]) -> Vec<Text> {
    let mut lines = vec![Text::new()];
    let mut left = 0;
    for (cell, column) in row.iter().zip(columns).filter(|(_, column)| column.width > 0) {
        let parts = cell.wrap(column.width);
        lines.resize(lines.len().max(parts.len()), Text::new());
        for (line, part) in lines.iter_mut().zip(parts).filter(|(_, part)| !part.is_empty()) {
            let slack = if column.numeric { column.width.saturating_sub(part.width()) } else { 0 };
            line.pad_to(left + slack).push(part);
        }
        left += column.width + GAP;
    }
    lines
}

/// A gauge `cells` wide. It looks empty or full only when it is.
pub fn bar(filled: u64, total: u64, cells: usize, layout: Layout) -> Text {
    let share = |whole: usize| {
        let share = u128::from(filled.min(total)) * whole as u128 / u128::from(total.max(1));
        (share as usize).max(usize::from(filled.min(total) > 0)).min(whole)
    };
    if layout.reader {
        return text![share(100), '%'];
    }
    let lit = share(cells);
    text!["█".repeat(lit), Role::Dim.paint("░".repeat(cells - lit))]
}
