//! The techs and mods that come with the game.

use thoi_content::{Module, ModuleType, Tech};

use super::*;
use crate::support::shipped;

fn master(world: &mut TestWorld) -> SessionId {
    let ada = world.join("Ada");
    Skill::ALL.into_iter().for_each(|skill| world.set_level(ada, skill, 99));
    ada
}

#[test]
fn every_tech_switches_on_by_its_name() {
    let mut world = shipped();
    let (ada, content) = (master(&mut world), world.content());
    assert!(content.ids::<Tech>().len() >= 24);
    for (_, tech) in content.all::<Tech>() {
        assert_has!(world.run(ada, &format!("tech {}", tech.name)), &format!("{} is on", tech.name));
        world.run(ada, "tech off");
    }
}

#[test]
fn every_mod_fires_by_its_name_for_its_cost_and_xp() {
    let content = shipped().content();
    assert!(content.ids::<Module>().len() >= 35);
    let rat = content.rooms_with_mob(content.find("scrap_rat").expect("there are rats"))[0];
    for (id, module) in content.all::<Module>().filter(|(_, module)| module.condition.is_none()) {
        let mut world = shipped();
        let ada = master(&mut world);
        world.teleport(ada, rat.number().expect("rooms are numbered"));
        let recipe = module.station.as_ref().map(|station| &content.recipes_at(station)[0].recipe.inputs);
        let inputs = module.converts.first().map(|conversion| &conversion.inputs).or(recipe);
        for count in module.cost.iter().chain(inputs.into_iter().flatten()) {
            world.give(ada, count.item.as_str(), count.quantity);
        }
        let target = match module.kind {
            ModuleType::Combat => "scrap rat",
            _ if module.sell_percent.is_some() => {
                world.give(ada, "copper_ore", 1);
                "copper ore"
            }
            _ => "",
        };
        let before = world.xp(ada, Skill::Science);
        let text = world.run(ada, &format!("trigger {} {target}", module.name));
        assert!(world.xp(ada, Skill::Science) >= before + module.xp, "{id}: {text}");
        assert!(module.cost.ids().all(|charge| world.count(ada, charge.as_str()) == 0), "{id}: {text}");
    }
}
