//! The hacking puzzles, as pure state machines.
