//! The arithmetic of a fight, which the game rolls dice on and the audit takes averages of.

use crate::{AttackType, CombatStyle, Mob, Skill, Stats, Xp};

/// What a mob adds to a level to get its effective level.
const MOB_LEVEL_BONUS: u32 = 9;
/// What a player adds, before the bonus of their style.
const PLAYER_LEVEL_BONUS: u32 = 8;
/// The share of damage that gets through a protection tech.
const PROTECTED_PERCENT: u32 = 60;

/// An attack or defence roll.
pub fn roll(effective_level: u32, bonus: i32) -> u64 {
    u64::from(effective_level) * u64::try_from(i64::from(bonus) + 64).unwrap_or(0)
}

/// From 0 to 1.
pub fn hit_chance(attack_roll: u64, defense_roll: u64) -> f64 {
    let (attack, defense) = (attack_roll as f64, defense_roll as f64);
    if attack > defense { 1.0 - (defense + 2.0) / (2.0 * (attack + 1.0)) } else { attack / (2.0 * (defense + 1.0)) }
}

pub fn max_hit(effective_strength: u32, strength_bonus: i32) -> u32 {
    u32::try_from((roll(effective_strength, strength_bonus) + 320) / 640).unwrap_or(u32::MAX)
}

/// For players and mobs alike.
pub fn combat_level(level: impl Fn(Skill) -> u32) -> u32 {
    use Skill::*;
    let level = |skill| u64::from(level(skill));
    let base = level(Defense) + level(Hitpoints) + level(Technology) / 2;
    let offence = (level(Attack) + level(Strength)).max(3 * level(Ranged).max(level(Science)) / 2);
    u32::try_from((10 * base + 13 * offence) / 40).unwrap_or(u32::MAX)
}

/// `percent` of `amount`, which stops at the largest number there is.
pub fn percent_of(amount: u32, percent: u32) -> u32 {
    u32::try_from(u64::from(amount) * u64::from(percent) / 100).unwrap_or(u32::MAX)
}

pub fn through_protection(damage: u32) -> u32 {
    percent_of(damage, PROTECTED_PERCENT)
}

/// The share of the techs' drain that is felt with this technology bonus: from 1 down to a half.
pub fn drain_factor(technology_bonus: i32) -> f64 {
    30.0 / (30.0 + f64::from(technology_bonus.clamp(0, 30)))
}

/// The XP for damage dealt to a mob.
pub fn damage_xp(attack_type: AttackType, style: CombatStyle, damage: u32) -> impl Iterator<Item = (Skill, Xp)> {
    use Skill::*;
    let thirds: &[(Skill, u64)] = match (attack_type, style.suiting(attack_type)) {
        (AttackType::Science, _) => &[(Science, 6)],
        (AttackType::Ranged, CombatStyle::Longrange) => &[(Ranged, 6), (Defense, 6)],
        (AttackType::Ranged, _) => &[(Ranged, 12)],
        (_, CombatStyle::Aggressive) => &[(Strength, 12)],
        (_, CombatStyle::Defensive) => &[(Defense, 12)],
        (_, CombatStyle::Controlled) => &[(Attack, 4), (Strength, 4), (Defense, 4)],
        _ => &[(Attack, 12)],
    };
    let all = thirds.iter().chain(&[(Hitpoints, 4)]);
    all.map(move |&(skill, thirds)| (skill, Xp::whole(damage.into()).scaled(thirds, 3)))
}

/// The skills behind the accuracy and the damage of an attack.
fn skills_of(attack_type: AttackType) -> (Skill, Skill) {
    match attack_type {
        AttackType::Ranged => (Skill::Ranged, Skill::Ranged),
        AttackType::Science => (Skill::Science, Skill::Science),
        _ => (Skill::Attack, Skill::Strength),
    }
}

impl CombatStyle {
    /// The levels that it adds to a skill in the rolls.
    fn bonus(self, skill: Skill) -> u32 {
        match (self, skill) {
            (Self::Accurate, Skill::Attack | Skill::Ranged)
            | (Self::Aggressive, Skill::Strength)
            | (Self::Defensive | Self::Longrange, Skill::Defense) => 3,
            (Self::Accurate, Skill::Science) => 2,
            (Self::Controlled, Skill::Attack | Skill::Strength | Skill::Defense) => 1,
            _ => 0,
        }
    }
}

/// A player's side of the rolls.
pub struct PlayerRolls<L, T> {
    /// A level, with any stim's boost.
    pub level: L,
    /// The percentage that techs add to a level.
    pub tech_percent: T,
    /// One that suits the weapon.
    pub style: CombatStyle,
    pub stats: Stats,
}

impl<L: Fn(Skill) -> u32, T: Fn(Skill) -> u32> PlayerRolls<L, T> {
    fn raised(&self, skill: Skill) -> u32 {
        percent_of((self.level)(skill), 100 + (self.tech_percent)(skill))
    }

    fn effective(&self, skill: Skill) -> u32 {
        self.raised(skill).saturating_add(self.style.bonus(skill) + PLAYER_LEVEL_BONUS)
    }

