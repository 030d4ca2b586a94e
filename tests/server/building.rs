//! Building from inside the game, and `thoi test`, as far as they touch the disk.

use std::fs;

use crate::support::{Client, Server, Site};

fn builder(site: &Site, server: &Server) -> Client {
    let ada = server.create("Ada");
    site.grant("ada", "builder");
    ada
}

#[test]
fn edits_keep_a_file_as_it_was_saved_and_undo_restores_every_byte() {
    let site = Site::new();
    let original = "\u{feff}# The attic.\r\nname: Attic # dusty\r\n";
    site.write("data/rooms/house/50.yml", original);
    let server = site.start();
    let mut ada = builder(&site, &server);
    ada.ask("goto 50", "Attic");
    ada.ask("dig up Roof", "Saved rooms/house/51.yaml and rooms/house/50.yml.");
    assert_eq!(site.read("data/rooms/house/50.yml"), format!("{original}exits:\r\n  up: 51\r\n"));
    assert!(site.read("data/rooms/house/51.yaml").contains("down: 50"));
    ada.ask("undo", "Undone");
    assert_eq!(site.read("data/rooms/house/50.yml"), original);
    assert!(!site.path("data/rooms/house/51.yaml").exists());
}

#[test]
fn undo_leaves_a_file_that_an_editor_has_only_just_saved() {
    let site = Site::new();
    let server = site.start();
    let mut ada = builder(&site, &server);
    ada.ask("room symbol Q", "Saved");
    site.edit("data/rooms/1.yaml", "Test Market", "Night Market");
    ada.ask("undo", "Nothing was changed");
    assert!(site.read("data/rooms/1.yaml").contains("Night Market"));
}

#[test]
fn an_edit_that_cannot_be_written_whole_is_not_made() {
    let site = Site::new();
    let server = site.start();
    let mut ada = builder(&site, &server);
    // The second file's draft can't be made.
    fs::create_dir(site.path("data/rooms/1.yaml.tmp")).unwrap();
    ada.ask("dig up Roof", "cannot write");
    assert!(!site.path("data/rooms/5.yaml").exists());
    ada.ask("up", "can't go up");
}

#[test]
fn builders_hear_when_a_file_is_mended_and_when_a_reload_is_over() {
    let site = Site::new();
    let server = site.start();
    let mut ada = builder(&site, &server);
    site.edit("data/rooms/1.yaml", "exits", "exist");
    ada.expect("did you mean `exits`");
    site.edit("data/rooms/1.yaml", "exist", "exits");
    ada.expect("in order again.");
    ada.ask("reload", "Read every file, and found 0 problems.");
}

#[test]
fn thoi_test_fails_for_a_failed_step_a_broken_world_or_an_unknown_name() {
    let site = Site::new();
    site.write("data/tests/walk.yaml", "steps: [{send: west, expect: Test Quarry}]");
    site.write("data/tests/lost.yaml", "steps: [{send: west}, {check: {in_room: 1}}]");
    let all = site.run(&["test"]);
    assert_eq!(all.code, Some(1));
    for words in ["pass  walk", "FAIL  lost", "step 2", "| > west", "2 scenarios", "1 failed"] {
        assert!(all.stdout.contains(words), "{all:?}");
    }
    assert!(site.run(&["test", "data/tests/walk.yaml", "--transcript"]).success().contains("> west"));
    site.run(&["test", "wlak"]).fails_with("no scenario `wlak`");
    site.write("data/tests/walk.yaml", "steps: [{send: west, expcet: Nowhere}]");
    assert_eq!(site.run(&["test", "walk"]).code, Some(1));
}
