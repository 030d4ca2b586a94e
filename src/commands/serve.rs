//! `thoi`, with no command.

use anyhow::Result;

use crate::config::Config;
use crate::host::Host;
use crate::logging;
use crate::report::say;
use crate::world::install::{Edition, Manifest, install_if_absent};

pub fn run(config: &Config) -> Result<()> {
    logging::start(config.log_level.into());
    let data = &config.data_dir;
    if install_if_absent(data, Edition::Full)? {
        say(format_args!("Wrote the built-in world to {}", data.display()));
    } else if Manifest::read(data).is_ok_and(|it| it.is_some_and(|it| !it.is_current())) {
        say("This version comes with a different world. `thoi upgrade` takes it in and keeps your edits.");
    }
    let host = Host::start(config)?;
    for address in host.addresses() {
        say(format_args!("Connect to {address}"));
    }
    if host.addresses().is_empty() {
        tracing::warn!("every listener is off in the config, so nobody can connect");
    }
    say(format_args!("{} is open. Ctrl-C saves and stops it.", config.name));
    host.run()
}
