mod client;
mod server;
mod site;

use std::time::{Duration, Instant};

pub use client::{Client, signing_up};
pub use server::Server;
pub use site::{Ran, Site, files_under};

pub const PASSWORD: &str = "moth-and-rust";
/// How the game confirms a `get`.
pub const TOOK: &str = "You pick up";

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// For what gives no sign of its own when it happens, such as a file appearing.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
