//! From typing to lines.

use super::*;

#[test]
fn typing_becomes_clean_lines() {
    for (typed, lines) in [
        (&b"a\r\nb\r\0c\nd\r\r\n"[..], &["a", "b", "c", "d", ""][..]),
        (b"lx\x7fook\r\0", &["look"]),
        (b"\x08\x08caf\xc3\xa9\x08e\n", &["cafe"]),
        (b"lx\xff\xf7ook\nno\xff\xf8yes\n", &["look", "yes"]),
        (b"say one two\x17three\nno\x15a\tb\n", &["say one three", "a b"]),
        (b"a\x1b[2Jb\x1b[38;5;1mc\x1bOAd\x1b(Be\x1bcf\n", &["abcdef"]),
        (b"a\x1b]0;title\x07b\x1bPq\x1b\\c\n", &["abc"]),
        (b"a\xc2\x9b2Jb\x07\x01\n", &["ab"]),
        (b"a\x1b]never ends\nb\n", &["a", "b"]),
        (b"a\xff\xffb\xff\xf1c\n", &["a\u{fffd}bc"]),
        (b"half\xff\xf4look\n", &["look"]),
    ] {
        let expected: Vec<_> = lines.iter().copied().map(line).collect();
        assert_eq!(Session::telnet().receive(typed).events(), expected, "{}", typed.escape_ascii());
    }
}

#[test]
fn a_long_line_is_refused_whole_and_once() {
    let (mut session, longest) = (Session::telnet(), "x".repeat(1024));
    session.receive(format!("{longest}\r\n{longest}y")).receive("z".repeat(100_000)).receive("quit\r\nlook\r\n");
    assert_eq!(session.events(), [line(&longest), SessionEvent::LineTooLong(1024), line("look")]);
}

#[test]
fn a_long_subnegotiation_is_dropped_with_a_notice() {
    let mut session = Session::telnet();
    session.receive(verb(DO, 201)).send(&[]);
    let hello = |bytes: usize| sub(201, format!("Core.Hello \"{}\"", "x".repeat(bytes)));
    session.events();
    assert_eq!(session.receive(hello(8000)).events().len(), 1);
    let notice = session.answer([hello(100_000), b"look\n".into()].concat());
    assert_eq!(notice, b"Your client sent a message of over 16384 bytes, which was refused.\r\n");
    assert_eq!(session.events(), [line("look")]);
}

#[test]
fn output_starts_below_a_prompt_unless_the_client_has_echoed_a_line() {
    let mut session = Session::telnet();
    assert_eq!(session.send(&[prompt("> "), text("Hi\r\n"), prompt("> ")]), b"> \xff\xf9\r\nHi\r\n> \xff\xf9");
    assert_eq!(session.receive("look\n").send(&[text("Hut\r\n")]), b"Hut\r\n");
    session.send(&[Frame::HideInput(true), prompt("Password: ")]);
    assert_eq!(session.receive("secret\n").send(&[text("No.\r\n")]), b"\r\nNo.\r\n");
}
