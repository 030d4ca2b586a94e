use serde_json::{Value, json};

use super::*;

fn settings(text: &str) -> Value {
    let config = Config::parse("config.yaml", text).unwrap_or_else(|error| panic!("{error}"));
    serde_json::to_value(config).unwrap()
}

fn refusal(text: &str) -> String {
    let error = Config::parse("config.yaml", text).err();
    error.unwrap_or_else(|| panic!("{text} was accepted")).to_string()
}

#[test]
fn the_commented_file_and_an_empty_one_both_give_the_defaults() {
    let defaults = serde_json::to_value(Config::default()).unwrap();
    for text in [&commented_defaults(), "", "# nothing yet\n", "{}"] {
        assert_eq!(settings(text), defaults);
    }
}

#[test]
fn the_commented_file_holds_and_explains_every_key() {
    fn check(schema: &Value, written: &Value, at: &str) {
        for (key, schema) in schema["properties"].as_object().into_iter().flatten() {
            assert!(written.get(key).is_some(), "{at}{key} is missing");
            assert!(schema["description"].is_string(), "{at}{key} needs a doc comment");
            if key != "colors" {
                check(schema, &written[key], &format!("{at}{key}."));
            }
        }
    }
    check(&schema(), &settings(&commented_defaults()), "");
}

#[test]
fn the_defaults_are_the_documented_ones() {
    let defaults = settings("");
    for (key, value) in [
        ("/data_dir", json!("data")),
        ("/tick_ms", json!(600)),
        ("/seed", json!(null)),
        ("/telnet/listen", json!("127.0.0.1:4000")),
        ("/http/listen", json!("127.0.0.1:8080")),
        ("/https/listen", json!(null)),
        ("/display/max_width", json!(70)),
        ("/startup_validation/root_rooms", json!([1])),
        ("/game_constants/start_room", json!(1)),
        ("/game_constants/respawn_room", json!(1)),
        ("/game_constants/move_ticks", json!(2.5)),
        ("/security/password_hash", json!({"memory_kib": 19456, "iterations": 2})),
    ] {
        assert_eq!(defaults.pointer(key), Some(&value), "{key}");
    }
}

#[test]
fn a_partial_section_keeps_its_other_defaults() {
    let config = settings(
        "\u{feff}security: {password_hash: {iterations: 3}}\r\nhttp: {listen: null}\r\ndisplay: {maxWidth: 60}\r\n",
    );
    assert_eq!(config["security"]["password_hash"]["memory_kib"], 19456);
    assert_eq!(config["http"]["listen"], Value::Null);
    assert_eq!(config["display"]["max_width"], 60);
}

#[test]
fn an_unknown_key_is_located_and_the_nearest_suggested() {
    let message = refusal("seed: 1\ntelnet: {lisen: null}\n");
    assert!(message.contains("config.yaml:2") && message.contains("`listen`"), "{message}");
    assert!(refusal("tickms: 600").contains("`tick_ms`"));
}

#[test]
fn impossible_values_are_refused_together() {
    let message = refusal("tick_ms: 49\nsecurity: {password_hash: {iterations: 0}}");
    assert!(message.contains("`tick_ms` is 49, but must be at least 50"), "{message}");
    assert!(message.contains("`security.password_hash.iterations` is 0"), "{message}");
    assert_eq!(settings("tick_ms: 50")["tick_ms"], 50);
    for text in [
        "tick_ms: -1",
        "tick_ms: fast",
        "telnet: {listen: 127.0.0.1}",
        "backups: {every_hours: 0}",
        "backups: {every_hours: .nan}",
        "backups: {every_hours: .inf}",
        "backups: {keep: 0}",
        "display: {max_width: 0}",
        "game_constants: {move_ticks: -1}",
        "network_limits: {line_bytes: 0}",
    ] {
        assert!(refusal(text).contains("config.yaml"));
    }
}

#[test]
fn relative_paths_start_at_the_config_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("live.yaml");
    std::fs::write(&file, "data_dir: ./world\nhttps: {cert: tls/cert.pem, key: /etc/key.pem}").unwrap();
    let config = Config::load(Some(&file), None).unwrap();
    assert_eq!(config.data_dir, folder.path().join("world"));
    assert_eq!(config.backups.dir, folder.path().join("backups"));
    assert_eq!(config.https.cert, Some(folder.path().join("tls/cert.pem")));
    assert_eq!(config.https.key, Some("/etc/key.pem".into()));
}
