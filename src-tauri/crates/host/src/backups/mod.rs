//! Making backups automatically, reporting on them to the desk, and restoring one while the windows stay open.

pub(crate) mod chores;
pub(crate) mod news;
pub(crate) mod replacing;
