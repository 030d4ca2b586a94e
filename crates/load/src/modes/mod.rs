pub mod commands;
pub mod report;
pub mod run;
pub mod soak;
pub mod tools;

/// As many as tbaMUD has, with the lanes that its bots stand in.
const ROOMS: usize = 13_700;
const PLAYERS_A_ROOM: usize = 5;
/// The shipped world, and one ten times its size.
const SCALES: [usize; 2] = [1, 10];
