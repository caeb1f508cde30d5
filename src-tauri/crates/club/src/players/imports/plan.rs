//! What the director says should become of a list's rows, and what does.

use gyoji_import::SkipReason;
use gyoji_rules::PlayerId;
use gyoji_store::GameId;
use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, Type)]
pub struct ImportPlan {
    /// Everyone in the list is also registered in it.
    pub game: Option<GameId>,
    /// Where the director answers or overrules the matching, by line.
    pub choices: Vec<(u32, RowChoice)>,
    /// One answer to every [`RowDoubt::SamePerson`].
    pub alike_rows: Option<AlikeRows>,
    /// A member's blank details are not filled in from their row.
    pub keeps_blanks: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum AlikeRows {
    Same,
    Different,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RowChoice {
    New,
    Matched {
        player: PlayerId,
    },
    /// The same person as another row of that name.
    Repeated,
    Skipped,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RowFate {
    New,
    Matched {
        player: PlayerId,
    },
    /// The same person as on that line, which is not repeated in turn.
    Repeated {
        line: u32,
    },
    /// By the director.
    Skipped,
    Nobody {
        reason: SkipReason,
    },
    /// The list is refused until the director has chosen.
    Unsure {
        doubt: RowDoubt,
    },
}

impl RowFate {
    pub(super) fn member(self) -> Option<PlayerId> {
        if let Self::Matched { player } = self { Some(player) } else { None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RowDoubt {
    /// That line has the same name and affiliation, but differs in something that need not mean another person.
    SamePerson { line: u32 },
    /// It fits several members, or a member whom another row fits too.
    WhichMember,
    /// It may be a title, a total or a remark.
    NoPlayer,
}
