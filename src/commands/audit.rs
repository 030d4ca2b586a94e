//! `thoi audit`.

use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::check::Format;
use crate::config::Config;
use crate::report::{count, say};
use crate::world;

#[derive(clap::Args)]
pub struct Args {
    /// How to print the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

pub fn run(config: &Config, args: &Args) -> Result<ExitCode> {
    let loaded = world::load(config)?;
    let errors = loaded.errors().count();
    ensure!(errors == 0, "the world has {}; run `thoi check`, and fix what it reports first", count(errors, "error"));
    let rules = &config.game_constants;
    let options = thoi_audit::Options {
        start_rooms: vec![rules.start_room, rules.respawn_room],
        move_ticks: rules.move_ticks.into(),
        tick_ms: config.tick_ms,
    };
    let report = thoi_audit::audit(&loaded.content, &options);
    match args.format {
        Format::Json => say(serde_json::to_string_pretty(&report)?),
        Format::Text => say(&report),
    }
    Ok(if report.passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
