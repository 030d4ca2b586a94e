//! Telnet negotiation.

use std::io::Write;

use flate2::write::ZlibDecoder;
use thoi_ports::ColorSupport;

use super::*;

#[test]
fn the_greeting_offers_every_option_but_sga() {
    let Session { mut protocol, mut peer, shared, mut events } = Session::telnet();
    protocol.greet(&mut Exchange::new(&mut peer, &shared, &mut events));
    let offers = [(DO, 24), (DO, 31), (WILL, 25), (WILL, 42), (WILL, 69), (WILL, 70), (WILL, 86), (WILL, 201)];
    assert_eq!(peer.replies, offers.map(|(will, option)| verb(will, option)).concat());
}

#[test]
fn only_a_change_of_state_is_answered_and_the_unknown_is_refused() {
    let mut session = Session::telnet();
    for (heard, option, answer) in [
        (DO, 25, None),
        (DO, 25, None),
        (DONT, 25, Some(WONT)),
        (DONT, 25, None),
        (DO, 25, Some(WILL)),
        (WONT, 31, None),
        (WILL, 31, Some(DO)),
        (DO, 3, Some(WONT)),
        (WILL, 3, Some(DONT)),
        (DO, 24, Some(WONT)),
        (DONT, 99, None),
        (WONT, 99, None),
    ] {
        let expected = answer.map(|answer| verb(answer, option)).unwrap_or_default();
        assert_eq!(session.answer(verb(heard, option)), expected, "{heard} {option}");
    }
}

#[test]
fn a_prompt_ends_in_eor_if_agreed_and_otherwise_in_ga() {
    let mut session = Session::telnet();
    assert!(session.send(&[prompt("> ")]).ends_with(b"> \xff\xf9"));
    assert!(session.receive(verb(DO, 25)).send(&[prompt("> ")]).ends_with(b"> \xff\xef"));
}

#[test]
fn echo_is_taken_only_for_passwords_and_always_given_back() {
    let mut session = Session::telnet();
    assert_eq!(session.answer(verb(DO, 1)), verb(WONT, 1));
    assert_eq!(session.send(&[Frame::HideInput(true)]), verb(WILL, 1));
    assert_eq!(session.receive(verb(DO, 1)).send(&[Frame::HideInput(true)]), b"");
    assert_eq!(session.send(&[Frame::HideInput(false)]), verb(WONT, 1));
    assert_eq!(session.answer(verb(DONT, 1)), b"");
    assert_eq!(session.send(&[Frame::HideInput(true), Frame::Close]), [verb(WILL, 1), verb(WONT, 1)].concat());
}

#[test]
fn every_timing_mark_is_answered() {
    let ctrl_c = b"\xff\xf4\xff\xfd\x06".repeat(3);
    assert_eq!(Session::telnet().answer(ctrl_c), verb(WILL, 6).repeat(3));
}

#[test]
fn window_sizes_are_unescaped_and_kept_believable() {
    let mut session = Session::telnet();
    for (payload, size) in [
        (&[0, 80, 0, 24][..], (Some(80), Some(24))),
        (&[0, 255, 255, 0, 40], (Some(255), Some(40))),
        (&[0, 80], (Some(255), Some(40))),
        (&[0, 0, 0, 0], (None, None)),
        (&[255, 255, 255, 255, 0, 1], (Some(500), Some(5))),
        (&[0, 1, 0, 240], (Some(20), Some(240))),
    ] {
        let client = &session.receive(sub(31, payload)).peer.client;
        assert_eq!((client.columns, client.rows), size, "{payload:?}");
    }
    assert_eq!(session.events().len(), 5);
}

/// How many times the server asked, and what it concluded.
fn introduce(names: &[&str]) -> (usize, Client) {
    let mut session = Session::telnet();
    let (mut question, mut asked) = (session.answer(verb(WILL, 24)), 0);
    while question == sub(24, [1]) {
        question = session.answer(sub(24, format!("\0{}", names[asked.min(names.len() - 1)])));
        asked += 1;
    }
    (asked, session.peer.client)
}

