//! The loader, through its public interface.

mod diagnostics;
mod edits;
mod files;
mod indexes;
mod manual;
mod properties;
mod reloading;
mod rewards;
mod rules;
mod salvage;
mod support;
