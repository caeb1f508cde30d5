//! What goes with a command.

use gyoji_rules::Instant;

#[derive(Debug, Default, Clone, Copy)]
pub struct CommandOptions {
    /// Stands in for the present, as when a night kept on paper is entered afterwards.
    pub at: Option<Instant>,
    /// Seat people even if they are still playing in another tournament.
    pub despite_other_games: bool,
    /// End a satellite even if more could still enter.
    pub despite_open_entries: bool,
}

impl CommandOptions {
    pub fn at(at: Option<Instant>) -> Self {
        Self { at, ..Self::default() }
    }
}
