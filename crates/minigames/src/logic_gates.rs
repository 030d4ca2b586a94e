//! Logic Gates: reason backwards through a circuit, with few flips to spare for trial and error.

mod circuit;

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use thoi_text::{Layout, Role, Text, text};

use crate::Turn;
use crate::puzzle::Puzzle;
use crate::style::{BLUE, GREEN, Noun, ORANGE, RED, TITLE, YELLOW, button, labelled_button};
use circuit::{Circuit, KINDS, Kind, Lock, Size, Wires, is_on};

const FLIP: Noun = Noun("flip", "flips");
const LOCKS: usize = 3;
/// A wrong flip and its undoing. There is one such allowance, and another for each seal.
const SLIP: u32 = 2;

/// A gate whose kind must be inferred from what it does.
#[derive(Debug)]
struct Seal {
    gate: usize,
    candidates: Vec<&'static Kind>,
}

#[derive(Debug)]
pub(crate) struct LogicGates {
    circuit: Circuit,
    seals: Vec<Seal>,
    switches: Wires,
    lock: Lock,
    later_locks: Vec<Lock>,
    locks_opened: usize,
    flips_left: u32,
    flips_made: u32,
}

fn state(on: bool) -> Text {
    match on {
        true => text![YELLOW.paint("on")],
        false => text![Role::Dim.paint("off")],
    }
}

fn take_farthest(locks: &mut Vec<Lock>, switches: Wires) -> Lock {
    let farthest = (0..locks.len()).max_by_key(|&index| locks[index].par(switches));
    locks.swap_remove(farthest.unwrap_or(0))
}

impl LogicGates {
    fn inputs(&self) -> std::ops::Range<usize> {
        0..self.circuit.size.inputs
    }

    fn wire_of(&self, gate: usize) -> usize {
        self.circuit.size.inputs + gate
    }

    /// What an output must become. Middle gates have no target.
    fn wanted_of(&self, gate: usize) -> Option<bool> {
        let output = gate.checked_sub(self.circuit.size.middle)?;
        Some(is_on(self.lock.wanted, output))
    }

