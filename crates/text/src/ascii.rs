//! Stand-ins for clients that cannot show Unicode.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Appends `string` with each character replaced by as much ASCII as it had cells.
pub(crate) fn push_folded(string: &str, out: &mut String) {
    for glyph in string.graphemes(true) {
        let stand_in = glyph.chars().next().map_or('?', stand_in);
        out.extend(std::iter::repeat_n(stand_in, glyph.width()));
    }
}

fn stand_in(character: char) -> char {
    match character {
        ' '..='~' => character,
        '─' | '━' | '═' | '┄' | '┈' | '╌' | '‐'..='―' | '−' | '↔' => '-',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '↕' => '|',
        '╱' | '↗' | '↙' | '÷' => '/',
        '╲' | '↖' | '↘' => '\\',
        '╳' | '×' | '✗' | '✘' => 'x',
        '─'..='╿' | '✓' | '✔' | '±' => '+',
        '←' | '◀' | '◄' | '«' | '‹' | '≤' => '<',
        '→' | '▶' | '►' | '»' | '›' | '≥' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '░' | '·' | '…' | '□' => '.',
        '▒' => ':',
        '▀'..='▟' | '■' => '#',
        '•' | '●' | '◆' | '★' | '☆' => '*',
        '○' | '◇' | '°' | 'ò'..='ö' | 'ø' => 'o',
        '‘' | '’' | '′' => '\'',
        '“' | '”' | '″' => '"',
        '≈' => '~',
        'à'..='å' => 'a',
        'À'..='Å' => 'A',
        'ç' => 'c',
        'Ç' => 'C',
        'è'..='ë' => 'e',
        'È'..='Ë' => 'E',
        'ì'..='ï' => 'i',
        'Ì'..='Ï' => 'I',
        'ñ' => 'n',
        'Ñ' => 'N',
        'Ò'..='Ö' | 'Ø' => 'O',
        'ù'..='ü' => 'u',
        'Ù'..='Ü' => 'U',
        _ if character.is_whitespace() => ' ',
        _ => '?',
    }
}
