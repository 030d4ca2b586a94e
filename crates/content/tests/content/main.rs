//! The loader, through its public interface.

mod edits;
mod support;
