//! A temporary folder with a config, a world and saves, from which `thoi` is run.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use anyhow::{Context, Result, ensure};
use rustls::pki_types::CertificateDer;
use tempfile::TempDir;

use super::saves::{self, Kit};
use super::world::{Grid, Seating, write_file};
use super::{Pace, Process, Server};
use crate::link::{Doors, Transport};
use crate::script::{Dialect, PASSWORD, bot_name};

pub const CHEAP_HASH: &str = "security: {password_hash: {memory_kib: 8, iterations: 1}}\n";

const LISTENERS: &str = "\
telnet: {listen: '127.0.0.1:0'}
http: {listen: '127.0.0.1:0'}
telnet_tls: {listen: '127.0.0.1:0', cert: cert.pem, key: key.pem}
ssh: {listen: '127.0.0.1:0'}
";

const SCHEMES: [(Transport, &str); 5] = [
    (Transport::Telnet, "telnet"),
    (Transport::Mccp2, "telnet"),
    (Transport::Tls, "telnets"),
    (Transport::Ssh, "ssh"),
    (Transport::Web, "http"),
];

const DIALECT: Dialect = Dialect {
    login: &[("or new:", "connect NAME PASSWORD")],
    room: &["Exits:"],
    inventory: &["Inventory ("],
    speech: &["You say"],
    score: &["Total XP:"],
};

pub struct Site {
    thoi: PathBuf,
    folder: TempDir,
    certificate: CertificateDer<'static>,
    pub grid: Grid,
}

impl Site {
    /// With a generated world alone. `settings` are lines for `config.yaml`.
    pub fn generated(thoi: &Path, rooms: usize, settings: &str) -> Result<Self> {
        let site = Self::empty(thoi, Grid { first: 1, rooms }, settings)?;
        site.grid.write(&site.data())?;
        site.run(&["check"])?;
        Ok(site)
    }

    /// With the shipped world, and under its first room a grid that brings the rooms to `scale` times as many.
    pub fn shipped(thoi: &Path, scale: usize, settings: &str) -> Result<Self> {
        let mut site = Self::empty(thoi, Grid { first: 0, rooms: 0 }, settings)?;
        site.run(&["init", "."])?;
        let rooms = site.files("rooms");
        let last = rooms.iter().filter_map(|(id, _)| id.parse::<usize>().ok()).max().unwrap_or_default();
        site.grid = Grid { first: last + 1, rooms: (rooms.len() * (scale - 1)).max(2) };
        site.grid.write(&site.data())?;
        site.add_exit(1, "down", site.grid.first)?;
        site.add_exit(site.grid.first, "up", 1)?;
        Ok(site)
    }

    fn empty(thoi: &Path, grid: Grid, settings: &str) -> Result<Self> {
        let folder = TempDir::with_prefix("thoi-load-")?;
        let identity = rcgen::generate_simple_self_signed(["localhost".to_owned()])?;
        write_file(&folder.path().join("cert.pem"), &identity.cert.pem())?;
        write_file(&folder.path().join("key.pem"), &identity.signing_key.serialize_pem())?;
        write_file(&folder.path().join("config.yaml"), &format!("{LISTENERS}{settings}"))?;
        Ok(Self { thoi: thoi.into(), folder, certificate: identity.cert.der().clone(), grid })
    }

    fn add_exit(&self, from: usize, way: &str, to: usize) -> Result<()> {
        let found = self.files("rooms").into_iter().find(|(id, _)| *id == from.to_string());
        let (_, file) = found.with_context(|| format!("there is no room {from}"))?;
        write_file(&file, &fs::read_to_string(&file)?.replace("\nexits:\n", &format!("\nexits:\n  {way}: {to}\n")))
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    /// The id and the path of each thing of one kind.
    pub fn files(&self, kind: &str) -> Vec<(String, PathBuf)> {
        let entries = walkdir::WalkDir::new(self.data().join(kind)).into_iter().flatten();
        let with_id = |entry: walkdir::DirEntry| {
            Some((entry.file_name().to_str()?.strip_suffix(".yaml")?.to_owned(), entry.into_path()))
        };
        entries.filter_map(with_id).collect()
    }

    /// Gives each bot an account and a character. Returns the hash of their password.
    pub fn enrol(&self, seating: Seating) -> Result<String> {
        let (data, hash, kit) = (self.data(), self.hash_password()?, Kit::regular());
        for bot in 0..seating.players {
            saves::write_account(&data, bot, &hash, "player")?;
            saves::write_character(&data, bot, self.grid.room_of(bot, seating), &kit)?;
        }
        Ok(hash)
    }

    /// The server makes the hash, so that it has whatever cost is configured.
    fn hash_password(&self) -> Result<String> {
        saves::write_account(&self.data(), 0, "unset", "player")?;
        let mut input = tempfile::tempfile()?;
        writeln!(input, "{PASSWORD}").and_then(|()| input.rewind())?;
        succeed(self.command(&["admin", "reset-password", "--stdin", &bot_name(0)]).stdin(input))?;
        let account = fs::read_to_string(saves::account_file(&self.data(), 0))?;
        let hash = account.lines().find_map(|line| line.strip_prefix("password_hash: "));
        Ok(hash.context("the account has no hash")?.to_owned())
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(&self.thoi);
        command.args(args).current_dir(self.folder.path()).env_remove("DATA_DIR");
        command
    }

    /// Returns what it printed.
    pub fn run(&self, args: &[&str]) -> Result<String> {
        succeed(&mut self.command(args))
    }

    pub fn start(&self) -> Result<Server> {
        let process = Process::start(&mut self.command(&[]), "is open")?;
        let addresses = SCHEMES.iter().map(|&(transport, scheme)| Ok((transport, process.address(scheme)?)));
        let doors = Doors { addresses: addresses.collect::<Result<_>>()?, certificate: Some(self.certificate.clone()) };
        Ok(Server { process, doors, dialect: &DIALECT, logins: Pace::BRISK })
    }
}

fn succeed(command: &mut Command) -> Result<String> {
    let Output { status, stdout, stderr } = command.output().with_context(|| format!("cannot run {command:?}"))?;
    let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    ensure!(status.success(), "{command:?} failed:\n{stdout}{stderr}");
    Ok(stdout)
}
