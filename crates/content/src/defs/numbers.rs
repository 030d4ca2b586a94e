//! Times, amounts and chances.

use std::fmt;
use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A time in ticks. 2.25 means 3 ticks one time in four, and otherwise 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "f64", into = "f64")]
#[schemars(inline)]
pub struct Ticks(f64);

impl Ticks {
    pub const ZERO: Ticks = Ticks(0.0);
    const LONGEST: f64 = 1e9;

    /// A count that is out of range becomes the nearest one in range.
    pub const fn new(count: f64) -> Ticks {
        Ticks(count.max(0.0).min(Ticks::LONGEST))
    }

    pub fn whole(self) -> u32 {
        self.0 as u32
    }

    /// The chance of one tick more than `whole`.
    pub fn fraction(self) -> f64 {
        self.0.fract()
    }

    pub const fn as_f64(self) -> f64 {
        self.0
    }
}

impl TryFrom<f64> for Ticks {
    type Error = String;

    fn try_from(count: f64) -> Result<Ticks, String> {
        if !(0.0..=Ticks::LONGEST).contains(&count) {
            return Err(format!("{count} is not a number of ticks\ntimes run from 0 to {}", Ticks::LONGEST));
        }
        Ok(Ticks(count))
    }
}

impl From<Ticks> for f64 {
    fn from(ticks: Ticks) -> f64 {
        ticks.0
    }
}

impl fmt::Display for Ticks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A whole number, or a range such as 2-5 to pick one from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(inline, extend("type" = ["integer", "string"], "pattern" = r"^\d+( *- *\d+)?$"))]
pub struct Amount {
    pub min: u32,
    pub max: u32,
}

impl Amount {
    pub const fn exactly(count: u32) -> Amount {
        Amount { min: count, max: count }
    }

    /// Never empty.
    pub fn range(self) -> RangeInclusive<u32> {
        self.min..=self.max
    }

    pub fn mean(self) -> f64 {
        f64::from(self.min).midpoint(self.max.into())
    }
}

impl TryFrom<String> for Amount {
    type Error = String;

    fn try_from(written: String) -> Result<Amount, String> {
        let (min, max) = written.split_once('-').unwrap_or((&written, &written));
        match (min.trim().parse(), max.trim().parse()) {
            (Ok(min), Ok(max)) if min <= max => Ok(Amount { min, max }),
            _ => Err(format!("`{written}` is not an amount\nwrite a whole number, or a rising range such as 2-5")),
        }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.min == self.max { write!(f, "{}", self.min) } else { write!(f, "{}-{}", self.min, self.max) }
    }
}

/// A chance of success that grows with level.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Success {
    /// The chance at the required level, from 0 to 1.
    pub base: f64,
    /// What each level above the required one adds.
    pub per_level: f64,
    /// The most that the chance can be.
    pub cap: f64,
}

impl Default for Success {
    fn default() -> Self {
        Self { base: 0.5, per_level: 0.01, cap: 1.0 }
    }
}

impl Success {
    /// From 0 to 1.
    pub fn chance(&self, level: u32, required: u32) -> f64 {
        let above = f64::from(level) - f64::from(required);
        (self.base + above * self.per_level).min(self.cap).clamp(0.0, 1.0)
    }
}
