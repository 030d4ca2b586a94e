//! The line editing that an SSH pty needs.

use tokio::sync::watch;

use super::*;

fn shell(has_pty: bool) -> Session {
    let (_, size) = watch::channel(WindowSize { columns: 40, rows: 24 });
    let mut session = Session::new(Transport::Ssh, Terminal::new(has_pty, size));
    session.receive("").send(&[prompt("> ")]);
    assert_eq!(session.events().len(), 1);
    session
}

#[test]
fn a_pty_echoes_and_rubs_out_by_cells() {
    let mut session = shell(true);
    assert_eq!(session.answer("a漢"), "a漢".as_bytes());
    assert_eq!(session.answer("\x7f"), b"\x08 \x08\x08 \x08");
    assert_eq!(session.answer("b\r"), b"b\r\n");
    assert_eq!(session.events(), [line("ab")]);
    assert_eq!(shell(false).answer("ab\n"), b"");
}

#[test]
fn output_goes_above_a_half_typed_line() {
    let mut session = shell(true);
    session.answer("lo");
    assert_eq!(session.send(&[text("Hi\r\n")]), b"\r\x1b[JHi\r\n> lo");
    session.answer("x".repeat(40));
    assert!(session.send(&[text("Hi\r\n")]).starts_with(b"\x1b[1A\r\x1b[JHi"));
}

#[test]
fn passwords_are_neither_echoed_nor_recalled() {
    let mut session = shell(true);
    session.answer("look\rCONNECT Ada secret\r");
    session.send(&[Frame::HideInput(true)]);
    assert_eq!(session.answer("secret\r"), b"\r\n");
    session.send(&[Frame::HideInput(false)]);
    assert_eq!(session.answer("\x1b[A"), b"look");
}

#[test]
fn ctrl_d_on_an_empty_line_hangs_up() {
    assert_eq!(shell(true).receive("x\x04").peer.frames, []);
    assert_eq!(shell(true).receive("\x04").peer.frames, [Frame::Close]);
}
