//! The arithmetic of a fight, which the game rolls dice on and the audit takes averages of.

use crate::Skill;

/// What a mob adds to a level to get its effective level.
pub const MOB_LEVEL_BONUS: u32 = 9;
/// What a player adds, before the bonus of their style.
pub const PLAYER_LEVEL_BONUS: u32 = 8;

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rolls_and_hits_match_the_published_calculators() {
        assert_eq!((roll(12, 82), max_hit(9, 82)), (1752, 2));
        assert_eq!((roll(110, 128), max_hit(110, 106)), (21120, 29));
        assert_eq!(format!("{:.4} {:.4}", hit_chance(7040, 12096), hit_chance(6784, 576)), "0.2910 0.9574");
    }

    #[test]
    fn combat_levels_match_the_published_calculators() {
        use Skill::*;
        assert_eq!(combat_level(Skill::starting_level), 3);
        let levels = [
            (Attack, 65),
            (Strength, 70),
            (Defense, 60),
            (Hitpoints, 71),
            (Science, 73),
            (Ranged, 75),
            (Technology, 56),
        ];
        let levels = crate::Levels::from(levels);
        assert_eq!(combat_level(|skill| levels[&skill]), 83);
    }
}
