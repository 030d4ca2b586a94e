//! Pages, origins and proxies. Foreign names and addresses appear only inside headers.

use super::*;

fn request(echo: &Echo, line: &str, headers: &str) -> String {
    let mut socket = echo.connect(Service::Http);
    let request = format!("{line} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n{headers}\r\n");
    socket.write_all(request.as_bytes()).unwrap();
    rest(socket)
}

#[test]
fn pages_are_served_with_a_strict_policy_and_nothing_else_is() {
    let echo = Echo::start(|_| {});
    for (line, status, body) in [
        ("GET /", 200, "<html>"),
        ("GET /index?x=1", 200, "<html>"),
        ("GET /api/help/first%20aid", 200, "help/first aid"),
        ("GET /health", 200, "health"),
        ("GET /metrics", 200, "metrics"),
        ("GET /api/metrics", 200, "/api/metrics"),
        ("GET /api/absent", 404, "page.\n"),
        ("GET /x/../index.html", 404, "page.\n"),
        ("GET /api/%2e%2e/x", 404, "page.\n"),
        ("GET /ws", 400, "connections.\n"),
        ("POST /", 405, "here.\n"),
    ] {
        let response = request(&echo, line, "");
        assert!(response.starts_with(&format!("HTTP/1.1 {status}")) && response.ends_with(body), "{line}: {response}");
        assert!(response.contains("content-security-policy: default-src 'none'"), "{response}");
    }
}

#[test]
fn an_unchanged_file_is_not_sent_again() {
    let echo = Echo::start(|_| {});
    let response = request(&echo, "GET /", "");
    let tag = response.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(request(&echo, "GET /", &format!("If-None-Match: {tag}\r\n")).starts_with("HTTP/1.1 304"));
}

#[test]
fn metrics_do_not_pass_through_a_proxy_unless_made_public() {
    for (public, status) in [(false, "HTTP/1.1 403"), (true, "HTTP/1.1 200")] {
        let echo = Echo::start(|config| config.public_metrics = public);
        assert!(request(&echo, "GET /metrics", "X-Forwarded-For: 192.0.2.1\r\n").starts_with(status));
    }
}

#[test]
fn only_its_own_loopback_and_listed_origins_may_connect() {
    let echo = Echo::start(|config| config.allowed_origins = vec!["https://friend.test".into()]);
    let from = |origin| upgrade(echo.connect(Service::Http), &[("origin", origin)]).err();
    for origin in
        ["http://mud.test", "https://MUD.test", "http://localhost:5173", "http://[::1]:1", "https://friend.test:443"]
    {
        assert_eq!(from(origin), None, "{origin}");
    }
    for origin in [
        "https://other.test",
        "null",
        "http://mud.test:81",
        "http://friend.test",
        "http://localhost.other.test",
        "http://mud.test@other.test",
    ] {
        assert_eq!(from(origin), Some(403), "{origin}");
    }
}

#[test]
fn a_forwarded_address_is_believed_only_from_a_trusted_proxy() {
    for (trusted, address) in
        [(&[][..], "127.0.0.1"), (&["127.0.0.1"], "198.51.100.7"), (&["127.0.0.1", "198.51.100.0/24"], "192.0.2.1")]
    {
        let echo =
            Echo::start(|config| config.trusted_proxies = trusted.iter().map(|it| it.parse().unwrap()).collect());
        let forwarded = [("x-forwarded-for", "203.0.113.9, 192.0.2.1, 198.51.100.7")];
        assert_eq!(upgrade(echo.connect(Service::Http), &forwarded).unwrap().1, format!("WebSocket from {address}\n"));
    }
}

#[test]
fn one_address_has_a_limit_from_which_loopback_is_exempt() {
    let echo = Echo::start(|config| {
        config.trusted_proxies = vec!["127.0.0.1".parse().unwrap()];
        config.limits.connections_per_address = 1;
    });
    let _local = [echo.telnet(), echo.telnet()];
    let from = |address| upgrade(echo.connect(Service::Http), &[("x-forwarded-for", address)]);
    let (first, _neighbour) = (from("2001:db8::1").unwrap(), from("2001:db8:0:1::1").unwrap());
    assert_eq!(from("2001:db8::2").err(), Some(429));
    drop(first);
    echo.wait_until(|stats| stats.connections == 3);
    from("2001:db8::2").unwrap();
}

#[test]
fn a_bad_origin_in_the_config_is_named() {
    let config = config(|config| config.allowed_origins = vec!["*.friend.test".into()]);
    assert!(bind(config).err().unwrap().to_string().contains("`*.friend.test` in `allowed_origins`"));
}
