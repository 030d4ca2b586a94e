//! Any bytes from a telnet client give clean lines, wherever the packets are split.
#![no_main]

use thoi_net::fuzzing::{LINE_BYTES, hear};
use thoi_ports::SessionEvent;

libfuzzer_sys::fuzz_target!(|stream: &[u8]| {
    let whole = hear([stream]);
    assert_eq!(hear(stream.chunks(1)), whole);
    for event in whole.0 {
        if let SessionEvent::Line(line) = event {
            assert!(line.len() <= LINE_BYTES && !line.contains(char::is_control), "{line:?}");
        }
    }
});
