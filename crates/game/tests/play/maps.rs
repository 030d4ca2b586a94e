use thoi_game::testing::TestWorld;
use thoi_game::{assert_has, assert_lacks};
use thoi_ports::Client;

/// Rooms 1 to 9 in reading order, all joined, with stairs from the middle.
fn square() -> String {
    let room = |n: i32| {
        let ways = [
            ("north", n - 3, n > 3),
            ("south", n + 3, n < 7),
            ("west", n - 1, n % 3 != 1),
            ("east", n + 1, n % 3 != 0),
        ];
        let exits: String = ways.iter().filter(|way| way.2).map(|(way, to, _)| format!("  {way}: {to}\n")).collect();
        let stairs = if n == 5 { "  up: 10\n  down: 11\n" } else { "" };
        format!("# rooms/{n}.yaml\nname: Plot {n}\ndescription: Bare.\nexits:\n{exits}{stairs}")
    };
    (1..=9).map(room).collect::<String>() + "# rooms/10.yaml\nname: Loft\n# rooms/11.yaml\nname: Cellar\n"
}

fn road(length: u32) -> String {
    let room = |n: u32| {
        let exits = [(n > 1).then(|| format!("west: {}", n - 1)), (n < length).then(|| format!("east: {}", n + 1))];
        let exits = exits.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let landmark = if n == 12 { "landmarks: bank\n" } else { "" };
        format!("# rooms/{n}.yaml\nname: Mile {n}\ndescription: Dust.\n{landmark}exits: {{{exits}}}\n")
    };
    (1..=length).map(room).collect()
}

const GATES: &str = "
# rooms/1.yaml
name: Yard
exits: {east: {room: 2, condition: {has_item: pass}}, south: 3}
# rooms/2.yaml
name: Office
exits: {west: {room: 1, condition: {has_item: pass}}}
# rooms/3.yaml
name: Chute
exits: {west: 4}
# rooms/4.yaml
name: Heap
exits: {east: 3}
# items/pass.yaml
name: pass
";

fn art(view: &str) -> Vec<String> {
    view.lines().filter_map(|line| Some(line[line.find(['╔', '║', '╚'])?..].chars().take(7).collect())).collect()
}

#[test]
fn the_tiny_map_starts_two_columns_after_the_description() {
    let mut world = TestWorld::new(&square());
    let ada = world.join("Ada");
    world.teleport(ada, 5);
    let view = world.run(ada, "look");
    assert_eq!(art(&view), ["╔═════╗", "║o-o-o║", "║│ │↑│║", "║o-@-o║", "║│↓│ │║", "║o-o-o║", "╚═════╝"]);
    assert_has!(view, &format!("{:71}╔", "Bare."), "Exits: north, south, east, west, up, down");
    world.run(ada, "toggle left-tinymap");
    assert_has!(world.run(ada, "look"), "\n╔═════╗ Bare.\n║o-o-o║\n");
    world.run(ada, "toggle tinymap");
    assert_lacks!(world.run(ada, "look"), "╔");
}

#[test]
fn links_show_which_ways_this_player_can_walk() {
    let mut world = TestWorld::new(GATES);
    let ada = world.join("Ada");
    assert_eq!(art(&world.run(ada, "look"))[3..6], ["║  @Xo║", "║  ↓  ║", "║o-o  ║"]);
    world.give(ada, "pass", 1);
    assert_has!(world.run(ada, "look"), "@-o");
}

#[test]
fn an_ascii_client_gets_a_plain_box() {
    let mut world = TestWorld::new(GATES);
    let ada = world.join_with("Ada", Client { utf8: Some(false), ..TestWorld::client() });
    let view = world.run(ada, "map");
    assert!(view.is_ascii(), "{view}");
    assert_has!(view, " v ", "@Xo");
}

#[test]
fn wide_characters_leave_the_map_aligned_in_any_window() {
    let mut world = TestWorld::new(
        "# rooms/1.yaml\nname: Stall\ndescription: '{C4}漢字の看板{/} 🙂🙂 over a 屋台 that sells 麺と餃子 all day long.'",
    );
    for columns in [20, 33, 40, 80] {
        let ada = world.join_with("Ada", Client { columns: Some(columns), ..TestWorld::client() });
        world.text(ada);
        let view = world.run(ada, "look") + &world.run(ada, "map");
        assert!(view.lines().all(|line| thoi_text::cells(line) <= columns.into()), "{view}");
        let edges: Vec<_> =
            view.lines().filter(|line| line.ends_with(['╗', '║', '╝'])).take(7).map(thoi_text::cells).collect();
        assert_eq!(edges, [edges[0]; 7], "{view}");
    }
}

