use std::collections::VecDeque;

use super::{Bot, numbers_after};

#[derive(Clone, Default)]
struct Node {
    links: Vec<usize>,
    /// These two last until the AI is heard to move.
    no_ai: bool,
    sniffed: bool,
}

/// Every pair of nodes that could still be the two traps, or the two ICE.
struct Suspects(Vec<[usize; 2]>);

impl Suspects {
    fn all() -> Suspects {
        Suspects((1..=20).flat_map(|a| (1..a).map(move |b| [a, b])).collect())
    }

    fn learn(&mut self, nodes: &[usize], has_one: bool) {
        (self.0).retain(|[a, b]| (nodes.contains(a) || nodes.contains(b)) == has_one);
    }

    fn chances(&self) -> [f64; 21] {
        let mut chances = [0.0; 21];
        for &node in self.0.as_flattened() {
            chances[node] += 1.0 / self.0.len() as f64;
        }
        chances
    }
}

/// Goes round what may be a trap or ICE, and shoots when the AI is next door.
pub fn careful() -> Bot {
    let mut nodes = vec![Node::default(); 21];
    let (mut traps, mut ice) = (Suspects::all(), Suspects::all());
    Box::new(move |seen| {
        if let Some(&missed) = numbers_after(seen, "nothing in node").first() {
            nodes[missed].no_ai = true;
        }
        if let Some(&seized) = numbers_after(seen, "seizes you at node").first() {
            ice.learn(&[seized], true);
            traps.learn(&[seized], false);
        }
        if seen.contains("has moved") || seen.contains("bolts") {
            (nodes.iter_mut()).for_each(|node| (node.no_ai, node.sniffed) = (false, false));
        }
        let position = numbers_after(seen, "Node ");
        let (here, links) = (position[0], &position[1..4]);
        for (suspects, warning) in [(&mut traps, "A void"), (&mut ice, "Static")] {
            suspects.learn(&[here], false);
            suspects.learn(links, seen.contains(warning));
        }
        nodes[here] = Node { links: links.to_vec(), no_ai: true, sniffed: true };
        let (trap, thrown) = (traps.chances(), ice.chances());
        let risk = std::array::from_fn(|node| (100.0 * trap[node] + 15.0 * thrown[node]) as u32);
        if seen.contains("Corrupted data") {
            let targets = links.iter().filter(|&&next| !nodes[next].no_ai);
            let target = targets.min_by_key(|&&next| (!nodes[next].links.is_empty(), risk[next]));
            return format!("shoot {}", target.unwrap());
        }
        links.iter().for_each(|&next| nodes[next].no_ai = true);
        format!("move {}", step(&nodes, here, risk))
    })
}

/// The first step toward the safest, then nearest, node that could tell it something new.
fn step(nodes: &[Node], here: usize, risk: [u32; 21]) -> usize {
    let mut queue: VecDeque<_> = nodes[here].links.iter().map(|&n| (n, n)).collect();
    let (mut reached, mut goals) = (vec![here], Vec::new());
    while let Some((at, first)) = queue.pop_front() {
        if reached.contains(&at) {
            continue;
        }
        reached.push(at);
        let node = &nodes[at];
        if !node.sniffed {
            goals.push((risk[at], first));
        }
        queue.extend(node.links.iter().map(|&next| (next, first)));
    }
    goals.iter().min_by_key(|(risk, _)| risk).unwrap().1
}
