//! `kill -9` while two players give, trade, bank, drop and die. `THOI_KILLS=1000` makes a long run of it.

use std::collections::BTreeMap;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rustix::process::{Signal, kill_process};

use crate::support::{Client, Site, TOOK};

const NAMES: [&str; 2] = ["Ada", "Bob"];
const GOODS: [&str; 2] = ["token", "credit"];
const RULES: &str =
    "game_constants: {despawn_ticks: 100000000, items_kept_on_death: 0, death_reserve_ticks: 0, combat_lock_ticks: 0}";
const WORLD: [(&str, &str); 4] = [
    ("rooms/1.yaml", "name: Yard\nexits: {west: 2}\nobjects: [booth]\nmobs: [reaper]"),
    ("items/token.yaml", "name: token\nstackable: true"),
    ("objects/booth.yaml", "name: booth\nbank: true"),
    ("mobs/reaper.yaml", "name: reaper\nhitpoints: 1000000\nmax_hit: 5000\nspeed: 1\nstats: {attack: 5000}"),
];

/// How many of each of the goods are in each place. Players 0 and 1 carry what is in places 0 and 1.
type Ledger = [[u32; 2]; 5];
const BANKS: usize = 2;
const GROUND: usize = 4;

/// Something that must happen whole or not at all.
struct Deed {
    name: &'static str,
    /// Who types what, and what they are then told. The last line is the one that moves the goods.
    lines: Vec<(usize, String, &'static str)>,
    after: Ledger,
}

fn choose_deed(dice: &mut ChaCha8Rng, before: Ledger) -> Deed {
    let (me, good) = (dice.random_range(0..2), dice.random_range(0..2));
    let (you, mut after) = (1 - me, before);
    let mut pass = |good: usize, from: usize, to: usize, share: u32| {
        let quantity = before[from][good].div_ceil(share);
        after[from][good] -= quantity;
        after[to][good] += quantity;
        format!("{quantity} {}", GOODS[good])
    };
    let (name, lines) = match dice.random_range(0..9) {
        0 => ("give", vec![(me, format!("give {} to {}", pass(good, me, you, 3), NAMES[you]), "You give")]),
        1 => ("deposit", vec![(me, format!("deposit {}", pass(good, me, BANKS + me, 3)), "You deposit")]),
        2 => ("withdraw", vec![(me, format!("withdraw {}", pass(good, BANKS + me, me, 2)), "You withdraw")]),
        3 => ("drop", vec![(me, format!("drop {}", pass(good, me, GROUND, 3)), "You drop")]),
        4 | 5 => ("get", vec![(me, format!("get {}", pass(good, GROUND, me, 2)), TOOK)]),
        6 => {
            (0..GOODS.len()).for_each(|good| _ = pass(good, me, GROUND, 1));
            ("die", vec![(me, "attack reaper".to_owned(), "You have died")])
        }
        _ => {
            let lines = vec![
                (me, format!("trade {}", NAMES[you]), "You ask"),
                (you, format!("trade {}", NAMES[me]), "You are trading"),
                (me, format!("trade offer {}\ntrade", pass(0, me, you, 3)), "token"),
                (you, format!("trade offer {}\ntrade accept", pass(1, you, me, 3)), "You wait"),
                (me, "trade accept\ntrade confirm".to_owned(), "You wait"),
                (you, "trade confirm".to_owned(), "The trade is done"),
            ];
            ("trade", lines)
        }
    };
    let moves_nothing = after == before || lines.iter().any(|(_, line, _)| line.contains(" 0 "));
    if moves_nothing { choose_deed(dice, before) } else { Deed { name, lines, after } }
}

/// What the players can see for themselves. No heap reaches a thousand, so none has a comma.
fn count(players: &mut [Client; 2]) -> Ledger {
    [(0, "inventory"), (1, "inventory"), (0, "bank all"), (1, "bank all"), (0, "look")].map(|(who, command)| {
        let view = players[who].view(command);
        let words: Vec<_> = view.split_whitespace().collect();
        GOODS.map(|good| {
            let heaps = words.windows(2).filter(|pair| pair[1].starts_with(good));
            heaps.map(|pair| pair[0].parse().unwrap_or(1)).sum()
        })
    })
}

#[test]
fn whatever_was_confirmed_is_kept_and_nothing_is_copied() {
    let kills = std::env::var("THOI_KILLS").map_or(12, |kills| kills.parse().unwrap());
    let site = Site::new();
    site.configure(RULES);
    WORLD.iter().for_each(|(path, text)| site.write(&format!("data/{path}"), text));
    let mut server = site.start();
    let mut players = NAMES.map(|name| server.create(name));
    for (player, name) in players.iter_mut().zip(NAMES) {
        site.grant(name, "admin");
        player.view("spawn token 450\nspawn credits 400");
    }
    let mut confirmed = count(&mut players);
    assert_eq!(confirmed, [[450, 400], [450, 400], [0, 0], [0, 0], [0, 0]]);

    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let mut interrupted = BTreeMap::<_, u32>::new();
    for kill in 0..kills {
        let (pid, delay) = (server.pid(), Duration::from_micros(dice.random_range(0..500_000)));
        let unconfirmed = std::thread::scope(|scope| {
            scope.spawn(|| {
                std::thread::sleep(delay);
                kill_process(pid, Signal::KILL).unwrap();
            });
            loop {
                let deed = choose_deed(&mut dice, confirmed);
                let mut lines = deed.lines.iter();
                if !lines.all(|(who, line, reply)| players[*who].is_answered(line, reply)) {
                    break deed;
                }
                confirmed = deed.after;
            }
        });
        server.wait();
        server = site.start();
        players = NAMES.map(|name| server.connect(name));
        let (found, Deed { name, after, .. }) = (count(&mut players), unconfirmed);
        assert!(found == confirmed || found == after, "kill {kill}, in a {name}: {confirmed:?} became {found:?}");
        *interrupted.entry((name, if found == after { "kept" } else { "undone" })).or_default() += 1;
        confirmed = found;
    }
    println!("What the kills interrupted: {interrupted:?}");
}
