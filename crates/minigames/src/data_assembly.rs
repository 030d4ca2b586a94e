//! Data Assembly: a race to 21 over five frames, with a countable stream and three patches to ration.

mod contest;

use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use thoi_text::{Layout, Role, Text, text};

use crate::Turn;
use crate::puzzle::Puzzle;
use crate::style::{BLUE, CREAM, GREEN, Noun, ORANGE, RED, TITLE, button, labelled_button, tiles};
use contest::{Buffer, Contest, FRAMES_TO_WIN, FULL, Frame, Move, Outcome};

#[derive(Debug)]
pub(crate) struct DataAssembly {
    contest: Contest,
    last: Option<Frame>,
}

/// Screen readers often skip a sign.
fn signed(patch: i32, layout: Layout) -> String {
    match (layout.reader, patch < 0) {
        (true, true) => format!("minus {}", -patch),
        (true, false) => format!("plus {patch}"),
        (false, _) => format!("{patch:+}"),
    }
}

fn show_buffer(label: &str, buffer: &Buffer, layout: Layout) -> Text {
    let patch = (buffer.patch).map(|patch| text![" patched ", BLUE.paint(signed(patch, layout))]);
    let colour = if buffer.total > FULL { RED } else { GREEN };
    let total = text![", total ", colour.paint(buffer.total), "."];
    text![label, tiles(&buffer.packets, layout), patch, total]
}

fn show_frame(frame: &Frame, layout: Layout) -> Text {
    let (yours, theirs) = (frame.buffer.total, frame.system_buffer.total);
    let system = show_buffer("System: ", &frame.system_buffer, layout);
    let won = |how: Text| GREEN.paint(text![how, " The frame is yours."]);
    let lost = |how: Text| RED.paint(text![how, " The system takes the frame."]);
    match frame.outcome {
        Outcome::Perfect => text![won(text!["A perfect 21!"])],
        Outcome::Overflow => text![lost(text!["Your buffer bursts."])],
        Outcome::SystemOverflow => text![system, "\n", won(text!["It overflows!"])],
        Outcome::Higher => text![system, "\n", won(text!["It stops short."])],
        Outcome::Beaten if yours == theirs => text![system, "\n", lost(text!["A tie."])],
        Outcome::Beaten => text![system, "\n", lost(text!["It beats you."])],
    }
}

impl DataAssembly {
    fn frame(&self) -> u32 {
        self.contest.won + self.contest.lost + u32::from(!self.contest.is_over())
    }

    /// The chance, in whole percent, that the next packet takes the buffer past 21.
    fn risk(&self) -> usize {
        let (batch, room) = (self.contest.batch(), FULL - self.contest.buffer.total);
        100 * batch.iter().filter(|&&size| size > room).count() / batch.len()
    }

    fn options(&self, layout: Layout) -> Text {
        let options = self.contest.moves().map(|option| match option {
            Move::Draw => text![button("draw"), " (", self.risk(), "% risk)"],
            Move::Hold => button("hold"),
            Move::Patch(patch) => {
                let label = text!["patch ", signed(patch, layout)];
                labelled_button(format!("patch {patch:+}"), label)
            }
        });
        let overflowing =
            (self.contest.buffer.total > FULL).then(|| ORANGE.paint("Overflowing! Holding gives up the frame. "));
        text![overflowing, "You can ", Text::list(options, "or"), "."]
    }

    fn stream(&self, layout: Layout) -> Text {
        let sizes = Text::join(self.contest.batch(), if layout.reader { ", " } else { " " });
        text!["Stream: ", Role::Dim.paint(sizes)]
    }

    fn overview(&self, layout: Layout) -> Text {
        let contest = &self.contest;
        let mut out = text![TITLE.paint(text!["Frame ", self.frame()]), ". "];
        out.push(text!["Won ", contest.won, ", lost ", contest.lost, "."]);
        if !contest.patches.is_empty() {
            let patches = contest.patches.iter().map(|&patch| signed(patch, layout));
            out.push(text![" Patches: ", BLUE.paint(Text::join(patches, ", ")), "."]);
        }
        out.line(show_buffer("System: ", &contest.system_buffer, layout));
        if let Some(patch) = contest.system_patch {
            out.push(text![" It has a ", BLUE.paint(signed(patch, layout)), " patch."]);
        }
        out.line(show_buffer("Player: ", &contest.buffer, layout));
        out
    }

