//! Awkward input, from a real socket to another player's screen.

use std::io::Write;
use std::net::TcpStream;

use thoi_game::{assert_has, assert_lacks};

use crate::support::{PASSWORD, Site};

#[test]
fn bytes_sent_one_at_a_time_with_backspaces_and_every_line_ending_are_understood() {
    let site = Site::new();
    let server = site.start();
    let mut bob = server.create("Bob");
    let mut socket = TcpStream::connect(server.address("telnet")).unwrap();
    socket.set_nodelay(true).unwrap();
    let window_size = b"\xff\xfb\x1f\xff\xfa\x1f\x00\x50\x00\x18\xff\xf0";
    let lines = format!("create Ada {PASSWORD}\r\nsx\x7fay café\r\0say oné\x08e\n");
    for byte in window_size.iter().copied().chain(lines.bytes()) {
        socket.write_all(&[byte]).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    bob.expect("\"café\"");
    bob.expect("\"one\"");
}

#[test]
fn markup_stays_text_escapes_are_removed_and_alias_loops_end() {
    let site = Site::new();
    let server = site.start();
    let (mut ada, mut bob) = (server.create("Ada"), server.web().enter("create", "Bob", PASSWORD));
    ada.view("alias za za;za\nalias zb zc\nalias zc zb\nza\nzb");
    for (voice, reading) in [("desc", "look ada"), ("mail bob", "mail read"), ("say", "")] {
        ada.view(&format!("{voice} {{C4}}x{{/}} <b>\x1b[2J{voice}"));
        bob.view(reading);
        assert_has!(bob.transcript(), &format!("{{C4}}x{{/}} <b>{voice}"));
    }
    assert_lacks!(bob.transcript(), "\x1b", "[2J");
}
