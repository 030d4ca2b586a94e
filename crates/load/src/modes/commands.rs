//! `thoi-load commands`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::ValueEnum;
use tokio::time::{sleep, timeout};

use super::SCALES;
use crate::bot::{Bot, PATIENCE};
use crate::crowd::Crowd;
use crate::link::{Link, Transport};
use crate::script::bot_name;
use crate::servers::Server;
use crate::servers::saves::{self, Kit};
use crate::servers::thoi::{CHEAP_HASH, Site};
use crate::servers::world::Seating;
use crate::table::{self, time};
use crate::tally::percentile;

const CROWD: usize = 200;
/// The least time counts, which leaves out what else the server was doing.
const TRIES: usize = 3;
/// Quick ticks, and no limit on how fast one player may type.
const SETTINGS: &str = "tick_ms: 50\nlimits: {lines_per_tick: 1000, channel_messages_per_minute: 100000}\n";
const PROMPTS: &[&str] = &["hp>", "bat>", "hack>"];
/// For the server to go back to sleep, which is when Linux adds up its time.
const SETTLING: Duration = Duration::from_millis(3);
/// These would end the session.
const LEFT_OUT: [&str; 3] = ["password", "quit", "shutdown"];
/// Tried besides each bare command. `OTHER` is another player.
const WITH_ARGUMENTS: &str = "attack drone, bank all, broadcast hello, chat hello, consider drone, \
    craft 1 slag bead, deposit 1 slag grit, drop 1 slag grit, emote waves, get all, give 1 slag grit to OTHER, \
    help mining, help zzz, hiscores mining, look drone, look OTHER, map 20, mine slag, newbie hello, price slag grit, \
    say hello, skills mining, source bronze bar, source zzz, tell OTHER hello, uses bronze bar, walk bank, \
    walk market, walk zzz, withdraw 1 slag grit, zzz";

#[derive(clap::Args)]
pub struct Args {
    /// The transports to try [default: all]
    #[arg(long, value_enum, value_delimiter = ',')]
    transports: Vec<Transport>,
    /// How many lines to list
    #[arg(long, default_value_t = 25)]
    slowest: usize,
}

pub async fn run(thoi: &Path, args: &Args) -> Result<()> {
    let transports = if args.transports.is_empty() { Transport::value_variants() } else { &args.transports };
    let mut timings: BTreeMap<String, Vec<(Duration, String)>> = BTreeMap::new();
    table::heading(&["World, room, character, transport", "Lines", "Median CPU", "Worst CPU"]);
    for (scale, crowded) in SCALES.into_iter().flat_map(|scale| [(scale, false), (scale, true)]) {
        let site = Site::shipped(thoi, scale, &[CHEAP_HASH, SETTINGS].concat())?;
        let typists = enrol(&site, crowded, transports)?;
        let server = site.start()?;
        let _crowd = Crowd::gather(&server, CROWD, &[Transport::Telnet]).await?;
        for (index, character, transport) in typists {
            let room = if crowded { "crowded" } else { "empty" };
            let case = format!("{scale}×, {room}, {character}, {transport:?}");
            let link = Bot::log_in(&server.doors, server.dialect, transport, index).await?.link;
            let times = Typist { link, server: &server, room: site.grid.first }.time_everything().await?;
            let [median, worst] = [50, 100].map(|rank| time(percentile(times.values().copied().collect(), rank)));
            table::row(&[&case, &times.len(), &median, &worst]);
            times.into_iter().for_each(|(line, cpu)| timings.entry(line).or_default().push((cpu, case.clone())));
        }
    }
    print_slowest(timings, args.slowest);
    Ok(())
}

/// The crowd stands in the typists' yard or next door. Typists are admins, so that they have every command.
fn enrol(site: &Site, crowded: bool, transports: &[Transport]) -> Result<Vec<(usize, &'static str, Transport)>> {
    let hash = site.enrol(Seating { players: CROWD, a_room: CROWD, in_yards: crowded })?;
    let items: Vec<_> = site.files("items").into_iter().map(|(id, _)| id).collect();
    let kits = [("new", Kit::newcomer()), ("maxed", Kit::maxed(site.grid.first + site.grid.rooms - 1, &items))];
    let mut typists = Vec::new();
    for (character, kit) in &kits {
        for &transport in transports {
            let index = CROWD + typists.len();
            saves::write_account(&site.data(), index, &hash, "admin")?;
            saves::write_character(&site.data(), index, site.grid.first, kit)?;
            typists.push((index, *character, transport));
        }
    }
    Ok(typists)
}

fn print_slowest(timings: BTreeMap<String, Vec<(Duration, String)>>, count: usize) {
    let summary = |(line, cases): (String, Vec<(Duration, String)>)| {
        let median = percentile(cases.iter().map(|(cpu, _)| *cpu).collect(), 50);
        Some((Reverse(cases.into_iter().max()?), median, line))
    };
    let mut lines: Vec<_> = timings.into_iter().filter_map(summary).collect();
    lines.sort();
    table::heading(&["Line", "Median CPU", "Worst CPU", "Worst case"]);
    for (Reverse((worst, case)), median, line) in lines.into_iter().take(count) {
        table::row(&[&format!("`{line}`"), &time(median), &time(worst), &case]);
    }
}

struct Typist<'a> {
    link: Link,
    server: &'a Server,
    room: usize,
}

impl Typist<'_> {
    async fn time_everything(mut self) -> Result<BTreeMap<String, Duration>> {
        self.go_back().await?;
        self.ask("commands", &["ommands:"]).await?;
        let names = self.link.expect(PROMPTS).await?;
        let names = names.split(',').filter_map(|name| name.split_whitespace().next());
        let mut times = BTreeMap::new();
        for line in names.filter(|name| !LEFT_OUT.contains(name)).chain(WITH_ARGUMENTS.split(", ")) {
            let mut tries = Vec::new();
            for _ in 0..TRIES {
                tries.push(self.time(&line.replace("OTHER", &bot_name(0))).await?);
            }
            times.insert(line.to_owned(), percentile(tries, 0));
        }
        self.ask("goto 1", self.server.dialect.room).await?;
        Ok(times)
    }

    /// The game thread's CPU time from the line to the next prompt.
    async fn time(&mut self, line: &str) -> Result<Duration> {
        let before = self.server.process.main_thread_cpu()?;
        let reply = self.ask(line, PROMPTS).await?;
        sleep(SETTLING).await;
        let cpu = self.server.process.main_thread_cpu()? - before;
        if reply.ends_with("hack>") {
            self.ask("jack out", &["You jack out"]).await?;
        }
        self.go_back().await?;
        Ok(cpu)
    }

    /// Ends whatever the last line began, and reads all that it caused.
    async fn go_back(&mut self) -> Result<()> {
        self.link.send("stop").await?;
        self.link.send(&format!("goto {}", self.room)).await?;
        self.ask("score", self.server.dialect.score).await?;
        self.link.expect(PROMPTS).await?;
        sleep(SETTLING).await;
        Ok(())
    }

    async fn ask(&mut self, line: &str, answers: &[&str]) -> Result<String> {
        self.link.forget();
        self.link.send(line).await?;
        let reply = timeout(PATIENCE, self.link.expect(answers)).await;
        reply.with_context(|| format!("`{line}` got only {:?}", self.link.text()))?
    }
}
