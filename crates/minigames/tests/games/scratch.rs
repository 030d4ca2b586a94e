use crate::{bots::*, table::*};
#[test]
fn scratch() {
    let reader = std::env::var("R").is_ok();
    for (g, lvl) in thoi_minigames::GAMES
        .iter()
        .zip([1, 20, 40, 50, 80, 85, 86])
    {
        let layout = thoi_text::Layout {
            columns: 60,
            reader,
        };
        let (mut a, mut b) = (
            Table::new(g.key, lvl, 5, READER),
            Table::new(g.key, lvl, 5, layout),
        );
        let mut bot = thoughtful(g.key);
        println!("\n{}\n{}", b.game.rules(layout), b.send("status"));
        let mut seen = a.send("status");
        let mut n = 0;
        while a.ending.is_none() {
            let l = bot(&seen);
            seen = a.send(&l);
            let t = b.send(&l);
            n += 1;
            if n < 6 || a.ending.is_some() {
                println!("hack> {l}\n{t}");
            }
            if n == 2 {
                for l in ["map", "peek b2"] {
                    println!("hack> {l}\n{}", b.send(l));
                }
            }
        }
    }
}
