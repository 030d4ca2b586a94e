//! A character's preferences, and `toggle`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thoi_ports::ColorSupport;
use thoi_text::Theme;

use crate::commands::args::split_word;
use crate::prelude::*;
use crate::session::{self, BELIEVABLE_COLUMNS};
use crate::target::{self, Candidate};

macro_rules! toggles {
    ($($variant:ident: $name:literal, $default:literal, $about:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Toggle {
            $(#[serde(rename = $name)] $variant,)*
        }

        const TOGGLES: &[ToggleRow] = &[
            $(ToggleRow { toggle: Toggle::$variant, name: $name, default: $default, about: $about },)*
        ];
    };
}

struct ToggleRow {
    toggle: Toggle,
    name: &'static str,
    default: bool,
    about: &'static str,
}

toggles! {
    AutoRetaliate: "auto_retaliate", true, "Fight back when attacked";
    Brief: "brief", false, "Shorter rooms, fights and gathering";
    DangerWarning: "danger_warning", true, "Ask before walking into danger";
    Depletion: "depletion", false, "Show when worked-out things return";
    Despawn: "despawn", false, "Show when dropped items vanish";
    LeftTinymap: "left-tinymap", false, "Put the tiny map on the left";
    Prompt: "prompt", true, "Show the prompt";
    Reserve: "reserve", false, "Show how long loot is reserved";
    ScreenReader: "screenreader", false, "Words in place of maps, bars and columns";
    ShowQueuedCmds: "show_queued_cmds", false, "Confirm each command that must wait";
    Tinymap: "tinymap", true, "Show a tiny map beside each room";
    Unicode: "unicode", true, "Draw with lines and arrows beyond ASCII";
    Wrap: "wrap", true, "Break long lines to fit the window";
    XpDrops: "xp_drops", true, "Show each gain of XP";
}

/// Only what the player has chosen is kept. `None` follows the client or the default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    toggles: BTreeMap<Toggle, bool>,
    pub color: Option<ColorSupport>,
    pub columns: Option<u16>,
    pub prompt: Option<PlayerText>,
    pub theme: Theme,
}

impl Settings {
    pub fn chosen(&self, toggle: Toggle) -> Option<bool> {
        self.toggles.get(&toggle).copied()
    }

    pub fn is_on(&self, toggle: Toggle) -> bool {
        self.chosen(toggle).unwrap_or(TOGGLES[toggle as usize].default)
    }
}

pub fn change(world: &mut World, player: PlayerId, edit: impl FnOnce(&mut Settings)) {
    edit(&mut world.players.edit(player).settings);
    if let Some(link) = world.players[player].link {
        session::restyle(world, link);
    }
}

pub fn set(world: &mut World, player: PlayerId, toggle: Toggle, on: bool) {
    change(world, player, |settings| {
        settings.toggles.insert(toggle, on);
    });
    if toggle == Toggle::ScreenReader {
        *world.accounts.edit(world.players[player].account).screen_reader = on;
    }
}

/// What is in force, which for some toggles the client may have decided.
pub fn in_force(world: &World, player: PlayerId, toggle: Toggle) -> bool {
    match (toggle, world.players[player].link) {
        (Toggle::ScreenReader, Some(link)) => world.sessions[link].layout.reader,
        (Toggle::Unicode, Some(link)) => !world.sessions[link].profile.ascii,
        // The web client draws a better one.
        (Toggle::Tinymap, _) if world.is_in_browser(player) => {
            world.players[player].settings.chosen(toggle).unwrap_or(false)
        }
        _ => world.players[player].settings.is_on(toggle),
    }
}

fn on_or_off(on: bool) -> Text {
    if on { text![Role::Good.paint("on")] } else { text![Role::Dim.paint("off")] }
}

pub fn toggle(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    if args.is_empty() {
        let mut table = Table::new(&["", "", ""]);
        for row in TOGGLES {
            let name = link(format!("toggle {}", row.name), Role::Command.paint(row.name));
            table.row([text![name], on_or_off(in_force(world, player, row.toggle)), text![row.about]]);
        }
        world.tell(player, table.render(world.layout(player)));
        return Ok(());
    }
    let (name, wanted) = match args.rsplit_once(' ') {
        Some((name, word)) if word.eq_ignore_ascii_case("on") => (name, Some(true)),
        Some((name, word)) if word.eq_ignore_ascii_case("off") => (name, Some(false)),
        _ => (args, None),
    };
    let rows = TOGGLES.iter().map(|row| Candidate { thing: row, name: row.name, aliases: &[] });
    let Some(row) = target::pick(name, rows)? else {
        refuse!["There is no such setting. ", command("toggle"), " lists them."];
    };
    let on = wanted.unwrap_or(!in_force(world, player, row.toggle));
    set(world, player, row.toggle, on);
    world.tell(player, text![row.name, " is now ", on_or_off(on), "."]);
    Ok(())
}

pub fn width(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (low, high) = BELIEVABLE_COLUMNS.into_inner();
    match (split_word(args).0.to_ascii_lowercase().as_str(), args.parse()) {
        ("", _) => {}
        ("auto", _) => change(world, player, |settings| settings.columns = None),
        (_, Ok(columns)) if BELIEVABLE_COLUMNS.contains(&columns) => {
            change(world, player, |settings| settings.columns = Some(columns));
        }
        _ => refuse!["Give a width from ", low, " to ", high, ", or auto to follow your window."],
    }
    world.tell(player, text!["Text is fitted to ", world.layout(player).columns, " columns."]);
    Ok(())
}
