use thoi_content::Skill;
use thoi_game::testing::TestWorld;
use thoi_game::{StaffRole, assert_has, assert_lacks};
use thoi_ports::SessionId;

const TOWN: &str = "
# rooms/1.yaml
name: Square
exits: {east: 2}
mobs: [rat]
# rooms/2.yaml
name: Lane
exits: {west: 1, east: 3}
# rooms/3.yaml
name: Gate
exits: {west: 2}
# mobs/rat.yaml
name: rat
# quests/cull.yaml
name: Cull
auto_start: true
stages: [{id: kill, journal: Kill a rat., goals: [{kill: rat}]}]
rewards: {give_credits: 5}
";

const VOICES: [&str; 6] = ["say", "emote", "tell Bob", "chat", "newbie", "mail Bob"];

fn town() -> (TestWorld, SessionId, SessionId) {
    let mut world = TestWorld::new(TOWN);
    let (ada, bob) = (world.join("Ada"), world.join("Bob"));
    (world, ada, bob)
}

#[test]
fn the_longest_name_that_matches_gets_the_tell() {
    let (mut world, ada, bob) = town();
    let smith = world.join("Bob Smith");
    world.run(ada, "tell bob smith Hello There");
    assert_has!(world.text(smith), "Ada tells you, \"Hello There\"");
    assert_lacks!(world.text(bob), "Hello");
    world.run(smith, "reply Hi");
    assert_has!(world.text(ada), "Bob Smith tells you, \"Hi\"");
}

#[test]
fn markup_and_escapes_stay_text_in_every_voice() {
    for voice in VOICES {
        let (mut world, ada, bob) = town();
        world.run(ada, &format!("{voice} {{C4}}x{{/}} <b> \x1b[2J"));
        let seen = world.run(bob, "mail read");
        assert_has!(seen, "{C4}x{/} <b>");
        assert_lacks!(seen, "\x1b");
    }
}

#[test]
fn an_ignored_or_muted_player_is_heard_in_no_voice() {
    for (who, silencer) in [("Bob", "ignore ada"), ("Mod", "mute ada 5")] {
        let (mut world, ..) = town();
        let by = world.join_as(who, StaffRole::Moderator);
        world.run(by, silencer);
        world.restart();
        let (ada, bob) = (world.join("Ada"), world.join("Bob"));
        VOICES.into_iter().for_each(|voice| _ = world.run(ada, &format!("{voice} psst")));
        assert_lacks!(world.run(bob, "chat") + &world.run(bob, "mail read 1"), "psst", "letter. Type");
    }
}

#[test]
fn channels_keep_history_can_be_left_and_are_paced() {
    let (mut world, ada, bob) = town();
    world.run(bob, "chat off");
    let replies: Vec<_> = (0..13).map(|n| world.run(ada, &format!("chat line {n}"))).collect();
    assert_has!(replies[12], "12 messages a minute");
    assert_eq!(world.text(bob), "");
    assert_has!(world.run(bob, "chat"), "[chat] Ada: line 0", "line 11");
}

#[test]
fn mail_waits_through_a_crash_and_one_sender_cannot_fill_a_box() {
    let (mut world, ada, bob) = town();
    world.run(bob, "quit");
    (0..10).for_each(|n| _ = world.run(ada, &format!("mail bob Letter {n}")));
    assert_has!(world.run(ada, "mail bob more"), "no room");
    world.crash();
    let bob = world.join_with("Bob", TestWorld::client());
    assert_has!(world.run(bob, "mail read 3"), "10 unread letters", "From Ada", "Letter 2");
    world.run(bob, "mail delete all");
    assert_has!(world.run(bob, "mail"), "You have no mail.");
}

#[test]
fn only_mutual_friends_hear_of_logins() {
    let (mut world, ada, bob) = town();
    world.run(ada, "friends add bob");
    world.run(bob, "quit");
    assert_lacks!(world.text(ada), "Your friend");
    let bob = world.join("Bob");
    world.run(bob, "friends ada");
    world.run(bob, "quit");
    assert_has!(world.run(ada, "friends"), "Your friend Bob has logged out.", "Bob: offline");
}

#[test]
fn a_party_talks_walks_and_shares_a_kill() {
    let (mut world, ada, bob) = town();
    let outsider = world.join("Cy Young");
    assert_has!(world.run(bob, "party join ada"), "haven't invited you");
    world.run(ada, "party invite bob");
    world.run(bob, "party join ada");
    world.run(bob, "party follow");
    world.run(bob, "p ready");
    assert_has!(world.run(ada, "attack rat"), "[party] Bob: ready");
    world.until(bob, "is dead");
    assert_eq!([ada, bob, outsider].map(|each| world.count(each, "credits")), [5, 5, 0]);
    world.ticks(20).run(ada, "walk 2e");
    assert_eq!([ada, bob, outsider].map(|each| world.room(each)), [3, 3, 1]);
    assert_lacks!(world.text(outsider), "ready");
}

#[test]
fn hiscores_rank_those_who_are_offline_too() {
    let (mut world, ada, bob) = town();
    world.set_level(bob, Skill::Mining, 20);
    world.run(bob, "quit");
    assert_has!(world.run(ada, "hiscores mining"), "Bob", "4,470", "You are number 2 of 2.");
    assert_has!(world.game().page("/api/hiscores/mining").unwrap(), r#""rows":[{"name":"Bob","level":20,"xp":4470}"#);
    assert_eq!(world.game().page("/api/hiscores/juggling"), None);
}
