//! What the scorer sees beyond the board.

use serde::Serialize;
use specta::Type;

use super::{Board, EntryView, whole_board};
use crate::quiz::{Bar, Quiz, QuizRefusal, Settings, Tiers};
use crate::{Game, Instant, Names, Person, PlayerId};

const RECENT_ENTRIES: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct QuizDesk {
    /// With every score and mark.
    pub board: Board,
    /// As the room has it, while that is less.
    pub room: Option<Board>,
    pub settings: Settings,
    /// Latest first.
    pub recent: Vec<EntryView>,

    pub is_ordered_by_hand: bool,
    /// The rank of the last who qualifies, or would if play ended now. `None` with no number of qualifiers set.
    pub line_under_rank: Option<u32>,
    /// 0 where there are none.
    pub max_head_start: u32,
    pub max_starting_crosses: u32,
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
    let (round, board) = (&quiz.round, whole_board(quiz, names, now));
    let tie = round.tie_while(board.status);
    let last_qualifier =
        round.ranks_in(&round.ranking()).filter(|(_, placed)| placed.qualifies).map(|(rank, _)| rank).max();
    QuizDesk {
        room: board.holds_anything_back().then(|| board.clone().for_the_room(quiz)),
        board,
        settings: round.settings.clone(),
        max_starting_crosses: round.rule.max_starting_crosses(),
        recent: quiz.entries(names).rev().take(RECENT_ENTRIES).collect(),

        is_ordered_by_hand: !round.reordered.is_empty(),
        line_under_rank: round.settings.qualifiers.and(last_qualifier),
        max_head_start: round.settings.max_head_start(),
        cannot_start: quiz.check_start().err(),
        cannot_register: quiz.check_entry(None, now).err(),
        cannot_pass: round.bar(None, now),
        earlier_ranks_settle_tie: tie.is_some_and(|tie| round.earlier_ranks_settle(&tie)),
    }
}

impl Quiz {
    /// The board with nothing held back, for sheets and scripts.
    pub fn whole_board(&self, names: &dyn Names, now: Instant) -> Board {
        whole_board(self, names, now)
    }

    /// Best first. Only Swedish10 has tiers.
    pub fn tier_rows(&self, names: &dyn Names) -> Vec<TierRow> {
        let ranked = self.round.ranking().0.into_iter().map(|placed| placed.player);
        ranked
            .filter_map(|player| Some(TierRow { tiers: self.tiers_of(player)?, person: names.person(player) }))
            .collect()
    }

    pub fn tiers_of(&self, player: PlayerId) -> Option<Tiers> {
        let seat = self.round.seat(player).ok().filter(|_| self.round.rule.has_tiers())?;
        Some(seat.tally.tiers)
    }
}
