//! What a window size or a terminal's name says about a client.

use thoi_ports::{Client, ColorSupport};

const COLUMNS: (u16, u16) = (20, 500);
const ROWS: (u16, u16) = (5, 500);
const WITH_256_COLORS: [&str; 12] = [
    "256COLOR",
    "TRUECOLOR",
    "DIRECT",
    "XTERM",
    "ALACRITTY",
    "FOOT",
    "WEZTERM",
    "PUTTY",
    "MUDLET",
    "MUSHCLIENT",
    "TINTIN",
    "BLIGHTMUD",
];
const WITH_16_COLORS: [&str; 7] = ["ANSI", "COLOR", "LINUX", "SCREEN", "TMUX", "RXVT", "CYGWIN"];

/// As the client gave it. Zero means that it does not know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WindowSize {
    pub(crate) columns: u32,
    pub(crate) rows: u32,
}

impl WindowSize {
    pub(crate) fn apply(self, client: &mut Client) {
        let believable =
            |size: u32, (least, most): (u16, u16)| (size > 0).then(|| size.clamp(least.into(), most.into()) as u16);
        client.columns = believable(self.columns, COLUMNS);
        client.rows = believable(self.rows, ROWS);
    }
}

/// Takes what it can from the name of a terminal or a client. An unknown name changes nothing.
pub(crate) fn learn_terminal(name: &str, client: &mut Client) {
    let name = name.to_ascii_uppercase();
    let is_among = |marks: &[&str]| marks.iter().any(|mark| name.contains(mark));
    if is_among(&WITH_256_COLORS) {
        client.color = Some(ColorSupport::Ansi256);
    } else if name == "DUMB" {
        client.color = Some(ColorSupport::None);
    } else if is_among(&WITH_16_COLORS) {
        client.color.get_or_insert(ColorSupport::Ansi16);
    }
}

/// Reads the bits of the MUD Terminal Type Standard, which outrank any guess from a name.
pub(super) fn learn_mtts(bits: u32, client: &mut Client) {
    const ANSI: u32 = 1;
    const UTF8: u32 = 4;
    const COLORS_256: u32 = 8;
    const SCREEN_READER: u32 = 64;
    const TRUECOLOR: u32 = 256;
    let has = |mask: u32| bits & mask != 0;
    client.color = Some(match (has(COLORS_256 | TRUECOLOR), has(ANSI)) {
        (true, _) => ColorSupport::Ansi256,
        (false, true) => ColorSupport::Ansi16,
        (false, false) => ColorSupport::None,
    });
    client.utf8 = Some(has(UTF8) || client.utf8 == Some(true));
    client.screen_reader = has(SCREEN_READER);
}
