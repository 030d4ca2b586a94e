//! The gathering, production and utility skills.

mod agility;
mod farming;
mod fires;
mod gathering;
mod homes;
mod making;
mod shipped;
mod thieving;

use thoi_game::testing::TestWorld;
use thoi_ports::SessionId;

/// Types a line, and returns all that is said until the character is idle again.
#[track_caller]
fn finish(world: &mut TestWorld, session: SessionId, line: &str) -> String {
    let mut seen = world.run(session, line);
    for _ in 0..2000 {
        if world.is_idle(session) {
            return seen;
        }
        seen += &world.tick().text(session);
    }
    panic!("`{line}` never ended:\n{seen}");
}

/// Joins a character who carries these items.
fn equipped(world: &mut TestWorld, name: &str, items: &[(&str, u32)]) -> SessionId {
    let session = world.join(name);
    items.iter().for_each(|&(item, quantity)| world.give(session, item, quantity));
    session
}
