//! `thoi test`.

use std::process::ExitCode;

use anyhow::{Result, bail};
use thoi_content::{Scenario, ScenarioId};
use thoi_game::scenario;
use thoi_game::testing::Setup;

use crate::config::Config;
use crate::report::{count, say};
use crate::world;

#[derive(clap::Args)]
pub struct Args {
    /// The scenarios to play, by file name [default: all in tests/]
    names: Vec<String>,
    /// Print everything that was typed and seen
    #[arg(long)]
    transcript: bool,
}

pub fn run(config: &Config, args: &Args) -> Result<ExitCode> {
    let loaded = world::load(config)?;
    // A scenario could pass only because a broken file, or a step of its own, was left out.
    let errors = loaded.errors().inspect(|error| say(error)).count();
    let content = &loaded.content;
    let setup = Setup {
        seed: 0,
        rules: config.game_constants.clone(),
        limits: config.limits.clone(),
        display: config.display.clone(),
    };
    let ids = chosen(content.ids(), &args.names)?;
    let mut failed = 0;
    for &id in &ids {
        let title = content[id].name.as_ref().map_or(id.to_string(), |name| format!("{id}: {name}"));
        let outcome = scenario::play(content, &setup, &content[id]);
        if args.transcript {
            say(outcome.as_ref().unwrap_or_else(|failure| &failure.transcript));
        }
        match outcome {
            Ok(_) => say(format_args!("pass  {title}")),
            Err(failure) => {
                failed += 1;
                say(format_args!("FAIL  {title}\n{failure}"));
            }
        }
    }
    let folder = config.data_dir.join(<Scenario as thoi_content::Kind>::FOLDER);
    say(format_args!("Played {} from {}: {failed} failed.", count(ids.len(), "scenario"), folder.display()));
    if errors > 0 {
        say(format_args!("The world has {}; `thoi check` gives the details.", count(errors, "error")));
    }
    Ok(if failed + errors == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A name may be given as a path, as a shell completes it.
fn chosen(all: &[ScenarioId], names: &[String]) -> Result<Vec<ScenarioId>> {
    if names.is_empty() {
        return Ok(all.to_vec());
    }
    let find = |name: &String| {
        let stem = std::path::Path::new(name).file_stem().unwrap_or_default();
        match all.iter().find(|id| id.as_str() == stem || id.as_str() == name) {
            Some(&id) => Ok(id),
            None => bail!("there is no scenario `{name}`; give the name of a file in tests/, or none to play all"),
        }
    };
    names.iter().map(find).collect()
}
