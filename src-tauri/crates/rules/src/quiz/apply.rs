//! From events to state.

use super::event::{Event, Fact, Outcome};
use super::question_progress::UsedRows;
use super::round::{Round, Seat, Settlement};
use super::{Answer, Ending, Marked, PlayerState, Quiz, Seed, Setup, TieBreaker};
use crate::{Inspect, Instant, PlayerId, Replay, Span, count};

impl Replay for Quiz {
    type Setup = Setup;
    type Event = Event;

    fn begin(setup: &Setup) -> Self {
        let Setup {
            settings,
            seeds,
            origin,
            question_set,
            place_rule,
            follows_second_chance,
            earlier_stage,
            team_names,
        } = setup;
        let seats = seeds.iter().copied().map(Seat::from).collect();
        let mut round = Round {
            seats,
            origin: origin.clone(),
            earlier_stage: *earlier_stage,
            team_names: team_names.iter().cloned().collect(),
            ..Round::new(settings.clone(), *place_rule)
        };
        (round.reading.set, round.follows_second_chance) = (*question_set, *follows_second_chance);
        round.is_a_group = origin.as_ref().is_some_and(|origin| origin.taken.len() > seeds.len());
        round.walk(&mut []);
        Self { round, log: Vec::new(), used_rows: UsedRows::default() }
    }

    fn apply(&mut self, events: &[Event], at: Instant) {
        events.iter().for_each(|Event(fact)| self.apply_fact(fact, at));
        self.take_unrecorded_row(at);
    }

    /// Questions that were handed out stay used after an undo, since the hall may have heard them.
    fn apply_undone(&mut self, events: &[Event], _: Instant) {
        for Event(fact) in events {
            match *fact {
                Fact::RowHandedOut { at } => _ = self.used_rows.handed.insert(at),
                Fact::Finished { .. } | Fact::Cancelled => self.round.reading.keep_to_unused_rows(),
                Fact::QuestionsChosen { .. } if self.started_at().is_some() => self.round.reading.keep_to_unused_rows(),
                _ => {}
            }
        }
    }

    fn outlasts_undo(_: &[Event]) -> Vec<Event> {
        Vec::new()
    }

    /// Undoing half of a move would leave the player in both groups, or in neither. Ranks are undone in the paper.
    fn is_outside_undo(events: &[Event]) -> bool {
        matches!(
            events.first(),
            Some(Event(Fact::MovedOut { .. } | Fact::MovedIn { .. } | Fact::PaperRanksRenewed { .. }))
        )
    }
}

