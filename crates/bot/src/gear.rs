//! What to wear for a fight.

use thoi_audit::merit;
use thoi_content::*;

use crate::bot::{Bot, Setback};
use crate::jobs::Job;

/// The fewest arrows or bolts worth setting out with.
const QUIVER: f64 = 150.0;

fn trains(weapon: &Item, skill: Skill) -> bool {
    match (weapon.attack_type.unwrap_or_default(), skill) {
        (kind, Skill::Ranged) => kind == AttackType::Ranged,
        (_, Skill::Science) => weapon.is_deck(),
        (kind, _) => kind.is_melee(),
    }
}

impl Bot<'_> {
    /// The best for a skill of what is owned or costs no more than the budget, with the weapon first.
    pub(crate) fn outfit(&self, skill: Skill, budget: f64) -> Vec<ItemId> {
        let known = self.plan.owned.keys().chain(self.plan.sources.keys().filter(|_| budget > 0.0));
        let mut wearable: Vec<_> = known.copied().filter(|&id| self.content[id].equip_slot.is_some()).collect();
        wearable.retain(|&id| self.can_use(id));
        wearable.sort();
        let in_slot = |slot| {
            let is_in_budget = move |&id: &ItemId| self.plan.price(id, 1.0).is_some_and(|price| price <= budget);
            wearable.iter().copied().filter(move |&id| self.content[id].equip_slot == Some(slot)).filter(is_in_budget)
        };
        let weapons = in_slot(EquipSlot::Weapon).filter(|&id| trains(&self.content[id], skill));
        let armed = weapons.filter_map(|id| self.loaded(id)).max_by(|a, b| a.0.total_cmp(&b.0));
        let Some((_, mut outfit)) = armed else { return Vec::new() };
        let weapon = &self.content[outfit[0]];
        let is_free = |slot: &EquipSlot| match slot {
            EquipSlot::Weapon | EquipSlot::Ammo => false,
            EquipSlot::Shield => !weapon.two_handed,
            _ => true,
        };
        let worth = |&id: &ItemId| {
            let armour = [AttackType::Stab, AttackType::Slash, AttackType::Crush]
                .map(|it| self.content[id].stats.defense_against(it));
            merit(&self.content[id], weapon) * 10 + i64::from(armour.iter().sum::<i32>())
        };
        let pieces = EquipSlot::ALL.into_iter().filter(is_free).filter_map(|slot| in_slot(slot).max_by_key(worth));
        outfit.extend(pieces.filter(|piece| worth(piece) > 0));
        outfit
    }

    /// A weapon with its best ammo, if it takes any, and a measure of the damage that it does for a tick's effort.
    fn loaded(&self, id: ItemId) -> Option<(f64, Vec<ItemId>)> {
        let weapon = &self.content[id];
        let kind = weapon.attack_type.unwrap_or_default();
        let force = |stats: Stats, upkeep: f64| {
            let ticks = weapon.attack_ticks().as_f64() + upkeep;
            f64::from(stats.attack_with(kind) + 64).sqrt() * f64::from(stats.strength_with(kind) + 64) / ticks
        };
        if kind != AttackType::Ranged {
            return Some((force(weapon.stats, 0.0), vec![id]));
        }
        let ammo = self.content.ammo_for(weapon.weapon_type.as_ref()?).iter().filter(|&&ammo| self.can_use(ammo));
        let loads = ammo.filter_map(|&ammo| {
            let mut stats = weapon.stats;
            stats += self.content[ammo].stats;
            Some((force(stats, self.plan.price(ammo, QUIVER)?), vec![id, ammo]))
        });
        loads.max_by(|a, b| a.0.total_cmp(&b.0))
    }

    pub(crate) fn improve_outfit(&mut self, skill: Skill) -> Result<(), Setback> {
        let mut wanted = self.outfit(skill, self.budget() * 2.0);
        wanted.retain(|&item| self.player.owns(item) == 0);
        if !wanted.is_empty() {
            wanted.into_iter().try_for_each(|item| self.obtain(item, 1))?;
            self.replan();
        }
        Ok(())
    }

    /// What to wear for a job, with ammo for so many ticks and anything that its foe calls for.
    pub(crate) fn outfit_for(&mut self, job: &Job, ticks: f64) -> Result<Vec<ItemId>, Setback> {
        let (Some(mob), Some(method)) = (job.foe(), job.method()) else { return Ok(Vec::new()) };
        let mut outfit = self.outfit(method.skill, 0.0);
        if let Some(&special) = mob.assassin.iter().flat_map(|needs| &needs.equipment).next() {
            outfit.retain(|&item| self.content[item].equip_slot != self.content[special].equip_slot);
            outfit.push(special);
        }
        for &item in &outfit {
            let is_ammo = self.content[item].stackable;
            if self.player.owns(item) < if is_ammo { QUIVER as u32 } else { 1 } {
                self.obtain(item, if is_ammo { (QUIVER + ticks / 4.0) as u32 } else { 1 })?;
            }
        }
        Ok(outfit)
    }
}
