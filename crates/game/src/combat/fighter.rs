//! What combat keeps for each player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thoi_content::{CombatStyle, HazardId, ModuleId};

use super::boss::Cue;
use super::lock::LockKind;
use super::opponent::{Claim, Opponent};
use super::tech::Running;
use crate::place::things::ThingId;
use crate::player::CharacterId;
use crate::prelude::*;

/// A player's part in fights. It lasts until logout.
#[derive(Default)]
pub struct Fighter {
    pub(super) tempo: Tempo,
    /// Whom they are attacking, while their action still has this serial.
    pub(super) target: Option<(Opponent, u64)>,
    pub(super) claim: Option<Claim>,
    pub(super) locked_until: Tick,
    pub(super) pvp_until: Tick,
    /// The last player to draw blood, and until when a death counts as their kill.
    pub(super) bloodied_by: Option<(CharacterId, Tick)>,
    pub(super) cover: Option<ThingId>,
    pub(super) cues: Vec<Cue>,
    pub(super) techs: Running,
    pub(super) next_meal: Tick,
    pub(super) next_dose: Tick,
    /// Whether the timer for regeneration is running.
    pub(super) mending: bool,
    /// Whether the timer that wears boosts off is running.
    pub(super) sobering: bool,
}

/// What is saved of it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    pub(super) style: CombatStyle,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) autotrigger: Option<ModuleId>,
    /// Set while the combat lock is on, so that a restart does not lift it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) lock: Option<LockKind>,
    /// The hazards that a stim keeps off, and until when.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) immune: BTreeMap<HazardId, Tick>,
}

/// When a player or a mob may next attack. It belongs to them, not to a weapon or a command.
#[derive(Default)]
pub struct Tempo {
    ready_at: Tick,
    stunned: bool,
}

impl Tempo {
    pub fn wait(&self, now: Tick) -> u32 {
        self.ready_at.since(now).try_into().unwrap_or(u32::MAX)
    }

    pub fn spend(&mut self, now: Tick, ticks: u32) {
        *self = Self { ready_at: now + ticks, stunned: false };
    }

    pub fn delay(&mut self, now: Tick, ticks: u32) {
        self.ready_at = self.ready_at.max(now) + ticks;
    }

    /// Each attack can be put off only once, so nobody is held for ever.
    pub fn stun(&mut self, now: Tick, ticks: u32) {
        if !std::mem::replace(&mut self.stunned, true) {
            self.delay(now, ticks);
        }
    }
}
