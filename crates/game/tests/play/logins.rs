use thoi_game::testing::{PASSWORD, TestWorld};
use thoi_game::{Event, Reply, Request, assert_has, assert_lacks};
use thoi_ports::{Client, DocId, Frame, SessionEvent, SessionId, Shelf, Transport};

const CELL: &str = "
# rooms/1.yaml
name: Cell
exits: {east: 2}
# rooms/2.yaml
name: Annex
exits: {west: 1}
# items/gem.yaml
name: gem
";

fn masking(frames: &[Frame]) -> Vec<bool> {
    frames.iter().filter_map(|frame| if let Frame::HideInput(on) = frame { Some(*on) } else { None }).collect()
}

fn typed(world: &mut TestWorld, lines: &[&str]) -> SessionId {
    let session = world.connect(TestWorld::client());
    lines.iter().for_each(|line| _ = world.send(session, line));
    session
}

#[test]
fn a_newcomer_is_in_the_world_within_four_prompts_with_echo_off_across_the_password() {
    let mut world = TestWorld::new(CELL);
    let ada = typed(&mut world, &["new", "ada", PASSWORD, PASSWORD]);
    assert_eq!(masking(&world.frames(ada)), [true, false]);
    assert_has!(world.run(ada, "score"), "Ada, combat level 3");
    assert_lacks!(format!("{:?}", world.requests), PASSWORD);
}

#[test]
fn echo_comes_back_after_a_wrong_password_and_a_right_one() {
    let mut world = TestWorld::new(CELL);
    world.join("Ada");
    let again = typed(&mut world, &["Ada", "not the password", "ADA", PASSWORD]);
    assert_eq!(masking(&world.frames(again)), [true, false, true, false]);
}

#[test]
fn an_account_makes_chooses_and_deletes_characters() {
    let mut world = TestWorld::new(CELL);
    let ada = world.join("Ada");
    world.run(ada, "quit");
    let second = typed(&mut world, &["Ada", PASSWORD, "new", "Ada Too"]);
    assert_has!(world.run(second, "quit"), "Welcome, Ada Too.");
    let menu = typed(&mut world, &["Ada", PASSWORD, "delete 1", "Ada", "1"]);
    assert_has!(world.text(menu), "Ada is deleted.", "Welcome back, Ada Too.");
    assert!(!world.saved.contains_key(&DocId::new(Shelf::Characters, "ada")));
}

#[test]
fn a_character_cannot_take_the_name_of_another_account() {
    let mut world = TestWorld::new(CELL);
    for name in ["Ada", "Bob"] {
        let session = world.join(name);
        world.run(session, "quit");
    }
    let ada = typed(&mut world, &["Ada", PASSWORD, "delete 1", "Ada"]);
    let bob = typed(&mut world, &["Bob", PASSWORD, "new ada"]);
    assert_has!(world.text(bob), "The name Ada is taken.");
    world.drop_link(ada);
    assert_has!(world.run(bob, "Ada"), "The name Ada is taken.");
    let ada = typed(&mut world, &["Ada", PASSWORD, ""]);
    assert!(world.is_playing(ada));
}

#[test]
fn a_character_has_one_body_however_often_it_is_taken_over() {
    let mut world = TestWorld::new(CELL);
    let first = world.join("Ada");
    world.give(first, "gem", 1);
    world.send(first, "drop gem");
    let web = world.join_with("Ada", Client { transport: Transport::WebSocket, ..TestWorld::client() });
    world.send(web, "drop gem");
    let last = world.tick().join("Ada");
    world.send(last, "drop gem");
    assert!([first, web].into_iter().all(|old| world.frames(old).last() == Some(&Frame::Close)));
    assert_has!(world.ticks(3).run(last, "look"), "On the ground: a gem.");
    assert_eq!((world.game().player_count(), world.count(last, "gem")), (1, 0));
}

#[test]
fn of_two_who_create_one_name_at_the_same_moment_one_succeeds() {
    let mut world = TestWorld::new(CELL);
    let sessions = [(); 2].map(|()| world.connect(TestWorld::client()));
    for (session, name) in sessions.into_iter().zip(["Bob", "bob"]) {
        world.game().handle(Event::Session(session, SessionEvent::Line(format!("create {name} {PASSWORD}"))));
    }
    let seen = sessions.map(|session| world.tick().text(session));
    assert_has!(seen[0], "Welcome, Bob.");
    assert_has!(seen[1], "is taken");
}

#[test]
fn quitting_a_dropped_link_and_a_shutdown_save_the_same_character() {
    let exits: [fn(&mut TestWorld, SessionId); 3] =
        [|world, ada| _ = world.run(ada, "quit"), |world, ada| world.drop_link(ada), |world, _| world.restart()];
    let saves = exits.map(|exit| {
        let mut world = TestWorld::new(CELL);
        let ada = world.join("Ada");
        world.give(ada, "gem", 2);
        world.run(ada, "east");
        exit(&mut world, ada);
        assert_eq!(world.ticks(101).game().player_count(), 0);
        world.saved[&DocId::new(Shelf::Characters, "ada")].clone()
    });
    assert_eq!(saves[0]["room"], 2);
    assert!(saves[0] == saves[1] && saves[1] == saves[2], "{saves:?}");
}

