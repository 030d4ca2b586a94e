//! What can go wrong between a socket and a body.

use std::fs;

use crate::support::{PASSWORD, Site, TOOK, eventually, files_under, signing_up};

#[test]
fn one_character_on_two_transports_has_one_body_and_one_item() {
    let site = Site::new();
    let server = site.start();
    let mut first = server.create("Ada");
    first.ask("get wire", TOOK);
    let mut second = server.web();
    second.send(&format!("connect Ada {PASSWORD}"));
    first.send("drop wire");
    second.expect("Exits:");
    second.send("drop wire");
    first.expect_closed();
    second.ask("west", "Test Quarry");

    assert!(!second.view("inventory").contains("wire"));
    let room = server.create("Bob").view("look");
    assert_eq!(room.matches("wire").count(), 1, "{room}");
    assert_eq!(server.metric("thoi_players"), 2.0);
}

#[test]
fn three_takeovers_leave_one_session() {
    let site = Site::new();
    let server = site.start();
    let first = server.create("Ada");
    let mut never_reads = server.telnet();
    never_reads.send(&format!("connect Ada {PASSWORD}"));
    first.expect_closed();
    let third = server.web().enter("connect", "Ada", PASSWORD);
    let mut last = server.connect("Ada");
    third.expect_closed();

    eventually("one session is left", || server.metric("thoi_sessions") == 1.0);
    assert_eq!(server.metric("thoi_players"), 1.0);
    last.ask("west", "Test Quarry");
}

#[test]
fn of_two_who_race_for_a_name_one_gets_it() {
    let site = Site::new();
    let server = site.start();
    for name in ["Bob", "Cyd", "Dee", "Eli"] {
        let mut racers = [server.telnet(), server.web()];
        racers[0].send(&format!("create {name} first-password"));
        racers[1].send(&format!("create {} other-password", name.to_lowercase()));
        let results = racers.each_mut().map(|racer| racer.expect_any(&["Exits:", "is taken"]).0);
        assert!(results == [0, 1] || results == [1, 0], "{name}: {results:?}");
        let winning = ["first-password", "other-password"][results[0]];
        server.telnet().enter("connect", name, winning);
    }
}

#[test]
fn a_reset_at_any_step_of_a_login_leaks_nothing() {
    let site = Site::new();
    let server = site.start();
    server.create("Ada").reset();
    for (web, steps) in [false, true].into_iter().flat_map(|web| (0..=4).map(move |n| (web, n))) {
        let name = format!("New{steps}{web}");
        let signing_in = [("Account", "Ada"), ("assword", PASSWORD), ("characters", "1"), ("Exits:", "help")];
        for dialogue in [signing_up(&name), signing_in] {
            let mut client = if web { server.web() } else { server.telnet() };
            for (question, answer) in &dialogue[..steps] {
                client.expect(question);
                client.send(answer);
            }
            client.reset();
        }
    }
    // The one connection that is left is the request for the figures.
    let is_idle = || server.metric("thoi_sessions") == 0.0 && server.metric("thoi_connections") <= 1.0;
    eventually("every link is gone", is_idle);
    server.connect("Ada");
    assert!(!server.stop().contains("ERROR"));
}

#[test]
fn echo_comes_back_after_a_wrong_password_and_after_a_right_one() {
    let site = Site::new();
    let server = site.start();
    server.create("Ada");
    for mut client in [server.telnet(), server.web()] {
        for (password, next_prompt) in [("not-the-one", "Account"), (PASSWORD, "Your choice")] {
            client.ask("Ada", "Password:");
            assert!(client.hidden);
            client.ask(password, next_prompt);
            assert!(!client.hidden, "{}", client.transcript());
        }
    }
}

#[test]
fn no_password_reaches_a_log_a_file_or_a_screen() {
    const SECRET: &str = "zebra9";
    let site = Site::new();
    site.configure("log_level: debug");
    let server = site.start();
    let mut ada = server.web().enter("create", "Ada", "zebra9-first");
    ada.ask("password", "assword:");
    for typed in ["zebra9-first", "zebra9-second"] {
        ada.ask(typed, ":");
    }
    ada.ask("zebra9-second", "is changed");
    let mut other = server.telnet();
    other.ask("connect Ada zebra9-wrong", "Wrong password");
    other.ask("connect Ada zebra9-second", "Exits:");

    let mut seen = vec![ada.transcript(), other.transcript(), server.get("/metrics").1, server.crash()];
    let on_disk = || files_under(&site.path("")).into_iter().map(|file| fs::read(file).unwrap());
    seen.extend(on_disk().map(|bytes| String::from_utf8_lossy(&bytes).into_owned()));
    seen.push(site.start().stop());
    seen.extend(on_disk().map(|bytes| String::from_utf8_lossy(&bytes).into_owned()));
    assert!(seen.iter().any(|text| text.contains("$argon2id$")));
    for text in seen {
        assert!(!text.contains(SECRET), "{text}");
    }
}
