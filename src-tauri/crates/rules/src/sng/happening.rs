//! What a command can do in a Sit & Go, as the facts for one sentence.

use serde::Serialize;
use specta::Type;

use crate::Happening;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum SngHappening {
    CalledForPlayers,
    MultiplierDrawn {
        multiplier: u32,
    },
    MultiplierKept,

    #[serde(untagged)]
    Common(Happening),
}

impl From<Happening> for SngHappening {
    fn from(happening: Happening) -> Self {
        Self::Common(happening)
    }
}
