//! Every op that a quiz's line can name, with its fields.

use std::num::NonZeroU32;

use gyoji_club::rules::quiz::{Answer, Mark, Marked, TieBreakValue, TieBreaker};
use serde::Deserialize;

use crate::json::Object;
use crate::run::fields::Player;
use crate::settings::quiz::{Changes, PaperTieBreak};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(in crate::run) enum Op {
    Register { player: Player },
    Unregister { player: Player },
    Move { player: Player, to_seat: u32 },
    HeadStart { player: Player, points: u32 },
    ReviewField { follow: bool },

    Start {},
    Correct { player: Player },
    Wrong { player: Player },
    Through {},
    AmendEntry(Amendment),
    RemoveEntry { entry: u32, preview: Option<bool> },

    UseQuestions(Questions),
    SkipQuestion {},

    Pause {},
    Resume {},
    AdjustTime { by_ms: i64 },
    AllowLastQuestion {},

    End {},
    Reopen {},
    BreakTie(TieBreak),
    ChangeQualifiers { add: Option<Player>, remove: Option<Player> },

    EnterMarks { players: Vec<Object<Paper>> },
    PasteMarks { text: String, paper_tie_break: Option<PaperTieBreak> },
    Reorder { player: Player, rank: u32 },
    ResetOrder {},

    ChangeSettings { settings: Object<Changes> },
    Cancel {},

    Undo {},
    Redo {},
    View {},
    Entries {},
    Statistics {},
    Advice {},
}

#[derive(Deserialize)]
#[serde(tag = "verdict", rename_all = "snake_case", deny_unknown_fields)]
pub(in crate::run) enum Amendment {
    Correct { entry: u32, player: Player, preview: Option<bool> },
    Wrong { entry: u32, player: Player, preview: Option<bool> },
    Through { entry: u32, preview: Option<bool> },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::run) struct Questions {
    /// `null` puts the set away, so it has to be spelt out.
    #[serde(deserialize_with = "Option::deserialize")]
    pub(super) set: Option<u32>,
    pub(super) row: Option<NonZeroU32>,
}

#[derive(Deserialize)]
#[serde(tag = "by", rename_all = "snake_case", deny_unknown_fields)]
pub(in crate::run) enum TieBreak {
    EarlierRank {},
    SuddenDeath {},
    Hand { players: Vec<Player> },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::run) struct Paper {
    player: Player,
    /// `null` takes the mark away, so it has to be spelt out.
    #[serde(deserialize_with = "Option::deserialize")]
    score: Option<i32>,
    tie_break: Option<TieBreakValue>,
}

impl Amendment {
    /// The entry, its new answer, and whether this is only a preview.
    pub(super) fn parts(self) -> (u32, Option<Answer>, Option<bool>) {
        match self {
            Self::Correct { entry, player, preview } => {
                (entry, Some(Answer::Correct { player: player.into() }), preview)
            }
            Self::Wrong { entry, player, preview } => (entry, Some(Answer::Wrong { player: player.into() }), preview),
            Self::Through { entry, preview } => (entry, Some(Answer::Through), preview),
        }
    }
}

impl From<TieBreak> for TieBreaker {
    fn from(by: TieBreak) -> Self {
        match by {
            TieBreak::EarlierRank {} => Self::EarlierRank,
            TieBreak::SuddenDeath {} => Self::SuddenDeath,
            TieBreak::Hand { players } => Self::Hand { players: players.into_iter().map(Into::into).collect() },
        }
    }
}

impl From<Object<Paper>> for Marked {
    fn from(Object(Paper { player, score, tie_break }): Object<Paper>) -> Self {
        Self { player: player.into(), mark: score.map(|score| Mark { score, tie_break }) }
    }
}
