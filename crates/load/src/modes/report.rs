//! `thoi-load report`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::ValueEnum;

use super::run::print_costs;
use super::{PLAYERS_A_ROOM, ROOMS};
use crate::crowd::{Crowd, Measurement, USUAL_TRANSPORTS};
use crate::link::Transport;
use crate::script::Mix;
use crate::servers::thoi::{CHEAP_HASH, Site};
use crate::servers::world::Seating;
use crate::servers::{Server, floor, tbamud};
use crate::table::{self, time};
use crate::tally::percentile;

const STARTS: usize = 5;
const GROWTH: [usize; 4] = [100, 1000, 3000, 10_000];
const RUSH: usize = 2000;
const TENTH_OF_A_TICK: Duration = Duration::from_millis(60);

#[derive(clap::Args)]
pub struct Args {
    /// The parts to measure [default: all]
    parts: Vec<Part>,
    /// A folder with tbaMUD built in it, to measure as well
    #[arg(long, value_name = "DIR")]
    tbamud: Option<PathBuf>,
    /// How long to measure each load for
    #[arg(long, default_value = "15s")]
    window: humantime::Duration,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// 1,000 players, five a room: CPU, look and memory
    Mixed,
    /// 200 players in one room
    Crowd,
    /// Start-up with 13,700 rooms
    StartUp,
    /// 2,000 logins at once
    Logins,
    /// 100 to 10,000 players who play
    Playing,
}

pub async fn run(thoi: &Path, args: &Args) -> Result<()> {
    let report = Report { thoi, peer: args.tbamud.as_deref(), window: *args.window };
    table::heading(&["Work", "Ours", "tbaMUD", "Floor", "Ratio", "Target", "Met"]);
    for part in Part::value_variants().iter().filter(|part| args.parts.is_empty() || args.parts.contains(part)) {
        match part {
            Part::Mixed => report.mixed().await?,
            Part::Crowd => report.crowd().await?,
            Part::StartUp => report.start_up()?,
            Part::Logins => report.logins().await?,
            Part::Playing => report.playing().await?,
        }
    }
    Ok(())
}

struct Report<'a> {
    thoi: &'a Path,
    peer: Option<&'a Path>,
    window: Duration,
}

