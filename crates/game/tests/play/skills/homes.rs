use thoi_content::{Skill, Xp};
use thoi_game::testing::TestWorld;
use thoi_game::{assert_has, assert_lacks};
use thoi_ports::SessionId;

use super::{equipped, finish};

const TERRACE: &str = "
# rooms/1.yaml
name: Terrace
exits: {north: 2}
# rooms/2.yaml
name: Hall
exits: {south: 1, west: 3}
home: {spots: [corner]}
# rooms/3.yaml
name: Kitchen
exits: {east: 2}
home: {spots: [stove], craft: {type: build, xp: 50, inputs: {plank: 2}}}
# objects/shelf.yaml
name: shelf
storage: 2
furniture: {spot: corner, craft: {type: build, xp: 10, inputs: plank}}
# objects/planter.yaml
name: planter
patch: {type: herb}
furniture: {spot: corner, craft: {type: build, xp: 10, inputs: plank}}
# objects/stove.yaml
name: stove
station_type: range
furniture: {spot: stove, craft: {type: build, xp: 10, inputs: plank}}
# items/plank.yaml
name: plank
# items/egg.yaml
name: egg
# items/seed.yaml
name: seed
farming: {patch: herb, grow_minutes: 1, produce: egg}
# items/omelette.yaml
name: omelette
craft: {type: cook, inputs: egg, station: range}
";

/// Ada, in her kitchen, with a stove there and a shelf in the hall.
fn settled(world: &mut TestWorld) -> SessionId {
    let ada = equipped(world, "Ada", &[("plank", 8), ("egg", 2), ("seed", 1)]);
    for line in ["north", "build shelf", "build west", "west", "build stove"] {
        finish(world, ada, line);
    }
    assert_eq!((world.room(ada), world.xp(ada, Skill::Construction)), (3, Xp::whole(70)));
    ada
}

#[test]
fn building_is_refused_in_the_wrong_place() {
    let mut world = TestWorld::new(TERRACE);
    let ada = equipped(&mut world, "Ada", &[("plank", 8)]);
    assert_has!(world.run(ada, "build shelf"), "only in your own home");
    assert_has!(world.run(ada, "north"), "Still to build: corner and kitchen.");
    assert_has!(world.run(ada, "west"), "The kitchen isn't built yet. Try build kitchen.");
    assert_has!(world.run(ada, "build stove"), "It goes in: Kitchen.");
    assert_has!(world.run(ada, "build"), "shelf, from a plank", "kitchen, from 2 planks");
    assert_has!(finish(&mut world, ada, "build all kitchen"), "The way west is open.");
    assert_has!(world.run(ada, "build kitchen"), "already");
    assert_eq!(world.count(ada, "plank"), 6);
}

#[test]
fn a_home_is_its_owners_alone_and_works_after_a_login_inside_it() {
    let mut world = TestWorld::new(TERRACE);
    settled(&mut world);
    world.crash();
    let (ada, bob) = (world.join("Ada"), world.join("Bob"));
    assert_has!(finish(&mut world, ada, "cook egg"), "You cook an omelette.");
    assert_has!(world.run(ada, "home"), "entered from Terrace", "shelf", "stove");
    world.run(ada, "east");
    assert_lacks!(world.run(bob, "north"), "shelf", "Ada");
}

#[test]
fn storage_holds_so_many_kinds_and_survives_a_crash() {
    let mut world = TestWorld::new(TERRACE);
    let ada = settled(&mut world);
    assert_has!(world.run(ada, "store egg"), "nothing here to keep things in");
    world.run(ada, "east");
    assert_has!(world.run(ada, "store all"), "Your storage is too full");
    world.run(ada, "store all egg in shelf");
    world.run(ada, "use seed on shelf");
    assert_has!(world.run(ada, "build planter"), "Take things out first.");
    world.crash();
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "use shelf"), "2 of 2 kinds", "2 eggs");
    assert_has!(world.run(ada, "retrieve all"), "You take out 2 eggs and a seed.");
    finish(&mut world, ada, "build planter");
    assert_lacks!(world.run(ada, "look"), "shelf");
    world.run(ada, "plant");
    assert_has!(world.run(ada, "build shelf"), "your crop is in it");
}

#[test]
fn a_guest_may_cook_while_the_owner_is_away_but_not_build_or_rummage() {
    let mut world = TestWorld::new(TERRACE);
    let ada = settled(&mut world);
    world.run(ada, "quit");
    let bob = equipped(&mut world, "Bob", &[("egg", 1), ("plank", 1)]);
    assert_has!(world.run(bob, "visit nobody"), "Nobody is called");
    assert_has!(world.run(bob, "visit ada"), "You are a guest in Ada's home.", "shelf");
    assert_has!(world.run(bob, "retrieve all"), "Only the owner");
    assert_has!(world.run(bob, "build planter"), "only in your own home");
    world.run(bob, "west");
    assert_has!(finish(&mut world, bob, "cook"), "You cook an omelette.");
}

#[test]
fn locking_shows_guests_out_even_those_who_are_offline() {
    let mut world = TestWorld::new(TERRACE);
    let ada = settled(&mut world);
    let (bob, cyd) = (world.join("Bob"), world.join("Cyd"));
    world.run(bob, "visit Ada");
    world.run(cyd, "visit Ada");
    world.run(cyd, "quit");
    world.run(ada, "home lock");
    let cyd = world.join("Cyd");
    assert_eq!([ada, bob, cyd].map(|each| world.room(each)), [3, 1, 1]);
    assert_has!(world.run(bob, "visit Ada"), "Ada's home is locked.");
    world.run(ada, "home unlock");
    assert_has!(world.run(bob, "visit Ada"), "guest");
}

#[test]
fn furniture_follows_a_reload_and_is_there_once_after_a_long_absence() {
    let mut world = TestWorld::new(TERRACE);
    let ada = settled(&mut world);
    world.edit("# objects/stove.yaml\nname: cooker\nfurniture: {spot: stove, craft: {type: build, inputs: plank}}");
    assert_has!(world.run(ada, "look"), "You see a cooker.");
    world.teleport(ada, 1);
    world.ticks(1100).teleport(ada, 3);
    assert_has!(world.run(ada, "look"), "You see a cooker.");
}
