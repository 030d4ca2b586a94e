//! Starting, stopping and watching the server.

use std::net::TcpListener;

use rustix::process::Signal;

use crate::support::{PASSWORD, Server, Site, eventually};

#[test]
fn with_no_data_folder_it_writes_the_built_in_world_and_serves_it() {
    let site = Site::empty();
    site.configure("");
    let server = site.start();
    assert!(server.log.contains("Wrote the built-in world to"), "{}", server.log);
    server.create("Ada");
    server.web().enter("create", "Bob", PASSWORD);
    let (status, page) = server.get("/");
    assert!(status == 200 && page.contains("<html"), "{status} {page}");
    let log = server.stop();
    assert!(!log.contains("ERROR"), "{log}");

    let log = site.start().stop();
    assert!(!log.contains("Wrote") && !log.contains("upgrade"), "{log}");
}

#[test]
fn a_listener_can_be_turned_off() {
    let site = Site::new();
    site.edit("config.yaml", "http: {listen: '127.0.0.1:0'}", "http: {listen: null}");
    let server = site.start();
    server.create("Ada");
    assert!(!server.stop().contains("http://"));
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let site = Site::new();
    site.edit("config.yaml", "127.0.0.1:0", &address);
    site.run(&[]).fails_with(&address);
}

#[test]
fn a_second_server_is_refused_and_disturbs_nothing() {
    let site = Site::new();
    let server = site.start();
    let mut ada = server.create("Ada");
    // With the same ports too, the shared folder is the mistake to report.
    site.edit("config.yaml", "127.0.0.1:0", &server.address("telnet").to_string());
    site.run(&[]).fails_with("another server");
    site.grant("ada", "builder");
    ada.ask("get wire", "wire");
    server.stop();
}

#[test]
fn both_stop_signals_warn_save_and_exit_zero() {
    for signal in [Signal::TERM, Signal::INT] {
        let site = Site::new();
        let server = site.start();
        let mut players = [server.create("Ada"), server.web().enter("create", "Bob", PASSWORD)];
        players[0].ask("west", "Test Quarry");
        assert_eq!(server.signal(signal).0, Some(0));
        for player in players {
            assert!(player.expect_closed().contains("is stopping"));
        }
        assert!(site.read("data/players/characters/ada.yaml").contains("\nroom: 2\n"));
        assert!(!site.path("data/players/admin.sock").exists());
    }
}

#[test]
fn a_broken_file_is_logged_and_the_server_still_starts() {
    let site = Site::new();
    site.write("data/items/bad.yaml", "name: [unclosed");
    let mut server = site.start();
    server.logs("items/bad.yaml:1");
    server.create("Ada");
}

#[test]
fn health_metrics_and_public_pages_answer() {
    let site = Site::new();
    let server = site.start();
    assert_eq!(server.get("/health"), (200, "ok\n".to_owned()));
    let mut ada = server.create("Ada");
    ada.ask("west", "Test Quarry");
    assert_eq!(server.metric("thoi_players"), 1.0);
    assert_eq!(server.metric("thoi_input_lines_total"), 2.0);
    assert_eq!(server.metric("thoi_password_queue"), 0.0);
    assert!(server.metric("thoi_sync_seconds_count") >= 1.0);
    assert!(server.metric("thoi_tick_phase_seconds_count{phase=\"output\"}") >= 1.0);
    assert!(server.get("/api/who").1.contains("Ada"));
    assert_eq!(server.get("/api/nothing").0, 404);
    assert_eq!(server.get("/players/accounts/ada.yaml").0, 404);
}

#[test]
fn a_rush_of_logins_all_get_in() {
    let site = Site::new();
    let server = site.start();
    let mut clients: Vec<_> = (0..60).map(|_| server.telnet()).collect();
    for (number, client) in clients.iter_mut().enumerate() {
        client.send(&format!("create Bot{number} {PASSWORD}"));
    }
    for client in &mut clients {
        client.expect("Exits:");
    }
    eventually("all are counted", || server.metric("thoi_players") == 60.0);
}

#[test]
fn the_data_folder_comes_from_the_flag_then_the_variable_then_the_config() {
    let site = Site::new();
    for folder in ["etc/listed", "variable", "flag"] {
        site.copy_world_to(folder);
        site.edit(&format!("{folder}/rooms/1.yaml"), "Test Market", &format!("From {folder}"));
    }
    site.write("etc/live.yaml", &(site.read("config.yaml") + "data_dir: listed\n"));
    for (flags, variable, room) in [
        (&[][..], "", "From etc/listed"),
        (&[], "variable", "From variable"),
        (&["--data", "flag"], "variable", "From flag"),
    ] {
        let mut command = site.command(&["--config", "etc/live.yaml"]);
        command.args(flags).env("DATA_DIR", variable);
        assert!(Server::start(command).create("Ada").transcript().contains(room));
    }
}

#[test]
fn a_bad_or_missing_config_stops_every_command() {
    let site = Site::new();
    site.run(&["--config", "absent.yaml"]).fails_with("absent.yaml");
    site.configure("data_dri: data");
    for args in [&[][..], &["check"], &["upgrade"], &["admin", "backup"]] {
        site.run(args).fails_with("`data_dir`");
    }
}
