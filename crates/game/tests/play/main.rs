//! The game, played through the commands that players type.

mod commands;
mod company;
mod economy;
mod feed;
mod hacking;
mod building;
mod items;
mod logins;
mod maps;
mod skills;
mod support;
mod quests;
mod reload;
mod scenarios;
mod scripts;