    /// The kinds that the player cannot yet rule out.
    fn candidates(&self, gate: usize) -> Vec<&'static str> {
        match self.seals.iter().find(|seal| seal.gate == gate) {
            Some(seal) => seal.candidates.iter().map(|kind| kind.name).collect(),
            None => vec![self.circuit.gates[gate].kind.name],
        }
    }

    fn observe(&mut self) {
        let wires = self.circuit.run(self.switches);
        for seal in &mut self.seals {
            let gate = &self.circuit.gates[seal.gate];
            let case = gate.inputs_on(wires);
            (seal.candidates).retain(|kind| kind.table[case] == gate.kind.table[case]);
        }
    }

    fn show_switches(&self, layout: Layout) -> Text {
        let switches = self.inputs().map(|input| {
            let (name, on) = (self.circuit.name(input), is_on(self.switches, input));
            (labelled_button(format!("flip {name}"), name), state(on))
        });
        if layout.reader {
            let switches = switches.map(|(name, state)| text![name, " ", state]);
            return text!["Switches: ", Text::join(switches, ", "), "."];
        }
        let (mut names, mut states) = (Text::new(), Text::new());
        for (input, (name, state)) in switches.enumerate() {
            names.pad_to(2 + 5 * input).push(name);
            states.pad_to(2 + 5 * input).push(state);
        }
        text![names, "\n", states].preformatted()
    }

    fn show_gate(&self, gate: usize, wires: Wires, layout: Layout) -> Text {
        let wire = self.wire_of(gate);
        let (name, on) = (self.circuit.name(wire), is_on(wires, wire));
        let [left, right] = (self.circuit.gates[gate].from).map(|from| self.circuit.name(from));
        let kind = match self.candidates(gate)[..] {
            [known] => BLUE.paint(known),
            _ if layout.reader => ORANGE.paint("sealed"),
            _ => ORANGE.paint("???"),
        };
        let verdict = self.wanted_of(gate).map(|wanted| match wanted == on {
            true => text![GREEN.paint("as wanted")],
            false => text![RED.paint(if wanted { "must be on" } else { "must be off" })],
        });
        if layout.reader {
            let verdict = verdict.map(|verdict| text![", ", verdict]);
            return text![name, " is ", left, " ", kind, " ", right, ", now ", state(on), verdict, "."];
        }
        let mut out = text!["  ", name, " = ", left, " ", kind];
        out.pad_to(13).push(right).pad_to(17).push(state(on));
        if let Some(verdict) = verdict {
            out.pad_to(22).push(verdict);
        }
        out.preformatted()
    }

    fn show_circuit(&self, layout: Layout) -> Text {
        let wires = self.circuit.run(self.switches);
        let mut out = self.show_switches(layout);
        for gate in 0..self.circuit.gates.len() {
            if gate == 0 {
                out.line(TITLE.paint("Gates:"));
            } else if gate == self.circuit.size.middle {
                out.line(TITLE.paint("Outputs:"));
            }
            out.line(self.show_gate(gate, wires, layout));
        }
        out
    }

    fn lock_number(&self) -> usize {
        (self.locks_opened + 1).min(LOCKS)
    }

    fn open_lock(&mut self, mut out: Text, layout: Layout) -> Turn {
        self.locks_opened += 1;
        if self.locks_opened == LOCKS {
            out.line(GREEN.paint("Relays clatter down the rack. The last lock opens!"));
            let score = Noun("spare flip", "spare flips").most(self.flips_left);
            return Turn::won(out, self.flips_left, score);
        }
        self.lock = take_farthest(&mut self.later_locks, self.switches);
        let par = self.lock.par(self.switches);
        self.flips_left += par;
        let news = text!["A lock opens! The next wants new outputs, and gives you "];
        out.line(GREEN.paint(text![news, FLIP.count(par), "."]));
        if layout.reader {
            out.line(self.show_circuit(layout));
        }
        Turn::going(out)
    }

    /// For a listener, who would otherwise hear the whole circuit after each flip.
    fn changes_since(&self, before: Wires) -> Text {
        let wires = self.circuit.run(self.switches);
        let changed = (0..self.wire_of(self.circuit.gates.len())).filter(|&w| is_on(wires ^ before, w));
        let changes = changed.map(|wire| text![self.circuit.name(wire), " ", state(is_on(wires, wire))]);
        text![" Now ", Text::list(changes, "and"), "."]
    }

    fn standing(&self) -> Text {
        let mut out = Text::new();
        for seal in &self.seals {
            let name = self.circuit.name(self.wire_of(seal.gate));
            let verb = if seal.candidates.len() > 1 { " could be " } else { " must be " };
            let kinds = Text::list(self.candidates(seal.gate), "or");
            out.line(ORANGE.paint(text![name, verb, kinds, "."]));
        }
        out.line(text!["Lock ", self.lock_number(), " of ", LOCKS, ". "]);
        out.push(text![FLIP.count(self.flips_left), " left."]);
        out
    }

    fn names(&self, wires: Wires) -> Text {
        let chosen = (0..Wires::BITS as usize).filter(|&wire| is_on(wires, wire));
        Text::list(chosen.map(|wire| self.circuit.name(wire)), "and")
    }
}

impl Puzzle for LogicGates {
    const KEY: &'static str = "logic_gates";
    const TITLE: &'static str = "Logic Gates";
    const COMMANDS: &'static [(&'static str, &'static str)] =
        &[("flip A", "throw a switch (or just A)"), ("flip A C D", "throw several, at a flip each")];
    type Move = Wires;

    fn deal(level: u32, rng: &mut ChaCha8Rng) -> Self {
        let size = Size::for_level(level);
        let (circuit, switches, mut locks) = loop {
            let circuit = Circuit::generate(size, rng);
            let (switches, locks) = (rng.random_range(0..1 << size.inputs), circuit.locks());
            if locks.len() >= LOCKS && locks.iter().any(|lock| lock.par(switches) >= 3) {
                break (circuit, switches, locks);
            }
        };
        let lock = take_farthest(&mut locks, switches);
        let mut sealed = (0..size.middle).sample(rng, size.sealed);
        sealed.sort_unstable();
        let seal = |gate| Seal { gate, candidates: KINDS.iter().collect() };
        let mut game = LogicGates {
            circuit,
            seals: sealed.into_iter().map(seal).collect(),
            switches,
            flips_left: lock.par(switches) + SLIP * (1 + size.sealed as u32),
            lock,
            later_locks: locks,
            locks_opened: 0,
            flips_made: 0,
        };
        game.observe();
        game
    }

