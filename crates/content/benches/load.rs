//! Times loading, checking and reloading generated worlds from disk.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use thoi_content::{Loaded, Loader, Options, RoomId};

/// The server's own, so that the times are those that it would see.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const SIZES: [usize; 4] = [1_000, 10_000, 13_700, 100_000];
const RUNS: usize = 5;
/// One item, one mob and one object for this many rooms.
const ROOMS_A_THING: usize = 50;

/// A room of a square grid, joined to all its neighbours.
fn room(number: usize, rooms: usize) -> String {
    let (place, width, thing) = (number - 1, rooms.isqrt(), number % (rooms / ROOMS_A_THING));
    let mut text = format!(
        "name: Corridor {number}\ndescription: >-\n  Pipes run along both walls of corridor {number}, and a {{28}}lamp{{/}} hangs from the lowest of them.\n  \
         Somebody has swept the floor, and somebody else has not wiped their boots.\nmap_symbol: c\ncolor: \"27\"\nexits:\n"
    );
    let neighbours = [
        ("north", place.checked_sub(width)),
        ("south", Some(place + width)),
        ("east", Some(place + 1).filter(|next| next % width > 0)),
        ("west", place.checked_sub(1).filter(|_| place % width > 0)),
    ];
    for (way, to) in neighbours {
        if let Some(to) = to.filter(|&to| to < rooms) {
            writeln!(text, "  {way}: {}", to + 1).unwrap();
        }
    }
    if number.is_multiple_of(4) {
        writeln!(text, "objects:\n  - rock_{thing}\n  - {{name: lamp, description: It hums., hidden: true}}").unwrap();
        writeln!(text, "mobs: [rat_{thing}]\nspawns: [{{id: ore_{thing}, quantity: 2}}]").unwrap();
    }
    text
}

fn room_path(number: usize) -> String {
    format!("rooms/{}/{number}.yaml", number / 1000)
}

fn write(root: &Path, path: &str, text: &str) {
    let path = root.join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn generate(root: &Path, rooms: usize) {
    (1..=rooms).for_each(|number| write(root, &room_path(number), &room(number, rooms)));
    for n in 0..rooms / ROOMS_A_THING {
        write(root, &format!("items/ore_{n}.yaml"), "name: ore\nvalue: 5\n");
        write(root, &format!("mobs/rat_{n}.yaml"), &format!("name: rat\nhitpoints: 3\ndrops: [ore_{n}]\n"));
        write(
            root,
            &format!("objects/rock_{n}.yaml"),
            &format!("name: rock\ngather: {{skill: mining, drops: [ore_{n}]}}\n"),
        );
    }
}

fn timed(load: impl FnOnce() -> Loaded) -> Duration {
    let start = Instant::now();
    let loaded = load();
    let elapsed = start.elapsed();
    assert_eq!(loaded.diagnostics, []);
    elapsed
}

fn median_ms(run: impl FnMut(usize) -> Duration) -> f64 {
    let mut times: Vec<_> = (0..RUNS).map(run).collect();
    times.sort();
    times[RUNS / 2].as_secs_f64() * 1000.0
}

fn main() {
    println!("Median of {RUNS} runs, in milliseconds.\n  rooms   load and check   reload a room   reload an item");
    for rooms in SIZES {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        generate(root, rooms);
        let fresh = || Loader::new(Options { root_rooms: vec![RoomId::intern("1")], ..Options::default() });
        let mut loader = fresh();
        let load = median_ms(|_| {
            loader = fresh();
            timed(|| loader.load_dir(root))
        });
        let edits = [(room_path(4), room(4, rooms)), ("items/ore_0.yaml".into(), "name: ore\n".into())];
        let [room, item] = edits.map(|(path, text)| {
            median_ms(|run| {
                write(root, &path, &format!("{text}# {run}\n"));
                timed(|| loader.reload(root, &[path.as_str().into()]))
            })
        });
        println!("{rooms:>7} {load:>16.0} {room:>15.1} {item:>16.1}");
    }
}
