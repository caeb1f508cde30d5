//! What a director or a script can ask of a Sit & Go. The names and fields are `gyoji-cli`'s, and are promised.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::Settings;
use crate::poker::{Hand, Paying, RelativePlace};
use crate::{PlayerId, Span};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SngCommand {
    /// Everyone pays as they join, so a `paying` is refused.
    Register {
        player: PlayerId,
        #[serde(default)]
        paying: Option<Paying>,
    },
    RegisterList {
        players: Vec<PlayerId>,
    },
    Unregister {
        player: PlayerId,
    },
    /// Puts out the call for players, or extends it.
    CallForPlayers,

    /// Draws the seats and the multiplier, and starts the clock.
    Start,
    /// The same, but the reel turns before the clock starts.
    Spin,
    SkipReel,
    Pause,
    Resume,
    AdjustTime {
        #[serde(rename = "by_ms")]
        by: Span,
    },
    GoToLevel {
        level: u32,
    },
    /// To the start of a row of the structure, counted from 0. Unlike a level, it can be a break.
    GoToPeriod {
        period: u32,
    },
    /// Sets the clock back by time that ran while the app was closed or asleep.
    GiveBack {
        #[serde(rename = "gap_ms")]
        gap: Span,
    },
    /// Ends the time bank's running turn and starts this seat's. `null` stops it between hands, and must be spelt out.
    #[serde(rename = "turn")]
    GiveTurn {
        #[serde(deserialize_with = "Option::deserialize")]
        #[specta(type = Option<u8>)]
        seat: Option<u8>,
    },

    Eliminate(Hand),
    Away {
        player: PlayerId,
    },
    Back {
        player: PlayerId,
    },
    /// It was `other` who went out. If they are out too, the two change places.
    ReassignElimination {
        player: PlayerId,
        other: PlayerId,
    },
    ReorderElimination {
        player: PlayerId,
        position: RelativePlace,
        other: PlayerId,
    },
    /// `player` went out earlier, and nobody noticed.
    InsertElimination {
        player: PlayerId,
        position: RelativePlace,
        other: PlayerId,
    },
    RemoveElimination {
        player: PlayerId,
    },
    HandOverPrize {
        player: PlayerId,
    },

    ChangeSettings {
        settings: Box<Settings>,
    },
    Cancel,
}

impl SngCommand {
    /// Whether it is meant for the level that is being played.
    pub fn is_for_this_level(&self) -> bool {
        matches!(self, Self::AdjustTime { .. } | Self::GoToLevel { .. } | Self::GoToPeriod { .. })
    }
}
