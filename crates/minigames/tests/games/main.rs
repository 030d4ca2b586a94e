//! The games, played through the lines that a player types and the text that comes back.

mod bots;
mod code_breaker;
mod economy;
mod every_game;
mod higher_games;
mod rogue_ai;
mod signal_bluff;
mod table;
mod win_rates;
