//! The loop that joins the game to the network, the store and the clock.
//!
//! One thread owns the game and serves its sockets. Whatever could be slow (syncing, hashing,
//! loading) happens on another, and comes back through the mailbox.

mod audit;
mod clock;
pub mod control;
mod hashing;
mod inputs;
mod mailbox;
mod metrics;
mod orders;
mod outbox;
mod outputs;
mod reload;
mod rounds;
mod signals;

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use thoi_game::{Boot, Event, Game};
use thoi_net::{Address, Net};
use thoi_ports::RecordNumber;
use thoi_store::Store;

use self::audit::AuditLog;
use self::clock::{Beat, Clock};
use self::control::Control;
use self::hashing::HashQueue;
use self::mailbox::{Mailbox, Message};
use self::metrics::Metrics;
use self::orders::Orders;
pub use self::orders::{Answer, Order};
use self::outbox::Outbox;
use self::reload::Reloader;
use self::rounds::Rounds;
use crate::config::Config;
use crate::passwords::{Hasher, random_bytes};

/// How long slow readers get to take their last lines.
const CLOSING_GRACE: Duration = Duration::from_secs(2);

pub struct Host {
    game: Game,
    net: Net,
    store: Store,
    clock: Clock,
    rounds: Rounds,
    outbox: Outbox,
    orders: Orders,
    hashing: HashQueue,
    reloader: Reloader,
    control: Control,
    audit: AuditLog,
    metrics: Metrics,
    mailbox: Mailbox,
    inbox: Receiver<Message>,
    /// Records that are on their way to the disk, and when each set out.
    unsynced: VecDeque<(RecordNumber, Instant)>,
    /// Why nothing can be saved, while that is so.
    storage_failure: Option<String>,
    stopping: bool,
}

impl Host {
    pub fn start(config: &Config) -> Result<Self> {
        let data = &config.data_dir;
        let (mailbox, inbox) = Mailbox::new();
        signals::forward(&mailbox)?;
        let waker = mailbox.clone();
        let (store, world) = Store::open(data, config.store_options(), move || waker.wake())?;
        let control = Control::listen(data, &mailbox)?;
        let net = Net::bind(config.net(), crate::embedded::web_asset)?;
        mailbox.attach(net.waker());
        let (reloader, content) = Reloader::start(config, &mailbox)?;
        let boot = Boot {
            content,
            rules: config.game_constants.clone(),
            limits: config.limits.clone(),
            display: config.display.clone(),
            tick_ms: config.tick_ms,
            seed: config.seed.map_or_else(random_bytes, |seed| Ok(widen(seed)))?,
            secret_seed: random_bytes()?,
            unix_ms: clock::unix_ms(),
            world,
        };
        Ok(Self {
            game: Game::new(boot).map_err(|reason| anyhow!(reason))?,
            net,
            store,
            clock: Clock::new(Duration::from_millis(config.tick_ms.into()), Instant::now()),
            rounds: Rounds::new(Instant::now()),
            outbox: Outbox::default(),
            orders: Orders::default(),
            hashing: HashQueue::start(&Hasher::new(&config.security.password_hash)?, &mailbox)?,
            reloader,
            control,
            audit: AuditLog::new(data),
            metrics: Metrics::new(),
            mailbox,
            inbox,
            unsynced: VecDeque::new(),
            storage_failure: None,
            stopping: false,
        })
    }

    pub fn addresses(&self) -> &[Address] {
        self.net.addresses()
    }

    /// Serves until told to stop. `Ok` means that everything was saved.
    pub fn run(mut self) -> Result<()> {
        let mut events = Vec::new();
        loop {
            events.drain(..).for_each(|event| self.take_net_event(event));
            self.take_store_notices();
            self.take_mail();
            self.flush();
            if self.stopping {
                return self.stop();
            }
            if let Some(beat) = self.clock.beat(Instant::now()) {
                self.tick(beat);
            }
            let now = Instant::now();
            let until_news = self.rounds.until_share(self.game.sessions_with_news(), now);
            self.net.poll(self.clock.until_tick(now).min(until_news), &mut events);
        }
    }

    /// Serves for as long as one order takes.
    pub fn run_order(self, order: Order) -> Result<Answer> {
        let mailbox = self.mailbox.clone();
        let asking = std::thread::spawn(move || {
            let answer = mailbox.ask(order);
            mailbox.send(Message::Stop);
            answer
        });
        self.run()?;
        asking.join().map_err(|_| anyhow!("the order was lost"))
    }

    fn tick(&mut self, beat: Beat) {
        let began = Instant::now();
        let mut phase_began = began;
        let mut phase_ended = |metrics: &mut Metrics, phase| {
            let now = Instant::now();
            metrics.phase_took(phase, now - std::mem::replace(&mut phase_began, now));
        };
        let metrics = &mut self.metrics;
        self.game.tick(clock::unix_ms(), &mut |phase| phase_ended(metrics, phase));
        self.flush();
        phase_ended(&mut self.metrics, "output");
        self.metrics.tick_took(began.elapsed());
        if beat == Beat::Late {
            self.metrics.late_ticks.inc();
        }
        self.net.set_player_count(self.game.player_count());
    }

    fn stop(mut self) -> Result<()> {
        tracing::info!(players = self.game.player_count(), "stopping");
        self.game.handle(Event::Shutdown);
        self.flush_all();
        while !self.unsynced.is_empty() && self.storage_failure.is_none() {
            if let Some(notice) = self.store.wait(CLOSING_GRACE) {
                self.take_store_notice(notice);
            }
        }
        self.flush_all();
        self.net.close_all(CLOSING_GRACE);
        // The socket goes while the lock is still ours, in case another server is about to start.
        drop(self.control);
        self.store.close().context("the server stopped without saving everything")?;
        tracing::info!("everything is saved");
        Ok(())
    }
}

fn widen(seed: u64) -> [u8; 32] {
    let mut bytes = [0; 32];
    bytes[..8].copy_from_slice(&seed.to_le_bytes());
    bytes
}

/// Starts a thread that may run until the process ends.
fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> Result<()> {
    let thread = std::thread::Builder::new().name(name.into()).spawn(work);
    thread.map(drop).with_context(|| format!("cannot start the {name} thread"))
}
