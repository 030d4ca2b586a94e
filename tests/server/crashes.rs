//! `kill -9` in the middle of play. `THOI_KILLS=1000` makes a long run of it.

use std::time::Duration;

use crate::support::{Client, Site, TOOK};

const TOTAL: usize = 900;

/// How many tokens a view shows. The test keeps every heap above one and below a thousand.
#[track_caller]
fn tokens(player: &mut Client, command: &str) -> usize {
    let view = player.view(command);
    let number = view.split_once(" token").and_then(|(before, _)| before.rsplit(' ').next()?.parse().ok());
    number.unwrap_or_else(|| panic!("no tokens in {view}"))
}

#[test]
fn whatever_was_confirmed_is_kept_and_nothing_is_copied() {
    let kills = std::env::var("THOI_KILLS").map_or(8, |kills| kills.parse().unwrap());
    let site = Site::new();
    site.configure("game_constants: {despawn_ticks: 100000000}");
    site.write("data/items/token.yaml", "name: token\nstackable: true\n");
    let mut server = site.start();
    let mut players = ["Ada", "Bob"].map(|name| server.create(name));
    for (player, name) in players.iter_mut().zip(["ada", "bob"]) {
        site.run(&["admin", "grant", name, "admin"]).success();
        player.send(&format!("spawn token {}", TOTAL / 2));
        player.ask("drop 150 token", "You drop");
    }
    let mut held = players.each_mut().map(|player| tokens(player, "inventory"));

    for kill in 0..kills {
        let (giver, taker) = if held[0] > held[1] { (0, 1) } else { (1, 0) };
        players[giver].send(&["drop 1 token"; 8].join("\n"));
        players[taker].send(&["get 1 token"; 8].join("\n"));
        // Over many kills, this lands on every part of a tick.
        std::thread::sleep(Duration::from_micros(kill * 37_117 % 300_000));
        server.crash();
        let told = players.map(Client::expect_closed);

        server = site.start();
        players = ["Ada", "Bob"].map(|name| server.connect(name));
        let now = players.each_mut().map(|player| tokens(player, "inventory"));
        assert!(held[giver] - now[giver] >= told[giver].matches("You drop").count(), "kill {kill}: {told:?}");
        assert!(now[taker] - held[taker] >= told[taker].matches(TOOK).count(), "kill {kill}: {told:?}");
        assert_eq!(now[0] + now[1] + tokens(&mut players[0], "look"), TOTAL, "kill {kill}");
        held = now;
    }
}
