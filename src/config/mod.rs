//! `config.yaml`. The comments on these fields are the ones that `thoi init` writes.

mod schema;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use thoi_content::{RoomId, yaml};
use thoi_game::{Display, Limits, Rules};
use thoi_net::{AddressRange, HttpConfig, NetConfig, NetLimits, SshConfig, TelnetConfig, TlsConfig};
use thoi_store::BackupSchedule;

pub use schema::{commented_defaults, schema};

pub const DEFAULT_FILE: &str = "config.yaml";

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// The world's folder. Saves go in its players/ subfolder.
    pub data_dir: PathBuf,
    /// The length of a tick in milliseconds. Every timer in the game counts ticks.
    #[schemars(range(min = 50, max = 60_000))]
    pub tick_ms: u32,
    /// A number here makes the dice repeatable. Leave it null on a public server.
    pub seed: Option<u64>,
    /// What MUD listings call this game.
    pub name: String,
    /// Plain telnet.
    pub telnet: TelnetConfig,
    /// The web client, its WebSocket, /health and /metrics.
    pub http: HttpConfig,
    /// The same as http, over TLS.
    pub https: TlsConfig,
    /// Telnet over TLS.
    pub telnet_tls: TlsConfig,
    /// Play through an SSH client.
    pub ssh: SshConfig,
    /// Addresses or ranges (10.0.0.0/8) of proxies whose X-Forwarded-For header is believed.
    #[schemars(with = "Vec<String>")]
    pub trusted_proxies: Vec<AddressRange>,
    /// Other sites (https://example.org) whose pages may open the WebSocket.
    pub allowed_origins: Vec<String>,
    /// Serves /metrics to everyone, and not only to this machine.
    pub public_metrics: bool,
    /// The least serious kind of message to log: error, warning, info or debug.
    pub log_level: LogLevel,
    /// Copies of the saves.
    pub backups: Backups,
    /// How passwords are protected.
    pub security: Security,
    /// How text is laid out and coloured until a player chooses otherwise.
    pub display: Display,
    /// What the world's validator assumes.
    pub startup_validation: Validation,
    /// The numbers in the game's rules.
    pub game_constants: Rules,
    /// Caps on what one player may do.
    pub limits: Limits,
    /// Caps on connections and their traffic.
    pub network_limits: NetLimits,
}

