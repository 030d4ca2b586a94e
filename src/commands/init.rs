//! `thoi init`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::{Map, Value, json};

use crate::config::{self, Config};
use crate::files::replace;
use crate::report::say;
use crate::world::install::{Edition, install_if_absent};

pub const SCHEMAS: &str = "schemas";
const EDITOR_SETTINGS: &str = ".vscode/settings.json";

#[derive(clap::Args)]
pub struct Args {
    /// The folder to set up. Whatever is already there is kept
    dir: PathBuf,
    /// Write three rooms and the help pages in place of the whole world
    #[arg(long)]
    minimal: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let dir = &args.dir;
    let config = dir.join(config::DEFAULT_FILE);
    report(&config, write_new(&config, &config::commented_defaults())?);

    let data = dir.join(Config::default().data_dir);
    let edition = if args.minimal { Edition::Minimal } else { Edition::Full };
    report(&data, install_if_absent(&data, edition)?);

    let mut wrote_schemas = false;
    for (path, schema) in schema_files() {
        wrote_schemas |= write_new(&dir.join(path), &schema)?;
    }
    report(&dir.join(SCHEMAS), wrote_schemas);
    let settings = dir.join(EDITOR_SETTINGS);
    report(&settings, write_new(&settings, &format!("{:#}\n", editor_settings()))?);

    say(format_args!("Start it with: thoi --config {}", config.display()));
    Ok(())
}

/// Each schema's path within the set-up folder, and its text.
pub fn schema_files() -> impl Iterator<Item = (String, String)> {
    let schemas = thoi_content::schemas().into_iter().chain([("config", config::schema())]);
    schemas.map(|(name, schema)| (schema_path(name), format!("{schema:#}\n")))
}

fn schema_path(name: &str) -> String {
    format!("{SCHEMAS}/{name}.json")
}

/// Tells yaml-language-server which schema goes with which folder.
fn editor_settings() -> Value {
    let association = |(kind, _): (&str, Value)| {
        let globs = ["yaml", "yml"].map(|extension| format!("data/{kind}/**/*.{extension}"));
        (format!("./{}", schema_path(kind)), json!(globs))
    };
    let schemas: Map<_, _> = thoi_content::schemas().into_iter().map(association).collect();
    json!({ "yaml.schemas": schemas })
}

fn write_new(path: &Path, text: &str) -> Result<bool> {
    let is_new = path.symlink_metadata().is_err();
    if is_new {
        replace(path, text.as_bytes())?;
    }
    Ok(is_new)
}

fn report(path: &Path, wrote: bool) {
    let verb = if wrote { "Wrote" } else { "Kept the existing" };
    say(format_args!("{verb} {}", path.display()));
}
