//! A generated world of any size, for benchmarks.

use thoi_game::testing::TestWorld;
use thoi_ports::{Client, ColorSupport};

/// The server's own, so that the times are those that it would see.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

pub const ROOMS_A_ROW: usize = 50;

const THINGS: &str = "
# mobs/dummy.yaml
name: sparring drone
hitpoints: 100000
max_hit: 0
# objects/rock.yaml
name: copper rock
gather: {skill: mining, xp: 17.5, drops: [dust]}
# items/dust.yaml
name: copper dust
stackable: true
";

fn room(index: usize, rooms: usize) -> String {
    let (number, column) = (index + 1, index % ROOMS_A_ROW);
    let exits = [
        (column + 1 < ROOMS_A_ROW && number < rooms).then(|| format!("east: {}", number + 1)),
        (column > 0).then(|| format!("west: {}", number - 1)),
        (index >= ROOMS_A_ROW).then(|| format!("north: {}", number - ROOMS_A_ROW)),
        (number + ROOMS_A_ROW <= rooms).then(|| format!("south: {}", number + ROOMS_A_ROW)),
    ];
    let exits = exits.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let description =
        "Spoil heaps lean on a fence of hull plate, and a drone with no blades waits to be hit. ".repeat(2);
    format!(
        "# rooms/{number}.yaml\nname: Yard {number}\ndescription: {description}\ncolor: DC\nexits: {{{exits}}}\nmobs: [dummy, dummy]\nobjects: [rock]\n"
    )
}

/// A grid of rooms, each with two drones and a rock, as a bundle of files.
pub fn yards(rooms: usize) -> String {
    (0..rooms).map(|index| room(index, rooms)).collect::<String>() + THINGS
}

pub fn terminal() -> Client {
    Client { color: Some(ColorSupport::Ansi256), columns: Some(80), ..TestWorld::client() }
}
