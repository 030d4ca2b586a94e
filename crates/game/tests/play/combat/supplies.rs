//! Food and stims.

use super::*;

const PANTRY: &str = "
# items/thorn.yaml
name: thorn
use: {action: {damage: 6}}
# items/pie.yaml
name: pie
food: {heal: 20, leaves: dish}
# items/dish.yaml
name: dish
# items/stim_2.yaml
name: stim (2)
potion: {boosts: {attack: 2, defense: -1}, boost_percent: 10, leaves: stim_1}
# items/stim_1.yaml
name: stim (1)
potion: {boosts: {attack: 2, defense: -1}, boost_percent: 10, leaves: dish}
# items/tonic.yaml
name: tonic
potion: {restore: true}";

#[test]
fn a_meal_heals_up_to_full_once_in_three_ticks() {
    let mut world = arena("", PANTRY);
    let ada = enter(&mut world, "Ada");
    ["thorn", "pie", "bun"].iter().for_each(|item| world.give(ada, item, 1));
    world.run(ada, "use thorn");
    assert_has!(world.run(ada, "eat"), "You eat the bun. It heals 4.");
    assert_has!(world.run(ada, "eat pie"), "still getting the last one down");
    assert_has!(world.run(ada, "eat thorn"), "You can't eat the thorn.");
    assert_has!(world.run(ada, "eat pie"), "It heals 2.");
    assert_eq!((world.hitpoints(ada), world.count(ada, "dish")), (10, 1));
}

#[test]
fn a_meal_puts_off_the_next_attack_by_three_ticks() {
    let mut world = arena("mobs: [dummy]", "");
    let ada = veteran(&mut world, "Ada");
    world.give(ada, "bun", 1);
    world.send(ada, "kill dummy");
    let landed = ticks_of_hits(&mut world, ada, "the dummy", 12, |world, tick| {
        if tick == 3 {
            world.send(ada, "eat bun");
        }
    });
    assert_eq!(landed, [1, 8, 12]);
}

#[test]
fn boosts_do_not_stack_and_wear_off_even_across_a_restart() {
    let mut world = arena("", PANTRY);
    let ada = enter(&mut world, "Ada");
    world.set_level(ada, Skill::Attack, 20);
    world.set_level(ada, Skill::Defense, 20);
    world.give(ada, "stim_2", 2);
    world.give(ada, "tonic", 1);
    for _ in 0..2 {
        assert_has!(world.ticks(3).run(ada, "drink stim"), "Attack is 24 for now", "Defense is 19 for now");
    }
    assert_eq!(["stim_2", "stim_1", "dish"].map(|item| world.count(ada, item)), [1, 0, 1]);
    assert_has!(world.ticks(3).run(ada, "drink tonic"), "Your lowered levels are back.");
    world.restart();
    let ada = world.join("Ada");
    assert_lacks!(world.ticks(399).text(ada), "Back to normal");
    assert_has!(world.tick().text(ada), "Back to normal: Attack.");
}
