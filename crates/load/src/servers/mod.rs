//! The servers that can be measured. Bots connect only to one that was started here.

pub mod floor;
pub mod metrics;
mod process;
pub mod saves;
pub mod tbamud;
pub mod thoi;
pub mod world;

use std::time::Duration;

use anyhow::Result;

use self::metrics::Metrics;
pub use self::process::Process;
use crate::link::{Doors, Transport};
use crate::script::Dialect;

pub struct Server {
    pub process: Process,
    pub doors: Doors,
    pub dialect: &'static Dialect,
    pub logins: Pace,
}

/// How fast bots may arrive.
pub struct Pace {
    pub at_once: usize,
    pub spacing: Duration,
}

impl Pace {
    const BRISK: Self = Self { at_once: 500, spacing: Duration::ZERO };
}

impl Server {
    pub async fn metrics(&self) -> Result<Metrics> {
        match self.doors.address(Transport::Web) {
            Ok(address) => Metrics::fetch(address).await,
            Err(_) => Ok(Metrics::default()),
        }
    }
}
