//! `thoi upgrade`.

use anyhow::{Context, Result};

use super::init::{SCHEMAS, schema_files};
use crate::config::Config;
use crate::files::replace;
use crate::report::say;
use crate::world;
use crate::world::install::{Manifest, NEW_SUFFIX, Plan, Step};

#[derive(clap::Args)]
pub struct Args {
    /// List what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(config: &Config, args: &Args) -> Result<()> {
    let data = &config.data_dir;
    world::require(data)?;
    let installed = Manifest::read(data)?.with_context(|| {
        format!(
            "thoi did not install {}, so it cannot tell your edits from its own files; \
             run `thoi init` in a new folder and compare the two",
            data.display()
        )
    })?;
    let plan = Plan::new(data, &installed, installed.edition.files())?;
    if !args.dry_run {
        plan.apply(data)?;
        refresh_schemas(config)?;
    }
    for (path, step) in &plan.steps {
        say(match step {
            Step::Add => format!("add      {path}"),
            Step::Update => format!("update   {path}"),
            Step::Remove => format!("remove   {path}"),
            Step::SetBeside => format!("conflict {path}: yours stays; compare {path}{NEW_SUFFIX}"),
            Step::Leave => format!("keep     {path}: no longer shipped, but you changed it"),
        });
    }
    say(match (plan.steps.is_empty(), args.dry_run) {
        (true, _) => "The world is up to date.",
        (false, true) => "That was a dry run: nothing has changed.",
        (false, false) => "The world is upgraded. Run `thoi check` if you have edits of your own.",
    });
    Ok(())
}

/// Only where `thoi init` put them.
fn refresh_schemas(config: &Config) -> Result<()> {
    let Some(dir) = config.data_dir.parent().filter(|dir| dir.join(SCHEMAS).is_dir()) else {
        return Ok(());
    };
    schema_files().try_for_each(|(path, schema)| replace(&dir.join(path), schema.as_bytes()))
}
