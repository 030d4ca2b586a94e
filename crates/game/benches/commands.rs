//! The time for single commands on small and large states: `cargo bench -p thoi-game --bench commands`.
//!
//! Each time runs from the typed line, through one tick if the command waits for one, to rendered output.

mod support;

use std::time::Instant;

use serde_json::json;
use thoi_content::Skill;
use thoi_game::Event;
use thoi_game::testing::TestWorld;
use thoi_ports::{DocId, SessionEvent, SessionId, Shelf};

use self::support::{terminal, yards};

const ROUNDS: usize = 200;

/// Runs the lines in turn, over and over, and prints the median time of each.
fn time(world: &mut TestWorld, session: SessionId, state: &str, lines: &[&str]) {
    let mut times = vec![Vec::new(); lines.len()];
    for _ in 0..ROUNDS {
        for (line, times) in lines.iter().zip(&mut times) {
            let (game, start) = (world.game(), Instant::now());
            game.handle(Event::Session(session, SessionEvent::Line((*line).to_owned())));
            game.tick(0, &mut |_| {});
            drop(std::hint::black_box(game.flush()));
            times.push(start.elapsed());
        }
    }
    for (line, mut times) in lines.iter().zip(times) {
        times.sort();
        println!("{state:16} {line:34} {:9.1}", times[ROUNDS / 2].as_secs_f64() * 1e6);
    }
}

fn views_at_each_size() {
    for rooms in [1000, 10_000, 100_000] {
        let mut world = TestWorld::new(&yards(rooms));
        let ada = world.join_with("Ada", terminal());
        world.teleport(ada, 525);
        time(&mut world, ada, &format!("{rooms} rooms"), &["look", "map", "inventory", "score", "say hello there"]);
        let start = Instant::now();
        world.edit("# objects/rock.yaml\nname: tin rock");
        let edited = start.elapsed();
        println!(
            "{:16} {:34} {:9.1}",
            format!("{rooms} rooms"),
            "(edit an object in every room)",
            edited.as_secs_f64() * 1e6
        );
    }
}

/// 5,000 recipes with 50 for each input, and a room with every facility.
fn workshop() -> TestWorld {
    let part = |n| format!("# items/part_{n}.yaml\nname: part p{n}\nstackable: true\n");
    let gadget = |n| {
        let craft = format!("{{type: craft, station: bench, ticks: 1, inputs: part_{}}}", n % 100);
        format!("# items/gadget_{n}.yaml\nname: gadget g{n}\nstackable: true\ncraft: {craft}\n")
    };
    let room = "# rooms/1.yaml\nname: Shop\nobjects: [bench]\n\
        # objects/bench.yaml\nname: bench\nstation_type: bench\nbank: true\nexchange: true\n";
    TestWorld::new(&(0..100).map(part).chain((0..5000).map(gadget)).fold(room.to_owned(), |all, file| all + &file))
}

fn recipes_and_a_full_bank() {
    let mut world = workshop();
    let ada = world.join_with("Ada", terminal());
    world.set_level(ada, Skill::Crafting, 99);
    (0..10).for_each(|n| world.give(ada, &format!("part_{n}"), 100_000));
    let lines =
        ["craft", "use bench", "craft 1 gadget g4207", "stop", "uses part p7", "source g4207", "skills crafting"];
    time(&mut world, ada, "5000 recipes", &lines);
    for n in 0..790 {
        world.give(ada, &format!("gadget_{n}"), 1000);
        world.run(ada, &format!("deposit all gadget g{n}"));
    }
    world.run(ada, "loadout save kit");
    time(
        &mut world,
        ada,
        "full bank",
        &["bank", "bank all", "bank g77", "withdraw g777", "deposit g777", "loadout kit"],
    );
}

fn a_deep_order_book() {
    let mut world = workshop();
    let offer = |n: u64| json!({"owner": n, "want": "sell", "item": "part_1", "price": 10 + n % 500, "left": 1});
    world.saved.insert(DocId::new(Shelf::World, "offers"), (1..=100_000).map(|n| (n.to_string(), offer(n))).collect());
    world.saved.entry(DocId::new(Shelf::World, "counters")).or_default().insert("offer".into(), json!(100_000));
    world.crash();
    let ada = world.join_with("Ada", terminal());
    world.give(ada, "credits", 1_000_000_000);
    let lines = [
        "exchange buy 5 part p1 at 600",
        "exchange collect",
        "exchange sell part p1 at 900",
        "exchange",
        "exchange cancel 1",
    ];
    time(&mut world, ada, "100000 offers", &lines);
    time(&mut world, ada, "100000 offers", &["price part p1", "exchange buy 100 part p1 at 600"]);
}

fn main() {
    println!("{:16} {:34} median µs", "state", "command");
    views_at_each_size();
    recipes_and_a_full_bank();
    a_deep_order_book();
}
