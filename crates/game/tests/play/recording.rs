//! `record`, and what a recording must not hold. `monkey` replays one of every command.

use serde_json::{Value, json};
use thoi_game::testing::{PASSWORD, TestWorld};
use thoi_game::{Event, Request, StaffRole, assert_has, assert_lacks, replay};
use thoi_ports::{Client, Frame, SessionEvent, SessionId, Transport};

use crate::economy::MARKET;

fn market() -> (TestWorld, SessionId) {
    let mut world = TestWorld::new(MARKET);
    let ada = world.join_as("Ada", StaffRole::Admin);
    (world, ada)
}

fn send_data(world: &mut TestWorld, name: &str, body: Value) -> SessionId {
    let session = world.connect(Client::new(Transport::WebSocket, [127, 0, 0, 1].into()));
    world.handle(Event::Session(session, SessionEvent::Data { name: name.to_owned(), body }));
    session
}

#[test]
fn players_are_carried_over_and_anyone_at_a_question_is_hung_up_on() {
    let (mut world, ada) = market();
    let (bob, cyd) = (world.join("Bob"), world.join("Cyd"));
    world.give(bob, "dagger", 2);
    world.run(bob, "east");
    world.send(cyd, "password").send(ada, "record").tick();
    assert_has!(world.text(ada), "Recording to players/recordings/");
    assert_has!(world.text(bob), "An admin is recording play", "Arcade");
    assert!(world.frames(cyd).contains(&Frame::Close));
    assert_has!(world.run(ada, "record"), "already");
    assert_has!(world.run(bob, "drop dagger"), "You drop");
    world.restart();
    assert!(replay(&world.recording(), drop).unwrap().complete);
    let bob = world.join("Bob");
    assert_eq!((world.room(bob), world.count(bob, "dagger")), (2, 1));
}

#[test]
fn no_way_of_giving_a_password_or_a_token_is_written_down() {
    let (mut world, ada) = market();
    world.run(ada, "record");
    let talks: [&[&str]; 3] = [
        &["create Bob sesame-one", "password sesame-two", "connect Bob sesame-one"],
        &["Bob", "sesame-bad", "sesame", "sesame", "sesame-one!", "connect sesame-one", "Bob", "sesame-one", "1"],
        &["new Cyd sesame-two", "Cyd", "sesame", "sesame-two", "sesame-too", "sesame-two", "sesame-two", "east"],
    ];
    for lines in talks {
        let session = world.connect(TestWorld::client());
        lines.iter().for_each(|line| _ = world.run(session, line));
        assert!(world.is_playing(session), "{lines:?}");
    }
    // With no flush between them, these wait for the host and are used later.
    for line in ["password", PASSWORD, "sesame-new", "sesame-new", "east"] {
        world.game().handle(Event::Session(ada, SessionEvent::Line(line.to_owned())));
    }
    world.until(ada, "Arcade");

    let web = send_data(&mut world, "Char.Login.Credentials", json!({"account": "Ada", "password": "sesame-new"}));
    let token = world.frames(web).into_iter().find_map(|frame| match frame {
        Frame::Data { name: "Session.Token", json } => serde_json::from_str::<Value>(&json).ok(),
        _ => None,
    });
    world.drop_link(web);
    let web = send_data(&mut world, "Session.Resume", token.clone().unwrap());
    assert_has!(world.run(web, "west"), "Market");
    world.run(web, "record stop");

    let recording = world.recording();
    let (hashed, token) = (String::from_iter(PASSWORD.chars().rev()), token.unwrap());
    assert_lacks!(recording, "sesame", "emases", PASSWORD, &hashed, token["token"].as_str().unwrap());
    assert!(replay(&recording, drop).unwrap().complete);
}

#[test]
fn a_recording_ends_by_itself_after_an_hour() {
    let (mut world, ada) = market();
    world.run(ada, "record");
    world.ticks(6001).requests.clear();
    assert_has!(world.run(ada, "record stop"), "The recording is complete", "Nothing is being recorded.");
    assert!(!world.tick().requests.iter().any(|request| matches!(request, Request::Record { .. })));
}
