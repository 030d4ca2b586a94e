//! The game, played through the commands that players type.

mod building;
mod combat;
mod commands;
mod company;
mod conservation;
mod economy;
mod feed;
mod hacking;
mod items;
mod logins;
mod maps;
mod monkey;
mod quests;
mod recording;
mod reload;
mod scenarios;
mod scripts;
mod skills;
mod staff;
mod support;
