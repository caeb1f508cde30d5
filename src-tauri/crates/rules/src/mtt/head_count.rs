//! The head count of a tournament that has a clock and no names.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::Settings;
use crate::poker::{MAX_PLAYERS, StartMode};
use crate::{Refusal, Setting};

/// A count, or a change to one.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct HeadCount {
    pub entries: i32,
    pub out: i32,
    pub rebuys: i32,
    pub add_ons: i32,
}

impl HeadCount {
    pub(super) fn plus(self, change: Self) -> Self {
        Self {
            entries: self.entries.saturating_add(change.entries),
            out: self.out.saturating_add(change.out),
            rebuys: self.rebuys.saturating_add(change.rebuys),
            add_ons: self.add_ons.saturating_add(change.add_ons),
        }
    }

    pub(super) fn people(self) -> u32 {
        self.entries.unsigned_abs()
    }

    pub(super) fn remaining(self) -> u32 {
        self.entries.abs_diff(self.out)
    }
}

impl Settings {
    /// For a clock that starts as soon as this many are counted, with room for any number more.
    pub fn for_head_count(self, players: u32) -> Result<Self, Refusal> {
        Setting::Players.within(players, 2..=MAX_PLAYERS)?;
        let start = StartMode::AtCount { players };
        Ok(Self { clock_only: true, min_players: 2, max_players: MAX_PLAYERS, start, ..self })
    }
}
