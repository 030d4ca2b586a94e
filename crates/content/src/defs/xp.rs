//! Experience, and the levels it earns.

use std::fmt;
use std::ops::{Add, AddAssign};
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const MAX_LEVEL: u32 = 99;

/// Thirds (combat) and hundredths (files) are both whole numbers of parts.
const PARTS: u64 = 300;

/// Experience points. Fractions are kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "f64", into = "f64")]
#[schemars(inline)]
pub struct Xp(u64);

impl Xp {
    pub const ZERO: Xp = Xp(0);
    /// The most that one skill can hold.
    pub const MAX: Xp = Xp::whole(200_000_000);

    pub const fn whole(points: u64) -> Xp {
        Xp(points.saturating_mul(PARTS))
    }

    /// Whole points, rounded down.
    pub const fn points(self) -> u64 {
        self.0 / PARTS
    }

    pub fn as_f64(self) -> f64 {
        self.0 as f64 / PARTS as f64
    }

    /// Multiplies by a fraction, rounding down to a 300th. A share of nothing is nothing.
    pub fn scaled(self, numerator: u64, denominator: u64) -> Xp {
        let parts = (u128::from(self.0) * u128::from(numerator)).checked_div(denominator.into());
        Xp(parts.unwrap_or(0).try_into().unwrap_or(u64::MAX))
    }

    pub fn saturating_sub(self, other: Xp) -> Xp {
        Xp(self.0.saturating_sub(other.0))
    }
}

impl Add for Xp {
    type Output = Xp;

    fn add(self, other: Xp) -> Xp {
        Xp(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Xp {
    fn add_assign(&mut self, other: Xp) {
        *self = *self + other;
    }
}

impl fmt::Display for Xp {
    /// Rounded down to a tenth, which is left off when it is zero.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 % PARTS * 10 / PARTS {
            0 => write!(f, "{}", self.points()),
            tenths => write!(f, "{}.{tenths}", self.points()),
        }
    }
}

impl TryFrom<f64> for Xp {
    type Error = String;

    fn try_from(points: f64) -> Result<Xp, String> {
        if !(0.0..=Xp::MAX.as_f64()).contains(&points) {
            return Err(format!("{points} is not an amount of XP\nXP runs from 0 to {}", Xp::MAX));
        }
        Ok(Xp((points * PARTS as f64).round() as u64))
    }
}

impl From<Xp> for f64 {
    fn from(xp: Xp) -> f64 {
        xp.as_f64()
    }
}

static THRESHOLDS: LazyLock<[Xp; MAX_LEVEL as usize]> = LazyLock::new(|| {
    let mut thresholds = [Xp::ZERO; MAX_LEVEL as usize];
    let mut sum = 0;
    for (below, threshold) in thresholds.iter_mut().enumerate().skip(1) {
        let below = below as f64;
        sum += (below + 300.0 * (below / 7.0).exp2()) as u64;
        *threshold = Xp::whole(sum / 4);
    }
    thresholds
});

/// The XP at which a level begins. Levels outside 1 to 99 count as the nearer end.
pub fn xp_for(level: u32) -> Xp {
    THRESHOLDS[level.clamp(1, MAX_LEVEL) as usize - 1]
}

pub fn level_for(xp: Xp) -> u32 {
    THRESHOLDS.partition_point(|&threshold| threshold <= xp) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_begin_at_the_published_xp() {
        assert_eq!([2, 20, 40, 99].map(|level| xp_for(level).points()), [83, 4470, 37_224, 13_034_431]);
        assert_eq!([82, 83, 200_000_000].map(|points| level_for(Xp::whole(points))), [1, 2, 99]);
    }
}
