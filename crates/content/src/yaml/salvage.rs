//! What else must go when part of a file is broken.
//!
//! Leaving out only the mistake could unlock a door or hand over a reward without its price. So
//! the whole top-level field goes, unless the mistake is in something known to stand alone.

use super::tree::{NodeId, ROOT, Tree, Value};

/// Fields that only change how a thing looks.
const COSMETIC: &[&str] = &["aliases", "blocked_message", "color", "description", "inroom_description", "map_symbol"];

/// Lists whose entries don't depend on each other. In triggers and toggles they do: an early
/// entry may be all that keeps a player from a later one.
const LISTS: &[&str] = &[
    "always_drops",
    "craft",
    "description",
    "drops",
    "entries",
    "items",
    "mobs",
    "objects",
    "on_enter",
    "options",
    "spawns",
];
const MAPS: &[&str] = &["exits", "nodes"];

/// Fields that only make sense whole, whatever they hold.
const INDIVISIBLE: &[&str] = &["action", "condition", "requirements"];

/// Whether a thing must not load at all without this top-level field.
fn is_essential(folder: &str, field: &str) -> bool {
    match folder {
        "rooms" => field == "home",
        "items" => matches!(field, "requirements" | "stackable" | "tradeable"),
        // An object's descriptions decide who can see it.
        "objects" => matches!(field, "description" | "guard_mob"),
        "mobs" => matches!(field, "assassin" | "attackable" | "condition" | "description" | "task"),
        _ => !field.is_empty(),
    }
}

/// The node to leave out for a mistake at `broken`, whose field is (or was probably meant to be)
/// `broken_field`. That is empty for a list entry, and for a field that resembles none.
pub(super) fn casualty(tree: &Tree, folder: &str, broken: NodeId, broken_field: &str) -> NodeId {
    let name = |node| {
        if node == broken { broken_field } else { tree.key(node).unwrap_or_default() }
    };
    let mut path: Vec<NodeId> = tree.lineage(broken).collect();
    path.pop();
    let Some(&top) = path.last() else { return ROOT };
    let restricts = is_essential(folder, name(top));
    let mut casualty = if restricts { ROOT } else { top };
    while let Some(field) = path.pop() {
        let is_list = matches!(tree.nodes[field].value, Value::List(_));
        match name(field) {
            name if COSMETIC.contains(&name)
                && !tree.holds_key(field, "condition")
                && !(is_list && name == "description") =>
            {
                return field;
            }
            name if INDIVISIBLE.contains(&name) => break,
            name if MAPS.contains(&name) || (is_list && LISTS.contains(&name)) => {
                casualty = path.pop().unwrap_or(casualty)
            }
            _ => {}
        }
    }
    casualty
}
