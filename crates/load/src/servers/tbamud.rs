//! A tbaMUD that is already built, run on a temporary copy of its data with lanes like ours added.

use std::fmt::Write;
use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::world::{DESCRIPTION, Grid, Seating, write_file};
use super::{Pace, Process, Server};
use crate::link::Doors;
use crate::script::{Dialect, bot_name};

const ZONE: usize = 400;
/// Brings the stock world to 13,700 rooms.
const GRID: Grid = Grid { first: ZONE * 100, rooms: 970 };
/// `script::PASSWORD`, through crypt(3).
const CRYPTED_PASSWORD: &str = "BodH/ijB9YOOg";
/// It listens on loopback alone, and looks up no host names.
const CONFIG: &str = "dflt_ip = 127.0.0.1\nnameserver_is_slow = 1\nmax_playing = 1010\n";
/// A fed level 1 character with a start room of its own, automatic exits and the usual prompt.
const CHARACTER: &str = "Titl: the Novice\nLevl: 1\nExp : 1\nAct : l 0 0 0\nPref: efgh 0 0 0\n\
    Hung: -1\nThir: -1\nHit : 20/20\nMana: 100/100\nMove: 80/80\n";
/// It accepts one connection in each tenth of a second.
const PACE: Pace = Pace { at_once: 100, spacing: Duration::from_millis(105) };

const DIALECT: Dialect = Dialect {
    login: &[("By what name", "NAME"), ("Password:", "PASSWORD"), ("PRESS RETURN", ""), ("Make your choice:", "1")],
    room: &["[ Exits:"],
    inventory: &["You are carrying:"],
    speech: &["You say"],
    score: &["This ranks you as"],
};

pub struct Site {
    program: PathBuf,
    folder: TempDir,
}

impl Site {
    /// `built` is only read.
    pub fn new(built: &Path, seating: Seating) -> Result<Self> {
        let site = Self { program: std::path::absolute(built.join("bin/circle"))?, folder: TempDir::new()? };
        let lib = site.folder.path().join("lib");
        copy_folder(&built.join("lib"), &lib).with_context(|| format!("cannot copy {}/lib", built.display()))?;
        fs::create_dir(site.folder.path().join("log"))?;
        write_file(&site.folder.path().join("config"), CONFIG)?;
        add_zone(&lib.join("world"))?;
        write_characters(&lib.join("plrfiles"), seating)?;
        Ok(site)
    }

    pub fn start(&self) -> Result<Server> {
        // It cannot pick a port itself. If this one is taken meanwhile, it exits.
        let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?;
        let mut command = Command::new(&self.program);
        command.args(["-f", "config", "-q", &address.port().to_string()]).current_dir(self.folder.path());
        let process = Process::start(&mut command, "Entering game loop")?;
        Ok(Server { process, doors: Doors::telnet(address), dialect: &DIALECT, logins: PACE })
    }
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    for entry in walkdir::WalkDir::new(from) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() { fs::create_dir_all(copy)? } else { _ = fs::copy(entry.path(), copy)? }
    }
    Ok(())
}

fn add_zone(world: &Path) -> Result<()> {
    let mut rooms = String::new();
    for (number, name) in GRID.rooms() {
        // Its flags keep mobs out and the light on.
        writeln!(rooms, "#{number}\n{name}~\n{DESCRIPTION}\n~\n{ZONE} 12 0 0 0 0")?;
        for (way, room) in GRID.exits(number).into_iter().enumerate() {
            room.map(|room| writeln!(rooms, "D{way}\n~\n~\n0 -1 {room}")).transpose()?;
        }
        rooms += "S\n";
    }
    let zone = format!("#{ZONE}\nNone~\nYards~\n{} {} 30 0\nS\n", GRID.first, GRID.first + GRID.rooms);
    for (kind, text) in [("wld", rooms), ("zon", zone)] {
        let (name, index) = (format!("{ZONE}.{kind}"), world.join(kind).join("index"));
        write_file(&world.join(kind).join(&name), &(text + "$\n"))?;
        let listed = fs::read_to_string(&index)?;
        let mut names: Vec<_> = listed.lines().chain([name.as_str()]).collect();
        names.sort_by_key(|name| name.split('.').next().and_then(|zone| zone.parse().ok()).unwrap_or(usize::MAX));
        write_file(&index, &(names.join("\n") + "\n"))?;
    }
    Ok(())
}

fn write_characters(folder: &Path, seating: Seating) -> Result<()> {
    let (mut index, now) = (String::new(), SystemTime::UNIX_EPOCH.elapsed()?.as_secs());
    for bot in 0..seating.players {
        let (name, id, room) = (bot_name(bot), bot + 1, GRID.room_of(bot, seating));
        let file = format!(
            "Name: {name}\nPass: {CRYPTED_PASSWORD}\nId  : {id}\nBrth: {now}\nLast: {now}\nRoom: {room}\n{CHARACTER}"
        );
        write_file(&folder.join(format!("A-E/{}.plr", name.to_lowercase())), &file)?;
        writeln!(index, "{id} {} 1 0 {now}", name.to_lowercase())?;
    }
    write_file(&folder.join("index"), &(index + "~\n"))
}
