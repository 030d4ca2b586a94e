//! `thoi admin`, with the server up and down.

use std::os::unix::fs::PermissionsExt;

use crate::support::{PASSWORD, Ran, Server, Site, eventually};

/// Runs `test` both ways. It is given a function that runs `thoi admin` and leaves a server up.
fn up_and_down(test: impl Fn(&Site, Server, &dyn Fn(Server, &[&str]) -> (Server, String))) {
    for keep_running in [true, false] {
        let site = Site::new();
        let server = site.start();
        server.create("Ada");
        test(&site, server, &|server, args| {
            let running = keep_running.then_some(server);
            let said = site.run(&[&["admin"], args].concat()).success();
            // What was confirmed must survive a crash.
            running.map(Server::crash);
            (site.start(), said)
        });
    }
}

#[test]
fn grant_sets_a_role_and_is_audited() {
    up_and_down(|site, server, admin| {
        let (server, said) = admin(server, &["grant", "ADA", "admin"]);
        assert!(said.contains("admin"), "{said}");
        let mut ada = server.connect("Ada");
        ada.ask("goto 3", "Test Alley");
        ada.ask("west", "Test Market");
        ada.ask("tickstats", "whole tick: median");
        let audit = site.read("data/players/audit.log");
        assert!(audit.lines().next().unwrap().contains("admin") && audit.contains("goto 3"), "{audit}");
    });
}

#[test]
fn reset_password_prints_the_only_password_that_works() {
    up_and_down(|_, server, admin| {
        let (server, said) = admin(server, &["reset-password", "ada"]);
        let password = said.split_whitespace().last().unwrap();
        server.telnet().ask(&format!("connect Ada {PASSWORD}"), "Wrong password");
        server.telnet().enter("connect", "Ada", password);
    });
}

#[test]
fn a_ban_holds_on_both_transports_until_it_is_lifted() {
    up_and_down(|_, server, admin| {
        let (server, _) = admin(server, &["ban", "ada", "Too", "loud."]);
        for mut client in [server.telnet(), server.web()] {
            client.send(&format!("connect Ada {PASSWORD}"));
            assert!(client.expect_closed().contains("Too loud."));
        }
        admin(server, &["unban", "ada"]).0.connect("Ada");
    });
}

#[test]
fn a_backup_restores_the_moment_that_it_was_made() {
    up_and_down(|site, server, admin| {
        server.connect("Ada").ask("west", "Test Quarry");
        let (server, said) = admin(server, &["backup"]);
        let backup = said.trim().strip_prefix("Backed up to ").unwrap();
        server.connect("Ada").ask("east", "Test Market");
        server.create("Bob");
        site.run(&["admin", "restore", backup]).fails_with("another server");
        server.stop();

        site.run(&["admin", "restore", backup]).success();
        let server = site.start();
        assert!(server.connect("Ada").transcript().contains("Test Quarry"));
        server.create("Bob");
    });
}

#[test]
fn a_ban_disconnects_at_once() {
    let site = Site::new();
    let server = site.start();
    let ada = server.create("Ada");
    site.run(&["admin", "ban", "ada"]).success();
    assert!(ada.expect_closed().contains("banned"));
}

#[test]
fn a_password_can_come_from_standard_input() {
    let site = Site::new();
    let server = site.start();
    server.create("Ada");
    let reset = |input| Ran::of(&mut site.command(&["admin", "reset-password", "ada", "--stdin"]), input);
    reset("short\n").fails_with("8 characters");
    assert!(!reset("chosen-by-hand\r\n").success().contains("chosen-by-hand"));
    server.telnet().enter("connect", "Ada", "chosen-by-hand");
}

#[test]
fn mistakes_are_refused_up_and_down() {
    let site = Site::new();
    let refused = || {
        site.run(&["admin", "grant", "nobody", "admin"]).fails_with("nobody");
        assert_eq!(site.run(&["admin", "unban", "../config"]).code, Some(1));
        let bad_role = site.run(&["admin", "grant", "ada", "king"]);
        assert!(bad_role.code == Some(2) && bad_role.stderr.contains("moderator"), "{bad_role:?}");
    };
    refused();
    site.run(&["admin", "restore", "data/rooms"]).fails_with("data/rooms");
    let _server = site.start();
    refused();
}

#[test]
fn the_socket_is_the_owners_alone_and_works_at_any_depth() {
    let site = Site::new();
    let deep = "a-long-folder-name/".repeat(12) + "data";
    site.copy_world_to(&deep);
    site.configure(&format!("data_dir: {deep}"));
    let server = site.start();
    server.create("Ada");
    site.grant("ada", "builder");
    for (name, mode) in [("players", 0o700), ("players/admin.sock", 0o600), ("players/audit.log", 0o600)] {
        let metadata = site.path(&format!("{deep}/{name}")).metadata().unwrap();
        assert_eq!(metadata.permissions().mode() & 0o777, mode, "{name}");
    }
}

#[test]
fn scheduled_backups_are_pruned_and_manual_ones_are_not() {
    let site = Site::new();
    site.configure("backups: {every_hours: 0.0001, keep: 2}");
    let server = site.start();
    server.create("Ada");
    let manual = site.run(&["admin", "backup"]).success();
    let scheduled = || -> Vec<_> {
        let entries = site.path("backups/scheduled").read_dir().into_iter().flatten().flatten();
        let names = entries.map(|entry| entry.file_name().into_string().unwrap());
        names.filter(|name| name.starts_with("scheduled-")).collect()
    };
    eventually("two are made", || scheduled().len() >= 2);
    let oldest = scheduled().into_iter().min().unwrap();
    eventually("the oldest goes", || !scheduled().contains(&oldest));
    server.stop();
    assert_eq!(scheduled().len(), 2);
    assert!(site.path(manual.trim().strip_prefix("Backed up to ").unwrap()).is_dir());
}

#[test]
fn an_admin_can_stop_the_server_from_inside() {
    let site = Site::new();
    let server = site.start();
    let mut ada = server.create("Ada");
    site.grant("ada", "admin");
    ada.send("shutdown 0");
    assert_eq!(server.wait().0, Some(0));
}
