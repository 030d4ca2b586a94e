//! How the bot's time was spent, beside what the audit expected of it.

use std::collections::BTreeMap;
use std::fmt;

use thoi_audit::Method;
use thoi_content::Skill;

use crate::player::TICK_MS;

/// Time spent on the spot with the materials at hand, which is what the audit's rates are for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    pub ticks: u64,
    pub xp: f64,
    pub expected_xp: f64,
}

impl Sample {
    /// The bot's rate as a share of the audit's.
    pub fn agreement(self) -> f64 {
        self.xp / self.expected_xp
    }

    fn plus(self, other: &Self) -> Self {
        Self {
            ticks: self.ticks + other.ticks,
            xp: self.xp + other.xp,
            expected_xp: self.expected_xp + other.expected_xp,
        }
    }
}

fn hours(ticks: u64) -> f64 {
    ticks as f64 * f64::from(TICK_MS) / 3_600_000.0
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hours = hours(self.ticks);
        let [own, audited] = [self.xp, self.expected_xp].map(|xp| xp / hours);
        write!(f, "{hours:7.1} {own:8.0} {audited:8.0} {:5.0}%", self.agreement() * 100.0)
    }
}

#[derive(Default)]
pub struct Log {
    /// For each skill, a sample for each of its methods.
    samples: [BTreeMap<String, Sample>; Skill::COUNT],
    /// The ticks given to each skill, with all the walking, shopping and gathering for it.
    pub(crate) spent: [u64; Skill::COUNT],
    /// Each time that the bot had to change its plan, and why.
    pub setbacks: Vec<String>,
}

impl Log {
    pub(crate) fn add(&mut self, method: &Method, sample: Sample) {
        let total = self.samples[method.skill as usize].entry(method.label.clone()).or_default();
        *total = total.plus(&sample);
    }

    pub fn hours(&self) -> f64 {
        hours(self.spent.iter().sum())
    }

    pub fn total(&self, skill: Skill) -> Sample {
        self.samples[skill as usize].values().fold(Sample::default(), Sample::plus)
    }
}

/// A row for each skill. The alternate form adds one for each method, and the setbacks.
impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let in_full = f.alternate();
        writeln!(
            f,
            "{:32} {:>7} {:>8} {:>8} {:>6} {:>12}",
            "", "Hours", "XP/hour", "Audit's", "Share", "Hours in all"
        )?;
        for skill in Skill::ALL {
            writeln!(f, "{:32} {} {:12.1}", skill.name(), self.total(skill), hours(self.spent[skill as usize]))?;
            for (label, sample) in self.samples[skill as usize].iter().filter(|_| in_full) {
                writeln!(f, "  {label:30.30} {sample}")?;
            }
        }
        let mut setbacks = BTreeMap::<&str, u32>::new();
        self.setbacks.iter().filter(|_| in_full).for_each(|why| *setbacks.entry(why.trim()).or_default() += 1);
        setbacks.iter().try_for_each(|(why, times)| writeln!(f, "{times:5} x {why}"))?;
        writeln!(f, "{:.0} hours, {} changes of plan", self.hours(), self.setbacks.len())
    }
}
