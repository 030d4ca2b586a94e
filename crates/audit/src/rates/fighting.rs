//! XP a tick from fights, for a player whose combat levels all match the skill being trained.

use std::collections::BTreeMap;

use thoi_content::formulas::{MobRolls, PlayerRolls, combat_level, damage_xp, hit_chance};
use thoi_content::*;

use super::{Activity, Site, Trainee};
use crate::fact::Fact;

const UNARMED_TICKS: f64 = 4.0;
/// A player takes on mobs of up to this many combat levels above their own.
const DARING: u32 = 5;

/// A weapon, with the best of everything else for it.
struct Kit {
    attack_type: AttackType,
    ticks: f64,
    stats: Stats,
}

pub(super) struct Fighter<'a> {
    trainee: &'a Trainee<'a>,
    kits: Vec<Kit>,
}

impl<'a> Fighter<'a> {
    pub fn equip(trainee: &'a Trainee<'a>) -> Self {
        let worn = trainee.content.all::<Item>().filter(|(id, item)| item.equip_slot.is_some() && trainee.can_use(*id));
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
            .filter(|&(id, item)| item.ammo_for.is_empty() || trainee.progress.has(&Fact::Supply(id)))
            .collect();
        let kits = best.into_values().filter_map(|weapon| Kit::around(weapon, gear.iter().map(|(_, item)| &***item)));
        Self { trainee, kits: kits.collect() }
    }

    pub fn fight(&self, mob: &Mob, site: Site) -> Option<f64> {
        let rates = self.kits.iter().filter(|_| self.dares(mob)).map(|kit| {
            let xp = match self.trainee.skill {
                Skill::Assassin => mob.hitpoints.into(),
                Skill::Technology => self.salvage_xp(mob),
                _ => self.xp_a_kill(kit, mob),
            };
            xp / self.ticks_a_kill(kit, mob, site)
        });
        rates.reduce(f64::max)
    }

    pub fn task(&self, mob: &Mob, site: Site, xp: Xp) -> Option<f64> {
        self.kits.iter().map(|kit| xp.as_f64() / self.ticks_a_kill(kit, mob, site)).reduce(f64::max)
    }

    /// Firing a combat mod at whichever mob pays best.
    pub fn blast(&self, module: &Module) -> Option<f64> {
        let by_hand = Kit { attack_type: AttackType::Science, ticks: module.ticks.as_f64(), stats: Stats::default() };
        let kit = self.kits.iter().find(|kit| kit.attack_type == AttackType::Science).unwrap_or(&by_hand);
        let progress = self.trainee.progress;
        let fights =
            progress.ways.methods.iter().filter(|method| method.skill == Skill::Attack && progress.holds(method.when));
        let rates = fights.filter_map(|method| match method.activity {
            Activity::Fight(mob, site) if self.dares(mob) => {
                let shots = self.attacks_a_kill(kit, mob, Some(module.max_hit));
                let xp = shots * module.xp.as_f64() + self.xp_a_kill(kit, mob);
                Some(xp / site.cycle(shots * kit.ticks, mob.respawn_ticks))
            }
            _ => None,
        });
        rates.reduce(f64::max)
    }

    /// The style that trains the skill.
    fn style(&self, kit: &Kit) -> CombatStyle {
        match self.trainee.skill {
            Skill::Strength if kit.attack_type.is_melee() => CombatStyle::Aggressive,
            Skill::Defense if kit.attack_type.is_melee() => CombatStyle::Defensive,
            _ => CombatStyle::Accurate,
        }
    }

    fn xp_a_kill(&self, kit: &Kit, mob: &Mob) -> f64 {
        let mut awards = damage_xp(kit.attack_type, self.style(kit), mob.hitpoints);
        awards.find(|&(skill, _)| skill == self.trainee.skill).map_or(0.0, |(_, xp)| xp.as_f64())
    }

    fn ticks_a_kill(&self, kit: &Kit, mob: &Mob, site: Site) -> f64 {
        site.cycle(kit.ticks * self.attacks_a_kill(kit, mob, None), mob.respawn_ticks)
    }

    /// With the weapon's own max hit, unless a mod gives one.
    fn attacks_a_kill(&self, kit: &Kit, mob: &Mob, max_hit: Option<u32>) -> f64 {
        let own = PlayerRolls {
            level: |_| self.trainee.level,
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
        let own = combat_level(|skill| self.trainee.level.max(skill.starting_level()));
        mob.combat_level() <= own + DARING
    }

    /// From the components that one kill drops, away from any station.
    fn salvage_xp(&self, mob: &Mob) -> f64 {
        let Trainee { content, progress, level, .. } = self.trainee;
        let certain = mob.always_drops.iter().flat_map(|entry| progress.ways.average_pick([entry]));
        let worth = |(item, quantity): (ItemId, f64)| {
            let salvage = content[item].salvage.as_ref().filter(|salvage| salvage.level <= *level)?;
            Some(quantity * salvage.xp.as_f64())
        };
        certain.chain(progress.ways.average_pick(&mob.drops)).filter_map(worth).sum()
    }
}

/// What an item adds to attacks with a weapon.
fn merit(item: &Item, weapon: &Item) -> i64 {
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
        Some(Self { attack_type, ticks: weapon.speed.map_or(UNARMED_TICKS, Ticks::as_f64), stats })
    }
}