    fn read_patch(&self, words: &[&str], layout: Layout) -> Result<Move, Text> {
        let typed = words.concat().replace("minus", "-").replace("plus", "+");
        let fault = match typed.parse() {
            Ok(patch) if self.contest.usable_patches().any(|usable| usable == patch) => {
                return Ok(Move::Patch(patch));
            }
            _ if self.contest.buffer.patch.is_some() => "A frame takes only one patch.",
            Ok(patch) if self.contest.patches.contains(&patch) => "A patch must leave your total between 1 and 21.",
            _ => "Name a patch that you hold, with its sign.",
        };
        Err(text![fault, " ", self.options(layout)])
    }

    fn narrate(&self, chosen: Move, buffer: &Buffer, layout: Layout) -> Text {
        let total = buffer.total;
        match chosen {
            Move::Draw => {
                let packet = CREAM.paint(buffer.packets.last());
                text!["You draw ", packet, ", for a total of ", total, "."]
            }
            Move::Patch(patch) => {
                let patch = BLUE.paint(signed(patch, layout));
                text!["You patch ", patch, ", for a total of ", total, "."]
            }
            Move::Hold => text!["You hold on ", total, "."],
        }
    }
}

impl Puzzle for DataAssembly {
    const KEY: &'static str = "data_assembly";
    const TITLE: &'static str = "Data Assembly";
    const COMMANDS: &'static [(&'static str, &'static str)] = &[
        ("draw", "take a packet from the stream"),
        ("hold", "stop, and let the system draw"),
        ("patch N", "spend a patch, such as patch -2"),
    ];
    type Move = Move;

    fn deal(level: u32, rng: &mut ChaCha8Rng) -> Self {
        loop {
            let contest = Contest::generate(level, rng);
            if contest.can_be_won() {
                break DataAssembly { contest, last: None };
            }
        }
    }

    fn rules(&self, _layout: Layout) -> Text {
        text![
            "Win three frames before the system does. Exactly 21 wins a frame, and more loses it. ",
            "If you hold lower, the system draws until it matches you or reaches ",
            self.contest.system_limit,
            ", and it wins ties. The stream shows what is left to draw, but not the order; ",
            "it refills with two each of 1 to 10. Your three patches must last the whole game, ",
            "one a frame at most. They can mend an overflow, and each one you keep earns a bonus."
        ]
    }

    fn position(&self, layout: Layout) -> Text {
        text![self.overview(layout), "\n", self.recap(layout)]
    }

    fn recap(&self, layout: Layout) -> Text {
        text![self.stream(layout), "\n", self.options(layout)]
    }

    fn read(&self, words: &[&str], layout: Layout) -> Result<Move, Text> {
        match words {
            ["draw" | "d" | "hit"] if self.contest.buffer.total < FULL => Ok(Move::Draw),
            ["hold" | "h" | "stand"] => Ok(Move::Hold),
            ["patch" | "p", patch @ ..] => self.read_patch(patch, layout),
            [patch] if patch.starts_with(['+', '-']) => self.read_patch(words, layout),
            _ => Err(self.options(layout)),
        }
    }

    fn apply(&mut self, chosen: Move, layout: Layout, _rng: &mut ChaCha8Rng) -> Turn {
        let Some(frame) = self.contest.play(chosen) else {
            return Turn::going(self.narrate(chosen, &self.contest.buffer, layout));
        };
        let mut out = self.narrate(chosen, &frame.buffer, layout);
        out.line(show_frame(&frame, layout));
        self.last = Some(frame);
        if self.contest.won == FRAMES_TO_WIN {
            out.line(GREEN.paint("Three frames lock together. The message is whole!"));
            let kept = self.contest.patches.len() as u32;
            Turn::won(out, kept, Noun("patch kept", "patches kept").most(kept))
        } else if self.contest.is_over() {
            out.line(RED.paint("The system finishes first, and returns you to sender."));
            Turn::lost(out)
        } else {
            out.line(self.overview(layout));
            Turn::going(out)
        }
    }

    fn has_progress(&self) -> bool {
        self.last.is_some()
    }

    fn view(&self) -> Value {
        let contest = &self.contest;
        json!({
            "frame": self.frame(),
            "won": contest.won,
            "lost": contest.lost,
            "buffer": contest.buffer,
            "system_buffer": contest.system_buffer,
            "patches": contest.patches,
            "usable_patches": contest.usable_patches().collect::<Value>(),
            "system_patch": contest.system_patch,
            "system_limit": contest.system_limit,
            "stream": contest.batch(),
            "risk": self.risk(),
            "last": self.last,
        })
    }
}
