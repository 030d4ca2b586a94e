//! `thoi-load run`.

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::{PLAYERS_A_ROOM, ROOMS};
use crate::crowd::{Crowd, Measurement};
use crate::link::Transport;
use crate::script::Mix;
use crate::servers::thoi::{CHEAP_HASH, Site};
use crate::servers::world::Seating;
use crate::table::{self, time};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 1000)]
    players: usize,
    /// How many players share a room
    #[arg(long, default_value_t = NonZeroUsize::new(PLAYERS_A_ROOM).unwrap())]
    a_room: NonZeroUsize,
    /// The size of the generated world
    #[arg(long, default_value_t = ROOMS, value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(2..))]
    rooms: usize,
    #[arg(long, value_enum, default_value = "playing")]
    mix: Mix,
    /// Bots take these in turn
    #[arg(long, value_enum, value_delimiter = ',', default_values = ["telnet"])]
    transports: Vec<Transport>,
    /// How long to measure for
    #[arg(long, default_value = "15s")]
    window: humantime::Duration,
}

pub async fn run(thoi: &Path, args: &Args) -> Result<()> {
    let site = Site::generated(thoi, args.rooms, CHEAP_HASH)?;
    site.enrol(Seating { players: args.players, a_room: args.a_room.get(), in_yards: args.mix == Mix::Playing })?;
    let server = site.start()?;
    let mut crowd = Crowd::gather(&server, args.players, &args.transports).await?;
    eprintln!("Everyone is in. The server is process {}", server.process.id());
    let measured = crowd.measure(&server, args.mix, *args.window).await?;
    print_costs(&[(args.players, measured)], *args.window);
    Ok(())
}

/// What each number of players cost, and what they got done.
pub fn print_costs(loads: &[(usize, Measurement)], window: Duration) {
    let columns = "Players, Commands a second, Cores, CPU a command, Bytes a command, KiB a player, `look` median, \
        `look` p99, Tick mean, Tick p99, Late ticks, Sync mean, Journal KiB a second";
    table::heading(&columns.split(", ").collect::<Vec<_>>());
    for (players, load) in loads {
        table::row(&[
            players,
            &format!("{:.0}", load.commands() as f64 / window.as_secs_f64()),
            &format!("{:.3}", load.cpu.div_duration_f64(window)),
            &time(load.cpu_a_command()),
            &(load.tally.bytes / load.commands().max(1)),
            &format!("{:.1}", load.kib_a_player),
            &time(load.tally.look_time(50)),
            &time(load.tally.look_time(99)),
            &time(load.metrics.mean("tick_seconds")),
            &format!("≤ {}", time(load.metrics.p99_at_most("tick_seconds"))),
            &load.metrics.late_ticks(),
            &time(load.metrics.mean("sync_seconds")),
            &format!("{:.0}", load.metrics.get("journal_bytes_total") / 1024.0 / window.as_secs_f64()),
        ]);
    }
    if let Some((players, load)) = loads.last() {
        let deeds = load.tally.deeds.iter().map(|(deed, count)| format!("{deed:?} {} of {}", count.done, count.sent));
        println!("\nSteps that worked with {players} players: {}.", deeds.collect::<Vec<_>>().join(", "));
    }
}