impl Quiz {
    pub(super) fn apply_fact(&mut self, fact: &Fact, at: Instant) {
        let Self { round, log, used_rows } = self;
        // A command that leaves the round finished ends with a new result.
        round.outcome = None;
        match *fact {
            Fact::Registered { ref players } => round.seats.extend(players.iter().copied().map(Seat::new)),
            Fact::Unregistered { player } | Fact::MovedOut { player } => round.unseat(player),
            Fact::MovedIn { seed } => {
                round.unseat(seed.player);
                round.seats.push(seed.into());
            }
            Fact::PaperRanksRenewed { ref ranks } => {
                for &(player, rank) in ranks {
                    round.seat_mut(player).into_iter().for_each(|it| it.paper_rank = rank);
                }
            }
            Fact::StartingCrossesSet { player, crosses } => {
                round.seat_mut(player).into_iter().for_each(|it| it.starting_crosses = crosses)
            }
            Fact::NumberChosen { player, number } => {
                round.seat_mut(player).into_iter().for_each(|it| it.chosen = Some(number))
            }
            Fact::TeamJoined { player, team } => {
                round.fix_teams();
                round.seat_mut(player).into_iter().for_each(|it| it.team = Some(team));
            }
            Fact::TeamNamed { team, name: Some(ref name) } => _ = round.team_names.insert(team, name.clone()),
            Fact::TeamNamed { team, name: None } => _ = round.team_names.remove(&team),
            Fact::Revealed { ref players } => round.revealed.push(players.clone()),
            Fact::RestRevealed => round.is_rest_revealed = true,
            Fact::SeatMoved { player, seat } => round.move_seat(player, seat),
            Fact::HeadStartSet { player, points } => {
                round.seat_mut(player).into_iter().for_each(|it| it.head_start = points)
            }
            Fact::FieldReviewed { ref taken, ref leave, ref join } => round.review_field(taken, leave, join),

            Fact::Started { holds_result } => {
                (round.started_at, round.holds_result) = (Some(at), holds_result);
                round.fix_teams();
                round.revealed.clear();
                round.timer.run(at);
            }
            Fact::Entered { ref entry } => {
                log.push(round.enter(entry.clone(), count(log.len()) + 1, at));
                if *entry == Answer::SetBegun {
                    round.timer.set(Span::ZERO, at);
                    round.timer.run(at);
                }
            }
            Fact::Answered { ref answer, .. } => {
                used_rows.asked.extend(round.reading.position());
                log.push(round.enter(answer.clone(), count(log.len()) + 1, at));
            }
            Fact::Amended { entry, question, ref answer } => {
                if let Some(logged) = (entry as usize).checked_sub(1).and_then(|index| log.get_mut(index)) {
                    (logged.answer, logged.at, logged.is_amended) = (answer.clone(), at, true);
                }
                let settles = question == round.question
                    && matches!(answer, Some(Answer::Correct { .. } | Answer::Through | Answer::Written { .. }));
                if let Some(last) = log.last_mut().filter(|_| settles) {
                    round.close_question(last);
                    round.is_last_question_settled = true;
                }
            }

            Fact::QuestionsChosen { set, row, repeats_before } => {
                round.reading = round.reading.after_choosing(set, row, used_rows);
                round.reading.repeats_before = repeats_before.unwrap_or(0);
            }
            Fact::RowHandedOut { at } => {
                (round.reading.row, round.reading.is_on_desk) = (Some(at.row), true);
                used_rows.handed.insert(at);
            }
            Fact::QuestionSkipped => {
                used_rows.asked.extend(round.reading.position());
                round.reading.move_on();
            }
            Fact::QuestionDropped => {
                used_rows.asked.extend(round.reading.on_desk());
                log.last_mut().into_iter().for_each(|last| round.close_question(last));
                if round.reading.is_on_desk {
                    round.reading.move_on();
                }
            }

            Fact::Paused | Fact::ClockStopped => round.timer.stop(at),
            Fact::Resumed => round.timer.run(at),
            Fact::TimeAdjusted { used, .. } | Fact::GapReturned { used, .. } => round.timer.set(used, at),
            Fact::LastQuestionAllowed => round.last_question = Some(round.question),

            // The clock is left running, so that time added afterwards counts down at once.
            Fact::Ended { ending: Ending::TimeLimit } => {}
            Fact::Ended { ending } => {
                round.is_ended_by_hand |= ending == Ending::ByHand;
                round.timer.stop(at);
            }
            Fact::Reopened => {
                round.is_ended_by_hand = false;
                round.settlements.clear();
                round.overruled.clear();
                // What the room has seen of a paper may no longer be its result.
                (round.revealed, round.is_rest_revealed) = (Vec::new(), false);
            }
            Fact::TieBroken { ref tie, ref by } => {
                round.settlements.push(Settlement::new(tie.clone(), by.clone(), count(log.len())));
                // Sudden death starts with a question that nobody has heard.
                if let Some(last) = log.last_mut().filter(|_| *by == TieBreaker::SuddenDeath) {
                    round.close_question(last);
                }
            }
            Fact::QualifiersChanged { add, remove } => {
                add.into_iter().for_each(|player| round.overrule(player, true));
                remove.into_iter().for_each(|player| round.overrule(player, false));
            }
            Fact::Finished { ref outcome } => {
                round.freeze(outcome);
                round.reading.keep_to_unused_rows();
            }

            Fact::MarksEntered { ref marks } => marks.iter().for_each(|&marked| round.mark(marked)),
            Fact::Reordered { player, rank } => round.reordered.push((player, rank)),
            Fact::OrderReset => round.reordered.clear(),

            Fact::SettingsChanged { ref settings, .. } => {
                if settings.players_a_team() != round.settings.players_a_team() {
                    round.seats.iter_mut().for_each(|seat| seat.team = None);
                }
                round.settings.clone_from(settings);
            }
            Fact::Cancelled => {
                round.is_cancelled = true;
                round.reading.keep_to_unused_rows();
                round.timer.stop(at);
            }
            Fact::Won { .. } | Fact::WentOut { .. } | Fact::AnswersVoided { .. } | Fact::SetTaken { .. } => {}
        }
        round.is_last_question_settled |= fact.settles_last_question();
        if round.time_left(at).is_none_or(|left| left > Span::ZERO) {
            (round.last_question, round.is_last_question_settled) = (None, false);
        }
        if fact.changes_earlier_scores() {
            round.walk(log);
        }
    }

