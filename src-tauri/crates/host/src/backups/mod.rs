//! Backups as the running club needs them: made unasked, reported to the desk, and restored under open windows.

pub(crate) mod chores;
pub(crate) mod news;
pub(crate) mod replacing;
