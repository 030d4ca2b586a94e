//! Save files and the crash journal.
