//! Works out how a session's text is drawn, from what its client said and its player chose.

use std::sync::Arc;

use thoi_ports::{Client, ColorSupport, Transport};
use thoi_text::{Format, Profile, Theme};

use super::LinkId;
use crate::player::settings::{Settings, Toggle};
use crate::prelude::*;

pub const DEFAULT_COLUMNS: usize = 80;
pub const BELIEVABLE_COLUMNS: std::ops::RangeInclusive<u16> = 20..=500;

pub fn of(client: &Client, settings: &Settings, reader: bool, theme: &Arc<Theme>) -> (Profile, Layout) {
    let reported = client.columns.filter(|columns| BELIEVABLE_COLUMNS.contains(columns));
    let columns = settings.columns.or(reported).map_or(DEFAULT_COLUMNS, usize::from);
    let format = match settings.color.or(client.color) {
        _ if client.transport == Transport::WebSocket => Format::Json,
        Some(ColorSupport::Ansi256) => Format::Ansi256,
        Some(ColorSupport::Ansi16) => Format::Ansi16,
        Some(ColorSupport::None) | None => Format::Plain,
    };
    let profile = Profile {
        format,
        width: (format != Format::Json && settings.is_on(Toggle::Wrap)).then_some(columns),
        ascii: !settings.chosen(Toggle::Unicode).or(client.utf8).unwrap_or(true),
        theme: if settings.theme.is_empty() { Arc::clone(theme) } else { Arc::new(settings.theme.over(theme)) },
    };
    (profile, Layout { columns, reader })
}

/// Call after anything that `of` reads has changed.
pub fn restyle(world: &mut World, link: LinkId) {
    let session = &world.sessions[link];
    let defaults = Settings::default();
    let settings = session.player.map_or(&defaults, |player| &*world.players[player].settings);
    let reader =
        (settings.chosen(Toggle::ScreenReader)).or(session.reader_choice).unwrap_or(session.client.screen_reader);
    let (profile, layout) = of(&session.client, settings, reader, &world.theme);
    let session = &mut world.sessions[link];
    (session.profile, session.layout) = (profile, layout);
}