impl Report<'_> {
    async fn mixed(&self) -> Result<()> {
        let seating = Seating { players: 1000, a_room: PLAYERS_A_ROOM, in_yards: false };
        let (ours, peer) = self.both_mixed(seating).await?;
        let floor = self.mixed_on(floor::start()?, seating.players).await?;
        let loads = [Some(&ours), peer.as_ref(), Some(&floor)];
        let figures = |of: fn(&Measurement) -> Figure| loads.map(|load| load.map(of));
        let work = "1,000 players, five a room, mixed: CPU a command";
        compare(work, figures(|load| load.cpu_a_command().into()), Rival::Peer, 0.5);
        compare("The same: `look` p99", figures(|load| load.tally.look_time(99).into()), Rival::Peer, 0.1);
        let memory = |load: &Measurement| Figure(load.kib_a_player, format!("{:.1} KiB", load.kib_a_player));
        compare("The same: memory a player", figures(memory), Rival::Peer, 0.5);
        Ok(())
    }

    async fn crowd(&self) -> Result<()> {
        let (ours, peer) = self.both_mixed(Seating { players: 200, a_room: 200, in_yards: false }).await?;
        let figures = [Some(ours), peer, None].map(|load| Some(load?.cpu_a_command().into()));
        compare("200 players in one room, mixed: CPU a command", figures, Rival::Peer, 0.25);
        Ok(())
    }

    fn start_up(&self) -> Result<()> {
        let ours = Site::generated(self.thoi, ROOMS, "")?;
        let nobody = Seating { players: 0, a_room: 1, in_yards: false };
        let peer = self.peer.map(|built| tbamud::Site::new(built, nobody)).transpose()?;
        let peer = peer.map(|site| median_start_up(|| site.start())).transpose()?;
        compare("Start-up with 13,700 rooms", [Some(median_start_up(|| ours.start())?), peer, None], Rival::Peer, 1.0);
        Ok(())
    }

    async fn logins(&self) -> Result<()> {
        let site = self.site(Seating { players: RUSH, a_room: PLAYERS_A_ROOM, in_yards: true }, "")?;
        let mut server = site.start()?;
        server.logins.at_once = RUSH;
        let (before, began) = (server.metrics().await?, Instant::now());
        let _crowd = Crowd::gather(&server, RUSH, &USUAL_TRANSPORTS).await?;
        let (took, late) = (time(began.elapsed()), server.metrics().await?.since(&before).late_ticks());
        let (work, ours) = ("2,000 logins at once, default hash cost", format!("All in {took}, {late} late ticks"));
        judge(work, &ours, "All in, no late tick", late == 0.0);
        Ok(())
    }

    async fn playing(&self) -> Result<()> {
        let mut loads = Vec::new();
        for players in GROWTH {
            let site = self.site(Seating { players, a_room: PLAYERS_A_ROOM, in_yards: true }, CHEAP_HASH)?;
            let server = site.start()?;
            let mut crowd = Crowd::gather(&server, players, &USUAL_TRANSPORTS).await?;
            loads.push((players, crowd.measure(&server, Mix::Playing, self.window).await?));
        }
        let (players, most) = &loads[GROWTH.len() - 1];
        let floor = self.mixed_on(floor::start()?, *players).await?;
        let (late, tick) = (most.metrics.late_ticks(), most.metrics.p99_at_most("tick_seconds"));
        judge("10,000 playing: late ticks", &late.to_string(), "0", late == 0.0);
        let [bound, target] = [tick, TENTH_OF_A_TICK].map(|limit| format!("≤ {}", time(limit)));
        judge("The same: tick work p99", &bound, &target, tick <= TENTH_OF_A_TICK);
        let figures = [Some(most), None, Some(&floor)].map(|load| Some(load?.tally.look_time(99).into()));
        compare("The same: `look` p99", figures, Rival::Floor, 3.0);
        print_costs(&loads, self.window);
        Ok(())
    }

    fn site(&self, seating: Seating, settings: &str) -> Result<Site> {
        let site = Site::generated(self.thoi, ROOMS, settings)?;
        site.enrol(seating)?;
        Ok(site)
    }

    async fn both_mixed(&self, seating: Seating) -> Result<(Measurement, Option<Measurement>)> {
        let site = self.site(seating, CHEAP_HASH)?;
        let ours = self.mixed_on(site.start()?, seating.players).await?;
        let Some(built) = self.peer else { return Ok((ours, None)) };
        let site = tbamud::Site::new(built, seating)?;
        Ok((ours, Some(self.mixed_on(site.start()?, seating.players).await?)))
    }

    async fn mixed_on(&self, server: Server, players: usize) -> Result<Measurement> {
        let mut crowd = Crowd::gather(&server, players, &[Transport::Telnet]).await?;
        crowd.measure(&server, Mix::Mixed, self.window).await
    }
}

fn median_start_up(start: impl Fn() -> Result<Server>) -> Result<Figure> {
    let times = (0..STARTS).map(|_| Ok(start()?.process.start_up)).collect::<Result<_>>()?;
    Ok(percentile(times, 50).into())
}

/// A number, and how it is printed.
struct Figure(f64, String);

impl From<Duration> for Figure {
    fn from(duration: Duration) -> Self {
        Self(duration.as_secs_f64(), time(duration))
    }
}

enum Rival {
    Peer,
    Floor,
}

/// A row whose target is a ratio. The figures are ours, tbaMUD's and the floor's.
fn compare(work: &str, figures: [Option<Figure>; 3], rival: Rival, most: f64) {
    let [ours, peer, floor] = &figures;
    let (theirs, name) = match rival {
        Rival::Peer => (peer, "tbaMUD"),
        Rival::Floor => (floor, "the floor"),
    };
    let ratio = ours.as_ref().zip(theirs.as_ref()).map(|(ours, theirs)| ours.0 / theirs.0);
    let (shown, met) = ratio.map(|ratio| (format!("{ratio:.2}"), yes_or_no(ratio <= most))).unwrap_or_default();
    let [ours, peer, floor] = figures.map(|figure| figure.map(|figure| figure.1).unwrap_or_default());
    table::row(&[&work, &ours, &peer, &floor, &shown, &format!("≤ {most} × {name}"), &met]);
}

/// A row whose target stands alone.
fn judge(work: &str, ours: &str, target: &str, met: bool) {
    table::row(&[&work, &ours, &"", &"", &"", &target, &yes_or_no(met)]);
}

fn yes_or_no(met: bool) -> &'static str {
    if met { "Yes" } else { "**No**" }
}
