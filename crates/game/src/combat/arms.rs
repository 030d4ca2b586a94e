//! What a player attacks with, their rolls, and `style`.

use thoi_content::formulas::{self, PlayerRolls};
use thoi_content::{AttackType, CombatStyle, EquipSlot, Item, Ticks};

use super::science::{self, Mod};
use crate::player::Player;
use crate::prelude::*;
use crate::target::{self, Candidate};
use crate::{items, phrase};

/// One attack's worth of weapon, style and mod.
pub struct Arms {
    pub attack_type: AttackType,
    pub style: CombatStyle,
    pub speed: Ticks,
    pub module: Option<Mod>,
}

pub fn weapon(world: &World, player: PlayerId) -> Option<&Item> {
    Some(world.content.get(world.players[player].equipment.get(EquipSlot::Weapon)?.item)?)
}

fn weapon_attack_type(world: &World, player: PlayerId) -> AttackType {
    weapon(world, player).and_then(|weapon| weapon.attack_type).unwrap_or_default()
}

/// The chosen style, or the nearest that the weapon in hand has.
pub fn style_of(world: &World, player: PlayerId) -> CombatStyle {
    world.players[player].combat.style.suiting(weapon_attack_type(world, player))
}

pub fn rolls(
    world: &World,
    player: PlayerId,
    style: CombatStyle,
) -> PlayerRolls<impl Fn(Skill) -> u32, impl Fn(Skill) -> u32> {
    let body: &Player = &world.players[player];
    PlayerRolls {
        level: |skill| body.boosted(skill),
        tech_percent: move |skill| body.fighter.techs.total(|tech| tech.boosts.get(&skill).copied().unwrap_or(0)),
        style,
        stats: body.equipment.stats(&world.content),
    }
}

pub fn defense_roll(world: &World, player: PlayerId, against: AttackType) -> u64 {
    rolls(world, player, style_of(world, player)).defense(against)
}

/// What is left of some damage after the player's protection tech, if it is of the right kind.
pub fn after_protection(world: &World, player: PlayerId, attack_type: AttackType, damage: u32) -> u32 {
    let protected = world.players[player].fighter.techs.ids().any(|tech| tech.protects_from(attack_type));
    if protected { formulas::through_protection(damage) } else { damage }
}

impl Arms {
    /// The weapon in hand or, with a deck, the mod that it is set to fire.
    pub fn in_hand(world: &World, player: PlayerId) -> Self {
        let weapon = weapon(world, player);
        let speed = weapon.map_or(Item::USUAL_SPEED, |weapon| weapon.attack_ticks());
        if let Some(module) = science::automatic(world, player) {
            return Self { speed, ..Self::firing(world, player, module) };
        }
        let style = style_of(world, player);
        let speed = if style == CombatStyle::Rapid { Ticks::new(speed.as_f64() - 1.0) } else { speed };
        Self { attack_type: weapon_attack_type(world, player), style, speed, module: None }
    }

    /// A mod fired by hand.
    pub fn firing(world: &World, player: PlayerId, module: Mod) -> Self {
        let style = world.players[player].combat.style.suiting(AttackType::Science);
        Self { attack_type: AttackType::Science, style, speed: module.ticks, module: Some(module) }
    }

    /// The attack roll and the max hit.
    pub fn power(&self, world: &World, player: PlayerId) -> (u64, u32) {
        let rolls = rolls(world, player, self.style);
        let max_hit = self.module.as_ref().map_or_else(|| rolls.max_hit(self.attack_type), |module| module.max_hit);
        (rolls.attack(self.attack_type), max_hit)
    }

    pub fn require_loaded(&self, world: &World, player: PlayerId) -> Outcome {
        if let Some(module) = &self.module {
            return science::require_ready(world, player, module);
        }
        let Some(weapon) = weapon(world, player).filter(|_| self.attack_type == AttackType::Ranged) else {
            return Ok(());
        };
        let worn = world.players[player].equipment.get(EquipSlot::Ammo);
        if worn.is_some_and(|ammo| weapon.shoots(&world.content[ammo.item])) {
            return Ok(());
        }
        let fitting = world.content.ammo_for(weapon.weapon_type.as_deref().unwrap_or_default());
        let carried = fitting.iter().find(|&&ammo| world.players[player].inventory.count(ammo) > 0);
        let cheapest = || fitting.iter().min_by_key(|&&ammo| world.content[ammo].value);
        let advice = match (carried, cheapest()) {
            (Some(&ammo), _) => Some(text![" Try ", command(&format!("wear {}", world.content[ammo].name)), "."]),
            (None, Some(&ammo)) => {
                Some(text![" It takes such ammo as ", items::counted(&world.content, ammo.into()), "."])
            }
            (None, None) => None,
        };
        refuse!["You have no ammo ready for ", phrase::the(text![weapon.name]), ".", advice]
    }

    /// Uses up one attack's ammo or charges.
    pub fn discharge(&self, world: &mut World, player: PlayerId) -> Outcome {
        if let Some(module) = &self.module {
            return science::cost(world, player, module).commit(world);
        }
        if self.attack_type == AttackType::Ranged {
            world.players.edit(player).equipment.use_up(EquipSlot::Ammo, 1);
        }
        Ok(())
    }
}

fn benefit(style: CombatStyle, attack_type: AttackType) -> Text {
    let effect = match style {
        CombatStyle::Accurate => "Hits more often",
        CombatStyle::Aggressive => "Hits harder",
        CombatStyle::Defensive | CombatStyle::Longrange => "Is hit less often",
        CombatStyle::Controlled => "A little of each",
        CombatStyle::Rapid => "Shoots faster",
    };
    let trained = formulas::damage_xp(attack_type, style, 1).filter(|&(skill, _)| skill != Skill::Hitpoints);
    text![effect, "; trains ", Text::list(trained.map(|(skill, _)| skill.name()), "and")]
}

pub fn style(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let attack_type = weapon_attack_type(world, player);
    let styles = CombatStyle::all_for(attack_type);
    let choice = |style: &CombatStyle| link(format!("style {}", style.name()), Role::Command.paint(style.name()));
    if args.is_empty() {
        let mut table = Table::new(&["", ""]);
        for style in styles {
            table.row([text![choice(style)], benefit(*style, attack_type)]);
        }
        let heading = text!["Your style is ", style_of(world, player).name(), " (", attack_type.name(), ").\n"];
        world.tell(player, text![heading, table.render(world.layout(player))]);
        return Ok(());
    }
    let candidates = styles.iter().map(|&style| Candidate { thing: style, name: style.name(), aliases: &[] });
    let Some(style) =
        target::pick(&args.to_lowercase().replace("defence", "defensive").replace("defense", "defensive"), candidates)?
    else {
        refuse!["With what you hold, the styles are ", Text::list(styles.iter().map(choice), "and"), "."];
    };
    world.players.edit(player).combat.style = style;
    world.tell(player, text!["Your style is now ", style.name(), ". ", benefit(style, attack_type), "."]);
    Ok(())
}
