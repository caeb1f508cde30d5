//! From a command to events, or a refusal. Nothing here changes the state.

mod answers;
mod ending;
mod field;
mod questions;
mod revealing;
mod time_limit;

use super::event::{Event, Fact};
use super::round::Round;
use super::{
    Answer, MarkedPaper, OtherRounds, PlayerState, Quiz, QuizCommand, RankBy, SetPhase, Settings, Status, TieBreaker,
};
use crate::quiz::QuizRefusal;
use crate::quiz::refusal::ensure;
use crate::{GameSettings, Instant, Refusal, count, setting};

type Decided = Result<Vec<Fact>, QuizRefusal>;

/// What a decision needs from outside the round.
#[derive(Debug, Clone, Copy)]
pub struct Context<'a> {
    pub now: Instant,
    pub others: &'a OtherRounds<'a>,
}

pub(super) fn decide(quiz: &Quiz, command: &QuizCommand, context: Context) -> Result<Vec<Event>, QuizRefusal> {
    use QuizCommand::*;
    let now = context.now;
    ensure(!quiz.round.is_cancelled, Refusal::AlreadyCancelled)?;
    let asked = match *command {
        Correct { player } => return quiz.answer(Answer::Correct { player }, context),
        Wrong { player } => return quiz.answer(Answer::Wrong { player }, context),
        Through => return quiz.answer(Answer::Through, context),
        Written { buzzer, ref correct } => {
            return quiz.answer(Answer::Written { buzzer, correct: correct.clone() }, context);
        }
        Panel { panel } => quiz.enter(Answer::Panel { panel }, now),
        Adjust { player, points, crosses } => {
            quiz.enter(Answer::Adjusted { player, points, crosses: crosses.unwrap_or(0) }, now)
        }
        Declare { player, state } => quiz.enter(Answer::Declared { player, state }, now),
        EndSet => quiz.end_set(now),
        NextSet => quiz.next_set(now),
        Reveal { count, from } => quiz.reveal(count, from, now),
        RevealRest => quiz.reveal_rest(now),
        StartingCrosses { player, crosses } => quiz.set_starting_crosses(player, crosses),
        Choose { player, number } => quiz.choose(player, number),
        JoinTeam { player, team } => quiz.join_team(player, team),
        NameTeam { team, ref name } => quiz.name_team(team, name.as_deref()),
        AmendEntry { entry, ref answer } => quiz.amend(entry, Some(answer.clone()), now),
        RemoveEntry { entry } => quiz.amend(entry, None, now),
        Start => quiz.start(context),
        UseQuestions { set, row } => quiz.use_questions(set, row.map(|row| row.get() - 1), context),
        SkipQuestion => quiz.skip_question(now),

        Register { player } => quiz.register(&[player], context),
        RegisterList { ref players } => quiz.register(players, context),
        Unregister { player } => quiz.unregister(player),
        MoveSeat { player, seat } => quiz.move_seat(player, seat),
        SetHeadStart { player, points } => quiz.set_head_start(player, points),
        EnterMarks { ref players, tie_break } => {
            quiz.enter_marks(&players.iter().map(MarkedPaper::marked).collect::<Result<Vec<_>, _>>()?, tie_break)
        }
        Reorder { player, rank } => quiz.reorder(player, rank),
        ResetOrder => quiz.reset_order(),

        Pause => quiz.pause(now),
        Resume => quiz.resume(now),
        AdjustTime { by } => quiz.adjust_time(by, now),
        GiveBack { gap } => quiz.give_back(gap, now),
        AllowLastQuestion => quiz.allow_last_question(now),

        End => quiz.end(now),
        Reopen => quiz.reopen(now),
        BreakTie(ref choice) => quiz.break_tie(&choice.clone().into(), now),
        ChangeQualifiers { add, remove } => quiz.change_qualifiers(add, remove, now),
        ChangeSettings { ref settings } => quiz.change_settings(settings),
        Cancel => ensure(!quiz.status(now).is_over(), QuizRefusal::RoundOver).map(|()| vec![Fact::Cancelled]),
    }?;
    if matches!(command, Register { .. } | RegisterList { .. } | JoinTeam { .. } | ChangeSettings { .. }) {
        quiz.check_field_still_fits(&asked, now)?;
    }
    Ok(quiz.with_what_follows(asked, context))
}

