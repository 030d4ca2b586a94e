//! Runs one unit of play so that a bug in it costs as little as possible.

use std::panic::{self, AssertUnwindSafe};

use crate::prelude::*;
use crate::{activity, commands, happening};

/// Runs something a player does, tells them if it is refused, and lets the world react.
///
/// A panic before any saved state has changed ends only that player's action. After a change it
/// is let through, so that the server stops without saving half of something.
pub fn attempt(world: &mut World, player: PlayerId, deed: impl FnOnce(&mut World) -> Outcome) {
    let writes_before = world.writes();
    match panic::catch_unwind(AssertUnwindSafe(|| deed(world))) {
        Ok(Ok(())) => {}
        Ok(Err(refusal)) => world.tell(player, &refusal.text),
        Err(cause) if world.writes() != writes_before => panic::resume_unwind(cause),
        Err(_) => {
            let name = &*world.players[player].name;
            world.log(Severity::Error, format!("an action by {name} panicked and was ended"));
            commands::queue::clear(world, player);
            activity::stop(world, player);
            world.tell(player, "Something went wrong there. It has been logged, and nothing was lost.");
        }
    }
    happening::settle(world);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::TestWorld;

    #[test]
    fn a_panic_before_any_change_ends_only_the_action() {
        let mut test = TestWorld::new("# rooms/1.yaml\nname: Cell");
        let ada = test.join("Ada");
        let (world, player) = test.internals(ada);
        attempt(world, player, |_| panic!("a bug"));
        assert!(test.tick().text(ada).contains("nothing was lost"));
        assert!(test.run(ada, "look").contains("Cell"));
    }

    #[test]
    #[should_panic(expected = "a bug")]
    fn a_panic_after_a_change_is_not_survived() {
        let mut test = TestWorld::new("# rooms/1.yaml\nname: Cell");
        let ada = test.join("Ada");
        let (world, player) = test.internals(ada);
        attempt(world, player, |world| {
            *world.players.edit(player).hitpoints = 1;
            panic!("a bug")
        });
    }
}