#[test]
fn a_symbol_marks_the_title_and_only_its_owners_map() {
    let mut world = TestWorld::new(&road(3));
    let (ada, bob) = (world.join("Ada"), world.join("Bob"));
    assert_has!(world.run(ada, "symbol 漢"), "one narrow character");
    assert_has!(world.run(ada, "symbol $ 196"), "C4");
    world.run(ada, "symbol $ DC");
    assert_has!(world.run(ada, "look"), "Mile 1 [$]");
    assert_has!(world.run(ada, "east"), "$-@-o");
    assert_has!(world.run(bob, "east"), "o-@-o");
}

#[test]
fn a_reader_gets_routes_in_place_of_a_map() {
    let mut world = TestWorld::new(&road(20));
    let ada = world.join("Ada");
    world.teleport(ada, 8);
    world.run(ada, "toggle screenreader");
    assert_has!(world.run(ada, "map"), "Mile 7: 1 west.", "Mile 12: 4 east.");
}

#[test]
fn walk_follows_a_route_and_then_what_was_typed_ahead() {
    let mut world = TestWorld::new(&square());
    let ada = world.join("Ada");
    let view = world.send(ada, "walk 2s2e").run(ada, "north");
    assert_has!(view, "You set off: 2 south, 2 east.", "You pass through Plot 7.", "Plot 9\nBare.");
    assert_eq!(world.room(ada), 6);
    assert_has!(world.run(ada, "walk 3 north, 1 west"), "You can't go north");
    assert_eq!(world.room(ada), 3);
}

#[test]
fn walk_finds_a_distant_place_only_once_it_has_been_seen() {
    let mut world = TestWorld::new(&road(40));
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "walk bank"), "You know no way");
    world.run(ada, "walk 30e");
    world.restart();
    let ada = world.join("Ada");
    world.run(ada, "walk to bank");
    assert_eq!(world.room(ada), 12);
    world.run(ada, "walk 3");
    assert_eq!(world.room(ada), 3);
}

#[test]
fn agility_caps_a_walk_and_stop_ends_one() {
    let mut world = TestWorld::new(&road(40));
    let ada = world.join("Ada");
    for route in ["32e", "99999999999999999999e"] {
        assert_has!(world.run(ada, &format!("walk {route}")), "more than 31 steps");
    }
    world.set_level(ada, thoi_content::Skill::Agility, 9);
    world.send(ada, "walk 39e").ticks(10).send(ada, "stop");
    let stopped_in = world.room(ada);
    assert!((2..10).contains(&stopped_in));
    assert_eq!(world.ticks(20).room(ada), stopped_in);
}

#[test]
fn walk_alone_takes_up_a_walk_wherever_it_was_stopped() {
    for ticks in 1..8 {
        let mut world = TestWorld::new(&road(9));
        let ada = world.join("Ada");
        world.send(ada, "walk 4e").ticks(ticks).send(ada, "stop");
        world.ticks(5).run(ada, "walk");
        assert_eq!(world.room(ada), 5, "stopped after {ticks} ticks");
        assert_has!(world.run(ada, "walk"), "Walk where?");
    }
}

#[test]
fn walk_searches_only_the_nearest_two_thousand_rooms() {
    let room = |n: u32| {
        let exits = if n < 2001 { format!("exits: {{east: {}}}", n + 1) } else { String::new() };
        format!("# rooms/{n}.yaml\nname: Hall h{n}x\n{exits}\n")
    };
    let mut world = TestWorld::new(&String::from_iter((1..=2001).map(room)));
    let ada = world.join("Ada");
    (1..=2001).rev().for_each(|room| world.teleport(ada, room));
    assert_has!(world.run(ada, "walk h2000x"), "Go part of the way.");
    assert_has!(world.run(ada, "walk h2001x"), "Name a room that you have been in, or a nearby landmark.");
}
