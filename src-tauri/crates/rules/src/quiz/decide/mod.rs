//! From a command to events, or a refusal. Nothing here changes the state.

mod answers;
mod clock;
mod ending;
mod field;
mod questions;

use super::event::{Event, Fact};
use super::round::Round;
use super::{Command, OtherRounds, PlayerState, Quiz, Settings, Status};
use crate::refusal::ensure;
use crate::{Instant, Refusal, count};

type Decided = Result<Vec<Fact>, Refusal>;

/// What a decision takes from the world.
#[derive(Debug, Clone, Copy)]
pub struct Context<'a> {
    pub now: Instant,
    pub others: &'a OtherRounds<'a>,
}

impl Quiz {
    pub fn decide(&self, command: &Command, context: Context) -> Result<Vec<Event>, Refusal> {
        let now = context.now;
        ensure(!self.round.is_cancelled, Refusal::AlreadyCancelled)?;
        let asked = match *command {
            Command::Answer { answer } => return self.answer(answer, context),
            Command::Amend { entry, answer } => self.amend(entry, answer, now),
            Command::Start => self.start(context),
            Command::UseQuestions { set, row } => self.use_questions(set, row, context),
            Command::SkipQuestion => self.skip_question(now),

            Command::Register { ref players } => self.register(players, now),
            Command::Unregister { player } => self.unregister(player),
            Command::MoveSeat { player, seat } => self.move_seat(player, seat),
            Command::SetHeadStart { player, points } => self.set_head_start(player, points),
            Command::EnterMarks { ref marks, tie_break } => self.enter_marks(marks, tie_break),
            Command::Reorder { player, rank } => self.reorder(player, rank),
            Command::ResetOrder => self.reset_order(),

            Command::Pause => self.pause(now),
            Command::Resume => self.resume(now),
            Command::AdjustTime { by } => self.adjust_time(by, now),
            Command::GiveBack { gap } => self.give_back(gap, now),
            Command::AllowLastQuestion => self.allow_last_question(now),

            Command::End => self.end(now),
            Command::Reopen => self.reopen(now),
            Command::BreakTie { ref by } => self.break_tie(by, now),
            Command::ChangeQualifiers { add, remove } => self.change_qualifiers(add, remove, now),
            Command::ChangeSettings { settings } => self.change_settings(settings),
            Command::Cancel => ensure(!self.status(now).is_over(), Refusal::RoundOver).map(|()| vec![Fact::Cancelled]),
        }?;
        Ok(self.with_what_follows(asked, context))
    }

    /// Tries the facts on a copy of everything, and so costs as much as the record is long.
    fn with_what_follows(&self, mut facts: Vec<Fact>, context: Context) -> Vec<Event> {
        let (mut after, now) = (self.clone(), context.now);
        facts.iter().for_each(|fact| after.apply_fact(fact, now));
        let was_over = self.round.ending(now).is_some();
        if was_over && after.round.ending(now).is_none() && !facts.contains(&Fact::Reopened) {
            facts.push(Fact::Reopened);
            after.apply_fact(&Fact::Reopened, now);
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
        facts.extend(self.row_to_hand_out(after, others, now).map(|at| Fact::RowHandedOut { at }));
        let ended = after.ending(now).filter(|_| self.round.ending(now).is_none()).map(|ending| Fact::Ended { ending });
        facts.extend(ended.filter(|ended| !facts.contains(ended)));
        if after.status(now) == Status::Completed {
            facts.push(Fact::Finished { outcome: after.ranking() });
        }
        facts.into_iter().map(Event).collect()
    }

    pub(super) fn check_start(&self) -> Result<(), Refusal> {
        ensure(!self.round.is_cancelled, Refusal::AlreadyCancelled)?;
        ensure(self.round.started_at.is_none(), Refusal::RoundAlreadyStarted)?;
        ensure(!self.round.seats.is_empty(), Refusal::RoundEmpty)?;
        self.check_qualifiers(&self.round.settings)
    }

    fn start(&self, context: Context) -> Decided {
        self.check_start()?;
        Ok(std::iter::once(Fact::Started { holds_result: true }).chain(self.opening_row(context)).collect())
    }

    fn change_settings(&self, settings: Settings) -> Decided {
        settings.validate()?;
        let (old, is_started) = (&self.round.settings, self.round.started_at.is_some());
        ensure(!is_started || settings.is_paper() == old.is_paper(), Refusal::PaperCannotChange)?;
        if is_started && settings.qualifiers != old.qualifiers {
            self.check_qualifiers(&settings)?;
        }
        let changed = settings.changes_from(old);
        ensure(!changed.is_empty(), Refusal::NothingToChange)?;
        Ok(vec![Fact::SettingsChanged { settings, changed }])
    }

    /// With a place for everyone, a buzzer round would be over before its first question.
    fn check_qualifiers(&self, settings: &Settings) -> Result<(), Refusal> {
        let players = count(self.round.seats.len());
        match settings.qualifiers {
            Some(qualifiers) if qualifiers >= players && !settings.is_paper() => {
                Err(Refusal::EveryoneWouldQualify { players, qualifiers })
            }
            _ => Ok(()),
        }
    }

    fn check_buzzer(&self) -> Result<(), Refusal> {
        ensure(!self.round.settings.is_paper(), Refusal::NotOnPaper)
    }
}
