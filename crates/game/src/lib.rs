//! The simulation: state, commands, skills, combat, views and the tick.
