//! `thoi replay`.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use thoi_ports::{Frame, Output};

use crate::report::{count, say};

#[derive(clap::Args)]
pub struct Args {
    /// A file in data/players/recordings/
    file: PathBuf,
    /// Print what each session was shown, after its number
    #[arg(long)]
    transcript: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let file = args.file.display();
    let bytes = std::fs::read(&args.file).with_context(|| format!("cannot read {file}"))?;
    let show = if args.transcript { print } else { drop };
    let replayed =
        thoi_game::replay(&String::from_utf8_lossy(&bytes), show).map_err(|reason| anyhow!("{file}: {reason}"))?;
    let (ticks, changes) = (count(replayed.ticks, "tick"), count(replayed.changes, "saved change"));
    say(format_args!("Replayed {ticks} to the same state, with {changes}."));
    if !replayed.complete {
        say("The recording breaks off there: it is still being made, or the server stopped.");
    }
    Ok(())
}

fn print(output: Output) {
    for frame in output.frames {
        if let Frame::Text(text) = frame {
            text.lines().for_each(|line| say(format_args!("{:>4} | {line}", output.session.0)));
        }
    }
}
