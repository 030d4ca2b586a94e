use thoi_content::{Skill, Xp};
use thoi_game::testing::TestWorld;
use thoi_game::{assert_has, assert_lacks};
use thoi_ports::{Frame, SessionId};

const LAB: &str = "
# rooms/1.yaml
name: Lab
exits: {east: 2}
objects: [basic, advanced, {name: desk}]
# rooms/2.yaml
name: Hall
exits: {west: 1}
# objects/basic.yaml
name: basic terminal
terminal: {game: rogue_ai, win_xp: 50, lose_xp: 10}
# objects/advanced.yaml
name: advanced terminal
terminal: {game: code_breaker, level: 20, win_xp: 150, lose_xp: 30, bonus_xp: 15}
";

fn lab(level: u32) -> (TestWorld, SessionId) {
    let mut world = TestWorld::new(LAB);
    let ada = world.join("Ada");
    world.set_level(ada, Skill::Hacking, level);
    (world, ada)
}

fn gained(world: &TestWorld, ada: SessionId, level: u32) -> Xp {
    world.xp(ada, Skill::Hacking).saturating_sub(thoi_content::xp_for(level))
}

/// Plays Code Breaker to a win from the marks alone, and returns how many guesses it took.
fn break_the_code(world: &mut TestWorld, ada: SessionId) -> u64 {
    let is_code =
        |code: &String| code.chars().all(|digit| ('1'..='6').contains(&digit) && code.matches(digit).count() == 1);
    let mut codes: Vec<String> = (1234..=6543).map(|code: u32| code.to_string()).filter(is_code).collect();
    for guesses in 1.. {
        let guess = codes[0].clone();
        let reply = world.run(ada, &guess);
        if reply.contains("Access granted") {
            return guesses;
        }
        let mark =
            |code: &str, (at, digit)| code.find(digit).map_or("[ ]", |found| if found == at { "[X]" } else { "[O]" });
        codes.retain(|code| reply.contains(&guess.char_indices().map(|each| mark(code, each)).collect::<String>()));
    }
    unreachable!()
}

#[test]
fn each_refusal_has_its_own_words() {
    let (mut world, ada) = lab(1);
    assert_has!(world.run(ada, "jack"), "Which one?", "1. basic terminal");
    assert_has!(world.run(ada, "jack piano"), "You see no \"piano\" here.");
    assert_has!(world.run(ada, "jack desk"), "You can't jack into the desk.");
    assert_has!(world.run(ada, "jackin advanced"), "You need Hacking level 20");
    assert_has!(world.run(ada, "jack out"), "You aren't jacked in.");
    world.run(ada, "east");
    assert_has!(world.run(ada, "jack"), "There is nothing here to jack into.");
}

#[test]
fn the_game_takes_every_line_and_others_can_see_it() {
    let (mut world, ada) = lab(1);
    let bob = world.join("Bob");
    world.run(ada, "alias status say leaked");
    world.send(ada, "jack into basic").tick();
    assert_eq!(world.frames(ada).last(), Some(&Frame::Prompt("hack> ".into())));
    assert_has!(world.send(ada, "status").text(ada), "Node ");
    assert_has!(world.send(ada, "help").text(ada), "Hunt the Rogue AI");
    world.run(ada, "say hello");
    let seen = world.run(bob, "look");
    assert_has!(seen, "Ada jacks into the basic terminal.", "Ada is here, jacked in and playing Hunt the Rogue AI.");
    assert_lacks!(seen, "says");
}

#[test]
fn xp_scales_with_level_and_the_bonus_is_rounded_apart() {
    let (mut world, ada) = lab(30);
    world.run(ada, "jack basic");
    world.win_hack(ada);
    assert_eq!(gained(&world, ada, 30), Xp::whole(64));

    let (mut world, ada) = lab(50);
    world.run(ada, "jack advanced");
    let unused = 10 - break_the_code(&mut world, ada);
    assert_eq!(gained(&world, ada, 50), Xp::whole(195 + unused * 15 * 130 / 100));
    world.restart();
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "hacks"), "Code Breaker", &format!("{} attempt", 10 - unused));
}

#[test]
fn moves_run_one_a_tick_and_never_leak_into_the_world() {
    let (mut world, ada) = lab(20);
    world.run(ada, "jack advanced");
    (0..12).for_each(|_| _ = world.send(ada, "1234"));
    world.send(ada, "east").send(ada, "say oops");
    assert_eq!(world.tick().text(ada).matches("Attempt").count(), 1);
    let rest = world.ticks(30).text(ada);
    assert_has!(rest, "Access denied");
    assert_lacks!(rest, "oops", "no choice");
    assert_eq!((world.room(ada), gained(&world, ada, 20)), (1, Xp::whole(30)));
}

#[test]
fn a_forfeit_pays_only_after_progress_and_once_in_100_ticks() {
    let (mut world, ada) = lab(20);
    let forfeit = |world: &mut TestWorld, ada, guess, exit| {
        world.run(ada, "jack advanced");
        world.run(ada, guess);
        assert_has!(world.run(ada, exit), "leave the game unfinished");
        gained(world, ada, 20).points()
    };
    assert_eq!(forfeit(&mut world, ada, "1111", "jack out"), 0);
    assert_eq!(forfeit(&mut world, ada, "1234", "quit"), 30);
    world.restart();
    let ada = world.join("Ada");
    assert_eq!(forfeit(&mut world, ada, "1234", "disconnect"), 30);
    world.ticks(100);
    assert_eq!(forfeit(&mut world, ada, "1234", "JACK  OUT"), 60);
}

#[test]
fn a_dropped_link_a_teleport_and_idling_each_end_the_game() {
    let (mut world, ada) = lab(1);
    world.run(ada, "jack basic");
    world.drop_link(ada);
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "look"), "Exits: east");
    world.run(ada, "jack basic");
    world.teleport(ada, 2);
    assert_has!(world.run(ada, "west"), "Lab");
    world.run(ada, "jack basic");
    assert_lacks!(world.ticks(499).text(ada), "tires of waiting");
    assert_has!(world.tick().text(ada), "tires of waiting");
    assert_eq!(world.xp(ada, Skill::Hacking), Xp::ZERO);
}

#[test]
fn a_game_keeps_its_terms_through_a_reload_and_ends_with_its_terminal() {
    let (mut world, ada) = lab(1);
    world.run(ada, "jack basic");
    world.edit("# objects/basic.yaml\nname: basic terminal\nterminal: {game: number_maze, level: 90, win_xp: 9000}");
    assert_has!(world.run(ada, "status"), "Node ");
    world.win_hack(ada);
    assert_eq!(world.xp(ada, Skill::Hacking), Xp::whole(50));
    world.set_level(ada, Skill::Hacking, 20);
    world.run(ada, "jack advanced");
    world.edit("# rooms/1.yaml\nname: Lab");
    assert_has!(world.text(ada), "The terminal goes dead.");
}

#[test]
fn every_game_can_be_named_by_a_terminal() {
    for game in thoi_minigames::GAMES {
        let (mut world, ada) = lab(1);
        world.edit(&format!("# objects/basic.yaml\nname: basic terminal\nterminal: {{game: {}, win_xp: 1}}", game.key));
        assert_has!(world.run(ada, "jack basic"), game.title);
    }
}
