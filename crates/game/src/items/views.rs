//! How items are shown: the inventory, what is worn, and one item up close.

use thoi_content::Stats;

use super::Holder;
use crate::prelude::*;

pub fn inventory(world: &mut World, player: PlayerId, _: &str) -> Outcome {
    let (content, body) = (&world.content, &world.players[player]);
    let (used, slots) = (body.inventory.slots_used(content), world.rules.inventory_slots);
    let mut view = text![Role::Title.paint("Inventory"), " (", used, " of ", slots, " slots)"];
    for stack in body.inventory.iter().filter(|stack| stack.item != ItemId::credits()) {
        view.line("  ").push(row(content, stack));
    }
    view.line("  ").push(super::counted(content, Stack::credits(body.credits())));
    if Holder::Inventory(player).free_slots(world) == 0 {
        view.line("You can carry no more.");
    }
    world.tell(player, view);
    Ok(())
}

fn row(content: &Content, stack: Stack) -> Text {
    match content.get(stack.item) {
        Some(item) => text![link(format!("look {}", item.name), super::counted(content, stack))],
        None => text![Role::Dim.paint(text![stack.quantity, " of ", stack.item.as_str(), " (out of service)"])],
    }
}

pub fn equipment(world: &mut World, player: PlayerId, _: &str) -> Outcome {
    let equipment = &world.players[player].equipment;
    let mut table = Table::new(&["", ""]);
    for (slot, stack) in equipment.slots() {
        table.row([text![slot.name()].capitalized(), row(&world.content, stack)]);
    }
    if table.is_empty() {
        refuse!["You have nothing equipped. Try ", command("wear all"), "."];
    }
    let mut view = text![Role::Title.paint("Equipment"), "\n", table.render(world.layout(player))];
    add_bonuses(&mut view, &equipment.stats(&world.content));
    world.tell(player, view);
    Ok(())
}

fn add_bonuses(view: &mut Text, stats: &Stats) {
    let named = stats.named().filter(|&(_, bonus)| bonus != 0);
    let bonuses = Text::join(named.map(|(name, bonus)| format!("{} {bonus:+}", name.replace('_', " "))), ", ");
    if !bonuses.is_empty() {
        view.line(text!["Bonuses: ", bonuses, "."]);
    }
}

pub fn item_view(world: &World, id: ItemId) -> Text {
    let item = &world.content[id];
    let mut view = super::name(&world.content, id).capitalized();
    if let Some(description) = &item.description {
        view.line(description);
    }
    let needs = Text::list(item.levels_needed().map(|(skill, level)| text![skill.name(), " ", level]), "and");
    let facts = [
        item.equip_slot.map(|slot| text!["Slot: ", slot.name(), item.two_handed.then_some(", both hands"), "."]),
        item.attack_type.map(|attack| text!["Attack: ", attack.name(), "."]),
        item.speed.map(|speed| text![format!("Speed: {speed} ticks.")]),
        item.food.as_ref().map(|food| text!["Heals ", food.heal, "."]),
        (!needs.is_empty()).then(|| text!["Needs ", needs, "."]),
        Some(match item.tradeable {
            true => text!["Worth ", super::counted(&world.content, Stack::credits(item.value)), "."],
            false => text!["It can't be traded."],
        }),
    ];
    view.line(Text::join(facts.into_iter().flatten(), " "));
    add_bonuses(&mut view, &item.stats);
    view
}
