//! Clients that flood, stall or vanish.

use std::io::BufReader;

use socket2::SockRef;

use super::*;

#[test]
fn a_full_server_says_so_until_someone_leaves() {
    let echo = Echo::start(|config| config.limits.connections = 1);
    let first = echo.telnet();
    assert!(rest(echo.connect(Service::Telnet)).contains("The server is full"));
    assert_eq!(upgrade(echo.connect(Service::Http), &[]).err(), Some(503));
    drop(first);
    echo.wait_until(|stats| stats.connections == 0 && stats.refused == 2);
    echo.telnet();
}

#[test]
fn an_oversized_line_is_refused_and_the_link_carries_on() {
    let echo = Echo::start(|_| {});
    let line = format!("{}\r\nlook", "x".repeat(300_000));
    assert_eq!(ask(&mut echo.telnet(), &line, "heard look\n"), "over 1024\nheard look\n");
}

#[test]
fn a_flood_waits_in_its_own_socket_while_others_play() {
    let echo = Echo::start(|config| config.limits.input_bytes_per_second = 4096);
    let mut flooder = echo.telnet();
    flooder.write_all(format!("{}last\n", "n\n".repeat(10_000)).as_bytes()).unwrap();
    read_until(&mut flooder, "heard n\n");
    ask(&mut echo.telnet(), "look", "heard look\n");
    flooder.set_nonblocking(true).unwrap();
    let mut answered = Vec::new();
    flooder.read_to_end(&mut answered).unwrap_err();
    assert!(answered.len() < 2048 * "heard n\n".len());
}

#[test]
fn a_burst_of_lines_arrives_whole_and_in_order() {
    let echo = Echo::start(|config| config.limits.input_bytes_per_second = 1 << 30);
    let lines: Vec<_> = (0..3000).map(|number| number.to_string()).collect();
    let expected = format!("heard {}\n", lines.join("\nheard "));
    assert_eq!(ask(&mut echo.telnet(), &lines.join("\n"), "heard 2999\n"), expected);
}

#[test]
fn a_slow_reader_within_the_limit_gets_everything() {
    let echo = Echo::start(|_| {});
    let mut slow = echo.telnet();
    slow.write_all(b"pour\n").unwrap();
    echo.wait_until(|stats| stats.waiting_bytes > 0);
    slow.write_all(b"quit\n").unwrap();
    assert_eq!(rest(slow).len(), 600_000 + "poured\nbye\n".len());
    echo.wait_until(|stats| stats.connections == 0);
}

#[test]
fn a_reader_that_falls_too_far_behind_is_told_and_dropped() {
    let echo = Echo::start(|config| config.limits.output_bytes = 1000);
    let mut slow = echo.telnet();
    slow.write_all(b"pour\n").unwrap();
    echo.wait_until(|stats| stats.waiting_bytes > 1000);
    slow.write_all(b"pour\n").unwrap();
    echo.wait_until(|stats| stats.sessions == 0);
    let received = rest(BufReader::new(slow));
    assert!(received.len() < 700_000 && received.contains("fell too far behind"));
}

#[test]
fn a_reader_that_takes_nothing_is_dropped() {
    let echo = Echo::start(|config| config.limits.stalled_seconds = 1);
    let mut stalled = echo.telnet();
    stalled.write_all(b"pour\n").unwrap();
    echo.wait_until(|stats| stats.connections == 0 && stats.waiting_bytes == 0);
}

#[test]
fn resets_and_half_closes_leave_nothing_behind() {
    let echo = Echo::start(|_| {});
    for service in [Service::Telnet, Service::Http] {
        for input in [&b""[..], b"half a li", b"\xff\xfd\x56pour\n", b"\xff\xfa\xc9Core", b"GET /ws HTTP/1.1\r\n"] {
            let (mut reset, mut half) = (echo.connect(service), echo.connect(service));
            reset.write_all(input).unwrap();
            SockRef::from(&reset).set_linger(Some(Duration::ZERO)).unwrap();
            half.write_all(input).unwrap();
            half.shutdown(std::net::Shutdown::Write).ok();
        }
    }
    ask(&mut echo.telnet(), "look", "heard look\n");
    echo.wait_until(|stats| stats == NetStats::default());
}

#[test]
fn the_urgent_byte_of_a_synch_hides_no_input() {
    let echo = Echo::start(|_| {});
    let mut telnet = echo.telnet();
    SockRef::from(&telnet).send_out_of_band(b"half\xff\xf4\xff").unwrap();
    telnet.write_all(b"\xf2").unwrap();
    assert_eq!(ask(&mut telnet, "look", "\n"), "heard look\n");
}

#[test]
fn a_silent_handshake_is_given_up() {
    let folder = tempfile::tempdir().unwrap();
    let echo = Echo::start(|config| {
        config.limits.handshake_seconds = 1;
        config.telnet_tls = tls::certificate_in(folder.path()).0;
        (config.ssh.listen, config.ssh.host_key) = (free_port(), folder.path().join("host_key"));
    });
    let silent = [Service::Http, Service::TelnetTls, Service::Ssh].map(|service| echo.connect(service));
    assert!(silent.map(rest)[2].starts_with("SSH-2.0-thoi"));
    echo.wait_until(|stats| stats.connections == 0);
}