    /// Records of format 1 have no `RowHandedOut`: their rounds read straight down the set. Groups that started
    /// together began on the same row without anyone choosing so, which is no reason to go on sharing.
    fn take_unrecorded_row(&mut self, at: Instant) {
        let round = &mut self.round;
        if let Some(row) = round.reading.position().filter(|_| !round.reading.is_on_desk && round.needs_a_row(at)) {
            round.reading.is_on_desk = true;
            round.reading.first_row.take_if(|_| round.started_at.is_some());
            self.used_rows.handed.insert(row);
        }
    }
}

impl Fact {
    /// Whoever goes on to settle the qualifiers has passed over the question that the clock cut off.
    fn settles_last_question(&self) -> bool {
        matches!(
            self,
            Self::LastQuestionAllowed | Self::QuestionDropped | Self::TieBroken { .. } | Self::QualifiersChanged { .. }
        )
    }

    fn changes_earlier_scores(&self) -> bool {
        matches!(
            self,
            Self::Registered { .. }
                | Self::Unregistered { .. }
                | Self::HeadStartSet { .. }
                | Self::StartingCrossesSet { .. }
                | Self::NumberChosen { .. }
                | Self::TeamJoined { .. }
                | Self::SeatMoved { .. }
                | Self::MovedOut { .. }
                | Self::MovedIn { .. }
                | Self::PaperRanksRenewed { .. }
                | Self::FieldReviewed { .. }
                | Self::Amended { .. }
                | Self::QuestionDropped
                | Self::Reopened
                | Self::TieBroken { .. }
                | Self::SettingsChanged { .. }
        )
    }
}

impl Round {
    fn unseat(&mut self, player: PlayerId) {
        self.seats.retain(|seat| seat.player != player);
        self.forget_choices_about(player);
    }

    fn forget_choices_about(&mut self, player: PlayerId) {
        self.overruled.remove(&player);
        self.reordered.retain(|&(moved, _)| moved != player);
    }

    /// An overruling that agrees with the ranking is dropped, so that it cannot outlast a later correction.
    fn overrule(&mut self, player: PlayerId, qualifies: bool) {
        let player = self.competitor_of(player);
        self.overruled.remove(&player);
        if self.ranking().0.iter().any(|placed| placed.player == player && placed.qualifies != qualifies) {
            self.overruled.insert(player, qualifies);
        }
    }

    fn move_seat(&mut self, player: PlayerId, to: u32) {
        if let Some(from) = self.index_of(player) {
            let seat = self.seats.remove(from);
            self.seats.insert((to.saturating_sub(1) as usize).min(self.seats.len()), seat);
        }
    }

    fn review_field(&mut self, taken: &[PlayerId], leave: &[PlayerId], join: &[Seed]) {
        if let Some(origin) = &mut self.origin {
            origin.taken = taken.to_vec();
        }
        let mut join = join.iter().copied().map(Seat::from);
        for &player in leave {
            if let Some((seat, newcomer)) = self.seat_mut(player).zip(join.next()) {
                *seat = Seat { head_start: seat.head_start, team: seat.team, ..newcomer };
            }
            self.unseat(player);
        }
        self.seats.extend(join);
    }

    /// A new mark takes back any move by hand, which was made with the old one in mind.
    fn mark(&mut self, Marked { player, mark }: Marked) {
        if let Some(seat) = self.seat_mut(player).filter(|seat| seat.mark != mark) {
            seat.mark = mark;
            self.reordered.retain(|&(moved, _)| moved != player);
        }
    }

    fn freeze(&mut self, outcome: &Outcome) {
        for (rank, placed) in self.ranks_in(outcome) {
            if let Some(seat) = self.seat_mut(placed.player) {
                seat.tally.score = placed.score;
                seat.tally.place = (placed.score.state == PlayerState::Win).then_some(rank);
            }
        }
        self.outcome = Some(outcome.clone());
    }
}
