//! `bank`, `deposit` and `withdraw`.

use thoi_content::EquipSlot;

use crate::commands::args::{Amount, any_amount, skip_word};
use crate::commands::menu::Menu;
use crate::items::{self, Holder, Transfer};
use crate::place::things;
use crate::prelude::*;
use crate::{combat, target};

const MOST_LISTED: usize = 60;

pub fn require_booth(world: &World, player: PlayerId) -> Outcome {
    if !things::around(world, player).any(|(_, thing)| thing.object().is_some_and(|object| object.bank)) {
        refuse!["There is no bank booth here. To find one, try ", command("walk bank"), "."];
    }
    combat::require_free_to_part(world, player)
}

pub fn bank(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    require_booth(world, player)?;
    let (content, vault) = (&world.content, &world.players[player].bank);
    let sought = skip_word(args, &["search", "find"]);
    let whole = sought.eq_ignore_ascii_case("all");
    let mut stacks: Vec<_> =
        vault.iter().filter(|stack| whole || target::fits(sought, &content[stack.item].name)).collect();
    stacks.sort_by_cached_key(|stack| &content[stack.item].name);
    let hidden = if whole { 0 } else { stacks.len().saturating_sub(MOST_LISTED) };
    stacks.truncate(stacks.len() - hidden);
    let entries = stacks
        .iter()
        .map(|&stack| link(format!("withdraw {}", content[stack.item].name), items::counted(content, stack)));
    let slots = world.rules.bank_slots;
    let mut view = text![
        Role::Title.paint("Your bank"),
        " (",
        slots - Holder::Bank(player).free_slots(world),
        " of ",
        slots,
        " slots)"
    ];
    match (stacks.is_empty(), whole || sought.is_empty()) {
        (false, _) => view.line(Text::join(entries, ", ")).push('.'),
        (true, true) => view.line("It is empty."),
        (true, false) => view.line(text!["Nothing in it matches \"", sought, "\"."]),
    };
    if hidden > 0 {
        view.line(text!["There are ", hidden, " more: search with bank WORD, or see ", command("bank all"), "."]);
    }
    if !args.is_empty() {
        world.tell(player, view);
        return Ok(());
    }
    view.line("Type deposit or withdraw, an amount and an item, or choose:");
    let mut menu = Menu::new(view);
    menu.command("Deposit everything you carry", "deposit all".to_owned());
    menu.command("Deposit everything you wear", "deposit worn".to_owned());
    for name in world.players[player].loadouts.keys() {
        menu.command(text!["Take the loadout ", name], format!("loadout {name}"));
    }
    menu.show(world, player);
    Ok(())
}

pub fn deposit(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    require_booth(world, player)?;
    let stacks = if args.eq_ignore_ascii_case("worn") {
        put_away(world, player, Vec::new(), world.players[player].equipment.slots().collect())?
    } else {
        put_away(world, player, items::meant_stacks(world, player, args, "deposit")?, Vec::new())?
    };
    if stacks.is_empty() {
        refuse!["You have nothing equipped."];
    }
    world.tell(player, text!["You deposit ", items::listed(&world.content, stacks), "."]);
    Ok(())
}

/// Banks all of these or none, and returns them.
pub fn put_away(
    world: &mut World,
    player: PlayerId,
    carried: Vec<Stack>,
    worn: Vec<(EquipSlot, Stack)>,
) -> Outcome<Vec<Stack>> {
    let all: Vec<_> = carried.iter().copied().chain(worn.iter().map(|&(_, stack)| stack)).collect();
    Transfer::new().take_all(player, carried).give_all(Holder::Bank(player), all.clone()).commit(world)?;
    for (slot, stack) in worn {
        world.players.edit(player).equipment.use_up(slot, stack.quantity);
    }
    Ok(all)
}

pub fn withdraw(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    require_booth(world, player)?;
    let (amount, typed) = any_amount(args)?;
    if typed.is_empty() {
        refuse!["Withdraw what? For example: withdraw 5 ore, or withdraw all ore."];
    }
    let Some(held) = items::pick(&world.content, typed, world.players[player].bank.iter())? else {
        refuse!["Your bank holds no \"", typed, "\". ", command("bank"), " shows what it does."];
    };
    let wanted = amount.unwrap_or(Amount::Count(1)).of(held.quantity);
    let stack = Stack::new(held.item, wanted.min(items::room_for(world, player, held.item)).max(1));
    Transfer::new().take(Holder::Bank(player), stack).give(player, stack).commit(world)?;
    let short = (stack.quantity < wanted).then_some(" That is all you have room for.");
    world.tell(player, text!["You withdraw ", items::counted(&world.content, stack), ".", short]);
    Ok(())
}
