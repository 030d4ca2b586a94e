//! `thoi check`.

use std::io::IsTerminal;
use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;
use thoi_content::Loaded;

use crate::config::Config;
use crate::report::{count, say};
use crate::world;

#[derive(clap::Args)]
pub struct Args {
    /// How to print the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

pub fn run(config: &Config, args: &Args) -> Result<ExitCode> {
    let Loaded { diagnostics, .. } = world::load(config)?;
    let errors = diagnostics.iter().filter(|it| it.is_error()).count();
    let warnings = diagnostics.len() - errors;
    match args.format {
        Format::Json => {
            let report = json!({"errors": errors, "warnings": warnings, "diagnostics": diagnostics});
            say(format_args!("{report:#}"));
        }
        Format::Text => {
            let color = std::io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none();
            for diagnostic in &diagnostics {
                say(format_args!("{}\n", diagnostic.render(color)));
            }
            let (errors, warnings) = (count(errors, "error"), count(warnings, "warning"));
            say(format_args!("Checked {}: {errors}, {warnings}.", config.data_dir.display()));
        }
    }
    Ok(if errors == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
