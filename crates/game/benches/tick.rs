//! The time for a tick with many busy players, without sockets: `cargo bench -p thoi-game --bench tick`.
//!
//! Half the players fight, a quarter mine and a quarter walk. A tick's time includes building its
//! journal record and rendering all its output in 256 colours. The worst case is that every fight
//! begins on the same tick, so that all their blows land together ever after.

mod support;

use std::time::{Duration, Instant};

use thoi_game::Event;
use thoi_game::testing::TestWorld;
use thoi_ports::{SessionEvent, SessionId};

use self::support::{ROOMS_A_ROW, terminal, yards};

const PLAYERS_A_ROOM: usize = 4;
const TICKS: usize = 300;
/// From one unarmed blow to the next.
const TICKS_A_ROUND: usize = 4;
const TICK: Duration = Duration::from_millis(600);

/// The world, and the walkers with the two ways that they pace.
fn busy_world(players: usize, starting_ticks: usize) -> (TestWorld, Vec<(SessionId, [&'static str; 2])>) {
    let rooms = players / PLAYERS_A_ROOM;
    let mut world = TestWorld::new(&yards(rooms));
    let (mut walkers, mut starters) = (Vec::new(), vec![Vec::new(); starting_ticks]);
    for index in 0..players {
        let (session, room) = (world.join_with(&format!("Bot{index}"), terminal()), index / PLAYERS_A_ROOM);
        world.teleport(session, room as u32 + 1);
        match ["attack 1.drone", "attack 2.drone", "mine"].get(index % PLAYERS_A_ROOM) {
            Some(&line) => starters[room % starting_ticks].push((session, line)),
            None => walkers.push((session, if room % ROOMS_A_ROW == 0 { ["east", "west"] } else { ["west", "east"] })),
        }
    }
    for lines in starters {
        lines.into_iter().for_each(|(session, line)| _ = world.send(session, line));
        world.tick();
    }
    (world, walkers)
}

fn main() {
    println!("players  fights  begun over ticks  median ms  p99 ms  p99 as share of a tick");
    for (players, starting_ticks) in [(100, 1), (1000, 1), (10_000, 1), (10_000, TICKS_A_ROUND)] {
        let (mut world, walkers) = busy_world(players, starting_ticks);
        let mut times: Vec<_> = (0..TICKS)
            .map(|tick| {
                let game = world.game();
                let start = Instant::now();
                for (index, (session, ways)) in walkers.iter().enumerate().filter(|(index, _)| (index + tick) % 3 == 0)
                {
                    let way = ways[(tick - (3 - index % 3) % 3) / 3 % 2];
                    game.handle(Event::Session(*session, SessionEvent::Line(way.to_owned())));
                }
                game.tick(0, &mut |_| {});
                drop(std::hint::black_box(game.flush()));
                start.elapsed()
            })
            .collect();
        times.sort();
        let (median, p99) = (times[TICKS / 2], times[TICKS * 99 / 100]);
        let (ms, share) = (|time: Duration| time.as_secs_f64() * 1e3, p99.div_duration_f64(TICK) * 100.0);
        println!("{players:7} {:7} {starting_ticks:17} {:10.2} {:7.2} {share:22.1}%", players / 2, ms(median), ms(p99));
    }
}
