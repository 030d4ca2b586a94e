//! `thoi admin`.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use thoi_game::{AdminOrder, Password, StaffRole};

use crate::config::Config;
use crate::host::{Host, Order, control};
use crate::logging;
use crate::passwords::{self, Hasher};
use crate::report::say;
use crate::world::{self, SAVES};

#[derive(clap::Subcommand)]
pub enum Action {
    /// Set an account's role
    Grant {
        account: String,
        /// player, moderator, builder or admin
        role: StaffRole,
    },
    /// Give an account a new random password, and print it
    ResetPassword {
        account: String,
        /// Take the new password from the first line of standard input
        #[arg(long)]
        stdin: bool,
    },
    /// Disconnect an account and keep it out
    Ban {
        account: String,
        /// What to tell the player
        reason: Vec<String>,
    },
    /// Let a banned account back in
    Unban { account: String },
    /// Copy all the saves as they stand at one moment
    Backup {
        /// Where to make the backup's dated folder [default: backups.dir in the config]
        dir: Option<PathBuf>,
    },
    /// Replace the saves with a backup, keeping the old ones. The server must be stopped
    Restore {
        /// The folder that `thoi admin backup` printed
        backup: PathBuf,
    },
}

pub fn run(config: Config, action: Action) -> Result<()> {
    logging::start(tracing::Level::ERROR);
    world::require(&config.data_dir)?;
    let order = match action {
        Action::Grant { account, role } => Order::Game(AdminOrder::Grant { account, role }),
        Action::Ban { account, reason } => {
            let reason = reason.join(" ");
            Order::Game(AdminOrder::Ban { account, reason })
        }
        Action::Unban { account } => Order::Game(AdminOrder::Unban { account }),
        Action::Backup { dir } => Order::Backup(std::path::absolute(dir.as_ref().unwrap_or(&config.backups.dir))?),
        Action::ResetPassword { account, stdin } => return reset_password(config, account, stdin),
        Action::Restore { backup } => return restore(&config.data_dir, &backup),
    };
    give(config, order)
}

/// To the running server or, failing that, to one that is started for the purpose.
fn give(config: Config, order: Order) -> Result<()> {
    let answer = match control::send(&config.data_dir, &order)? {
        Some(answer) => answer,
        None => {
            require_owner(&config.data_dir)?;
            Host::start(&config.offline())?.run_order(order)?
        }
    };
    answer.map(say).map_err(|refusal| anyhow!(refusal))
}

fn reset_password(config: Config, account: String, from_stdin: bool) -> Result<()> {
    let password = if from_stdin { read_password()? } else { Password::new(passwords::generate()?) };
    let hash = Hasher::new(&config.security.password_hash)?.hash(password.expose())?;
    give(config, Order::Game(AdminOrder::ResetPassword { account, hash }))?;
    if !from_stdin {
        say(format_args!("The new password is {}", password.expose()));
    }
    Ok(())
}

fn read_password() -> Result<Password> {
    let line = std::io::stdin().lines().next().context("standard input holds no password")??;
    let password = Password::new(line);
    ensure!(password.is_long_enough(), "a password needs {} characters or more", Password::MIN_CHARS);
    Ok(password)
}

fn restore(data: &Path, backup: &Path) -> Result<()> {
    require_owner(data)?;
    let replaced = thoi_store::restore(data, backup)?;
    say(format_args!("Restored {}", backup.display()));
    say(format_args!("The saves that it replaced are in {}", replaced.display()));
    Ok(())
}

/// Saves are readable by their owner alone, so any that root wrote would be lost to the server.
fn require_owner(data: &Path) -> Result<()> {
    let saves = data.join(SAVES);
    let me = rustix::process::geteuid().as_raw();
    let owner = saves.metadata().map_or(me, |saves| saves.uid());
    ensure!(
        owner == me,
        "{} belongs to another user; run this as that user (sudo -u '#{owner}' thoi admin ...)",
        saves.display()
    );
    Ok(())
}
