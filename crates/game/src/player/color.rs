//! The `color` command.

use thoi_ports::ColorSupport;
use thoi_text::{ColorSpec, Theme};

use super::settings;
use crate::commands::args::split_word;
use crate::prelude::*;

pub fn color(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let args = args.to_ascii_lowercase();
    let (support, said) = match split_word(&args) {
        ("", _) => return list(world, player),
        ("on" | "256", "") => (Some(ColorSupport::Ansi256), "Colour is on, with 256 colours."),
        ("16", "") => (Some(ColorSupport::Ansi16), "Colour is on, with 16 colours."),
        ("off" | "none", "") => (Some(ColorSupport::None), "Colour is off."),
        ("auto", "") => (None, "Colour now follows what your client reports."),
        ("reset", "" | "all") => {
            settings::change(world, player, |settings| settings.theme = Theme::default());
            world.tell(player, "Every colour is back to its default.");
            return Ok(());
        }
        ("reset", category) => return set(world, player, category, "reset"),
        (category, spec) => return set(world, player, category, spec),
    };
    settings::change(world, player, |settings| settings.color = support);
    world.tell(player, Role::Good.paint(said));
    Ok(())
}

fn set(world: &mut World, player: PlayerId, category: &str, spec: &str) -> Outcome {
    let Ok(role) = category.parse::<Role>() else {
        refuse!["There is no such category. ", command("color"), " lists them."];
    };
    if !spec.is_empty() {
        let spec = (spec != "reset").then(|| parse_spec(spec)).transpose()?;
        settings::change(world, player, |settings| settings.theme.set(role, spec));
    }
    world.tell(player, text![role.paint(role.name()), " is ", spec_in_force(world, player, role), "."]);
    Ok(())
}

pub fn parse_spec(typed: &str) -> Outcome<ColorSpec> {
    typed.parse().map_err(|problem| refusal![text![format!("{problem}.")].capitalized()])
}

fn spec_in_force(world: &World, player: PlayerId, role: Role) -> String {
    world.players[player].settings.theme.over(&world.theme).get(role).to_string()
}

fn list(world: &mut World, player: PlayerId) -> Outcome {
    let mut table = Table::new(&["", "Colour", ""]);
    for role in Role::ALL {
        table.row([
            text![role.paint(role.name())],
            text![spec_in_force(world, player, role)],
            text![role.description()],
        ]);
    }
    let mut view = table.render(world.layout(player));
    view.line(text!["Set one with color CATEGORY SPEC, or color CATEGORY reset. See ", command("help color"), "."]);
    world.tell(player, view);
    Ok(())
}
