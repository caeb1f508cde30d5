//! Who is in the round, where they sit, and what they bring to it.

use super::Decided;
use crate::people::check_list;
use crate::quiz::event::{Event, Fact};
use crate::quiz::refusal::ensure;
use crate::quiz::{Answer, Context, Marked, PaperTieBreak, Quiz, QuizRefusal, Seed, Settings};
use crate::{Game, Inspect, Instant, PlayerId, Refusal, count};

impl Quiz {
    /// After a correction in an earlier round. With nobody to leave or join, the director keeps the players as they are.
    pub fn review_field(
        &self,
        taken: Vec<PlayerId>,
        leave: Vec<PlayerId>,
        join: Vec<Seed>,
        context: Context,
    ) -> Result<Vec<Event>, QuizRefusal> {
        if !(leave.is_empty() && join.is_empty()) {
            self.check_swap(&leave, &join, context.now)?;
        }
        Ok(self.with_what_follows(vec![Fact::FieldReviewed { taken, leave, join }], context))
    }

    /// Whether these players could leave and those join.
    pub fn check_swap(&self, leave: &[PlayerId], join: &[Seed], now: Instant) -> Result<(), QuizRefusal> {
        self.check_in_play(now)?;
        leave.iter().try_for_each(|&player| self.check_can_leave(player))?;
        self.check_room_for(join.len().saturating_sub(leave.len()))
    }

    pub(super) fn register(&self, players: &[PlayerId], now: Instant) -> Decided {
        self.check_room_for(players.len())?;
        check_list(players.iter().copied())?;
        players.iter().try_for_each(|&player| self.check_entry(Some(player), now))?;
        Ok(vec![Fact::Registered { players: players.to_vec() }])
    }

    pub(super) fn unregister(&self, player: PlayerId) -> Decided {
        self.check_can_leave(player).map(|()| vec![Fact::Unregistered { player }])
    }

    pub(super) fn move_seat(&self, player: PlayerId, seat: u32) -> Decided {
        let from = self.round.index_of(player).ok_or(Refusal::NotRegistered { player })?;
        self.check_position(seat)?;
        ensure(count(from) + 1 != seat, Refusal::NothingToChange)?;
        Ok(vec![Fact::SeatMoved { player, seat }])
    }

    pub(super) fn set_head_start(&self, player: PlayerId, points: u32) -> Decided {
        ensure(self.round.seat(player)?.head_start != points, Refusal::NothingToChange)?;
        self.round.settings.check_head_start(points)?;
        Ok(vec![Fact::HeadStartSet { player, points }])
    }

    /// The first marks start the round, and later ones correct it even once it is over.
    pub(super) fn enter_marks(&self, marks: &[Marked], tie_break: Option<PaperTieBreak>) -> Decided {
        self.check_paper()?;
        check_list(marks.iter().map(|marked| marked.player))?;
        marks.iter().try_for_each(Marked::validate)?;
        let players: Vec<PlayerId> = marks.iter().map(|it| it.player).filter(|&it| !self.has_entered(it)).collect();
        self.check_room_for(players.len())?;
        let is_new = |marked: &Marked| self.round.seat(marked.player).ok().is_none_or(|seat| seat.mark != marked.mark);
        let settings = tie_break.map(|paper_tie_break| Settings { paper_tie_break, ..self.round.settings });
        let changed = settings.filter(|new| new != self.settings()).map(|new| self.change_settings(new)).transpose()?;
        ensure(marks.iter().any(is_new) || changed.is_some(), Refusal::NothingToChange)?;

        let registered = (!players.is_empty()).then_some(Fact::Registered { players });
        let started = self.round.started_at.is_none().then_some(Fact::Started { holds_result: true });
        let entered = [registered, started, Some(Fact::MarksEntered { marks: marks.to_vec() })];
        Ok(changed.into_iter().flatten().chain(entered.into_iter().flatten()).collect())
    }

    pub(super) fn reorder(&self, player: PlayerId, rank: u32) -> Decided {
        self.check_paper()?;
        self.round.seat(player)?;
        self.check_position(rank)?;
        Ok(vec![Fact::Reordered { player, rank }])
    }

    pub(super) fn reset_order(&self) -> Decided {
        ensure(!self.round.reordered.is_empty(), Refusal::NothingToChange).map(|()| vec![Fact::OrderReset])
    }

    fn check_can_leave(&self, player: PlayerId) -> Result<(), QuizRefusal> {
        self.round.seat(player)?;
        let has_answered = self.log.iter().any(|logged| logged.answer.and_then(Answer::player) == Some(player));
        ensure(!has_answered, QuizRefusal::PlayerHasAnswered { player })
    }

    fn check_position(&self, position: u32) -> Result<(), QuizRefusal> {
        let max = count(self.round.seats.len());
        ensure((1..=max).contains(&position), QuizRefusal::PositionOutOfRange { max })
    }

    fn check_paper(&self) -> Result<(), QuizRefusal> {
        ensure(self.round.settings.is_paper(), QuizRefusal::OnlyOnPaper)
    }
}
