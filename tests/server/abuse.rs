//! Hostile links and files, under a cap on memory, while Ada goes on playing.

use std::io::Write;
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

use rustix::process::{Resource, Rlimit, prlimit};

use crate::support::{Client, PASSWORD, Server, Site, eventually};

/// More than the server needs, and less than each test sends it or asks of it.
const HEADROOM: usize = 48 << 20;

struct Siege {
    site: Site,
    server: Server,
    ada: Client,
}

impl Siege {
    fn begin(config: &str) -> Self {
        let site = Site::new();
        site.configure(config);
        let mut command = site.command(&[]);
        // By default the allocator reserves 1 GiB at the start, which the cap would not notice being used.
        command.env("MIMALLOC_ARENA_RESERVE", "0");
        let server = Server::start(command);
        let ada = server.create("Ada");
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap();
        let kib: u64 = status.split_once("VmData:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap();
        let cap = Some(kib * 1024 + HEADROOM as u64);
        prlimit(Some(server.pid()), Resource::Data, Rlimit { current: cap, maximum: cap }).unwrap();
        Self { site, server, ada }
    }

    /// A link that never reads.
    fn intrude(&self, opening: impl AsRef<[u8]>) -> TcpStream {
        let mut socket = TcpStream::connect(self.server.address("telnet")).unwrap();
        socket2::SockRef::from(&socket).set_recv_buffer_size(4096).unwrap();
        socket.write_all(opening.as_ref()).unwrap();
        socket
    }

    #[track_caller]
    fn ada_plays(&mut self) {
        self.ada.ask("west", "Test Quarry");
        self.ada.ask("east", "Test Market");
    }

    #[track_caller]
    fn until_ada_is_alone(mut self) {
        eventually("the other links have closed", || self.server.metric("thoi_sessions") == 1.0);
        self.ada_plays();
        self.server.stop();
    }
}

#[test]
fn a_flood_of_commands_stays_in_its_socket() {
    let mut siege = Siege::begin("");
    let mut floods = ["Bob", "Cyd", "Dee"].map(|name| siege.intrude(format!("create {name} {PASSWORD}\n")));
    for flood in &mut floods {
        flood.set_write_timeout(Some(Duration::from_millis(200))).unwrap();
        let lines = "look\nsay spam\n".repeat(HEADROOM / 14);
        assert!(flood.write_all(lines.as_bytes()).is_err(), "the server took it all");
        siege.ada_plays();
    }
    drop(floods);
    siege.until_ada_is_alone();
}

#[test]
fn an_endless_line_or_subnegotiation_is_not_kept() {
    let mut siege = Siege::begin("network_limits: {input_bytes_per_second: 1000000000}");
    for opening in [&b"say "[..], b"\xff\xfa\xc9"] {
        let mut socket = siege.intrude(opening);
        for _ in 0..2 {
            socket.write_all(&vec![b'x'; HEADROOM / 2]).unwrap();
            siege.ada_plays();
        }
    }
    let mut bob = siege.server.create("Bob");
    bob.ask(&format!("say {}", "spam ".repeat(100_000)), "longer than 1024 bytes");
    drop(bob);
    siege.ada_plays();
    assert!(!siege.ada.transcript().contains("spam"));
    siege.until_ada_is_alone();
}

#[test]
fn a_reader_that_takes_nothing_is_dropped() {
    let mut siege = Siege::begin("limits: {lines_per_tick: 1000}");
    let description = "Boxes and boxes. ".repeat(3000);
    siege.site.write("data/rooms/4.yaml", &format!("name: Store\ndescription: {description}\nexits: {{south: 1}}"));
    eventually("the room has loaded", || siege.server.metric("thoi_reloads_total") > 0.0);
    let mut socket = siege.intrude(format!("create Bob {PASSWORD}\nnorth\n"));
    siege.ada.expect("Bob goes north");
    eventually("Bob is cut off", || socket.write_all(b"look\nlook\nlook\nlook\n").is_err());
    siege.until_ada_is_alone();
}

#[test]
fn silent_and_half_open_links_are_let_go() {
    let mut siege = Siege::begin("limits: {login_seconds: 5}\nnetwork_limits: {handshake_seconds: 5}");
    let telnet: Vec<_> = (0..200).map(|_| siege.intrude("Ada\nhalf a passw")).collect();
    telnet.iter().step_by(2).for_each(|socket| socket.shutdown(Shutdown::Write).unwrap());
    let mut web: Vec<_> = (0..100).map(|_| TcpStream::connect(siege.server.address("http")).unwrap()).collect();
    web.iter_mut().for_each(|socket| socket.write_all(b"GET /ws HTTP/1.1\r\nHost: loc").unwrap());
    siege.ada_plays();
    // Ada's, and the one that asks.
    eventually("their sockets have closed", || siege.server.metric("thoi_connections") <= 2.0);
    siege.until_ada_is_alone();
}

#[test]
fn yaml_bombs_are_refused_in_the_world_and_in_saves() {
    let mut siege = Siege::begin("");
    let aliases = (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1));
    let bombs = [
        ("aliases", format!("a0: &a0 x\n{}", String::from_iter(aliases))),
        ("copies", format!("a: &a {}\nb: [{}]", "x".repeat(500_000), "*a,".repeat(50_000))),
        ("depth", format!("name: {}", "[".repeat(500_000))),
        ("values", format!("name: [{}]", "a,".repeat(500_000))),
        ("size", format!("name: {}", "x".repeat(HEADROOM))),
    ];
    for (name, bomb) in bombs {
        siege.site.write(&format!("data/items/{name}.yaml"), &bomb);
        siege.server.logs(&format!("items/{name}.yaml"));
        siege
            .site
            .write(&format!("data/players/accounts/{name}.yaml"), &format!("format: 1\n{bomb}\nlast_record: 1\n"));
        siege.server.telnet().ask(&format!("connect {name} {PASSWORD}"), "can't be opened");
        siege.ada_plays();
    }
    siege.until_ada_is_alone();
}
