//! `thoi init`, `thoi check` and `thoi upgrade`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Site, files_under};

fn json_file(site: &Site, name: &str) -> Value {
    serde_json::from_str(&site.read(name)).unwrap()
}

#[test]
fn init_writes_a_world_that_checks_clean_and_schemas_for_its_folders() {
    let site = Site::empty();
    site.run(&["init", "mud"]).success();
    let report = site.run(&["check", "--config", "mud/config.yaml"]).success();
    assert!(report.contains("0 errors"), "{report}");

    let settings = json_file(&site, "mud/.vscode/settings.json");
    assert_eq!(settings["yaml.schemas"]["./schemas/rooms.json"][0], "data/rooms/**/*.yaml");
    for path in settings["yaml.schemas"].as_object().unwrap().keys() {
        assert!(json_file(&site, &format!("mud/{path}"))["$schema"].is_string(), "{path}");
    }
    assert!(site.read("mud/config.yaml").contains("$schema=schemas/config.json"));
    assert_eq!(json_file(&site, "mud/schemas/config.json")["properties"]["tick_ms"]["minimum"], 50);
}

#[test]
fn a_minimal_world_is_clean_and_playable() {
    let site = Site::empty();
    site.run(&["init", ".", "--minimal"]).success();
    assert_eq!(files_under(&site.path("data/rooms")).len(), 3);
    assert!(site.run(&["check"]).success().contains("0 errors, 0 warnings"));
    site.configure("");
    let server = site.start();
    let mut ada = server.create("Ada");
    ada.ask("east", "Service Corridor");
    let topics = server.get("/api/help").1;
    assert!(topics.contains("look") && !topics.contains("Staff"), "{topics}");
    assert_eq!(server.get("/api/help/examine").1, server.get("/api/help/look").1);
}

#[test]
fn init_overwrites_nothing() {
    let site = Site::new();
    site.write(".vscode/settings.json", "mine");
    site.write("schemas/rooms.json", "mine");
    let snapshot = |files: &[_]| files.iter().map(|file| fs::read(file).unwrap()).collect::<Vec<_>>();
    let (files, world) = (files_under(&site.path("")), files_under(&site.path("data")));
    let before = snapshot(&files);
    assert!(site.run(&["init", "."]).success().contains("Kept the existing ./config.yaml"));
    assert_eq!(snapshot(&files), before);
    assert_eq!(files_under(&site.path("data")), world);
}

#[test]
fn check_fails_on_errors_and_not_on_warnings() {
    let site = Site::new();
    site.write("data/rooms/9.yaml", "name: Island\ndescription: Nothing leads here.\n");
    assert!(site.run(&["check"]).success().contains("0 errors, 1 warning."));

    site.edit("data/rooms/3.yaml", "[rat]", "[rta]");
    let text = site.run(&["check"]);
    assert_eq!(text.code, Some(1));
    assert!(text.stdout.contains("rooms/3.yaml:4:8") && text.stdout.contains("`rat`"), "{text:?}");
    assert!(!text.stdout.contains('\x1b') && text.stderr.is_empty(), "{text:?}");

    let json = site.run(&["check", "--format", "json", "--data", "data"]);
    assert_eq!(json.code, Some(1));
    let report: Value = serde_json::from_str(&json.stdout).unwrap();
    assert_eq!((&report["errors"], &report["warnings"]), (&json!(1), &json!(1)));
    let first = &report["diagnostics"][0];
    assert_eq!((&first["file"], &first["line"]), (&json!("rooms/3.yaml"), &json!(4)));
}

#[test]
fn a_missing_data_folder_is_an_error_and_is_not_made() {
    let site = Site::empty();
    for args in [&["check"][..], &["upgrade"], &["admin", "unban", "ada"]] {
        site.run(args).fails_with("there is no data folder");
    }
    assert!(!site.path("data").exists());
}

/// Makes a fresh install look like one from an earlier release that shipped `text` at `path`.
fn pretend_shipped(site: &Site, path: &str, text: &str) {
    let mut manifest = json_file(site, "data/.installed.json");
    manifest["files"][path] = crc32fast::hash(text.as_bytes()).into();
    site.write("data/.installed.json", &manifest.to_string());
    site.write(&format!("data/{path}"), text);
}

#[test]
fn upgrade_takes_new_content_and_keeps_edits_and_saves() {
    let site = Site::empty();
    site.run(&["init", ".", "--minimal"]).success();
    site.configure("");
    let shipped = ["data/rooms/2.yaml", "data/rooms/3.yaml"].map(|name| site.read(name));
    pretend_shipped(&site, "rooms/2.yaml", &shipped[0].replace("Service", "Old"));
    pretend_shipped(&site, "rooms/3.yaml", &shipped[1].replace("Stores", "Old Stores"));
    pretend_shipped(&site, "items/retired.yaml", "name: retired\n");
    site.edit("data/rooms/3.yaml", "Old Stores", "My Stores");
    site.edit("data/rooms/1.yaml", "Landing Bay", "My Bay");
    let server = site.start();
    server.create("Ada").ask("east", "Old Corridor");
    assert!(server.stop().contains("`thoi upgrade`"));

    assert!(site.run(&["upgrade", "--dry-run"]).success().contains("update   rooms/2.yaml"));
    assert!(site.read("data/rooms/2.yaml").contains("Old Corridor"));
    assert!(site.run(&["upgrade"]).success().contains("conflict rooms/3.yaml"));
    assert_eq!(site.read("data/rooms/3.yaml.new"), shipped[1]);
    assert!(!site.path("data/items/retired.yaml").exists());
    assert!(site.run(&["upgrade"]).success().contains("up to date"));
    site.run(&["check"]).success();

    let server = site.start();
    let mut ada = server.connect("Ada");
    assert!(ada.transcript().contains("Service Corridor"));
    ada.ask("north", "My Stores");
    ada.send("south");
    ada.ask("west", "My Bay");
    assert!(!server.stop().contains("`thoi upgrade`"));
}

#[test]
fn upgrade_leaves_a_world_that_it_did_not_install() {
    Site::new().run(&["upgrade"]).fails_with("did not install");
}
