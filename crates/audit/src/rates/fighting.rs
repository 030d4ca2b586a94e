//! The pace of fights.

use std::collections::BTreeMap;

use thoi_content::formulas::{MobRolls, PlayerRolls, combat_level, damage_xp, hit_chance};
use thoi_content::*;

use super::{Pace, Site, Trainee};
use crate::fact::Fact;

/// A player takes on mobs of up to this many combat levels above their own.
const DARING: u32 = 5;

/// A weapon, with the best of everything else for it.
pub(super) struct Kit {
    attack_type: AttackType,
    ticks: f64,
    stats: Stats,
}

impl Trainee<'_> {
    fn kits(&self) -> impl Iterator<Item = &Kit> {
        self.kits.get_or_init(|| self.equip()).iter()
    }

    fn equip(&self) -> Vec<Kit> {
        let worn = self.content.all::<Item>().filter(|(id, item)| item.equip_slot.is_some() && self.can_use(*id));
        let (weapons, gear): (Vec<_>, Vec<_>) = worn.partition(|(_, item)| item.equip_slot == Some(EquipSlot::Weapon));
        let fists = Item::default();
        let mut best = BTreeMap::new();
        for weapon in weapons.iter().map(|(_, weapon)| &***weapon).chain([&fists]) {
            // Of each family, only the one that hits hardest and truest is worth trying.
            let family = (weapon.attack_type, &weapon.weapon_type);
            best.entry(family)
                .and_modify(|held: &mut &Item| *held = std::cmp::max_by_key(*held, weapon, |it| merit(it, weapon)))
                .or_insert(weapon);
        }
        let gear: Vec<_> = gear
            .into_iter()
            .filter(|&(id, item)| item.ammo_for.is_empty() || self.progress.has(&Fact::Supply(id)))
            .collect();
        let kits = best.into_values().filter_map(|weapon| Kit::around(weapon, gear.iter().map(|(_, item)| &***item)));
        kits.collect()
    }

    pub(super) fn fight(&self, mob: &Mob, site: Site) -> Option<Pace> {
        fastest(self.kits().filter(|_| self.dares(mob)).map(|kit| {
            let xp = match self.skill {
                Skill::Assassin => mob.hitpoints.into(),
                Skill::Technology => self.salvage_xp(mob),
                _ => self.xp_a_kill(kit, mob),
            };
            Pace { xp, ticks: self.ticks_a_kill(kit, mob, site) }
        }))
    }

    pub(super) fn task(&self, mob: &Mob, site: Site, xp: Xp) -> Option<Pace> {
        fastest(self.kits().map(|kit| Pace { xp: xp.as_f64(), ticks: self.ticks_a_kill(kit, mob, site) }))
    }

    /// For one shot of a combat mod.
    pub(super) fn blast(&self, module: &Module, mob: &Mob, site: Site) -> Option<Pace> {
        let by_hand = Kit { attack_type: AttackType::Science, ticks: module.ticks.as_f64(), stats: Stats::default() };
        let kit = self.kits().find(|kit| kit.attack_type == AttackType::Science).unwrap_or(&by_hand);
        let shots = self.attacks_a_kill(kit, mob, Some(module.max_hit));
        let xp = module.xp.as_f64() + self.xp_a_kill(kit, mob) / shots;
        self.dares(mob).then(|| Pace { xp, ticks: site.cycle(shots * kit.ticks, mob.respawn_ticks) / shots })
    }

    /// The style that trains the skill.
    fn style(&self, kit: &Kit) -> CombatStyle {
        match self.skill {
            Skill::Strength if kit.attack_type.is_melee() => CombatStyle::Aggressive,
            Skill::Defense if kit.attack_type.is_melee() => CombatStyle::Defensive,
            _ => CombatStyle::Accurate,
        }
    }

    fn xp_a_kill(&self, kit: &Kit, mob: &Mob) -> f64 {
        let mut awards = damage_xp(kit.attack_type, self.style(kit), mob.hitpoints);
        awards.find(|&(skill, _)| skill == self.skill).map_or(0.0, |(_, xp)| xp.as_f64())
    }

    fn ticks_a_kill(&self, kit: &Kit, mob: &Mob, site: Site) -> f64 {
        site.cycle(kit.ticks * self.attacks_a_kill(kit, mob, None), mob.respawn_ticks)
    }

    /// With the weapon's own max hit, unless a mod gives one.
    fn attacks_a_kill(&self, kit: &Kit, mob: &Mob, max_hit: Option<u32>) -> f64 {
        let own = PlayerRolls {
            level: |skill| self.level_in(skill),
            tech_percent: |_| 0,
            style: self.style(kit),
            stats: kit.stats,
        };
        let theirs = MobRolls { level: |skill| mob.level(skill), stats: mob.stats };
        let chance = hit_chance(own.attack(kit.attack_type), theirs.defense(kit.attack_type));
        let hardest = f64::from(max_hit.unwrap_or(own.max_hit(kit.attack_type)).max(1));
        // A hit of 0 counts as 1, and the last blow wastes about a third of the hardest.
        let average = hardest / 2.0 + 1.0 / (hardest + 1.0);
        ((f64::from(mob.hitpoints) + (hardest - 1.0) / 3.0) / average).max(1.0) / chance
    }

    fn dares(&self, mob: &Mob) -> bool {
        let own = combat_level(|skill| self.level_in(skill));
        mob.combat_level() <= own + DARING
    }

    /// From the components that one kill drops, away from any station.
    fn salvage_xp(&self, mob: &Mob) -> f64 {
        let worth = |(item, quantity): (ItemId, f64)| {
            let salvage = self.content[item].salvage.as_ref().filter(|salvage| salvage.level <= self.level)?;
            Some(quantity * salvage.xp.as_f64())
        };
        self.progress.ways.average_loot(mob).into_iter().filter_map(worth).sum()
    }
}

fn fastest(paces: impl Iterator<Item = Pace>) -> Option<Pace> {
    paces.max_by(|a, b| a.xp_a_tick().total_cmp(&b.xp_a_tick()).then(b.ticks.total_cmp(&a.ticks)))
}

/// What an item adds to attacks with a weapon.
pub fn merit(item: &Item, weapon: &Item) -> i64 {
    let attack_type = weapon.attack_type.unwrap_or_default();
    i64::from(item.stats.attack_with(attack_type)) + 2 * i64::from(item.stats.strength_with(attack_type))
}

impl Kit {
    /// `None` for a weapon that shoots and has no ammo.
    fn around<'i>(weapon: &Item, gear: impl Iterator<Item = &'i Item> + Clone) -> Option<Self> {
        let attack_type = weapon.attack_type.unwrap_or_default();
        let mut stats = weapon.stats;
        for slot in EquipSlot::ALL.into_iter().filter(|&slot| slot != EquipSlot::Shield || !weapon.two_handed) {
            let fitting = gear.clone().filter(|item| item.equip_slot == Some(slot));
            if slot == EquipSlot::Ammo && attack_type == AttackType::Ranged {
                stats += fitting.filter(|ammo| weapon.shoots(ammo)).max_by_key(|ammo| merit(ammo, weapon))?.stats;
            } else if let Some(item) =
                fitting.max_by_key(|item| merit(item, weapon)).filter(|item| merit(item, weapon) > 0)
            {
                stats += item.stats;
            }
        }
        Some(Self { attack_type, ticks: weapon.attack_ticks().as_f64(), stats })
    }
}
