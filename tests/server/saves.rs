//! What a player has been told is on disk.

use std::fs;

use serde_json::Value;

use crate::support::{PASSWORD, Site, TOOK, eventually};

const ADA: &str = "data/players/characters/ada.yaml";

#[test]
fn an_item_is_neither_lost_nor_copied_by_crashes() {
    let site = Site::new();
    let mut server = site.start();
    let mut ada = server.create("Ada");
    ada.ask("get wire", TOOK);
    ada.ask("west", "Test Quarry");
    for (command, confirmation, carried) in [("drop wire", "You drop", 0), ("get wire", TOOK, 1)].repeat(2) {
        ada.ask(command, confirmation);
        server.crash();
        server = site.start();
        ada = server.connect("Ada");
        assert_eq!(ada.view("inventory").matches("wire").count(), carried);
        assert_eq!(ada.view("look").matches("wire").count(), 1 - carried);
    }
}

#[test]
fn quitting_losing_the_link_and_sigterm_save_the_same_state() {
    let saves = ["quit", "drop", "sigterm"].map(|exit| {
        let site = Site::new();
        site.configure("game_constants: {disconnect_ticks: 2}");
        let server = site.start();
        let mut ada = server.create("Ada");
        ada.ask("get wire", TOOK);
        ada.ask("west", "Test Quarry");
        match exit {
            "quit" => ada.send("quit"),
            "drop" => ada.reset(),
            _ => {}
        }
        eventually("Ada has left", || exit == "sigterm" || server.metric("thoi_players") == 0.0);
        server.stop();
        let save: Value = thoi_content::yaml::read(ADA, &site.read(ADA)).unwrap();
        ["room", "inventory", "skills"].map(|key| save[key].clone())
    });
    assert_eq!(saves[0][0], 2);
    assert!(saves[0][1].to_string().contains("wire"));
    assert!(saves[0] == saves[1] && saves[1] == saves[2], "{saves:?}");
}

#[test]
fn a_truncated_save_blocks_that_login_alone_and_is_left_as_it_is() {
    let site = Site::new();
    let server = site.start();
    server.create("Ada").ask("get wire", TOOK);
    server.create("Bob");
    server.stop();
    let whole = site.read(ADA);
    let end_of_a_line = whole[..whole.len() - 1].rfind('\n').unwrap() + 1;
    for length in [0, whole.len() / 2, end_of_a_line] {
        site.write(ADA, &whole[..length]);
        let mut server = site.start();
        server.telnet().ask(&format!("connect Ada {PASSWORD}"), "characters/ada.yaml");
        server.logs("characters/ada.yaml");
        server.telnet().ask(&format!("create Ada {PASSWORD}"), "is taken");
        server.connect("Bob");
        server.stop();
        assert_eq!(fs::read(site.path(ADA)).unwrap(), whole.as_bytes()[..length]);
    }
}

#[test]
fn an_operator_can_move_an_offline_character() {
    let site = Site::new();
    let server = site.start();
    server.create("Ada");
    server.stop();
    for (from, to, room) in [("room: 1", "room: 3", "Test Alley"), ("room: 3", "room: 999", "Test Market")] {
        site.edit(ADA, from, to);
        let server = site.start();
        assert!(server.connect("Ada").transcript().contains(room));
        server.stop();
    }
}

/// A limit on file size makes every write fail, as a full disk does, even for root.
#[cfg(target_os = "linux")]
mod full_disk {
    use rustix::process::{Resource, Rlimit, Signal, prlimit};

    use super::*;
    use crate::support::{Client, Server};

    fn limit_files_to(server: &Server, bytes: Option<u64>) {
        let limit = Rlimit { current: bytes, maximum: None };
        prlimit(Some(server.pid()), Resource::Fsize, limit).unwrap();
    }

    /// Ada has a save file, and has just tried to pick something up.
    fn paused(site: &Site) -> (Server, Client) {
        let server = site.start();
        server.create("Ada");
        server.stop();
        let mut server = site.start();
        let mut ada = server.connect("Ada");
        limit_files_to(&server, Some(0));
        assert!(!ada.ask("get wire", "paused").contains(TOOK));
        server.logs("the world is paused");
        (server, ada)
    }

    #[test]
    fn the_world_pauses_and_then_carries_on() {
        let site = Site::new();
        let (mut server, mut ada) = paused(&site);
        assert_eq!(server.get("/health").0, 503);
        site.run(&["admin", "ban", "ada"]).fails_with("nothing can be saved");

        limit_files_to(&server, None);
        ada.expect(TOOK);
        server.logs("saving works again");
        assert_eq!(server.get("/health").0, 200);
        server.crash();
        assert!(site.start().connect("Ada").view("inventory").contains("wire"));
    }

    #[test]
    fn stopping_confirms_nothing_and_keeps_the_old_save() {
        let site = Site::new();
        let (server, ada) = paused(&site);
        let old = site.read(ADA);
        let (code, log) = server.signal(Signal::TERM);
        assert!(code == Some(1) && log.contains("without saving everything"), "{log}");
        assert!(!ada.expect_closed().contains(TOOK));
        assert_eq!(site.read(ADA), old);

        let server = site.start();
        let mut ada = server.connect("Ada");
        assert!(!ada.view("inventory").contains("wire"));
        ada.ask("get wire", TOOK);
    }
}
