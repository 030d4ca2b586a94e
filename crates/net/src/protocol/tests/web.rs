//! The web client's messages.

use super::*;

const TEXT: u8 = 0x81;

/// A short client frame, masked with zeros.
fn frame(opcode: u8, payload: &str) -> Vec<u8> {
    [&[opcode, 0x80 | payload.len() as u8, 0, 0, 0, 0], payload.as_bytes()].concat()
}

fn web() -> Session {
    Session::new(Transport::WebSocket, Web::new(100))
}

#[test]
fn requests_become_events_however_they_are_split() {
    let input = [
        frame(0x01, r#"{"line": "say é"#),
        frame(0x80, r#"\u001b[2J!\nlook"}"#),
        frame(TEXT, "{\"size\": [90, 0]}\n{\"data\": \"Session.Resume\", \"body\": 1}"),
    ]
    .concat();
    for size in 1..=input.len() {
        let mut session = web();
        for chunk in input.chunks(size) {
            session.receive(chunk);
        }
        let resume = SessionEvent::Data { name: "Session.Resume".into(), body: json!(1) };
        let resized = SessionEvent::Changed(session.peer.client.clone());
        assert_eq!(session.events(), [line("say é!"), line("look"), resized, resume]);
        assert_eq!(session.peer.client.columns, Some(90));
    }
}

#[test]
fn nonsense_draws_a_hint_and_pings_are_answered() {
    let mut session = web();
    for input in [frame(TEXT, "look"), frame(TEXT, "{}"), frame(0x82, "look")] {
        assert!(String::from_utf8_lossy(&session.answer(input)).contains("not understood"));
    }
    assert_eq!(session.answer(frame(0x89, "hi")), b"\x8a\x02hi");
    assert!(
        session.answer(frame(TEXT, r#"{"data":"core.ping"}"#)).ends_with(b"{\"data\":\"Core.Ping\",\"body\":null}\n")
    );
    assert_eq!(session.events(), []);
}

#[test]
fn a_bad_request_loses_none_of_the_others_in_its_message() {
    assert_eq!(web().receive(frame(TEXT, "oops\n{\"line\": \"look\"}")).events(), [line("look")]);
}

#[test]
fn an_oversized_message_closes_the_link_with_its_reason() {
    let reply = web().answer(frame(TEXT, &"x".repeat(101)));
    assert!(String::from_utf8_lossy(&reply).contains("was refused") && reply.ends_with(b"\x88\x02\x03\xf1"));
}

#[test]
fn a_close_from_the_client_is_answered_and_ends_the_session() {
    let mut session = web();
    assert_eq!(session.receive(frame(0x88, "")).peer.frames, [Frame::Close]);
    assert_eq!(session.send(&[]), b"\x88\x00");
}
