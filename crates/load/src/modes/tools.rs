//! `thoi-load tools`.

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};

use super::{PLAYERS_A_ROOM, SCALES};
use crate::script::bot_name;
use crate::servers::thoi::Site;
use crate::servers::world::Seating;
use crate::table::{self, time};

const PLAYERS_AT_SCALE_ONE: usize = 100;
/// `NAME` is an account, and `BACKUP` the folder that the line before it printed.
const LINES: [&str; 13] = [
    "--version",
    "init fresh",
    "check",
    "test",
    "audit",
    "map",
    "upgrade",
    "admin grant NAME builder",
    "admin reset-password NAME",
    "admin ban NAME",
    "admin unban NAME",
    "admin backup",
    "admin restore BACKUP",
];

pub fn run(thoi: &Path) -> Result<()> {
    let [shipped, larger] = SCALES.map(|scale| time_all(thoi, scale));
    table::heading(&["Command", "Shipped world", "Ten times the rooms and saves"]);
    for ((line, shipped), larger) in LINES.iter().chain(&["(until it is open)"]).zip(shipped?).zip(larger?) {
        table::row(&[&format!("`thoi {line}`"), &shipped, &larger]);
    }
    Ok(())
}

fn time_all(thoi: &Path, scale: usize) -> Result<Vec<String>> {
    let site = Site::shipped(thoi, scale, "")?;
    site.enrol(Seating { players: PLAYERS_AT_SCALE_ONE * scale, a_room: PLAYERS_A_ROOM, in_yards: true })?;
    let (mut times, mut last_word) = (Vec::new(), String::new());
    for line in LINES {
        let line = line.replace("NAME", &bot_name(0));
        let args: Vec<_> = line.split(' ').map(|word| if word == "BACKUP" { &last_word } else { word }).collect();
        let began = Instant::now();
        let output = site.command(&args).output().with_context(|| format!("cannot run thoi {line}"))?;
        let remark = if output.status.success() { String::new() } else { format!(" ({})", output.status) };
        times.push(time(began.elapsed()) + &remark);
        last_word = String::from_utf8_lossy(&output.stdout).split_whitespace().last().unwrap_or_default().to_owned();
    }
    times.push(time(site.start()?.process.start_up));
    Ok(times)
}
