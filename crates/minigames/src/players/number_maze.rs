use std::collections::{BTreeSet, VecDeque};

use super::{Bot, after, numbers_after};

type Cell = (i32, i32);

fn cells_after(seen: &str, phrase: &str) -> Vec<Cell> {
    let words = after(seen, phrase).unwrap().split([' ', ',', '.']);
    let cell = |word: &str| match *word.as_bytes() {
        [column @ b'A'..=b'G', row] => Some(((column - b'A').into(), (row - b'1').into())),
        _ => None,
    };
    words.filter_map(cell).collect()
}

/// Finds the shortest way out that takes every cache.
pub fn planner() -> Bot {
    let mut route = String::new();
    Box::new(move |seen| {
        if route.is_empty() {
            route = search(seen);
        }
        route.remove(0).into()
    })
}

fn search(seen: &str) -> String {
    let seen_grid = seen.replace(" exit,", " 0,").replace(" exit.", " 0.");
    let rows = (1..).map(|row| numbers_after(&seen_grid, &format!("Row {row}: ")));
    let grid: Vec<Vec<usize>> = rows.take_while(|row| !row.is_empty()).collect();
    let caches = cells_after(seen, "Caches: ");
    let start = cells_after(seen, "You are on ")[0];
    let mut queue = VecDeque::from([(start, (1 << caches.len()) - 1, String::new())]);
    let mut tried = BTreeSet::new();
    while let Some((at, left, route)) = queue.pop_front() {
        let left: u32 = left & !caches.iter().position(|&c| c == at).map_or(0, |i| 1 << i);
        let length = grid[at.1 as usize][at.0 as usize] as i32;
        if length == 0 && left == 0 {
            return route;
        }
        for (letter, across, down) in [("n", 0, -1), ("e", 1, 0), ("s", 0, 1), ("w", -1, 0)] {
            let to = (at.0 + across * length, at.1 + down * length);
            let inside = to.0.min(to.1) >= 0 && to.0.max(to.1) < grid.len() as i32;
            if inside && tried.insert((to, left)) {
                queue.push_back((to, left, route.clone() + letter));
            }
        }
    }
    panic!("no way out of: {seen}");
}
