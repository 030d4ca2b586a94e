//! GMCP and MSDP.

use serde_json::Value;

use super::*;

fn agreed(option: u8) -> Session {
    let mut session = Session::telnet();
    session.answer(verb(DO, option));
    assert!(session.peer.client.wants_data);
    session.events();
    session
}

fn asked(name: &str, body: Value) -> SessionEvent {
    SessionEvent::Data { name: name.into(), body }
}

fn delivered(session: &mut Session) -> Vec<&'static str> {
    let names = ["Char.Vitals", "Char.Items.List", "Chart.Info", "Room.Info"];
    let is_sent = |name: &&'static str| session.send(&[data(name, json!({}))]) == sub(201, format!("{name} {{}}"));
    names.into_iter().filter(is_sent).collect()
}

#[test]
fn gmcp_goes_only_to_subscribers_whatever_their_case() {
    assert_eq!(delivered(&mut Session::telnet()), [""; 0]);
    let mut session = agreed(201);
    for (message, expected) in [
        (r#"core.supports.ADD ["room 1"]"#, &["Room.Info"][..]),
        (r#"Core.Supports.Add ["CHAR 1"]"#, &["Char.Vitals", "Char.Items.List", "Room.Info"]),
        (r#"Core.Supports.Remove ["Char.Items", "Room"]"#, &["Char.Vitals"]),
        (r#"Core.Supports.Set ["Room 1", 7, ""]"#, &["Room.Info"]),
        (r#"Core.Supports.Set ["Char 1""#, &["Room.Info"]),
        ("char.items.inv", &["Char.Items.List", "Room.Info"]),
    ] {
        assert_eq!(delivered(session.receive(sub(201, message))), expected, "{message}");
    }
    session.answer(verb(DONT, 201));
    assert!(delivered(&mut session).is_empty() && !session.peer.client.wants_data);
}

#[test]
fn a_new_subscription_asks_the_game_for_current_values() {
    let (mut session, add) = (agreed(201), sub(201, r#"Core.Supports.Add ["Char 1"]"#));
    assert_eq!(session.receive(&add).receive(&add).events(), [asked("Core.Refresh", Value::Null)]);
}

#[test]
fn a_ping_is_answered_and_a_login_is_passed_up() {
    let mut session = agreed(201);
    assert_eq!(session.answer(sub(201, "CORE.PING 120")), sub(201, "Core.Ping"));
    session.receive(sub(201, r#"char.login.credentials {"account": "Ada"}"#));
    assert_eq!(session.events(), [asked("Char.Login.Credentials", json!({"account": "Ada"}))]);
    assert_eq!(session.send(&[data("Char.Login.Result", json!(1))]), sub(201, "Char.Login.Result 1"));
}

#[test]
fn msdp_reports_changes_to_the_variables_asked_for() {
    let mut session = agreed(69);
    let vitals = |hp: u32| [data("Char.Vitals", json!({"hp": hp, "maxhp": 10}))];
    assert_eq!(session.send(&vitals(10)), b"");
    assert_eq!(session.answer(sub(69, "\x01REPORT\x02HEALTH\x02NOTHING")), sub(69, "\x01HEALTH\x0210"));
    assert_eq!(session.send(&vitals(10)), b"");
    assert_eq!(session.send(&vitals(7)), sub(69, "\x01HEALTH\x027"));
    assert_eq!(
        session.answer(sub(69, "\x01LIST\x02REPORTED_VARIABLES")),
        sub(69, "\x01REPORTED_VARIABLES\x02\x05\x02HEALTH\x06")
    );
    assert_eq!(session.receive(sub(69, "\x01UNREPORT\x02HEALTH")).send(&vitals(6)), b"");
    assert_eq!(session.answer(sub(69, "\x01send\x02health_max")), sub(69, "\x01HEALTH_MAX\x0210"));
}

#[test]
fn msdp_builds_tables_and_lists_from_the_same_messages() {
    let mut session = agreed(69);
    let item = |name, id: &str| data(name, json!({"location": "inv", "item": {"id": id}}));
    session.send(&[
        data("Room.Info", json!({"exits": {"n": 9}})),
        data("Char.Skills", json!({"a": 1, "b": 1})),
        data("Char.Skills", json!({"b": 2})),
        data("Char.Items.List", json!({"location": "inv", "items": [{"id": "1"}]})),
        data("Char.Items.List", json!({"location": "room", "items": []})),
        item("Char.Items.Add", "2"),
        item("Char.Items.Remove", "1"),
    ]);
    for (name, value) in [
        ("ROOM_EXITS", "\x03\x01n\x029\x04"),
        ("SKILLS", "\x03\x01a\x021\x01b\x022\x04"),
        ("INVENTORY", "\x05\x02\x03\x01id\x022\x04\x06"),
    ] {
        assert_eq!(session.answer(sub(69, format!("\x01SEND\x02{name}"))), sub(69, format!("\x01{name}\x02{value}")));
    }
}

#[test]
fn one_msdp_message_draws_each_answer_once() {
    let mut session = agreed(69);
    for (command, word) in [("LIST", "REPORTABLE_VARIABLES"), ("SEND", "HEALTH")] {
        let mut ask = |times| session.answer(sub(69, format!("\x01{command}{}", format!("\x02{word}").repeat(times))));
        assert_eq!(ask(500).len(), ask(1).len());
    }
}
