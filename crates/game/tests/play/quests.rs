use thoi_game::testing::TestWorld;
use thoi_game::{StaffRole, assert_has, assert_lacks};

const DEPOT: &str = "
# rooms/1.yaml
name: Depot
exits: {east: 2}
mobs: [clerk]
# rooms/2.yaml
name: Yard
exits: {west: 1}
spawns: [fuse]
# items/fuse.yaml
name: fuse
# items/medal.yaml
name: medal
# items/brick.yaml
name: brick
# mobs/clerk.yaml
name: clerk
talk:
  nodes:
    start:
      message: The clerk looks up.
      options:
        - {text: Any work?, condition: {quest_available: errand}, goto: hire}
        - {text: Here it is., condition: {quest_stage: {errand: return}}, goto: pay}
        - {text: Anything harder?, goto: sequel}
    hire: {message: Fetch a fuse., action: {start_quest: errand}}
    pay:
      message: Well done.
      action: {take_item: fuse, set_player_flags: {paid: true}, finish_quest: errand}
    sequel: {message: Walk about., action: {start_quest: patrol}}
# quests/errand.yaml
name: The Errand
description: The clerk needs a fuse.
stages:
  - {id: fetch, journal: Find a fuse., until: {has_item: fuse}}
  - {id: return, journal: Take it back.}
rewards: {give_item: {medal: 2}, give_credits: 5}
epilogue: The lights work.
# quests/patrol.yaml
name: Patrol
requirements: {quest_done: errand, skills: {mining: 2}}
stages:
  - id: rounds
    journal: Walk the yard.
    goals: [{enter: 2, count: 2}, {command: inventory}]
rewards: {give_item: medal}
";

const INDUCTION: &str = "
# quests/induction.yaml
name: Induction
auto_start: true
skippable: true
on_skip: {message: Suit yourself.}
stages:
  - {id: wait, journal: Wait for the bell., until: {flag: bell}, next: last}
  - {id: passed_over, journal: Never shown.}
  - {id: last, journal: Go east., action: {give_item: brick}, until: {in_room: 2}}
rewards: {give_item: medal}
";

fn with_fuse(world: &mut TestWorld) -> thoi_ports::SessionId {
    let ada = world.join_as("Ada", StaffRole::Builder);
    for line in ["talk clerk", "1", "east", "get fuse", "west"] {
        world.run(ada, line);
    }
    ada
}

#[test]
fn a_quest_is_announced_at_every_stage_and_shown_in_the_journal() {
    let mut world = TestWorld::new(DEPOT);
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "quests"), "none in progress", "Open to you: The Errand", "Not yet: Patrol");
    assert_has!(world.run(ada, "quests errand"), "The clerk needs a fuse.");
    assert_has!(world.run(ada, "quests patrol"), "You need Mining level 2 and to finish The Errand.");
    world.run(ada, "talk clerk");
    assert_has!(world.run(ada, "1"), "Fetch a fuse.\nNew quest: The Errand\nFind a fuse.");
    world.run(ada, "east");
    assert_has!(world.run(ada, "get fuse"), "Quest updated: The Errand\nTake it back.");
    assert_has!(world.run(ada, "quests"), "The Errand: Take it back.");
    world.run(ada, "west");
    world.run(ada, "talk clerk");
    assert_has!(world.run(ada, "1"), "Quest complete: The Errand", "You receive 2 medals and 5 credits.");
    assert_has!(world.run(ada, "quests errand"), "(done)", "The lights work.");
    assert_lacks!(world.run(ada, "talk clerk"), "Any work?", "Here it is.");
}

#[test]
fn an_action_and_the_rewards_it_leads_to_happen_together_or_not_at_all() {
    let mut world = TestWorld::new(DEPOT);
    let ada = with_fuse(&mut world);
    world.give(ada, "brick", 27);
    world.run(ada, "talk clerk");
    assert_eq!(world.run(ada, "1"), "Your inventory is full.\n");
    assert_eq!((world.count(ada, "fuse"), world.count(ada, "credits")), (1, 0));
    assert_has!(world.run(ada, "flags"), "Ada's flags: none", "errand is at stage return");
    world.run(ada, "drop brick");
    assert_has!(world.run(ada, "1"), "Quest complete");
    assert_eq!((world.count(ada, "fuse"), world.count(ada, "medal")), (0, 2));
}

