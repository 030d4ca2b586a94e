//! `thoi-load soak`.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use super::{PLAYERS_A_ROOM, ROOMS};
use crate::bot::{Bot, PATIENCE};
use crate::link::Transport;
use crate::script::Mix;
use crate::servers::Server;
use crate::servers::thoi::{CHEAP_HASH, Site};
use crate::servers::world::Seating;
use crate::table::{self, mebibytes};
use crate::tally::Tally;

/// The longest that a bot stays, and the longest that it stays away.
const LONGEST_SPELL: Duration = Duration::from_secs(120);
/// Long enough for a fight to be over, so that `quit` is allowed.
const COOLING_OFF: Duration = Duration::from_secs(11);

#[derive(clap::Args)]
pub struct Args {
    /// How many players there are. About half are online at a time
    #[arg(long, default_value_t = 1000)]
    players: usize,
    /// How long players keep coming
    #[arg(long, default_value = "10m")]
    duration: humantime::Duration,
    /// The time between rows
    #[arg(long, default_value = "30s")]
    every: humantime::Duration,
}

pub async fn run(thoi: &Path, args: &Args) -> Result<()> {
    let site = Site::generated(thoi, ROOMS, CHEAP_HASH)?;
    site.enrol(Seating { players: args.players, a_room: PLAYERS_A_ROOM, in_yards: true })?;
    let (server, began) = (Rc::new(site.start()?), Instant::now());
    let end = began + *args.duration;
    let tally = Rc::new(RefCell::new(Tally::over(began..end)));
    let mut bots = JoinSet::new();
    for index in 0..args.players {
        bots.spawn_local(come_and_go(server.clone(), tally.clone(), index, end));
    }
    table::heading(&["Seconds", "Players", "Sessions", "Steps done", "Memory", "Descriptors", "Late ticks"]);
    loop {
        let metrics = server.metrics().await?;
        table::row(&[
            &began.elapsed().as_secs(),
            &metrics.get("players"),
            &metrics.get("sessions"),
            &tally.borrow().total(|count| count.done),
            &mebibytes(server.process.resident_kib()?),
            &server.process.descriptors()?,
            &metrics.late_ticks(),
        ]);
        if bots.is_empty() {
            return tally.borrow().verify();
        }
        sleep(*args.every).await;
        while let Some(ended) = bots.try_join_next() {
            ended??;
        }
    }
}

/// Each visit is on any transport, and ends with `quit` or a dropped link.
async fn come_and_go(server: Rc<Server>, tally: Rc<RefCell<Tally>>, index: usize, end: Instant) -> Result<()> {
    let (mut dice, transports) = (ChaCha8Rng::seed_from_u64(index as u64), Transport::value_variants());
    loop {
        let arrival = Instant::now() + LONGEST_SPELL.mul_f64(dice.random());
        if arrival >= end {
            return Ok(());
        }
        tokio::time::sleep_until(arrival).await;
        let transport = transports[dice.random_range(0..transports.len())];
        let mut bot = Bot::log_in(&server.doors, server.dialect, transport, index).await?;
        let departure = end.min(arrival + LONGEST_SPELL.mul_f64(dice.random()));
        bot.play(&tally, || (Instant::now() < departure).then_some(Mix::Playing)).await?;
        if dice.random() {
            sleep(COOLING_OFF).await;
            bot.link.send("quit").await?;
            timeout(PATIENCE, bot.link.expect(&["Goodbye"])).await??;
        }
    }
}
