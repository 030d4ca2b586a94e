//! Two newcomers play, one on telnet and one on the web, and a crash costs them nothing.

use serde_json::Value;

use crate::support::{Client, PASSWORD, Site, TOOK};

/// Shoots and moves by turns, starting again after each loss, until a probe hits.
fn hunt_the_rogue_ai(player: &mut Client) {
    const WON: usize = 0;
    const GOING: usize = 1;
    player.send("jack");
    for turn in 0..5000 {
        let signs = ["comes apart", "links to ", "unwrites you", "falls forever", "was your last"];
        match player.expect_any(&signs).0 {
            WON => return,
            GOING => {
                let links = player.expect(".");
                let nodes: Vec<u8> = links.split([' ', ',', '.']).filter_map(|word| word.parse().ok()).collect();
                player.send(&format!("{} {}", ["shoot", "move"][turn % 2], nodes[turn % 3]));
            }
            _ => player.send("jack"),
        }
    }
    panic!("no probe ever hit");
}

fn belongings(player: &mut Client) -> [String; 2] {
    player.ask("toggle prompt off", "is now off");
    ["inventory", "skills"].map(|command| Vec::from_iter(player.view(command).split_whitespace()).join(" "))
}

#[test]
fn two_newcomers_meet_mine_hack_and_fight_and_lose_nothing_to_a_crash() {
    let site = Site::new();
    let server = site.start();
    let (mut ada, mut bob) = (server.telnet().sign_up("Ada"), server.web().sign_up("Bob"));
    assert!(ada.view("look").contains("Bob"));
    ada.send("say Mind the rats.");
    bob.expect("Mind the rats.");
    bob.send("say I will.");
    ada.expect("I will.");

    ada.ask("get pickaxe", TOOK);
    ada.ask("west", "Test Quarry");
    ada.ask("mine copper", "copper ore");
    bob.ask("north", "Test Hut");
    hunt_the_rogue_ai(&mut bob);
    bob.ask("south", "Test Market");
    bob.ask("east", "Test Alley");
    bob.ask("attack rat", "rat tail");
    bob.ask("get tail", TOOK);
    let before = [belongings(&mut ada), belongings(&mut bob)];
    assert!(before[0][0].contains("copper ore") && before[1][0].contains("rat tail"), "{before:?}");
    server.crash();

    let server = site.start();
    let (mut ada, mut bob) = (server.connect("Ada"), server.web().enter("connect", "Bob", PASSWORD));
    assert!(ada.transcript().contains("Test Quarry") && bob.transcript().contains("Test Alley"));
    assert_eq!([belongings(&mut ada), belongings(&mut bob)], before);
    server.stop();
    for (name, skill, least) in [("ada", "mining", 17.5), ("bob", "hacking", 50.0)] {
        let file = format!("data/players/characters/{name}.yaml");
        let save: Value = thoi_content::yaml::read(&file, &site.read(&file)).unwrap();
        assert!(save["skills"][skill].as_f64() >= Some(least), "{save}");
    }
}
