//! `thoi audit` and `thoi map`.

use serde_json::Value;

use crate::support::Site;

#[test]
fn the_built_in_world_passes_its_audit() {
    let site = Site::empty();
    site.run(&["init", "."]).success();
    let report: Value = serde_json::from_str(&site.run(&["audit", "--format", "json"]).success()).unwrap();
    assert_eq!(report["gaps"], Value::Array(Vec::new()));
    for skill in report["skills"].as_array().unwrap() {
        assert!(skill["hours_to_99"].is_number(), "{skill}");
    }
}

#[test]
fn an_audit_fails_on_gaps_and_refuses_a_broken_world() {
    let site = Site::new();
    let ran = site.run(&["audit"]);
    assert_eq!(ran.code, Some(1));
    assert!(ran.stdout.contains("gap[level-gap]: Fishing can't be trained past level 1"), "{ran:?}");

    site.write("data/rooms/9.yaml", "name: [");
    site.run(&["audit"]).fails_with("run `thoi check`");
}

#[test]
fn the_map_draws_every_room_and_link_and_keeps_names_as_text() {
    let site = Site::empty();
    site.write("data/rooms/1.yaml", "name: <b> & co\nmap_symbol: <\ncolor: C4\nexits: {east: 2, up: 4}");
    site.write("data/rooms/2.yaml", "name: Hall\nexits: {west: {room: 1, condition: {min_credits: 5}}, south: 3}");
    site.write("data/rooms/3.yaml", "name: Pit");
    site.write("data/rooms/4.yaml", "name: Loft");
    let svg = site.run(&["map"]).success();
    let counts = ["<title>", "<line ", r#"class="locked""#, r#"class="one-way""#].map(|mark| svg.matches(mark).count());
    assert_eq!(counts, [4, 2, 1, 1], "{svg}");
    assert!(svg.contains("<title>1: &lt;b&gt; &amp; co; up to 4</title>") && svg.contains("#ff0000"), "{svg}");
    assert!(!svg.contains("<b>") && svg.contains("Loft (4)"), "{svg}");
}