impl Quiz {
    /// Tries the facts on a copy of everything, and so costs as much as the record is long.
    fn with_what_follows(&self, mut facts: Vec<Fact>, context: Context) -> Vec<Event> {
        let (mut after, now) = (self.clone(), context.now);
        facts.iter().for_each(|fact| after.apply_fact(fact, now));
        let was_over = self.round.ending(now).is_some();
        if was_over && after.round.ending(now).is_none() && !facts.contains(&Fact::Reopened) {
            facts.push(Fact::Reopened);
            after.apply_fact(&Fact::Reopened, now);
        }
        if after.round.begins_play_off(now) {
            let play_off = after.break_tie(&TieBreaker::SuddenDeath, now).unwrap_or_default();
            play_off.iter().for_each(|fact| after.apply_fact(fact, now));
            facts.extend(play_off);
        }
        let newly_void = self.log.iter().zip(&after.log).filter(|(old, new)| old.void.is_none() && new.void.is_some());
        facts.extend(
            Some(count(newly_void.count())).filter(|&count| count > 0).map(|count| Fact::AnswersVoided { count }),
        );
        self.concluded(facts, &after.round, context)
    }

    /// Adds who has finished, the next row, and the end and the result if they have come.
    fn concluded(&self, mut facts: Vec<Fact>, after: &Round, Context { now, others }: Context) -> Vec<Event> {
        for seat in after.seats.iter().filter(|seat| seat.tally.score.state != PlayerState::Playing) {
            let (player, state) = (seat.player, seat.tally.score.state);
            if self.round.seat(player).is_ok_and(|before| before.tally.score.state != state) {
                facts.push(seat.tally.place.map_or(Fact::WentOut { player }, |place| Fact::Won { player, place }));
            }
        }
        let is_new_taker = |_: &_| (after.set.number, after.set.taker) != (self.round.set.number, self.round.set.taker);
        facts.extend(
            after.set.taker.filter(is_new_taker).map(|player| Fact::SetTaken { player, set: after.set.number }),
        );
        if after.timer.is_running() && after.ending(now).is_none() {
            let stops_for_win = after.settings.pause_on_win
                && after.time_limit().is_some()
                && facts.iter().any(|fact| matches!(fact, Fact::Won { .. }));
            facts.extend(if after.set.phase == SetPhase::Playing {
                stops_for_win.then_some(Fact::Paused)
            } else {
                Some(Fact::ClockStopped)
            });
        }
        facts.extend(self.row_to_hand_out(after, others, now).map(|at| Fact::RowHandedOut { at }));
        let ended = after.ending(now).filter(|_| self.round.ending(now).is_none()).map(|ending| Fact::Ended { ending });
        facts.extend(ended.filter(|ended| !facts.contains(ended)));
        if after.status(now) == Status::Completed {
            facts.push(Fact::Finished { outcome: after.ranking() });
        }
        facts.into_iter().map(Event).collect()
    }

    pub(super) fn check_start(&self) -> Result<(), QuizRefusal> {
        ensure(!self.round.is_cancelled, Refusal::AlreadyCancelled)?;
        ensure(self.round.started_at.is_none(), QuizRefusal::RoundAlreadyStarted)?;
        ensure(!self.round.seats.is_empty(), QuizRefusal::RoundEmpty)?;
        self.check_field_fits_rule()?;
        self.check_qualifiers(&self.round.settings)
    }

    fn start(&self, context: Context) -> Decided {
        self.check_start()?;
        Ok(std::iter::once(Fact::Started { holds_result: true }).chain(self.opening_row(context)).collect())
    }

    fn change_settings(&self, settings: &Settings) -> Decided {
        settings.validate()?;
        let (old, is_started) = (&self.round.settings, self.round.started_at.is_some());
        ensure(!is_started || settings.is_paper() == old.is_paper(), QuizRefusal::PaperCannotChange)?;
        if is_started && settings.qualifiers != old.qualifiers {
            self.check_qualifiers(settings)?;
        }
        let changed = setting::changed(settings, old);
        ensure(!changed.is_empty(), Refusal::NothingToChange)?;
        Ok(vec![Fact::SettingsChanged { settings: settings.clone().into(), changed }])
    }

    /// If everyone qualified, a buzzer round would be over before its first question.
    fn check_qualifiers(&self, settings: &Settings) -> Result<(), QuizRefusal> {
        let players = count(self.round.competitors().len());
        match settings.qualifiers {
            Some(qualifiers) if qualifiers >= players && !settings.is_paper() => {
                Err(QuizRefusal::EveryoneWouldQualify { players, qualifiers })
            }
            _ => Ok(()),
        }
    }

    fn check_buzzer(&self) -> Result<(), QuizRefusal> {
        ensure(!self.round.settings.is_paper(), QuizRefusal::NotOnPaper)
    }
}

impl Round {
    /// Whether the rule sends the tie that now stands straight to sudden death.
    fn begins_play_off(&self, now: Instant) -> bool {
        self.rule.ties.contains(&RankBy::PlayOff) && self.status(now) == Status::Tied && !self.awaits_last_question(now)
    }
}