    pub fn attack(&self, attack_type: AttackType) -> u64 {
        let level =
            self.effective(skills_of(attack_type).0).saturating_add((attack_type == AttackType::Science).into());
        roll(level, self.stats.attack_with(attack_type))
    }

    pub fn defense(&self, against: AttackType) -> u64 {
        let level = match against {
            AttackType::Science => {
                let blend = percent_of(self.raised(Skill::Science), 70) + percent_of(self.raised(Skill::Defense), 30);
                blend.saturating_add(self.style.bonus(Skill::Defense) + PLAYER_LEVEL_BONUS)
            }
            _ => self.effective(Skill::Defense),
        };
        roll(level, self.stats.defense_against(against))
    }

    /// For an ordinary attack. Style and techs help Science only to hit.
    pub fn max_hit(&self, attack_type: AttackType) -> u32 {
        let level = match skills_of(attack_type).1 {
            Skill::Science => (self.level)(Skill::Science).saturating_add(PLAYER_LEVEL_BONUS),
            skill => self.effective(skill),
        };
        max_hit(level, self.stats.strength_with(attack_type))
    }
}

/// A mob's side of the rolls.
pub struct MobRolls<L> {
    pub level: L,
    pub stats: Stats,
}

impl<L: Fn(Skill) -> u32> MobRolls<L> {
    fn effective(&self, skill: Skill) -> u32 {
        (self.level)(skill).saturating_add(MOB_LEVEL_BONUS)
    }

    pub fn attack(&self, attack_type: AttackType) -> u64 {
        roll(self.effective(skills_of(attack_type).0), self.stats.attack_with(attack_type))
    }

    pub fn defense(&self, against: AttackType) -> u64 {
        let skill = if against == AttackType::Science { Skill::Science } else { Skill::Defense };
        roll(self.effective(skill), self.stats.defense_against(against))
    }

    pub fn max_hit(&self, attack_type: AttackType) -> u32 {
        max_hit(self.effective(skills_of(attack_type).1), self.stats.strength_with(attack_type))
    }
}

impl Mob {
    pub fn combat_level(&self) -> u32 {
        combat_level(|skill| self.level(skill)).max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use AttackType::{Crush, Ranged, Science};

    fn player(level: u32, stats: Stats) -> PlayerRolls<impl Fn(Skill) -> u32, impl Fn(Skill) -> u32> {
        PlayerRolls { level: move |_| level, tech_percent: |_| 0, style: CombatStyle::Accurate, stats }
    }

    fn percent(attack: u64, defense: u64) -> String {
        format!("{:.2}", hit_chance(attack, defense) * 100.0)
    }

    #[test]
    fn players_rolls_match_the_check_values() {
        let melee = player(1, Stats { attack: 82, strength: 82, ..Stats::default() });
        assert_eq!((melee.attack(Crush), melee.max_hit(Crush)), (1752, 2));
        let ranged = player(99, Stats { ranged_attack: 128, ranged_strength: 106, ..Stats::default() });
        assert_eq!((ranged.attack(Ranged), ranged.max_hit(Ranged)), (21120, 29));
        assert_eq!(player(99, Stats { science_attack: 15, ..Stats::default() }).attack(Science), 8690);
    }

    #[test]
    fn hit_chances_match_the_check_values() {
        let unarmed = player(99, Stats::default());
        let wall = MobRolls { level: |_| 135, stats: Stats { defense: 20, ..Stats::default() } };
        assert_eq!((unarmed.attack(Crush), wall.defense(Crush), unarmed.max_hit(Crush)), (7040, 12096, 11));
        assert_eq!(percent(7040, 12096), "29.10");

        let brute = MobRolls { level: |skill| if skill == Skill::Attack { 97 } else { 67 }, stats: Stats::default() };
        let novice = player(1, Stats::default());
        assert_eq!((brute.attack(Crush), novice.defense(Crush), brute.max_hit(Crush)), (6784, 576, 8));
        assert_eq!(percent(6784, 576), "95.74");
    }

    #[test]
    fn combat_levels_match_the_check_values() {
        assert_eq!(combat_level(Skill::starting_level), 3);
        let veteran = |skill| match skill {
            Skill::Attack => 65,
            Skill::Strength => 70,
            Skill::Defense => 60,
            Skill::Hitpoints => 71,
            Skill::Science => 73,
            Skill::Ranged => 75,
            _ => 56,
        };
        assert_eq!(combat_level(veteran), 83);
    }

    #[test]
    fn science_is_met_mostly_with_science_and_techs_round_down() {
        let level = |skill| if skill == Skill::Science { 90 } else { 19 };
        let rolls = PlayerRolls { level, tech_percent: |_| 5, style: CombatStyle::Defensive, stats: Stats::default() };
        assert_eq!(rolls.defense(Science), (65 + 5 + 3 + 8) * 64);
        assert_eq!(rolls.defense(Crush), (19 + 3 + 8) * 64);
    }

    #[test]
    fn a_hopeless_bonus_rolls_zero_and_gear_halves_drain_at_most() {
        assert_eq!(player(99, Stats { attack: i32::MIN, ..Stats::default() }).attack(Crush), 0);
        assert_eq!([-5, 0, 30, 500].map(drain_factor), [1.0, 1.0, 0.5, 0.5]);
    }
}