    fn rules(&self, _layout: Layout) -> Text {
        let size = self.circuit.size;
        let mut out = text![
            "Open three locks on one circuit. For each, set the switches so that every output is as wanted. ",
            "Each lock gives you the flips it needs, and you start with a few spare: ",
            "those you keep earn a bonus. Work backwards from the outputs. "
        ];
        if size.sealed > 0 {
            out.push("A sealed gate hides its kind until you have seen enough of what it does. ");
        }
        out.push("A gate reads two wires, and is on when:");
        for kind in &KINDS[..size.kinds] {
            out.line(text![BLUE.paint(kind.name), ": ", kind.meaning, "."]);
        }
        out
    }

    fn position(&self, layout: Layout) -> Text {
        text![self.show_circuit(layout), "\n", self.standing()]
    }

    fn recap(&self, layout: Layout) -> Text {
        if !layout.reader {
            return self.position(layout);
        }
        let wrong = self.circuit.outputs(self.switches) ^ self.lock.wanted;
        let wrong = self.names(wrong << self.wire_of(self.circuit.size.middle));
        text!["Not as wanted: ", wrong, ".\n", self.standing()]
    }

    fn read(&self, words: &[&str], _layout: Layout) -> Result<Wires, Text> {
        let last = self.circuit.name(self.circuit.size.inputs - 1);
        let usage = || {
            let examples = Text::list(["flip A", "flip B C"].map(button), "or");
            text!["Name switches from A to ", last, ", once each: ", examples, "."]
        };
        let letters = words.strip_prefix(&["flip"]).unwrap_or(words).concat();
        let mut flips: Wires = 0;
        for letter in letters.to_ascii_uppercase().chars() {
            match self.inputs().find(|&i| self.circuit.name(i) == letter) {
                Some(input) if !is_on(flips, input) => flips |= 1 << input,
                _ => return Err(usage()),
            }
        }
        match flips.count_ones() {
            0 => Err(usage()),
            count if count > self.flips_left => Err(text!["You have only ", FLIP.count(self.flips_left), " left."]),
            _ => Ok(flips),
        }
    }

    fn apply(&mut self, flips: Wires, layout: Layout, _rng: &mut ChaCha8Rng) -> Turn {
        let before = self.circuit.run(self.switches);
        self.switches ^= flips;
        self.flips_left -= flips.count_ones();
        self.flips_made += flips.count_ones();
        self.observe();
        let mut out = text!["You flip ", self.names(flips), "."];
        if layout.reader {
            out.push(self.changes_since(before));
        }
        if self.circuit.outputs(self.switches) == self.lock.wanted {
            self.open_lock(out, layout)
        } else if self.flips_left == 0 {
            let needed = self.names(self.lock.shortest_way(self.switches));
            let missed = text!["The breaker trips. You still had to flip ", needed, "."];
            out.line(RED.paint(missed));
            Turn::lost(out)
        } else {
            Turn::going(out)
        }
    }

    fn has_progress(&self) -> bool {
        self.flips_made > 0
    }

    fn view(&self) -> Value {
        let wires = self.circuit.run(self.switches);
        let inputs = (self.inputs()).map(|input| json!({"name": self.circuit.name(input), "on": is_on(wires, input)}));
        let gates = self.circuit.gates.iter().enumerate().map(|(index, gate)| {
            json!({
                "name": self.circuit.name(self.wire_of(index)),
                "kinds": self.candidates(index),
                "from": gate.from.map(|from| self.circuit.name(from)),
                "on": is_on(wires, self.wire_of(index)),
                "wanted": self.wanted_of(index),
            })
        });
        json!({
            "inputs": inputs.collect::<Value>(),
            "gates": gates.collect::<Value>(),
            "lock": self.lock_number(),
            "locks": LOCKS,
            "flips_left": self.flips_left,
        })
    }
}
