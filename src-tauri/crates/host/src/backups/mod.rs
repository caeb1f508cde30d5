//! Making backups automatically, reporting on them to the desk, and restoring one while the windows stay open.

pub(crate) mod automatic;
pub(crate) mod replacing;
pub(crate) mod status;
pub(crate) mod tasks;
