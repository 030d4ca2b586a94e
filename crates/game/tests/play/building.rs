use proptest::prelude::*;
use thoi_game::testing::TestWorld;
use thoi_game::{StaffRole, assert_has, assert_lacks};
use thoi_ports::SessionId;

const SITE: &str = "
# rooms/1.yaml
# Where it all starts.
name: Plot # for now
area: Works
exits:
  east: 2 # the lane
# rooms/2.yaml
name: Lane
description: Mud.
exits:
  west: {room: 1, condition: {min_credits: 0}}
# mobs/rat.yaml
name: rat
# objects/pump.yaml
name: pump
# items/wire.yaml
name: wire
stackable: true
";

fn site() -> (TestWorld, SessionId) {
    let mut world = TestWorld::new(SITE);
    let ada = world.join_as("Ada", StaffRole::Builder);
    world.text(ada);
    (world, ada)
}

fn files(world: &TestWorld) -> Vec<Option<String>> {
    (1..20).map(|room| world.room_file(room).map(str::to_owned)).collect()
}

#[test]
fn players_cannot_build() {
    let (mut world, _) = site();
    let bob = world.join("Bob");
    for line in ["dig north Shed", "undo", "room name Mine", "setflag x", "reload", "stat"] {
        assert_has!(world.run(bob, line), "There is no command");
    }
}

#[test]
fn a_dug_room_can_be_entered_at_once_and_comments_stay() {
    let (mut world, ada) = site();
    world.send(ada, "dig n Shed: #1");
    assert_has!(world.run(ada, "north"), "new room 3", "Shed: #1", "Exits: south");
    assert_has!(
        world.room_file(1).unwrap(),
        "# Where it all starts.",
        "Plot # for now",
        "east: 2 # the lane",
        "north: 3"
    );
    assert_has!(world.room_file(3).unwrap(), "area: Works");
    assert_has!(world.run(ada, "dig south Again"), "already leads to room 1, Plot");
}

#[test]
fn digging_into_a_room_offers_a_link() {
    let (mut world, ada) = site();
    for line in ["dig north Shed", "north", "dig east Barn", "east"] {
        world.run(ada, line);
    }
    assert_has!(world.run(ada, "dig south Pond"), "taken by room 2, Lane", "link south");
    assert_has!(world.run(ada, "link south"), "now leads to room 2, Lane, and back");
    assert_has!(world.run(ada, "unlink south oneway") + &world.run(ada, "stat 2"), "north: room 4, Barn");
    assert_has!(world.run(ada, "south"), "can't go south");
}

#[test]
fn an_inserted_room_keeps_the_conditions_on_either_side() {
    let (mut world, ada) = site();
    world.run(ada, "room insert east Gate");
    assert_has!(world.run(ada, "stat 3"), "east: room 2, Lane", "west: room 1, Plot");
    assert_has!(world.run(ada, "stat 2"), "west: room 3, Gate (has a condition)");
}

#[test]
fn rooms_are_described_and_furnished() {
    let (mut world, ada) = site();
    let lines = ["name Pump Yard", "desc Wet {2D}stone{/}.", "symbol P", "colour 2d", "add mob rat", "add object pump"];
    for line in lines.into_iter().chain(["add spawn wire 2 50", "add detail old stain: Rust."]) {
        assert_has!(world.run(ada, &format!("room {line}")), "Saved rooms/1.yaml.");
    }
    assert_has!(world.run(ada, "look"), "Pump Yard", "Wet stone.", "A rat is here", "a pump", "old stain", "wire");
    assert_has!(world.run(ada, "room"), "Symbol P, color 2D", "Mobs: rat", "Spawns: 2 wire");
    assert_has!(world.run(ada, "stat rat"), "mob rat, 1 of 1 hitpoints");
    for line in ["remove mob rat", "remove object pump", "remove spawn wire", "remove detail old stain", "desc none"] {
        assert_has!(world.run(ada, &format!("room {line}")), "Saved rooms/1.yaml.");
    }
    assert_lacks!(world.run(ada, "look"), "rat", "a pump", "stain", "wire", "stone");
}

