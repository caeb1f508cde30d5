//! What a role alone does not settle. Each request names the lowest role that may send it.

mod floor_commands;
mod import_sources;
mod visible_games;

pub(crate) use floor_commands::check_may_give;
pub(crate) use import_sources::check_may_read;
