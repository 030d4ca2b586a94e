//! The programs that players use, each on a terminal of its own.

use std::net::TcpListener;
use std::os::fd::OwnedFd;
use std::process::Child;

use crate::support::{Client, PASSWORD, Ran, Server, Site, TOOK};

const LISTENERS: &str = "
https: {listen: '127.0.0.1:0', cert: cert.pem, key: key.pem}
telnet_tls: {listen: '127.0.0.1:0', cert: cert.pem, key: key.pem}
ssh: {listen: '127.0.0.1:0'}";
const CERTIFY: &str = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test \
    -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem";

/// Ends the program when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn open() -> (Site, Server) {
    let site = Site::new();
    site.configure(LISTENERS);
    site.write("client.mjs", include_str!("wss_client.mjs"));
    Ran::of(site.program("openssl").args(CERTIFY.split_whitespace()), "").success();
    let server = site.start();
    (site, server)
}

/// Runs a shell command on a terminal of 57 columns. The client is its keyboard and screen.
fn terminal(site: &Site, command: &str) -> (Running, Client) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let screen = Client::telnet(listener.local_addr().unwrap());
    let far_end = OwnedFd::from(listener.accept().unwrap().0);
    let mut script = site.program("script");
    script.args(["-qfec", &format!("stty cols 57 rows 30; exec {command}"), "/dev/null"]);
    script.env("TERM", "xterm-256color").env("HOME", site.path(""));
    script.stdin(far_end.try_clone().unwrap()).stdout(far_end);
    (Running(script.spawn().unwrap()), screen)
}

fn ssh(server: &Server) -> String {
    let port = server.address("ssh").port();
    format!(
        "ssh -F none -o StrictHostKeyChecking=accept-new -o UserKnownHostsFile=known_hosts \
        -o IdentityAgent=none -o PubkeyAuthentication=no -p {port} anyone@127.0.0.1"
    )
}

fn openssl(server: &Server) -> String {
    format!("openssl s_client -quiet -verify_return_error -CAfile cert.pem -connect {}", server.address("telnets"))
}

fn node(server: &Server) -> String {
    format!("env NODE_EXTRA_CA_CERTS=cert.pem node client.mjs wss://{}/ws", server.address("https"))
}

fn play(screen: &mut Client) {
    screen.ask("get wire", TOOK);
    screen.ask("west", "Test Quarry");
}

#[test]
fn telnet_hides_the_password_reports_its_width_and_survives_ctrl_c() {
    let (site, server) = open();
    let (_telnet, screen) = terminal(&site, &format!("telnet 127.0.0.1 {}", server.address("telnet").port()));
    let mut screen = screen.sign_up("Ada");
    assert!(screen.ask("width", "57 columns").contains("width"), "echo is back on");
    play(&mut screen);
    screen.ask("\x03", "^C");
    screen.ask("east", "Test Market");
    screen.ask("quit", "Connection closed");
}

#[test]
fn ssh_edits_lines_and_keeps_its_host_key() {
    let (site, server) = open();
    let (_ssh, screen) = terminal(&site, &ssh(&server));
    let mut screen = screen.sign_up("Ada");
    screen.ask("widx\x7fth", "57 columns");
    screen.ask("\x1b[A", "57 columns");
    play(&mut screen);
    screen.ask("quit", "closed");

    let key = site.read("ssh_host_key");
    server.stop();
    let server = site.start();
    assert_eq!(site.read("ssh_host_key"), key);
    let (_ssh, mut screen) = terminal(&site, &format!("{} ls", ssh(&server)));
    screen.expect("request failed");
}

#[test]
fn openssl_plays_over_tls() {
    let (site, server) = open();
    let (_openssl, screen) = terminal(&site, &openssl(&server));
    play(&mut screen.enter("create", "Ada", PASSWORD));
}

#[test]
fn node_plays_over_wss() {
    let (site, server) = open();
    let (_node, screen) = terminal(&site, &node(&server));
    play(&mut screen.enter("create", "Ada", PASSWORD));
}

#[test]
fn a_mute_and_a_ban_hold_on_every_transport() {
    let (site, server) = open();
    let (mut ada, _) = (server.create("Ada"), server.create("Bob"));
    site.grant("ada", "moderator");
    ada.ask("mute Bob 60", "muted");
    let programs = [ssh(&server), openssl(&server), node(&server)];
    for transport in 0..2 + programs.len() {
        let call = || match transport {
            0 => (None, server.telnet()),
            1 => (None, server.web()),
            _ => {
                let (program, mut screen) = terminal(&site, &programs[transport - 2]);
                screen.expect("First time here?");
                (Some(program), screen)
            }
        };
        let (_program, bob) = call();
        let mut bob = bob.enter("connect", "Bob", PASSWORD);
        bob.ask("say psst", "muted");
        ada.ask("ban Bob Too loud.", "is banned");
        bob.expect("This account is banned");
        let (_program, mut bob) = call();
        assert!(!bob.ask(&format!("connect Bob {PASSWORD}"), "Too loud.").contains("Exits:"));
        ada.ask("unban Bob", "not banned");
    }
    assert!(!ada.transcript().contains("psst"));
}

#[test]
fn tintin_plays_with_mccp2_and_gmcp_in_the_clear_and_over_tls() {
    for (command, scheme) in [("#session", "telnet"), ("#ssl", "telnets")] {
        let (site, server) = open();
        let connect = format!("{command} icarus 127.0.0.1 {}", server.address(scheme).port());
        site.write("play.tin", &format!("{}{connect}\n", include_str!("gmcp.tin")));
        let (_tintin, mut screen) = terminal(&site, "tt++ -G play.tin");
        screen.expect("Account");
        screen.ask(&format!("create Ada {PASSWORD}"), "GMCP room 1");
        screen.ask("get wire", TOOK);
        screen.ask("west", "GMCP room 2");
        assert_eq!(server.metric("thoi_compressed_links"), 1.0);
    }
}