#[test]
fn a_link_can_drop_at_every_step_of_signing_up() {
    let lines = ["new", "Ada", PASSWORD, PASSWORD];
    for steps in 0..=lines.len() {
        let mut world = TestWorld::new(CELL);
        let session = typed(&mut world, &lines[..steps]);
        world.drop_link(session);
        assert_eq!(world.ticks(600).game().player_count(), 0);
        let ada = world.join("Ada");
        assert_eq!(world.room(ada), 1);
    }
}

#[test]
fn guessing_locks_out_the_guesser_and_not_the_owner() {
    let mut world = TestWorld::new(CELL);
    world.join("Ada");
    let guesser = world.connect(Client { address: [192, 0, 2, 7].into(), ..TestWorld::client() });
    (0..6).for_each(|n| _ = world.send(guesser, &format!("connect Ada guess-{n}")));
    assert_has!(world.run(guesser, &format!("connect Ada {PASSWORD}")), "too many wrong passwords");
    let ada = world.join("Ada");
    assert_eq!(world.room(ada), 1);
}

#[test]
fn a_vanished_room_means_the_respawn_room() {
    let mut world = TestWorld::new(CELL);
    let (ada, bob) = (world.join("Ada"), world.join("Bob"));
    world.send(ada, "east").run(bob, "east");
    world.ticks(2).run(bob, "quit");
    world.edit("# rooms/2.yaml\n# rooms/1.yaml\nname: Cell");
    let bob = world.join("Bob");
    assert_eq!((world.room(ada), world.room(bob)), (1, 1));
}

#[test]
fn nothing_is_told_before_the_record_that_holds_it() {
    let mut world = TestWorld::new(CELL);
    let (ada, bob, far) = (world.join("Ada"), world.join("Bob"), world.join("Far"));
    world.give(ada, "gem", 1);
    world.teleport(far, 2);
    world.send(ada, "drop gem");
    let game = world.game();
    game.handle(Event::Tick { unix_ms: 0 });
    let batch = game.flush();
    let dropped = batch.record.unwrap().number;
    assert!(batch.outputs.len() == 2 && batch.outputs.iter().all(|output| output.after == dropped));
    let waits = [bob, far].map(|session| {
        game.handle(Event::Session(session, SessionEvent::Line("look".into())));
        game.flush().outputs[0].after == dropped
    });
    assert_eq!(waits, [true, false]);
}

#[test]
fn an_answer_is_flushed_at_once_and_news_gathers_under_one_prompt() {
    let mut world = TestWorld::new(CELL);
    let (ada, bob, cy) = (world.join("Ada"), world.join("Bob"), world.join("Cyd"));
    let game = world.game();
    let mut type_and_flush = |session, line: &str| {
        game.handle(Event::Session(session, SessionEvent::Line(line.into())));
        let [output] = game.flush_some(0).outputs.try_into().unwrap();
        assert_eq!((output.session, output.urgency), (session, thoi_ports::Urgency::Answer));
        format!("{:?}", output.frames)
    };
    type_and_flush(ada, "say one");
    type_and_flush(ada, "say two");
    assert_has!(type_and_flush(bob, "hp"), "one", "two", "Hitpoints");
    let [news] = game.flush().outputs.try_into().unwrap();
    assert_eq!((news.session, news.urgency), (cy, thoi_ports::Urgency::News));
    let [thoi_ports::Frame::Text(text), thoi_ports::Frame::Prompt(_)] = &news.frames[..] else { panic!("{news:?}") };
    assert_eq!(text, "Ada says, \"one\"\r\nAda says, \"two\"\r\n");
}

#[test]
fn the_world_pauses_while_saving_fails() {
    let mut world = TestWorld::new(CELL);
    let ada = world.join("Ada");
    world.send(ada, "east").handle(Event::Storage { failure: Some("disk full".into()) });
    assert_has!(world.ticks(10).send(ada, "look").text(ada), "the world is paused");
    assert_eq!(world.room(ada), 1);
    world.handle(Event::Storage { failure: None });
    assert_has!(world.ticks(3).text(ada), "carries on", "Annex");
}

#[test]
fn a_damaged_save_blocks_that_login_and_names_the_file() {
    let mut world = TestWorld::new(CELL);
    let session = world.connect(TestWorld::client());
    world.game().handle(Event::Session(session, SessionEvent::Line(format!("connect Ada {PASSWORD}"))));
    let Some(Request::Load(ticket, doc)) = world.game().flush().requests.pop() else { panic!("it loads the account") };
    world.handle(Event::Reply(ticket, Reply::Loaded(Err(format!("{doc} is cut short")))));
    assert_has!(world.text(session), "players/accounts/ada.yaml", "left as it is");
    assert!(world.saved.keys().all(|doc| doc.shelf == Shelf::World));
}
