//! Things that players carry.

use std::sync::{Arc, LazyLock};

use schemars::JsonSchema;
use serde::Deserialize;
use thoi_text::ColorSpec;

use super::defaults::{number, yes};
use crate::{
    AttackType, Case, ColorSchema, Compost, Crop, DropTableId, EquipSlot, Firemaking, Food, ItemId, Levels, MAX_LEVEL,
    Markup, OneOrMany, Potion, Recipe, Salvage, Skill, Stats, Ticks,
};

/// Something that can be carried.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Item {
    /// What it is called, with no "a" or "the".
    pub name: String,
    /// Other names that players may type.
    #[serde(default)]
    pub aliases: OneOrMany<String>,
    /// What `look` at it shows.
    pub description: Option<Markup>,
    /// What shops sell it for, in credits.
    #[serde(default = "number::<1>")]
    pub value: u32,
    /// Any number of it take one inventory slot.
    #[serde(default)]
    pub stackable: bool,
    /// If false, it can't be sold or reach another player.
    #[serde(default = "yes")]
    pub tradeable: bool,
    /// The colour of its name.
    #[schemars(with = "Option<ColorSchema>")]
    pub color: Option<ColorSpec>,
    /// The levels needed to equip it or to use it as a tool.
    #[serde(default)]
    pub requirements: Levels,
    /// Where it is worn.
    pub equip_slot: Option<EquipSlot>,
    /// For a weapon: it leaves no hand for a shield.
    #[serde(default)]
    pub two_handed: bool,
    /// The weapon's family, such as `sword` or `bow`. A `deck` can `autotrigger` mods.
    pub weapon_type: Option<String>,
    /// How the weapon hits; crush if left out.
    pub attack_type: Option<AttackType>,
    /// The ticks between the weapon's attacks; 4 if left out.
    pub speed: Option<Ticks>,
    /// Its combat bonuses while equipped.
    #[serde(default)]
    pub stats: Stats,
    /// For ammo: the weapon types that shoot it.
    #[serde(default)]
    pub ammo_for: OneOrMany<String>,
    /// Charges that mods don't use up while this is equipped.
    #[serde(default)]
    pub supplies: OneOrMany<ItemId>,
    /// A piece of Graceful, which shortens each step while worn.
    #[serde(default)]
    pub graceful: bool,
    /// The time for a step while this is worn, in place of Graceful.
    pub move_ticks: Option<Ticks>,
    /// The skill whose level 99 earns it.
    pub skill_cape: Option<Skill>,
    /// The kind of tool that it is, such as `pickaxe`.
    pub tool_type: Option<String>,
    /// The ticks for each gathering attempt with it. Lower is better.
    pub tool_speed: Option<Ticks>,
    /// What `eat` does.
    pub food: Option<Food>,
    /// What `drink` does.
    pub potion: Option<Potion>,
    /// What `use` does: the first case that applies. It is kept unless the action takes it.
    #[serde(default, rename = "use")]
    pub uses: OneOrMany<Case>,
    /// `search` swaps it for one pick from this table.
    pub search_table: Option<DropTableId>,
    /// The recipe that makes it, or a list of them.
    #[serde(default)]
    pub craft: OneOrMany<Arc<Recipe>>,
    /// For a seed: what it grows into.
    pub farming: Option<Arc<Crop>>,
    /// What it does for a farming patch.
    pub compost: Option<Compost>,
    /// One of it cures a diseased crop.
    #[serde(default)]
    pub cures_crops: bool,
    /// What `burn` and `stoke` do with it.
    pub firemaking: Option<Arc<Firemaking>>,
    /// Makes it scrap for any rig. It multiplies the rig's charges and XP.
    pub scrap_grade: Option<u32>,
    /// Makes it a component that trains Technology.
    pub salvage: Option<Salvage>,
}

impl Item {
    /// Also that of bare hands.
    pub const USUAL_SPEED: Ticks = Ticks::new(4.0);

    pub fn is_deck(&self) -> bool {
        self.weapon_type.as_deref() == Some("deck")
    }

    /// The time between this weapon's attacks.
    pub fn attack_ticks(&self) -> Ticks {
        self.speed.unwrap_or(Self::USUAL_SPEED)
    }

    /// Whether this weapon shoots that ammo.
    pub fn shoots(&self, ammo: &Item) -> bool {
        self.weapon_type.as_ref().is_some_and(|family| ammo.ammo_for.contains(family))
    }

    /// Its `requirements`, and level 99 for a skill cape.
    pub fn levels_needed(&self) -> impl Iterator<Item = (Skill, u32)> {
        let listed = self.requirements.iter().map(|(&skill, &level)| (skill, level));
        listed
            .filter(|&(skill, _)| Some(skill) != self.skill_cape)
            .chain(self.skill_cape.map(|skill| (skill, MAX_LEVEL)))
    }
}

impl ItemId {
    /// Money, which exists even without a file.
    pub fn credits() -> ItemId {
        static CREDITS: LazyLock<ItemId> = LazyLock::new(|| ItemId::intern("credits"));
        *CREDITS
    }
}
