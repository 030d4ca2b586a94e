//! Hunt the Rogue AI: Hunt the Wumpus on a network of twenty nodes.

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use serde_json::{Value, json};
use thoi_text::{Layout, Role, Text, text};

use crate::Turn;
use crate::puzzle::Puzzle;
use crate::style::{GREEN, Noun, ORANGE, RED, TITLE, YELLOW, labelled_button};

/// Numbered from 1, as the player sees it.
type Node = usize;

const NODES: usize = 20;
#[rustfmt::skip]
const LINKS: [[Node; 3]; NODES] = [
    [2, 5, 8],    [1, 3, 10],  [2, 4, 12],   [3, 5, 14],   [1, 4, 6],
    [5, 7, 15],   [6, 8, 17],  [1, 7, 9],    [8, 10, 18],  [2, 9, 11],
    [10, 12, 19], [3, 11, 13], [12, 14, 20], [4, 13, 15],  [6, 14, 16],
    [15, 17, 20], [7, 16, 18], [9, 17, 19],  [11, 18, 20], [13, 16, 19],
];
const PROBES: u32 = 5;
const STARTLE_CHANCE: f64 = 0.75;
const PROBE: Noun = Noun("probe", "probes");

fn links(node: Node) -> [Node; 3] {
    LINKS[node - 1]
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
enum Danger {
    Ai,
    Trap,
    Ice,
}

impl Danger {
    fn warning(self) -> Text {
        match self {
            Danger::Ai => text![RED.paint("Corrupted data seeps in: the AI is near.")],
            Danger::Trap => text![ORANGE.paint("A void pulls at you: a trap is near.")],
            Danger::Ice => text![YELLOW.paint("Static crackles: ICE is near.")],
        }
    }
}

pub(crate) enum Move {
    Go(Node),
    Shoot(Node),
}

#[derive(Debug)]
pub(crate) struct RogueAi {
    player: Node,
    ai: Node,
    traps: [Node; 2],
    ice: [Node; 2],
    probes: u32,
    moves: u32,
    visited: [bool; NODES],
}

impl RogueAi {
    fn dangers(&self) -> Vec<Danger> {
        let near = |nodes: &[Node]| links(self.player).iter().any(|node| nodes.contains(node));
        [(Danger::Ai, near(&[self.ai])), (Danger::Trap, near(&self.traps)), (Danger::Ice, near(&self.ice))]
            .into_iter()
            .filter_map(|(danger, is_near)| is_near.then_some(danger))
            .collect()
    }

    fn visited_nodes(&self) -> impl Iterator<Item = Node> {
        (1..=NODES).filter(|node| self.visited[node - 1])
    }

    fn choices(&self, verb: &str, conjunction: &str) -> Text {
        let choice = |node| labelled_button(format!("{verb} {node}"), node);
        Text::list(links(self.player).map(choice), conjunction)
    }

    fn neighbour(&self, verb: &str, words: &[&str]) -> Result<Node, Text> {
        let node = match words {
            [word] | ["to" | "at" | "into" | "node", word] => word.parse().ok(),
            _ => None,
        };
        node.filter(|node| links(self.player).contains(node)).ok_or_else(|| {
            let choices = self.choices(verb, "or");
            text!["Name a linked node: ", verb, " ", choices, "."]
        })
    }

    /// Three times in four, the AI moves to a neighbour that the player is not on.
    fn startle(&mut self, rng: &mut ChaCha8Rng) -> bool {
        let flees = rng.random_bool(STARTLE_CHANCE);
        if flees {
            let refuges = links(self.ai).into_iter().filter(|&n| n != self.player);
            self.ai = refuges.choose(rng).unwrap_or(self.ai);
        }
        flees
    }

    fn enter(&mut self, mut node: Node, rng: &mut ChaCha8Rng) -> Turn {
        let mut out = Text::new();
        loop {
            self.player = node;
            self.visited[node - 1] = true;
            if node == self.ai {
                if !self.startle(rng) {
                    out.line(RED.paint("The AI is here. It turns, and unwrites you."));
                    return Turn::lost(out);
                }
                out.line(RED.paint("You blunder into the AI! It bolts down a link."));
            }
            if self.traps.contains(&node) {
                let fall = text!["Node ", node, " is a data trap. Your signal falls forever."];
                out.line(ORANGE.paint(fall));
                return Turn::lost(out);
            }
            if !self.ice.contains(&node) {
                return Turn::going(out);
            }
            let seized = text!["ICE seizes you at node ", node, " and hurls you away!"];
            out.line(YELLOW.paint(seized));
            node = rng.random_range(1..=NODES);
        }
    }

    fn shoot(&mut self, node: Node, rng: &mut ChaCha8Rng) -> Turn {
        self.probes -= 1;
        if node == self.ai {
            let hit = text!["Your probe bursts in node ", node, ". The AI comes apart!"];
            let score = Noun("move", "moves").fewest(self.moves);
            return Turn::won(text![GREEN.paint(hit)], 0, score);
        }
        let mut out = text!["Your probe finds nothing in node ", node, "."];
        if self.probes == 0 {
            let spent = text!["That was your last. The AI was in node ", self.ai, "."];
            out.line(RED.paint(spent));
            return Turn::lost(out);
        }
        if self.startle(rng) {
            out.line(RED.paint("Something skitters down the wires. The AI has moved."));
        }
        Turn::going(out)
    }

    fn map_entry(&self, node: Node) -> Text {
        let known = || text![Text::join(links(node), " ")];
        let label = format!("{node:>2}: ");
        if node == self.player {
            text![GREEN.paint(text!["[*] ", label, known()])]
        } else if self.visited[node - 1] {
            text!["[.] ", label, known()]
        } else {
            text![Role::Dim.paint(text!["[ ] ", label, "?"])]
        }
    }

    fn map(&self, layout: Layout) -> Text {
        let mut out = Text::new();
        if layout.reader {
            for node in self.visited_nodes() {
                let here = (node == self.player).then_some(", where you are,");
                let linked = Text::list(links(node), "and");
                out.line(text!["Node ", node, here, " links to ", linked, "."]);
            }
            out.line("You have visited no other node.");
            return out;
        }
        for node in 1..=NODES / 2 {
            out.line(self.map_entry(node)).pad_to(19);
            out.push(self.map_entry(node + NODES / 2));
        }
        out.line(Role::Dim.paint("[*] here  [.] visited  [ ] unknown"));
        out.preformatted()
    }
}

impl Puzzle for RogueAi {
    const KEY: &'static str = "rogue_ai";
    const TITLE: &'static str = "Hunt the Rogue AI";
    const COMMANDS: &'static [(&'static str, &'static str)] = &[
        ("move N", "go to a linked node (or just N)"),
        ("shoot N", "fire a probe into a linked node"),
        ("map", "the nodes you have seen"),
    ];
    type Move = Move;

    fn deal(_level: u32, rng: &mut ChaCha8Rng) -> Self {
        let mut nodes: Vec<Node> = (1..=NODES).collect();
        nodes.shuffle(rng);
        RogueAi {
            player: nodes[0],
            ai: nodes[1],
            traps: [nodes[2], nodes[3]],
            ice: [nodes[4], nodes[5]],
            probes: PROBES,
            moves: 0,
            visited: std::array::from_fn(|index| index + 1 == nodes[0]),
        }
    }

    fn rules(&self, _layout: Layout) -> Text {
        let mut out = text![
            "A rogue AI hides in one of 20 nodes. Hit it with one of your 5 probes. ",
            "A miss may scare it into moving. You sense dangers one link away:"
        ];
        out.line(RED.paint("Corrupted data"));
        out.push(" is the AI. Walk in on it and it may kill you.");
        out.line(ORANGE.paint("A void"));
        out.push(" is one of two data traps, which always kill.");
        out.line(YELLOW.paint("Static"));
        out.push(" is one of two ICE, which throw you to any node.");
        out
    }

    fn position(&self, _layout: Layout) -> Text {
        let mut out = text![TITLE.paint(text!["Node ", self.player])];
        out.push(text![" links to ", self.choices("move", "and"), ". "]);
        out.push(text![PROBE.count(self.probes), " left."]);
        for danger in self.dangers() {
            out.line(danger.warning());
            if let Danger::Ai = danger {
                out.push(text![" Shoot ", self.choices("shoot", "or"), "?"]);
            }
        }
        out
    }

    fn read(&self, words: &[&str], layout: Layout) -> Result<Move, Text> {
        match words {
            ["map"] => Err(self.map(layout)),
            ["move" | "m" | "go", rest @ ..] => self.neighbour("move", rest).map(Move::Go),
            ["shoot" | "s" | "probe" | "launch", rest @ ..] => self.neighbour("shoot", rest).map(Move::Shoot),
            [word] if word.parse::<Node>().is_ok() => self.neighbour("move", words).map(Move::Go),
            _ => Err(text![
                "You can move to ",
                self.choices("move", "or"),
                ", shoot ",
                self.choices("shoot", "or"),
                ", or see the map."
            ]),
        }
    }

    fn apply(&mut self, chosen: Move, _layout: Layout, rng: &mut ChaCha8Rng) -> Turn {
        self.moves += 1;
        match chosen {
            Move::Go(node) => self.enter(node, rng),
            Move::Shoot(node) => self.shoot(node, rng),
        }
    }

    fn has_progress(&self) -> bool {
        self.moves > 0
    }

    fn view(&self) -> Value {
        let visited: Vec<Value> =
            self.visited_nodes().map(|node| json!({"node": node, "links": links(node)})).collect();
        json!({
            "node": self.player,
            "links": links(self.player),
            "warnings": self.dangers(),
            "probes": self.probes,
            "visited": visited,
        })
    }
}
