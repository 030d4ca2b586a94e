//! Arbitrary telnet streams, split anywhere.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::protocol::fuzzing::{LINE_BYTES, MESSAGE_BYTES, hear};

/// Well-formed pieces among stray bytes, so that the stream reaches every state.
fn stream() -> impl Strategy<Value = Vec<u8>> {
    let option = prop::sample::select(vec![1, 3, 6, 24, 25, 31, 42, 69, 70, 86, 201, 255]);
    let fragments: [&[u8]; 13] = [
        b"\r\n",
        b"\r\0",
        b"\n",
        b"\xff",
        b"\xff\xfa",
        b"\xff\xf0",
        b"\x1b[",
        b"\x1b]",
        b"\xc2",
        b"\x9b",
        b"\x7f",
        "é漢".as_bytes(),
        b"\x17",
    ];
    let messages = vec![
        sub(24, "\0MTTS 77"),
        sub(31, [0, 255, 255, 0, 24]),
        sub(69, "\x01REPORT\x02HEALTH\x01LIST\x02LISTS"),
        sub(201, r#"Core.Supports.Add ["Char 1"]"#),
        sub(201, "Core.Ping"),
    ];
    let piece = prop_oneof![
        prop::sample::select(fragments.map(Vec::from).to_vec()),
        prop::sample::select(messages),
        "[ -~]{0,30}\n?".prop_map(String::into_bytes),
        prop::collection::vec(any::<u8>(), 0..4),
        (WILL..=DONT, option.clone()).prop_map(|(will, option)| verb(will, option)),
        (option, prop::collection::vec(any::<u8>(), 0..60)).prop_map(|(option, payload)| sub(option, payload)),
    ];
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_chunking_gives_the_same_events_and_replies(stream in stream(), size in 2..50_usize) {
        let whole = hear([&stream[..]]);
        prop_assert_eq!(&hear(stream.chunks(1)), &whole);
        prop_assert_eq!(&hear(stream.chunks(size)), &whole);
    }

    #[test]
    fn no_line_is_long_or_holds_a_control_character(stream in stream()) {
        for event in hear([&stream[..]]).0 {
            if let SessionEvent::Line(line) = event {
                prop_assert!(line.len() <= LINE_BYTES && !line.contains(char::is_control), "{line:?}");
            }
        }
    }

    #[test]
    fn the_input_held_never_passes_the_limits(stream in stream()) {
        let Session { mut peer, mut shared, mut events, .. } = Session::telnet();
        (shared.limits.line_bytes, shared.limits.message_bytes) = (LINE_BYTES, MESSAGE_BYTES);
        let mut telnet = Telnet::default();
        for byte in stream.into_iter().chain([b'x'; 200]) {
            telnet.receive(&[byte], &mut Exchange::new(&mut peer, &shared, &mut events));
            prop_assert!(telnet.held_bytes() <= LINE_BYTES + MESSAGE_BYTES);
        }
    }
}
