//! What the scorer sees beyond the board.

use serde::Serialize;
use specta::Type;

use super::{Board, EntryView, Tile};
use crate::quiz::{Bar, Format, Quiz, QuizRefusal, Settings, Tiers};
use crate::{Game, Inspect, Instant, Names, Person, PlayerId, count};

const RECENT_ENTRIES: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct QuizDesk {
    pub board: Board,
    pub settings: Settings,
    /// Latest first.
    pub recent: Vec<EntryView>,
    /// A paper's players with their marks, by seat. It is empty in a buzzer round.
    pub papers: Vec<Tile>,
    pub is_ordered_by_hand: bool,
    /// The rank of the last who qualifies, or would if play ended now. `None` with no number of qualifiers set.
    pub line_under_rank: Option<u32>,
    /// 0 where there are none.
    pub max_head_start: u32,
    pub cannot_start: Option<QuizRefusal>,
    /// Why a stranger could not enter now.
    pub cannot_register: Option<QuizRefusal>,
    /// Why a question could not go through, or be skipped.
    pub cannot_pass: Option<Bar>,
    pub earlier_ranks_settle_tie: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct TierRow {
    pub person: Person,
    pub tiers: Tiers,
}

pub(in crate::quiz) fn desk_view(quiz: &Quiz, names: &dyn Names, now: Instant) -> QuizDesk {
    let (round, board) = (&quiz.round, quiz.room_view(names, now));
    let tie = round.tie_while(board.status);
    let last_qualifier = round.ranking().0.iter().rposition(|placed| placed.qualifies);
    QuizDesk {
        board,
        settings: round.settings,
        recent: quiz.entries(names).rev().take(RECENT_ENTRIES).collect(),
        papers: if round.settings.is_paper() { round.tiles(names, now) } else { Vec::new() },
        is_ordered_by_hand: !round.reordered.is_empty(),
        line_under_rank: round.settings.qualifiers.and(last_qualifier.map(|index| count(index + 1))),
        max_head_start: round.settings.max_head_start(),
        cannot_start: quiz.check_start().err(),
        cannot_register: quiz.check_entry(None, now).err(),
        cannot_pass: round.bar(None, now),
        earlier_ranks_settle_tie: tie.is_some_and(|tie| round.earlier_ranks_settle(&tie)),
    }
}

impl Quiz {
    /// Best first. Only Swedish10 has tiers.
    pub fn tier_rows(&self, names: &dyn Names) -> Vec<TierRow> {
        let ranked = self.round.ranking().0.into_iter().map(|placed| placed.player);
        ranked
            .filter_map(|player| Some(TierRow { tiers: self.tiers_of(player)?, person: names.person(player) }))
            .collect()
    }

    pub fn tiers_of(&self, player: PlayerId) -> Option<Tiers> {
        let seat = self.round.seat(player).ok().filter(|_| self.round.settings.format == Format::Swedish10)?;
        Some(seat.tally.tiers)
    }
}
