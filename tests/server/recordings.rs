//! `record` and `thoi replay`.

use std::os::unix::fs::PermissionsExt;

use crate::support::{PASSWORD, Site, TOOK, eventually, files_under};

#[test]
fn a_recording_replays_anywhere_and_a_changed_one_does_not() {
    let site = Site::new();
    let server = site.start();
    let mut ada = server.create("Ada");
    site.grant("ada", "admin");
    ada.ask("get pickaxe", TOOK);
    ada.ask("record", "Recording to");
    let mut bob = server.web().sign_up("Bob");
    bob.ask("east", "Test Alley");
    bob.ask("attack rat", "dead");
    site.edit("data/items/wire.yaml", "wire", "frayed wire");
    eventually("the edit has loaded", || ada.view("look").contains("frayed"));
    ada.ask("west\nmine copper", "copper ore");
    let new_password = site.run(&["admin", "reset-password", "bob"]).success();
    ada.ask("record stop", "The recording is complete");
    server.stop();

    let [file] = &files_under(&site.path("data/players/recordings"))[..] else { panic!("not one recording") };
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let recording = std::fs::read_to_string(file).unwrap();
    for secret in [PASSWORD, "$argon2", new_password.split_whitespace().last().unwrap()] {
        assert!(!recording.contains(secret), "{secret}");
    }

    let elsewhere = Site::empty();
    let replay = |recording: &str| {
        elsewhere.write("play.jsonl", recording);
        elsewhere.run(&["replay", "play.jsonl", "--transcript"])
    };
    let whole = replay(&recording).success();
    assert!(whole.contains("frayed wire") && whole.contains("to the same state") && !whole.contains("breaks off"));
    assert!(replay(&recording[..recording.len() - 20]).success().contains("breaks off"));
    replay(&recording.replace("mine copper", "look")).fails_with("the replay differs at line");
    replay("name: Ada\n").fails_with("line 1 is not part of a recording");
}
