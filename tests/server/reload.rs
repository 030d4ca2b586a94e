//! Editing the world's files under a running server.

use std::fs;

use crate::support::{Client, Site, TOOK, eventually};

#[track_caller]
fn sees(player: &mut Client, text: &str) {
    eventually(&format!("`look` shows {text:?}"), || player.view("look").contains(text));
}

#[test]
fn edits_take_effect_however_they_are_saved() {
    let site = Site::new();
    let server = site.start();
    let mut ada = server.create("Ada");
    let original = site.read("data/rooms/1.yaml");
    let named = |name: &str| original.replace("Test Market", name);
    let rename = |from, to| fs::rename(site.path(from), site.path(to)).unwrap();

    site.write("data/rooms/1.yaml", &named("In Place"));
    sees(&mut ada, "In Place");

    site.write("data/rooms/.1.yaml.tmp", &named("By Rename"));
    rename("data/rooms/.1.yaml.tmp", "data/rooms/1.yaml");
    sees(&mut ada, "By Rename");

    for number in 0..=200 {
        site.write("data/rooms/1.yaml", &named(&format!("Burst {number}")));
    }
    sees(&mut ada, "Burst 200");
}

#[test]
fn folders_can_be_made_moved_in_and_removed() {
    let site = Site::new();
    let server = site.start();
    let mut ada = server.create("Ada");

    site.write("data/rooms/new/deep/5.yaml", "name: Loft\ndescription: Dust.\nexits: {down: 1}\n");
    site.edit("data/rooms/1.yaml", "north: 4", "north: 4, up: 5");
    sees(&mut ada, ", up");
    ada.ask("up", "Loft");
    site.edit("data/rooms/new/deep/5.yaml", "Dust.", "Swept.");
    sees(&mut ada, "Swept.");
    fs::remove_dir_all(site.path("data/rooms/new")).unwrap();
    sees(&mut ada, "Test Market");

    // A kind's folder that was not there at start-up, and is then edited.
    site.write("draft/ropes.yaml", "name: ropes\ncategory: Gear\ndescription: Tie a bowline.\n");
    fs::rename(site.path("draft"), site.path("data/help")).unwrap();
    eventually("the page is there", || ada.view("help ropes").contains("bowline"));
    site.edit("data/help/ropes.yaml", "bowline", "hitch");
    eventually("the page changes", || ada.view("help ropes").contains("hitch"));
}

#[test]
fn a_broken_file_keeps_its_last_version_and_only_builders_hear() {
    let site = Site::new();
    let mut server = site.start();
    let (mut ada, mut bob) = (server.create("Ada"), server.create("Bob"));
    site.grant("ada", "builder");

    site.write("data/rooms/1.yaml", "name: [unclosed");
    ada.expect("rooms/1.yaml:1");
    server.logs("rooms/1.yaml:1");
    site.write("data/items/wire.yaml", "name: shiny wire\n");
    sees(&mut bob, "shiny wire");
    ada.ask("reload", "rooms/1.yaml:1");
    assert!(bob.view("look").contains("Test Market"));
    assert!(!bob.transcript().contains("rooms/1.yaml"));
}

#[test]
fn a_carried_item_outlives_its_deleted_file() {
    let site = Site::new();
    let mut server = site.start();
    let mut ada = server.create("Ada");
    ada.ask("get wire", TOOK);
    fs::remove_file(site.path("data/items/wire.yaml")).unwrap();
    server.logs("`wire`");
    site.write("data/items/wire.yaml", "name: returned wire\n");
    eventually("it is back", || ada.view("inventory").contains("returned wire"));
}

#[test]
fn saving_causes_no_reloads() {
    let site = Site::new();
    let server = site.start();
    let mut ada = server.create("Ada");
    ada.ask("west", "Test Quarry");
    ada.send("quit");
    eventually("the save is written", || site.path("data/players/characters/ada.yaml").exists());
    server.connect("Ada").ask("east", "Test Market");
    assert_eq!(server.metric("thoi_reloads_total"), 0.0);
}
