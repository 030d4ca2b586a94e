//! Random two-layer circuits. A set of wires is a bit mask: inputs first, then gates in order.

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

pub(super) type Wires = u32;

pub(super) fn is_on(wires: Wires, wire: usize) -> bool {
    wires >> wire & 1 == 1
}

#[derive(Debug, PartialEq)]
pub(super) struct Kind {
    pub name: &'static str,
    pub meaning: &'static str,
    /// The result when none, one and both of its inputs are on.
    pub table: [bool; 3],
}

#[rustfmt::skip]
pub(super) const KINDS: [Kind; 6] = [
    Kind { name: "AND", meaning: "both are on", table: [false, false, true] },
    Kind { name: "OR", meaning: "either is on", table: [false, true, true] },
    Kind { name: "XOR", meaning: "just one is on", table: [false, true, false] },
    Kind { name: "NOR", meaning: "neither is on", table: [true, false, false] },
    Kind { name: "NAND", meaning: "either is off", table: [true, true, false] },
    Kind { name: "XNOR", meaning: "they match", table: [true, false, true] },
];

#[derive(Debug)]
pub(super) struct Gate {
    pub kind: &'static Kind,
    pub from: [usize; 2],
}

impl Gate {
    pub fn inputs_on(&self, wires: Wires) -> usize {
        self.from.iter().filter(|&&from| is_on(wires, from)).count()
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Size {
    pub inputs: usize,
    pub middle: usize,
    pub outputs: usize,
    pub kinds: usize,
    /// How many middle gates hide their kind.
    pub sealed: usize,
}

impl Size {
    pub fn for_level(level: u32) -> Size {
        let (inputs, middle, outputs, kinds, sealed) = match level {
            ..75 => (5, 4, 3, 4, 0),
            75..82 => (6, 5, 4, 6, 0),
            82..92 => (6, 5, 4, 6, 1),
            92.. => (7, 6, 4, 6, 2),
        };
        Size { inputs, middle, outputs, kinds, sealed }
    }
}

#[derive(Debug)]
pub(super) struct Circuit {
    pub size: Size,
    pub gates: Vec<Gate>,
}

/// A pattern of outputs, and every setting of the switches that gives it.
#[derive(Debug)]
pub(super) struct Lock {
    pub wanted: Wires,
    answers: Vec<Wires>,
}

impl Lock {
    /// The fewest switches to flip from a setting to open it.
    pub fn shortest_way(&self, switches: Wires) -> Wires {
        let ways = self.answers.iter().map(|answer| answer ^ switches);
        ways.min_by_key(|flips| flips.count_ones()).unwrap_or(0)
    }

    pub fn par(&self, switches: Wires) -> u32 {
        self.shortest_way(switches).count_ones()
    }
}

impl Circuit {
    pub fn generate(size: Size, rng: &mut ChaCha8Rng) -> Circuit {
        let first_output = size.inputs + size.middle;
        let mut pairs = wire_up(0..size.inputs, size.middle, rng);
        pairs.extend(wire_up(size.inputs..first_output, size.outputs, rng));
        let gate = |from| Gate { kind: &KINDS[rng.random_range(0..size.kinds)], from };
        let gates = pairs.into_iter().map(gate).collect();
        Circuit { size, gates }
    }

    pub fn run(&self, switches: Wires) -> Wires {
        let gates = self.gates.iter().zip(self.size.inputs..);
        gates.fold(switches, |wires, (gate, wire)| wires | Wires::from(gate.kind.table[gate.inputs_on(wires)]) << wire)
    }

    pub fn outputs(&self, switches: Wires) -> Wires {
        self.run(switches) >> (self.size.inputs + self.size.middle)
    }

    /// The patterns that so few settings give that they can't be stumbled on.
    pub fn locks(&self) -> Vec<Lock> {
        let settings = 1 << self.size.inputs;
        let mut answers = vec![Vec::new(); 1 << self.size.outputs];
        for setting in 0..settings {
            answers[self.outputs(setting) as usize].push(setting);
        }
        let rare = 1..=(settings as usize / 32).max(2);
        let locks = (0..).zip(answers).map(|(wanted, answers)| Lock { wanted, answers });
        locks.filter(|lock| rare.contains(&lock.answers.len())).collect()
    }

    pub fn name(&self, wire: usize) -> char {
        let first_output = self.size.inputs + self.size.middle;
        let (first, offset) = match wire {
            _ if wire < self.size.inputs => (b'A', wire),
            _ if wire < first_output => (b'P', wire - self.size.inputs),
            _ => (b'W', wire - first_output),
        };
        char::from(first + offset as u8)
    }
}

/// Different pairs of different wires, which between them use every wire.
fn wire_up(wires: std::ops::Range<usize>, gates: usize, rng: &mut ChaCha8Rng) -> Vec<[usize; 2]> {
    let every_pair = (wires.clone()).flat_map(|a| (a + 1..wires.end).map(move |b| [a, b]));
    let mut pairs: Vec<[usize; 2]> = every_pair.collect();
    loop {
        let (chosen, _) = pairs.partial_shuffle(rng, gates);
        if wires.clone().all(|w| chosen.as_flattened().contains(&w)) {
            chosen.sort_unstable();
            return chosen.to_vec();
        }
    }
}
