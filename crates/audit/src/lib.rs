//! Works forward from a new character to prove that a world can be played through.
//!
//! `ways` turns the world's definitions into `logic`: rules that say which `fact`s lead to which.
//! `progress` follows them as far as they go, `gaps` names what it never came to, `advice` names weak
//! spots, `money` looks for trades that print credits, and `rates` works out how fast each skill trains.

mod advice;
mod fact;
mod gaps;
mod logic;
mod money;
mod progress;
mod rates;
mod report;
mod ways;

use rayon::prelude::*;
use thoi_content::{Content, RoomId, Skill};

pub use progress::Progress;
pub use rates::{Activity, Character, Pace, Site, Trainee, merit};
pub use report::{Band, Finding, FindingKind, Ladder, Report};
pub use ways::{Goods, Method, Ways};

/// The server's settings that bear on an audit.
pub struct Options {
    /// Where a character can find themselves without walking: at the start, and after dying.
    pub start_rooms: Vec<RoomId>,
    pub move_ticks: f64,
    pub tick_ms: u32,
}

pub fn audit(content: &Content, options: &Options) -> Report {
    let ways = Ways::of(content, &options.start_rooms);
    let everything = Progress::to_the_end(&ways);
    let mut gaps = gaps::find(content, &everything);
    gaps.extend(money::loops(content, &everything));
    let ladder = |&skill: &Skill| rates::ladder(options, &everything, skill);
    let skills = Skill::ALL.par_iter().map(ladder).collect();
    Report { passed: gaps.is_empty(), gaps, advice: advice::find(content, &everything), skills }
}
