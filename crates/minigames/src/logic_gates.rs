//! Logic Gates: reason backwards through a circuit, with few flips to spare for trial and error.

mod circuit;

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use thoi_text::{Layout, Role, Text, text};

use crate::Turn;
use crate::puzzle::Puzzle;
use crate::style::{BLUE, GREEN, Noun, ORANGE, RED, TITLE, YELLOW, button, labelled_button};
use circuit::{Circuit, KINDS, Kind, Size, Wires, is_on};

const FLIP: Noun = Noun("flip", "flips");
const SPARE_FLIPS: u32 = 2;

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
    wanted: Wires,
    flips_left: u32,
    flips_made: u32,
}

fn state(on: bool) -> Text {
    match on {
        true => text![YELLOW.paint("on")],
        false => text![Role::Dim.paint("off")],
    }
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
        Some(is_on(self.wanted, output))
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
            return text![
                name,
                " is ",
                left,
                " ",
                kind,
                " ",
                right,
                ", now ",
                state(on),
                verdict,
                "."
            ];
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

    /// One setting that would have worked, as near as can be to the present one.
    fn solution(&self) -> Text {
        let settings = 0..1 << self.circuit.size.inputs;
        let answers = settings.filter(|&setting| self.circuit.outputs(setting) == self.wanted);
        let flips = answers.map(|answer| answer ^ self.switches);
        self.names(flips.min_by_key(|flips| flips.count_ones()).unwrap_or(0))
    }

    fn names(&self, inputs: Wires) -> Text {
        let chosen = self.inputs().filter(|&input| is_on(inputs, input));
        Text::list(chosen.map(|input| self.circuit.name(input)), "and")
    }
}

impl Puzzle for LogicGates {
    const KEY: &'static str = "logic_gates";
    const TITLE: &'static str = "Logic Gates";
    const COMMANDS: &'static [(&'static str, &'static str)] = &[
        ("flip A", "throw a switch (or just A)"),
        ("flip A C D", "throw several, at a flip each"),
    ];
    type Move = Wires;

    fn deal(level: u32, rng: &mut ChaCha8Rng) -> Self {
        let size = Size::for_level(level);
        let (circuit, task) = loop {
            let circuit = Circuit::generate(size, rng);
            if let Some(task) = circuit.task(rng) {
                break (circuit, task);
            }
        };
        let mut sealed = (0..size.middle).sample(rng, size.sealed);
        sealed.sort_unstable();
        let seal = |gate| Seal {
            gate,
            candidates: KINDS.iter().collect(),
        };
        let mut game = LogicGates {
            circuit,
            seals: sealed.into_iter().map(seal).collect(),
            switches: task.switches,
            wanted: task.wanted,
            // A wrong flip and its undoing cost two: one such slip, and one more for each seal.
            flips_left: size.par + SPARE_FLIPS * (1 + size.sealed as u32),
            flips_made: 0,
        };
        game.observe();
        game
    }

    fn rules(&self, _layout: Layout) -> Text {
        let size = self.circuit.size;
        let mut out = text![
            "Set the switches so that every output is as wanted, before you run out of flips. ",
            "Each flip left over earns a bonus. Work backwards from the outputs. "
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
        let mut out = self.show_circuit(layout);
        for seal in self.seals.iter().filter(|seal| seal.candidates.len() > 1) {
            let name = self.circuit.name(self.wire_of(seal.gate));
            let kinds = Text::list(self.candidates(seal.gate), "or");
            out.line(ORANGE.paint(text![name, " could be ", kinds, "."]));
        }
        out.line(text![FLIP.count(self.flips_left), " left."]);
        out
    }

    fn read(&self, words: &[&str], _layout: Layout) -> Result<Wires, Text> {
        let last = self.circuit.name(self.circuit.size.inputs - 1);
        let usage = || {
            let examples = Text::list(["flip A", "flip B C"].map(button), "or");
            text![
                "Name switches from A to ",
                last,
                ", once each: ",
                examples,
                "."
            ]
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
            count if count > self.flips_left => Err(text![
                "You have only ",
                FLIP.count(self.flips_left),
                " left."
            ]),
            _ => Ok(flips),
        }
    }

    fn apply(&mut self, flips: Wires, _layout: Layout, _rng: &mut ChaCha8Rng) -> Turn {
        self.switches ^= flips;
        self.flips_left -= flips.count_ones();
        self.flips_made += flips.count_ones();
        self.observe();
        let mut out = text!["You flip ", self.names(flips), "."];
        if self.circuit.outputs(self.switches) == self.wanted {
            out.line(GREEN.paint("Relays clatter down the rack. Every output agrees!"));
            let score = Noun("spare flip", "spare flips").most(self.flips_left);
            Turn::won(out, self.flips_left, score)
        } else if self.flips_left == 0 {
            let missed = text!["The breaker trips. You still needed ", self.solution(), "."];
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
        let inputs = (self.inputs())
            .map(|input| json!({"name": self.circuit.name(input), "on": is_on(wires, input)}));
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
            "flips_left": self.flips_left,
        })
    }
}
