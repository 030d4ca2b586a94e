//! The settings that an operator can tune. A field's doc comment is its help text.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use thoi_content::{ColorSchema, RoomId, Ticks};
use thoi_text::Theme;

/// Declares a section of the config, with each default beside its field.
macro_rules! section {
    ($(#[$meta:meta])* $name:ident { $($(#[$field_meta:meta])* $field:ident: $type:ty = $default:expr,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            $($(#[$field_meta])* pub $field: $type,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }
    };
}

section! {
    /// The numbers in the game's rules. Times are in ticks.
    Rules {
        /// Where new characters begin.
        start_room: RoomId = RoomId::intern("1"),
        /// Where the dead wake, and those whose room is gone.
        respawn_room: RoomId = RoomId::intern("1"),
        /// The time for one step.
        move_ticks: Ticks = Ticks::new(2.5),
        /// What each piece of Graceful takes off a step.
        graceful_piece_ticks: Ticks = Ticks::new(0.25),
        /// What the full set of Graceful takes off besides.
        graceful_set_ticks: Ticks = Ticks::new(0.15),
        /// The steps in one `walk`, before a step for each Agility level is added.
        #[schemars(range(max = 10_000))]
        walk_steps: u32 = 30,
        /// How long a character stays in the world after its link drops.
        disconnect_ticks: u32 = 100,
        /// A room with more players than this lists only so many, and sums up their comings and goings.
        #[schemars(range(min = 1))]
        crowd_size: usize = 12,

        /// The size of the inventory.
        #[schemars(range(min = 1))]
        inventory_slots: u32 = 28,
        /// How long a dropped item lies on the ground.
        #[schemars(range(min = 1))]
        despawn_ticks: u32 = 1000,
        /// How long loot is kept for the killer.
        loot_reserve_ticks: u32 = 100,

        // Combat

        /// How long a blow or hazard damage bars quitting, teleports and jacking in.
        combat_lock_ticks: u32 = 16,
        /// How long a fight with no damage in it stays closed to others.
        claim_ticks: u32 = 16,
        /// The time for a player or a mob to regain a hitpoint.
        #[schemars(range(min = 1))]
        regeneration_ticks: u32 = 100,
        /// The time for a boosted or lowered level to move one toward normal.
        #[schemars(range(min = 1))]
        boost_ticks: u32 = 100,
        /// How many of their most valuable items the dead keep.
        items_kept_on_death: u32 = 3,
        /// How long the rest is kept for them, or for the player who killed them.
        death_reserve_ticks: u32 = 1000,
        /// The kinds of mob that one player can block from their contracts.
        contract_blocks: usize = 5,

        // Skills

        /// The most burning time that stoking can store up in a fire.
        longest_fire_ticks: u32 = 1000,
        /// The time for picking one of a crop.
        harvest_ticks: Ticks = Ticks::new(2.0),

        // Hacking

        /// How long a hacking game waits for a move.
        #[schemars(range(min = 1))]
        hack_idle_ticks: u32 = 500,
        /// The least time between two forfeits that pay XP.
        hack_forfeit_ticks: u32 = 100,

        // Economy

        /// The offers that one character can have open on the exchange.
        exchange_offers: usize = 8,
        /// The kinds of item that a bank holds.
        #[schemars(range(min = 1))]
        bank_slots: u32 = 800,
        /// The time for a shop's stock to move one step, where the shop doesn't say.
        shop_default_restock: Ticks = Ticks::new(1000.0),
    }
}

section! {
    /// Bounds on what one player or address can ask of the game.
    Limits {
        /// The time allowed between connecting and entering the world.
        #[schemars(range(min = 1))]
        login_seconds: u32 = 300,
        /// Wrong passwords from one address, for any accounts, before it must wait.
        #[schemars(range(min = 1))]
        wrong_passwords_per_address: u32 = 30,
        /// Wrong passwords from one address for one account before it must wait.
        #[schemars(range(min = 1))]
        wrong_passwords_per_account: u32 = 6,
        /// How long wrong passwords are remembered.
        wrong_password_seconds: u32 = 600,
        /// New accounts from one address in an hour. Loopback is exempt.
        new_accounts_per_address: u32 = 10,
        /// Characters on one account.
        #[schemars(range(min = 1))]
        characters_per_account: usize = 8,
        /// Commands that one player can have waiting.
        #[schemars(range(min = 1))]
        queued_commands: usize = 64,
        /// Instant and free commands that one player can run in a tick. The rest wait.
        #[schemars(range(min = 1))]
        lines_per_tick: usize = 20,
        /// Messages that one player can put on the channels in a minute.
        #[schemars(range(min = 1))]
        channel_messages_per_minute: u32 = 12,
        /// How long after its link drops the web client can resume without the password.
        resume_seconds: u32 = 1800,
        /// Aliases on one account.
        aliases: usize = 100,
        /// Commands that one use of an alias can come to.
        #[schemars(range(min = 1))]
        alias_expansion: usize = 40,
    }
}

section! {
    /// How text looks until a player chooses otherwise.
    Display {
        /// Columns for a room's description.
        #[serde(alias = "maxWidth")]
        #[schemars(range(min = 20))]
        max_width: usize = 70,
        /// Colours by category, as the `color` command lists them.
        #[schemars(with = "BTreeMap<String, ColorSchema>")]
        colors: Theme = Theme::default(),
    }
}
