//! `thoi-load`: starts servers on loopback, fills them with bots and measures them. It needs Linux.

mod bot;
mod crowd;
mod link;
mod modes;
mod script;
mod servers;
mod table;
mod tally;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::modes::{commands, report, run, soak, tools};

/// Starts servers on loopback, fills them with bots and measures them. Their files go under TMPDIR.
#[derive(Parser)]
struct Cli {
    /// The server to measure
    #[arg(long, global = true, value_name = "FILE", default_value = "target/release/thoi")]
    thoi: PathBuf,
    #[command(subcommand)]
    mode: Mode,
}

#[derive(Subcommand)]
enum Mode {
    /// Measure the server against its targets, as Markdown
    Report(report::Args),
    /// Put one load on the server, as when profiling it
    Run(run::Args),
    /// Have players come and go, and follow the server's memory and file descriptors
    Soak(soak::Args),
    /// Time every game command on every transport, and list the slowest
    Commands(commands::Args),
    /// Time every subcommand of thoi
    Tools,
    /// Answer every line with a fixed reply, which is the least that a server can do
    Floor,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let cli = Cli::parse();
    let thoi = &std::path::absolute(cli.thoi)?;
    rlimit::increase_nofile_limit(u64::MAX)?;
    let work = async {
        match cli.mode {
            Mode::Report(args) => report::run(thoi, &args).await,
            Mode::Run(args) => run::run(thoi, &args).await,
            Mode::Soak(args) => soak::run(thoi, &args).await,
            Mode::Commands(args) => commands::run(thoi, &args).await,
            Mode::Tools => tools::run(thoi),
            Mode::Floor => servers::floor::serve(),
        }
    };
    tokio::task::LocalSet::new().run_until(work).await
}
