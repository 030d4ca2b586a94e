//! `thoi`: the server, and the tools for operators and builders.

mod commands;
mod config;
mod embedded;
mod files;
mod host;
mod logging;
mod passwords;
mod report;
mod world;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::commands::{admin, audit, check, init, map, replay, serve, test, upgrade};
use crate::config::Config;

/// Commands and loading make many small allocations, on which the system's allocator spends a fifth of the CPU.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The House of Icarus, a low-tech sci-fi MUD. With no command, it serves the game.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// The settings to use [default: config.yaml, or the built-in ones if there is no such file]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The data folder. Overrides the DATA_DIR variable, which overrides the config's data_dir
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Set up a folder with a commented config.yaml, a world and editor schemas
    Init(init::Args),
    /// Find the mistakes in a world's files
    Check(check::Args),
    /// Play the scenarios in a world's tests folder
    Test(test::Args),
    /// Prove that a world can be played through, and show how fast each skill trains
    Audit(audit::Args),
    /// Draw the world as SVG, on standard output
    Map,
    /// Run a stretch of play again, as the `record` command wrote it down
    Replay(replay::Args),
    /// Bring an installed world up to this version, keeping your edits and every save
    Upgrade(upgrade::Args),
    /// Manage accounts and backups
    #[command(subcommand)]
    Admin(admin::Action),
}

impl Cli {
    fn run(self) -> Result<ExitCode> {
        let from_variable = std::env::var_os("DATA_DIR").filter(|it| !it.is_empty());
        let data = self.data.or(from_variable.map(PathBuf::from));
        let config = || Config::load(self.config.as_deref(), data.as_deref());
        match self.command {
            None => serve::run(&config()?)?,
            Some(Command::Init(args)) => init::run(&args)?,
            Some(Command::Check(args)) => return check::run(&config()?, &args),
            Some(Command::Test(args)) => return test::run(&config()?, &args),
            Some(Command::Audit(args)) => return audit::run(&config()?, &args),
            Some(Command::Map) => map::run(&config()?)?,
            Some(Command::Replay(args)) => replay::run(&args)?,
            Some(Command::Upgrade(args)) => upgrade::run(&config()?, &args)?,
            Some(Command::Admin(action)) => admin::run(config()?, action)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn main() -> ExitCode {
    Cli::parse().run().unwrap_or_else(|error| {
        let _ = writeln!(std::io::stderr(), "error: {error:#}");
        ExitCode::FAILURE
    })
}
