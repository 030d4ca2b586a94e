use thoi_game::testing::TestWorld;
use thoi_game::{Request, StaffRole, assert_has};
use thoi_ports::{Frame, SessionId};

const CELL: &str = "# rooms/1.yaml\nname: Cell";

fn cell() -> (TestWorld, SessionId) {
    let mut world = TestWorld::new(CELL);
    let ada = world.join("Ada");
    (world, ada)
}

#[test]
fn a_mute_runs_out() {
    let (mut world, ada) = cell();
    let moderator = world.join_as("Mod", StaffRole::Moderator);
    world.run(moderator, "mute Ada 5");
    assert_has!(world.run(ada, "say hi"), "muted for another 5 minutes");
    world.pass_seconds(300);
    assert_has!(world.tick().run(ada, "say hi"), "You say");
}

#[test]
fn reports_queue_for_moderators() {
    let (mut world, ada) = cell();
    world.run(ada, "report The rat is stuck");
    world.crash();
    let moderator = world.join_as("Mod", StaffRole::Moderator);
    assert_has!(world.run(moderator, "reports"), "Report 1, from Ada in room 1", "The rat is stuck");
    world.run(moderator, "reports close 1");
    assert_has!(world.run(moderator, "reports"), "0 open reports");
}

#[test]
fn each_role_can_do_only_what_it_should() {
    let powers = [
        (StaffRole::Moderator, &["kick", "mute", "unmute", "ban", "unban", "broadcast", "reports"][..]),
        (StaffRole::Builder, &["goto", "stat", "flags", "setflag", "reload", "dig", "undig", "link", "room"]),
        (StaffRole::Admin, &["spawn", "setlevel", "summon", "heal", "grant", "shutdown", "tickstats"]),
    ];
    for role in StaffRole::ALL {
        let mut world = TestWorld::new(CELL);
        let ada = world.join_as("Ada", role);
        let listed = world.run(ada, "commands").replace('\n', " ");
        for (least, name) in powers.iter().flat_map(|(least, names)| names.iter().map(move |name| (*least, name))) {
            assert_eq!(listed.split([',', ' ']).any(|word| word == *name), role >= least, "{role:?} and {name}");
            world.run(ada, &format!("{name} nobody"));
        }
        assert_eq!(world.requests.iter().any(|request| matches!(request, Request::Audit(_))), role > StaffRole::Player);
    }
}

#[test]
fn a_ban_closes_the_link_and_holds_but_not_against_higher_staff() {
    let (mut world, ada) = cell();
    let (moderator, _) = (world.join_as("Mod", StaffRole::Moderator), world.join_as("Boss", StaffRole::Admin));
    assert_has!(world.run(moderator, "ban boss"), "not below yours");
    assert_has!(world.run(moderator, "kick boss"), "not below yours");
    world.run(moderator, "ban ada spamming");
    assert_eq!(world.frames(ada).last(), Some(&Frame::Close));
    let again = world.join_with("Ada", TestWorld::client());
    assert_has!(world.text(again), "This account is banned. spamming");
    world.run(moderator, "unban ada");
    let ada = world.join("Ada");
    assert_eq!(world.room(ada), 1);
}

#[test]
fn a_shutdown_warns_and_can_be_called_off() {
    let (mut world, ada) = cell();
    let admin = world.join_as("Boss", StaffRole::Admin);
    let stops = |world: &TestWorld| world.requests.iter().any(|request| matches!(request, Request::Stop));
    world.send(admin, "shutdown 6").send(admin, "shutdown cancel");
    assert!(!stops(world.ticks(20)));
    world.send(admin, "shutdown 12");
    assert!(stops(world.ticks(20)));
    assert_has!(world.text(ada), "The server stops in 12 seconds.");
}
