//! One player's share of a patch. Its stage is worked out from the wall clock, and nothing ticks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thoi_content::{Compost, Crop, ObjectId};

use crate::dice::Dice;
use crate::phrase;
use crate::prelude::*;

/// Only those that hold something.
#[derive(Default, Serialize, Deserialize)]
pub struct Plots(BTreeMap<RoomId, BTreeMap<ObjectId, Plot>>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bed {
    pub room: RoomId,
    pub patch: ObjectId,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plot {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub compost: Option<ItemId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub planting: Option<Planting>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Planting {
    pub seed: ItemId,
    pub produce: ItemId,
    /// How many are still to be picked.
    pub quantity: u32,
    pub watered: bool,
    /// Half way, which is when disease shows.
    tested_at: u64,
    ripe_at: u64,
    /// The crop falls sick if its hardiness, rolled at planting, is below the risk. Both are in millionths.
    hardiness: u32,
    risk: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Growing { seconds_left: u64 },
    Diseased,
    Ripe,
}

const CERTAIN: u32 = 1_000_000;

impl Plots {
    pub fn get(&self, bed: Bed) -> Plot {
        self.0.get(&bed.room).and_then(|beds| beds.get(&bed.patch)).copied().unwrap_or_default()
    }

    pub fn set(&mut self, bed: Bed, plot: Plot) {
        let beds = self.0.entry(bed.room).or_default();
        beds.insert(bed.patch, plot);
        beds.retain(|_, plot| plot.compost.is_some() || plot.planting.is_some());
        self.0.retain(|_, beds| !beds.is_empty());
    }

    pub fn plantings(&self) -> impl Iterator<Item = (Bed, Planting)> {
        let beds =
            self.0.iter().flat_map(|(&room, beds)| beds.iter().map(move |(&patch, plot)| (Bed { room, patch }, plot)));
        beds.filter_map(|(bed, plot)| Some((bed, plot.planting?)))
    }
}

impl Planting {
    pub fn new(seed: ItemId, crop: &Crop, unix_ms: u64, dice: &mut Dice) -> Self {
        let span = u64::from(crop.grow_minutes) * 60_000;
        Self {
            seed,
            produce: crop.produce,
            quantity: dice.between(crop.quantity.min, crop.quantity.max).max(1),
            watered: false,
            tested_at: unix_ms + span / 2,
            ripe_at: unix_ms + span,
            hardiness: dice.between(0, CERTAIN - 1),
            risk: (crop.disease_chance * f64::from(CERTAIN)) as u32,
        }
    }

    pub fn stage(&self, unix_ms: u64) -> Stage {
        match self.ripe_at.saturating_sub(unix_ms) {
            _ if unix_ms >= self.tested_at && self.hardiness < self.risk => Stage::Diseased,
            0 => Stage::Ripe,
            left => Stage::Growing { seconds_left: left.div_ceil(1000) },
        }
    }

    pub fn water(&mut self) {
        (self.watered, self.risk) = (true, self.risk / 2);
    }

    pub fn enrich(&mut self, compost: &Compost) {
        self.quantity = self.quantity.saturating_add(compost.extra_yield);
        self.risk = self.risk / 100 * 100u32.saturating_sub(compost.protection_percent);
    }

    /// It grows on from where the disease stopped it.
    pub fn cure(&mut self, unix_ms: u64) {
        let left = self.ripe_at.saturating_sub(self.tested_at);
        (self.risk, self.tested_at, self.ripe_at) = (0, unix_ms, unix_ms + left);
    }
}

impl Stage {
    pub fn describe(self) -> Text {
        match self {
            Self::Growing { seconds_left } => text!["ripe in ", phrase::duration(seconds_left)],
            Self::Diseased => Role::Bad.paint("diseased").into(),
            Self::Ripe => Role::Good.paint("ripe").into(),
        }
    }
}