#[test]
fn the_terminal_type_is_asked_up_to_three_times_and_not_after_a_repeat() {
    for (names, asked, color) in [
        (&["xterm-256color"][..], 2, Some(ColorSupport::Ansi256)),
        (&["ANSI"], 2, Some(ColorSupport::Ansi16)),
        (&["dumb"], 2, Some(ColorSupport::None)),
        (&["a", "b", "c", "d"], 3, None),
        (&["MUDLET", "XTERM", "MTTS 1"], 3, Some(ColorSupport::Ansi16)),
        (&["a", "b", "MTTS 9"], 3, Some(ColorSupport::Ansi256)),
        (&["a", "b", "MTTS 256"], 3, Some(ColorSupport::Ansi256)),
        (&["a", "b", "MTTS 0"], 3, Some(ColorSupport::None)),
    ] {
        let (times, client) = introduce(names);
        assert_eq!((times, client.color), (asked, color), "{names:?}");
    }
    let (_, client) = introduce(&["TINTIN++", "XTERM", "MTTS 68"]);
    assert!(client.screen_reader && client.utf8 == Some(true));
}

#[test]
fn a_refused_charset_does_not_mean_ascii() {
    let mut session = Session::telnet();
    session.answer(verb(DONT, 42));
    assert_eq!(session.answer(verb(DO, 42)), [verb(WILL, 42), sub(42, "\x01;UTF-8")].concat());
    assert_eq!(session.receive(sub(42, [3])).answer(sub(42, "\x01 LATIN1")), sub(42, [3]));
    assert_eq!(session.peer.client.utf8, None);
    assert_eq!(session.answer(sub(42, "\x01 LATIN1 utf-8")), sub(42, "\x02UTF-8"));
    assert_eq!(Session::telnet().receive(sub(42, "\x02UTF-8")).peer.client.utf8, Some(true));
}

#[test]
fn mssp_gives_the_name_the_players_and_the_start_time() {
    let mut session = Session::telnet();
    (session.shared.players, session.shared.started_unix) = (12, 1_800_000_000);
    let fields = b"\xff\xfa\x46\x01NAME\x02The House of Icarus\x01PLAYERS\x0212\x01UPTIME\x021800000000\x01";
    let status = session.answer(verb(DO, 70));
    assert!(status.starts_with(fields) && status.ends_with(b"\xff\xf0"), "{}", status.escape_ascii());
}

#[test]
fn mccp2_is_one_stream_that_is_flushed_at_each_write_and_can_be_ended() {
    let (mut session, mut inflated) = (Session::telnet(), ZlibDecoder::new(Vec::new()));
    let mut inflate = |bytes: &[u8]| {
        inflated.write_all(bytes).and_then(|()| inflated.flush()).unwrap();
        std::mem::take(inflated.get_mut())
    };
    let first = session.receive([verb(DO, 99), verb(DO, 86)].concat()).send(&[text("one\r\n")]);
    assert_eq!(inflate(first.strip_prefix(&[verb(WONT, 99), sub(86, "")].concat()[..]).unwrap()), b"one\r\n");
    assert_eq!(inflate(&session.answer(verb(DO, 99))), verb(WONT, 99));
    assert_eq!(session.send(&[]), b"");
    let long = "The dust is everywhere. ".repeat(10_000);
    assert_eq!(inflate(&session.send(&[text(&long)])), long.as_bytes());
    assert_eq!(session.shared.compressed_links(), 1);

    assert_eq!(inflate(&session.answer(verb(DONT, 86))), verb(WONT, 86));
    assert_eq!(session.send(&[text("plain")]), b"plain");
    assert_eq!(session.shared.compressed_links(), 0);
}

#[test]
fn compression_is_refused_beyond_its_limit() {
    let mut session = Session::telnet();
    session.shared.limits.compressed_links = 0;
    assert_eq!(session.receive(verb(DO, 86)).send(&[text("plain")]), b"\xff\xfc\x56plain");
}