impl Default for Config {
    fn default() -> Self {
        let net = NetConfig::default();
        Self {
            data_dir: "data".into(),
            tick_ms: 600,
            seed: None,
            name: net.name,
            telnet: net.telnet,
            http: net.http,
            https: net.https,
            telnet_tls: net.telnet_tls,
            ssh: net.ssh,
            trusted_proxies: net.trusted_proxies,
            allowed_origins: net.allowed_origins,
            public_metrics: net.public_metrics,
            log_level: LogLevel::Info,
            backups: Backups::default(),
            security: Security::default(),
            display: Display::default(),
            startup_validation: Validation::default(),
            game_constants: Rules::default(),
            limits: Limits::default(),
            network_limits: net.limits,
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum LogLevel {
    Error,
    Warning,
    Info,
    Debug,
}

impl From<LogLevel> for tracing::Level {
    fn from(level: LogLevel) -> Self {
        match level {
            LogLevel::Error => Self::ERROR,
            LogLevel::Warning => Self::WARN,
            LogLevel::Info => Self::INFO,
            LogLevel::Debug => Self::DEBUG,
        }
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Backups {
    /// Where backups go.
    pub dir: PathBuf,
    /// Hours between scheduled backups (0.5 is half an hour), or null for none.
    #[schemars(range(min = 0.0001, max = 10_000))]
    pub every_hours: Option<f64>,
    /// How many scheduled backups to keep. Those made with `thoi admin backup` are never removed.
    #[schemars(range(min = 1))]
    pub keep: usize,
}

impl Default for Backups {
    fn default() -> Self {
        Self { dir: "backups".into(), every_hours: Some(24.0), keep: 14 }
    }
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Security {
    /// The cost of Argon2id. A change applies to passwords that are set afterwards.
    pub password_hash: PasswordHash,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PasswordHash {
    /// The memory that one hash fills.
    #[schemars(range(min = 8, max = 4_194_304))]
    pub memory_kib: u32,
    /// Passes over that memory.
    #[schemars(range(min = 1, max = 1000))]
    pub iterations: u32,
}

impl Default for PasswordHash {
    fn default() -> Self {
        Self { memory_kib: 19_456, iterations: 2 }
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Validation {
    /// A room that cannot be reached from one of these draws a warning.
    pub root_rooms: Vec<RoomId>,
}

impl Default for Validation {
    fn default() -> Self {
        let root_rooms = vec![Rules::default().start_room];
        Self { root_rooms }
    }
}

impl Config {
    /// Reads `file`, or `config.yaml` if there is one, and makes every path absolute.
    /// `data_dir` overrides the file's, and starts at the working folder.
    pub fn load(file: Option<&Path>, data_dir: Option<&Path>) -> Result<Self> {
        let path = file.unwrap_or(Path::new(DEFAULT_FILE));
        let mut config = if file.is_some() || path.is_symlink() || path.exists() {
            let text = std::fs::read_to_string(path)
                .with_context(|| format!("cannot read the config file {}", path.display()))?;
            Self::parse(&path.display().to_string(), &text)?
        } else {
            Self::default()
        };
        let mut folder = std::path::absolute(path)?;
        folder.pop();
        config.resolve_paths(&folder);
        if let Some(data_dir) = data_dir {
            config.data_dir = std::path::absolute(data_dir)?;
        }
        Ok(config)
    }

    fn parse(name: &str, text: &str) -> Result<Self> {
        let config = yaml::read::<Self>(name, text).map_err(|problems| {
            let shown: Vec<_> = problems.iter().map(|it| it.render(false)).collect();
            anyhow!("{name} cannot be used\n\n{}", shown.join("\n\n"))
        })?;
        let problems = schema::out_of_range(&config);
        if !problems.is_empty() {
            bail!("{name} cannot be used\n  {}", problems.join("\n  "));
        }
        Ok(config)
    }

    fn resolve_paths(&mut self, folder: &Path) {
        let mut net = self.net();
        net.resolve_paths(folder);
        (self.https, self.telnet_tls, self.ssh) = (net.https, net.telnet_tls, net.ssh);
        for path in [&mut self.data_dir, &mut self.backups.dir] {
            *path = folder.join(&path).components().collect();
        }
    }

    pub fn net(&self) -> NetConfig {
        NetConfig {
            telnet: self.telnet.clone(),
            http: self.http.clone(),
            https: self.https.clone(),
            telnet_tls: self.telnet_tls.clone(),
            ssh: self.ssh.clone(),
            trusted_proxies: self.trusted_proxies.clone(),
            allowed_origins: self.allowed_origins.clone(),
            public_metrics: self.public_metrics,
            name: self.name.clone(),
            limits: self.network_limits,
        }
    }

    /// Turns off every listener and the scheduled backups.
    pub fn offline(mut self) -> Self {
        self.backups.every_hours = None;
        self.telnet.listen = None;
        self.http.listen = None;
        self.https.listen = None;
        self.telnet_tls.listen = None;
        self.ssh.listen = None;
        self
    }

    pub fn store_options(&self) -> thoi_store::Options {
        let schedule = |hours: f64| BackupSchedule {
            folder: self.backups.dir.join("scheduled"),
            every: Duration::from_secs_f64(hours * 3600.0),
            keep: self.backups.keep,
        };
        thoi_store::Options { backups: self.backups.every_hours.map(schedule), ..Default::default() }
    }

    pub fn loader_options(&self) -> thoi_content::Options {
        thoi_content::Options {
            root_rooms: self.startup_validation.root_rooms.clone(),
            commands: thoi_game::command_names().collect(),
            progress: None,
        }
    }
}

#[cfg(test)]
mod tests;
