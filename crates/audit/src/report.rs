//! What an audit found, for programs and as text.

use std::fmt;

use serde::Serialize;
use thoi_content::Skill;
use thoi_text::Grouped;

#[derive(Debug, Serialize)]
pub struct Report {
    /// Whether there are no gaps.
    pub passed: bool,
    pub gaps: Vec<Finding>,
    /// Weak spots that don't stop anyone from playing.
    pub advice: Vec<Finding>,
    pub skills: Vec<Ladder>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum FindingKind {
    UnreachableRoom,
    MissingSource,
    LevelGap,
    UnreachableQuest,
    MoneyLoop,
    NothingNew,
    NoUse,
    Unused,
}

impl From<FindingKind> for &str {
    fn from(kind: FindingKind) -> Self {
        match kind {
            FindingKind::UnreachableRoom => "unreachable-room",
            FindingKind::MissingSource => "missing-source",
            FindingKind::LevelGap => "level-gap",
            FindingKind::UnreachableQuest => "unreachable-quest",
            FindingKind::MoneyLoop => "money-loop",
            FindingKind::NothingNew => "nothing-new",
            FindingKind::NoUse => "no-use",
            FindingKind::Unused => "unused",
        }
    }
}

#[derive(Debug, Serialize)]
pub struct Finding {
    pub kind: FindingKind,
    /// The id of the room, item, skill or other thing concerned.
    pub subject: String,
    pub message: String,
}

impl Finding {
    pub(crate) fn new(kind: FindingKind, subject: impl ToString, message: String) -> Self {
        Self { kind, subject: subject.to_string(), message }
    }
}

/// How one skill trains. Hours are at the best rate for every level, and unknown if some level has none.
#[derive(Debug, Serialize)]
pub struct Ladder {
    pub skill: Skill,
    pub hours_to_50: Option<f64>,
    pub hours_to_99: Option<f64>,
    pub bands: Vec<Band>,
}

/// The state of a skill at the first level of a band of ten.
#[derive(Debug, Serialize)]
pub struct Band {
    pub level: u32,
    pub xp_per_hour: Option<u64>,
    pub method: Option<String>,
    pub next_unlock_level: Option<u32>,
    pub next_unlock: Option<String>,
}

impl fmt::Display for Ladder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.skill)?;
        if let Some((half, all)) = self.hours_to_50.zip(self.hours_to_99) {
            write!(f, ": {half:.1} hours to level 50, {all:.0} to 99")?;
        }
        let row = |f: &mut fmt::Formatter, level: &str, rate: &str, method: &str, next: &str| {
            f.write_str(format!("\n  {level:>5}  {rate:>10}  {method:<36}  {next}").trim_end())
        };
        row(f, "Level", "XP an hour", "Best method", "Next unlock")?;
        for band in &self.bands {
            let rate = band.xp_per_hour.map_or("-".into(), |rate| Grouped(rate).to_string());
            let next = band.next_unlock_level.zip(band.next_unlock.as_ref());
            let next = next.map(|(level, unlock)| format!("{level}: {unlock}")).unwrap_or_default();
            row(f, &band.level.to_string(), &rate, band.method.as_deref().unwrap_or("-"), &next)?;
        }
        Ok(())
    }
}

impl fmt::Display for Report {
    /// The tables come first, so that the verdict is what stays on the screen.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for ladder in self.skills.iter().filter(|ladder| ladder.bands.iter().any(|band| band.method.is_some())) {
            writeln!(f, "{ladder}\n")?;
        }
        for (heading, findings) in [("advice", &self.advice), ("gap", &self.gaps)] {
            for Finding { kind, message, .. } in findings {
                writeln!(f, "{heading}[{}]: {message}", <&str>::from(*kind))?;
            }
        }
        match self.gaps.len() {
            0 => f.write_str("Passed: every skill trains to 99, every item, room and quest is within reach, and no trade prints credits."),
            1 => f.write_str("Failed: 1 gap."),
            count => write!(f, "Failed: {count} gaps."),
        }
    }
}
