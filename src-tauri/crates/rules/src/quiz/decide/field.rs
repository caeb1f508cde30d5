//! Who is in the round, where they sit, and what they bring to it.

use super::Decided;
use crate::people::check_list;
use crate::quiz::event::{Event, Fact};
use crate::quiz::refusal::ensure;
use crate::quiz::round::Round;
use crate::quiz::rule::MAX_LIMIT;
use crate::quiz::{Answer, Context, Marked, PaperTieBreak, Quiz, QuizRefusal, Scoring, Seed, Settings};
use crate::{Game, Inspect, Instant, PlayerId, Refusal, Setting, count};

const PANEL_COLOURS: u32 = 4;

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

    /// The events of this round, and those of the other. The player keeps their ranks and their head start.
    pub fn move_to_group(
        &self,
        player: PlayerId,
        (other, beside_other): (&Self, Context),
        context: Context,
    ) -> Result<[Vec<Event>; 2], QuizRefusal> {
        ensure(self.origin().is_some() && self.is_dealt_like(other), QuizRefusal::NotGroupsOfOneRound)?;
        self.check_swap(&[player], &[], context.now)?;
        other.check_entry(Some(player), beside_other.now)?;
        let seat = self.round.seat(player)?;
        let seed = Seed {
            head_start: seat.head_start,
            paper_rank: seat.paper_rank,
            ..Seed::new(player, seat.earlier_rank.unwrap_or(Seed::UNRANKED))
        };
        Ok([
            self.with_what_follows(vec![Fact::MovedOut { player }], context),
            other.with_what_follows(vec![Fact::MovedIn { seed }], beside_other),
        ])
    }

    /// After a correction to the contest's paper. It is `None` if nobody's rank differs, or the round is over.
    pub fn renew_paper_ranks(&self, rank_of: impl Fn(PlayerId) -> Option<u32>, context: Context) -> Option<Vec<Event>> {
        let stale = self.round.seats.iter().filter(|seat| seat.paper_rank != rank_of(seat.player));
        let ranks: Vec<_> = stale.map(|seat| (seat.player, rank_of(seat.player))).collect();
        // A round of stored format 1 knows no stage, and never had these ranks.
        let follows = self.round.earlier_stage.is_some() && self.check_in_play(context.now).is_ok();
        (follows && !ranks.is_empty()).then(|| self.with_what_follows(vec![Fact::PaperRanksRenewed { ranks }], context))
    }

    pub(super) fn register(&self, players: &[PlayerId], context: Context) -> Decided {
        self.check_room_for(players.len())?;
        check_list(players.iter().copied())?;
        players.iter().try_for_each(|&player| self.check_entry(Some(player), context.now))?;
        self.check_in_no_other_group(players, context)?;
        Ok(vec![Fact::Registered { players: players.to_vec() }])
    }

    pub fn check_in_no_other_group(&self, players: &[PlayerId], context: Context) -> Result<(), QuizRefusal> {
        let Context { now, others } = context;
        let is_beside = |other: &&&Self| {
            self.round.is_a_group && other.round.is_a_group && self.is_dealt_like(other) && !other.status(now).is_over()
        };
        let elsewhere = players
            .iter()
            .find(|&&player| others.rounds.iter().filter(is_beside).any(|group| group.has_entered(player)));
        elsewhere.map_or(Ok(()), |&player| Err(QuizRefusal::InAnotherGroup { player }))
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

    pub(super) fn set_starting_crosses(&self, player: PlayerId, crosses: u32) -> Decided {
        ensure(self.round.seat(player)?.starting_crosses != crosses, Refusal::NothingToChange)?;
        Setting::StartingCrosses.within(crosses, 0..=self.round.rule.max_starting_crosses())?;
        Ok(vec![Fact::StartingCrossesSet { player, crosses }])
    }

    pub(super) fn choose(&self, player: PlayerId, number: u32) -> Decided {
        ensure(self.round.rule.scoring == Scoring::Chosen, QuizRefusal::NotInThisRule)?;
        ensure(self.round.seat(player)?.chosen != Some(number), Refusal::NothingToChange)?;
        Setting::ChosenNumber.within(number, 1..=MAX_LIMIT as u32)?;
        Ok(vec![Fact::NumberChosen { player, number }])
    }

    /// The team may be a new one, after the last.
    pub(super) fn join_team(&self, player: PlayerId, team: u32) -> Decided {
        let last = self.round.teams.last().and_then(|last| last.team).ok_or(QuizRefusal::NoTeams)?;
        ensure(self.round.team_of(self.round.seat(player)?) != Some(team), Refusal::NothingToChange)?;
        Setting::Team.within(team, 1..=last + 1)?;
        self.check_field_can_change().map(|()| vec![Fact::TeamJoined { player, team }])
    }

    pub(super) fn name_team(&self, team: u32, name: Option<&str>) -> Decided {
        let last = self.round.teams.last().and_then(|last| last.team).ok_or(QuizRefusal::NoTeams)?;
        Setting::Team.within(team, 1..=last)?;
        let name = name.map(str::trim).filter(|name| !name.is_empty());
        Setting::Team.check_names(name.into_iter(), 1)?;
        ensure(self.round.team_names.get(&team).map(String::as_str) != name, Refusal::NothingToChange)?;
        Ok(vec![Fact::TeamNamed { team, name: name.map(Into::into) }])
    }

    /// What the rule asks of the field before a round can start.
    pub(super) fn check_field_fits_rule(&self) -> Result<(), QuizRefusal> {
        let round = &self.round;
        self.check_number_of_sides()?;
        if let Some(max) = round.settings.players_a_team().filter(|_| round.rule.scoring == Scoring::Aql) {
            ensure((0..2).all(|side| count(round.members(side).count()) <= max), QuizRefusal::TeamTooLarge { max })?;
        }
        self.players().try_for_each(|player| self.check_has_chosen(player))
    }

    /// In play a team may be too large for a moment, while two players swap, and a newcomer has yet to choose.
    pub(super) fn check_field_still_fits(&self, facts: &[Fact], now: Instant) -> Result<(), QuizRefusal> {
        if self.round.started_at.is_none() {
            return Ok(());
        }
        let mut after = self.clone();
        facts.iter().for_each(|fact| after.apply_fact(fact, now));
        after.check_number_of_sides()
    }

    pub(super) fn check_has_chosen(&self, player: PlayerId) -> Result<(), QuizRefusal> {
        let has_to = self.round.rule.scoring == Scoring::Chosen && self.round.seat(player)?.chosen.is_none();
        ensure(!has_to, QuizRefusal::NumberNotChosen { player })
    }

    fn check_number_of_sides(&self) -> Result<(), QuizRefusal> {
        let Round { teams, seats, rule, .. } = &self.round;
        ensure(teams.len() != 1, QuizRefusal::TooFewTeams)?;
        ensure(rule.scoring != Scoring::Aql || teams.len() == 2, QuizRefusal::AqlNeedsTwoTeams)?;
        let has_colours = rule.scoring != Scoring::Panels || count(seats.len()) <= PANEL_COLOURS;
        ensure(has_colours, QuizRefusal::TooManyForPanels { max: PANEL_COLOURS })
    }

    /// The first marks start the round, and later ones correct it even once it is over.
    pub(super) fn enter_marks(&self, marks: &[Marked], tie_break: Option<PaperTieBreak>) -> Decided {
        self.check_paper()?;
        check_list(marks.iter().map(|marked| marked.player))?;
        marks.iter().try_for_each(Marked::validate)?;
        let players: Vec<PlayerId> = marks.iter().map(|it| it.player).filter(|&it| !self.has_entered(it)).collect();
        self.check_room_for(players.len())?;
        let is_new = |marked: &Marked| self.round.seat(marked.player).ok().is_none_or(|seat| seat.mark != marked.mark);
        let settings = tie_break.map(|paper_tie_break| Settings { paper_tie_break, ..self.round.settings.clone() });
        let changed =
            settings.filter(|new| new != self.settings()).map(|new| self.change_settings(&new)).transpose()?;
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
        self.check_field_can_change()?;
        let has_answered =
            self.log.iter().flat_map(|logged| &logged.answer).flat_map(Answer::players).any(|named| named == player);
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
