//! Many bots on one server, and what they cost it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::bot::{Bot, PATIENCE};
use crate::link::Transport;
use crate::script::Mix;
use crate::servers::Server;
use crate::servers::metrics::Metrics;
use crate::tally::Tally;

const WARM_UP: Duration = Duration::from_secs(4);
const GLANCE: Duration = Duration::from_millis(20);

/// One bot in five on the WebSocket.
pub const USUAL_TRANSPORTS: [Transport; 5] =
    [Transport::Telnet, Transport::Telnet, Transport::Telnet, Transport::Telnet, Transport::Web];

struct Shared {
    mix: Cell<Mix>,
    online: Cell<usize>,
    tally: RefCell<Tally>,
    turns_to_log_in: Semaphore,
}

/// The bots leave when it is dropped.
pub struct Crowd {
    shared: Rc<Shared>,
    bots: JoinSet<Result<()>>,
    kib_before: usize,
}

pub struct Measurement {
    pub tally: Tally,
    pub cpu: Duration,
    pub kib_a_player: f64,
    /// Covers the window alone. Empty for a server that has no metrics.
    pub metrics: Metrics,
}

impl Measurement {
    pub fn commands(&self) -> usize {
        self.tally.total(|count| count.sent)
    }

    pub fn cpu_a_command(&self) -> Duration {
        self.cpu / self.commands().max(1) as u32
    }
}

impl Crowd {
    /// Logs in the first `players` bots, which take turns at `transports`, and leaves them idle.
    pub async fn gather(server: &Server, players: usize, transports: &[Transport]) -> Result<Self> {
        let turns_to_log_in = Semaphore::new(server.logins.at_once);
        let shared = Shared { mix: Mix::Idle.into(), online: 0.into(), tally: RefCell::default(), turns_to_log_in };
        let mut crowd =
            Self { shared: shared.into(), bots: JoinSet::new(), kib_before: server.process.resident_kib()? };
        for (index, &transport) in (0..players).zip(transports.iter().cycle()) {
            let (shared, doors, dialect) = (crowd.shared.clone(), server.doors.clone(), server.dialect);
            let delay = server.logins.spacing * index as u32;
            crowd.bots.spawn_local(async move {
                sleep(delay).await;
                let turn = shared.turns_to_log_in.acquire().await?;
                let mut bot = Bot::log_in(&doors, dialect, transport, index).await?;
                drop(turn);
                shared.online.update(|online| online + 1);
                bot.play(&shared.tally, || Some(shared.mix.get())).await
            });
        }
        while crowd.shared.online.get() < players {
            crowd.glance().await?;
        }
        Ok(crowd)
    }

    pub async fn measure(&mut self, server: &Server, mix: Mix, window: Duration) -> Result<Measurement> {
        let start = Instant::now() + WARM_UP;
        let end = start + window;
        self.shared.tally.replace(Tally::over(start..end));
        self.shared.mix.set(mix);
        sleep_until(start).await;
        let (cpu_before, metrics_before) = (server.process.cpu()?, server.metrics().await?);
        sleep_until(end).await;
        let cpu = server.process.cpu()? - cpu_before;
        let grown = server.process.resident_kib()?.saturating_sub(self.kib_before);
        let metrics = server.metrics().await?.since(&metrics_before);
        self.glance().await?;
        while !self.shared.tally.borrow().is_settled() && end.elapsed() < PATIENCE * 2 {
            self.glance().await?;
        }
        let tally = self.shared.tally.take();
        tally.verify()?;
        Ok(Measurement { tally, cpu, kib_a_player: grown as f64 / self.bots.len() as f64, metrics })
    }

    /// Lets the bots run for a moment, and fails if one has.
    async fn glance(&mut self) -> Result<()> {
        sleep(GLANCE).await;
        self.bots.try_join_next().map_or(Ok(()), |ended| ended?)
    }
}