#[test]
fn a_bad_edit_says_why_and_changes_nothing() {
    let (mut world, ada) = site();
    let before = files(&world);
    let mistakes = [
        ("room color 196", "C4"),
        ("room symbol abc", "Nothing was changed"),
        ("room desc {zz}x{/}", "Nothing was changed"),
        ("room add mob rta", "Did you mean rat?"),
        ("room add spawn wire 0", "Nothing was changed"),
        ("room add spawn wire many", "Give an item's id"),
        ("room remove mob rat", "no `rat`"),
        ("room name Plot", "that way already"),
        ("room name", "For example"),
        ("link north 2", "would break the world"),
        ("link north 99", "no room 99"),
        ("dig sideways Shed", "Begin with a direction"),
        ("undig north", "no way north"),
        ("undo", "no edits to undo"),
    ];
    for (line, reason) in mistakes {
        assert_has!(world.run(ada, line), reason);
        assert_eq!(files(&world), before, "{line}");
    }
}

#[test]
fn undig_asks_before_deleting_writing_and_rescues_whoever_is_there() {
    let (mut world, ada) = site();
    let bob = world.join("Bob");
    world.teleport(bob, 2);
    assert_has!(world.run(bob, "undig west"), "There is no command");
    assert_has!(world.run(ada, "undig east"), "Delete room 2, Lane");
    assert_has!(world.run(ada, "y"), "Deleted rooms/2.yaml");
    assert_eq!((world.room_file(2), world.room(bob)), (None, 1));
    world.run(ada, "undo");
    assert_has!(world.run(ada, "east"), "Mud.");
    assert_has!(world.run(ada, "undig west"), "must stay");
}

#[test]
fn undig_refuses_a_room_that_something_else_needs() {
    let (mut world, ada) = site();
    world.run(ada, "dig up Loft");
    world.edit("# items/wire.yaml\nname: wire\nuse: {action: {teleport: 3}}");
    assert_has!(world.run(ada, "undig up"), "Nothing was changed", "items/wire.yaml");
}

#[test]
fn undo_never_overwrites_a_newer_edit() {
    let (mut world, ada) = site();
    world.run(ada, "room symbol P");
    world.run(ada, "east");
    world.run(ada, "room name Street");
    world.edit("# rooms/2.yaml\nname: Avenue\nexits: {west: 1}");
    assert_has!(world.run(ada, "undo"), "rooms/2.yaml has been edited since");
    assert_has!(world.run(ada, "undo skip"), "Kept");
    assert_has!(world.run(ada, "undo"), "Undone: Set the symbol of room 1.");
    assert_has!(world.room_file(2).unwrap(), "Avenue");
}

#[test]
fn each_builder_undoes_only_their_own_edits() {
    let (mut world, ada) = site();
    let bob = world.join_as("Bob", StaffRole::Builder);
    world.run(ada, "room name Ada's");
    assert_has!(world.run(bob, "undo"), "no edits to undo");
    world.run(bob, "room symbol B");
    assert_has!(world.run(ada, "undo"), "edited since");
    world.run(bob, "undo");
    assert_has!(world.run(ada, "undo"), "Undone");
}

#[test]
fn flags_are_set_and_listed() {
    let (mut world, ada) = site();
    world.join("Bob");
    for line in ["setflag gate", "setflag power 3", "setflag mood very cross for bob", "setflag met false for me"] {
        world.run(ada, line);
    }
    assert_has!(world.run(ada, "flags"), "World flags: gate = true, power = 3", "Ada's flags: met = false");
    assert_has!(world.run(ada, "flags bob"), "Bob's flags: mood = very cross");
    assert_has!(world.run(ada, "setflag x 1 for nobody"), "Nobody called");
}

fn any_line() -> impl Strategy<Value = String> {
    let way = || prop::sample::select(vec!["n", "s", "e", "w", "u"]);
    let with_way = prop::sample::select(vec!["dig % Room", "undig %", "link %", "unlink %", "room insert % Gap", "%"]);
    let with_text = prop::sample::select(vec!["room name %", "room desc %", "room add detail %: x", "dig d %"]);
    prop_oneof![
        (with_way, way()).prop_map(|(line, way)| line.replace('%', way)),
        (with_text, "[ -~é]{1,12}").prop_map(|(line, text)| line.replace('%', &text)),
        prop::sample::select(vec!["room add mob rat", "room remove mob rat", "room add spawn wire 3"])
            .prop_map(String::from),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_edits_undo_to_the_very_same_files(lines in prop::collection::vec(any_line(), 1..12)) {
        let (mut world, ada) = site();
        let before = files(&world);
        for line in &lines {
            world.run(ada, line);
        }
        for _ in &lines {
            world.run(ada, "undo");
        }
        prop_assert_eq!(files(&world), before);
    }
}