#[test]
fn requirements_bar_a_start() {
    let mut world = TestWorld::new(DEPOT);
    let ada = world.join("Ada");
    world.run(ada, "talk clerk");
    assert_eq!(world.run(ada, "2"), "You aren't ready for Patrol yet.\n");
}

#[test]
fn goals_are_counted_and_survive_a_crash() {
    let mut world = TestWorld::new(DEPOT);
    let ada = world.join_as("Ada", StaffRole::Builder);
    world.run(ada, "inventory");
    world.run(ada, "setquest patrol rounds");
    assert_has!(world.run(ada, "east"), "Patrol: Yard visited, 1 of 2.");
    world.crash();
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "quests"), "(Yard visited, 1 of 2; inventory typed, 0 of 1)");
    world.run(ada, "west");
    assert_lacks!(world.run(ada, "east"), "complete");
    assert_has!(world.run(ada, "i"), "Quest complete: Patrol");
}

#[test]
fn a_quest_starts_itself_and_follows_world_flags() {
    let mut world = TestWorld::new(&format!("{DEPOT}{INDUCTION}"));
    let bob = world.join_with("Bob", TestWorld::client());
    assert_has!(world.text(bob), "New quest: Induction");
    let ada = world.join_as("Ada", StaffRole::Builder);
    world.run(ada, "setflag bell");
    assert_has!(world.tick().text(bob), "You receive a brick.\nQuest updated: Induction\nGo east.\n");
}

#[test]
fn a_stage_that_cannot_pay_says_so_once_and_waits() {
    let mut world = TestWorld::new(&format!("{DEPOT}{INDUCTION}"));
    let ada = world.join_as("Ada", StaffRole::Builder);
    world.give(ada, "fuse", 28);
    world.run(ada, "setflag bell");
    assert_eq!(world.ticks(20).text(ada).trim(), "Induction can't go on yet. Your inventory is full.");
    assert_has!(world.run(ada, "drop fuse"), "Quest updated");
    assert_eq!(world.count(ada, "brick"), 1);
}

#[test]
fn skipping_gives_nothing_and_is_for_good() {
    let mut world = TestWorld::new(&format!("{DEPOT}{INDUCTION}"));
    let ada = with_fuse(&mut world);
    assert_has!(world.run(ada, "quests skip errand"), "no quest called");
    assert_has!(world.run(ada, "quests skip"), "Quest skipped: Induction\nSuit yourself.");
    world.restart();
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "quests"), "Done: Induction");
    assert_eq!(world.count(ada, "medal"), 0);
}

#[test]
fn progress_outlives_a_renamed_stage_and_a_deleted_file() {
    let mut world = TestWorld::new(DEPOT);
    let ada = with_fuse(&mut world);
    world.edit("# quests/errand.yaml");
    assert_lacks!(world.run(ada, "quests"), "Errand");
    world.edit("# quests/errand.yaml\nname: The Errand\nstages: [{id: a, journal: First.}, {id: b, journal: Second.}]");
    assert_has!(world.run(ada, "quests"), "The Errand: Second.");
}

#[test]
fn one_action_can_finish_a_quest_and_start_its_sequel() {
    let mut world = TestWorld::new(DEPOT);
    world.edit("# items/brick.yaml\nname: brick\nuse: {action: {finish_quest: errand, start_quest: patrol}}");
    let ada = with_fuse(&mut world);
    world.give(ada, "brick", 1);
    world.set_level(ada, thoi_content::Skill::Mining, 2);
    assert_has!(world.run(ada, "use brick"), "Quest complete: The Errand", "New quest: Patrol");
}

#[test]
fn quests_that_name_each_other_come_to_an_end() {
    let mut world = TestWorld::new(
        "
# rooms/1.yaml
name: Cell
# items/chit.yaml
name: chit
# quests/hen.yaml
name: Hen
auto_start: true
stages: [{id: one, journal: Cluck., action: {give_item: chit, start_quest: egg}}]
# quests/egg.yaml
name: Egg
stages: [{id: one, journal: Crack., action: {take_item: chit, start_quest: hen}}]
# quests/knot.yaml
name: Knot
requirements: {quest_available: knot}
stages: [{id: one, journal: Untie.}]
",
    );
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "quests"), "Hen: Cluck.", "Egg: Crack.", "Not yet: Knot");
    assert_eq!(world.count(ada, "chit"), 0);
}
