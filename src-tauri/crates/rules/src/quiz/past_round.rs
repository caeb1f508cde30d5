//! A round that was scored in another program, played again as Gyoji's record.
//!
//! That program may have taken entries that Gyoji's rules refuse, such as an answer after a win, or have given an answer
//! another worth. Each of those becomes a change by hand, so that the points come out the same.

use super::play::Panels;
use super::tally::Tally;

use super::{
    Answer, Bar, Context, Event, OtherRounds, PanelStep, PlayerState, Quiz, QuizCommand, QuizRefusal, Rule, Scoring,
    Settings, Setup, Status,
};
use crate::{Entry, Game, GameSettings, Instant, PlayerId, Replay};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastRound {
    /// Its qualifiers apply only at the end, since play may have gone on past them.
    pub settings: Settings,
    pub started_at: Instant,
    /// By seat.
    pub players: Vec<PastPlayer>,
    /// Oldest first. A player's id here is their seat.
    pub answers: Vec<(Instant, Answer)>,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct PastPlayer {
    pub head_start: i32,
    pub crosses: i32,
    pub chosen: u32,
    /// Answers that the other program counts as given before the first question, so that later ones are worth more or
    /// less. In Square they are the correct answers on odd questions and on even ones.
    pub correct_before: u32,
    pub misses_before: u32,
    /// What each of this player's misses adds, where the other program has that for each seat.
    pub miss_adds: Option<i32>,
    /// What the other program made of the answers, if it says.
    pub points: Option<i32>,
}

pub struct ReplayedRound {
    pub setup: Setup,
    pub entries: Vec<(Instant, Entry<Event>)>,
    pub quiz: Quiz,
    /// The rules alone did not come to the same points.
    pub has_changes_by_hand: bool,
    now: Instant,
}

impl PastRound {
    /// `ids` has one for each player.
    pub fn replay(&self, ids: &[PlayerId]) -> Result<ReplayedRound, QuizRefusal> {
        self.settings.validate()?;
        let setup = Setup::from(Settings { qualifiers: None, ..self.settings.clone() });
        let mut round = ReplayedRound {
            quiz: Quiz::begin(&setup),
            setup,
            entries: Vec::new(),
            has_changes_by_hand: false,
            now: self.started_at,
        };
        round.open(ids, &self.players)?;
        let seated = || ids.iter().copied().zip(&self.players);
        for (at, answer) in &self.answers {
            round.now = round.now.max(*at);
            match *answer {
                Answer::Correct { player } | Answer::Wrong { player } => {
                    if let Some((player, past)) = seated().nth((player.0 as usize).wrapping_sub(1)) {
                        round.buzz(player, past, matches!(answer, Answer::Correct { .. }))?
                    }
                }
                _ => _ = round.play(answer.clone().into()),
            }
        }
        round.name_any_panels();
        let panels = self.panels_as_named();
        for (seat, (player, past)) in (1..).map(PlayerId).zip(seated()) {
            if let Some(points) = past.points.or(panels.as_ref().map(|panels| panels.held_by(seat) as i32)) {
                round.adjust(player, points.saturating_sub(round.quiz.round.seat(player)?.tally.score.points), 0)?;
            }
        }
        round.finish(&self.settings)?;
        Ok(round)
    }

    /// The board by seat, whether or not Gyoji allows each panel. `None` if the answers name none.
    fn panels_as_named(&self) -> Option<Panels> {
        let (mut panels, mut next) = (None, None);
        for (_, answer) in &self.answers {
            next = match (answer, next) {
                (&Answer::Correct { player }, _) => Some((player, PanelStep::Take)),
                (&Answer::Panel { panel: panel @ 1..=25 }, Some((player, step))) => {
                    panels.get_or_insert_with(Panels::default).pick(player, step, panel as usize - 1);
                    Some((player, PanelStep::Clear))
                }
                _ => None,
            };
        }
        panels
    }
}

impl PastPlayer {
    /// What the other program makes of this player's next answer: the points and the × that it leaves them with.
    fn after_answer(&self, mut tally: Tally, is_correct: bool, rule: &Rule, question: u32) -> (i32, u32) {
        let points = tally.score.points;
        tally.in_set.correct += self.correct_before;
        tally.in_set.misses += self.misses_before;
        tally.by_parity = [tally.by_parity[0] + self.misses_before, tally.by_parity[1] + self.correct_before];
        if is_correct {
            tally.add_correct(rule, question);
        } else {
            tally.add_miss(rule, question);
        }
        let own_price = self.miss_adds.filter(|_| !is_correct).map(|adds| points.saturating_add(adds));
        (own_price.unwrap_or(tally.score.points), tally.score.penalty)
    }
}

impl ReplayedRound {
    fn open(&mut self, ids: &[PlayerId], players: &[PastPlayer]) -> Result<(), QuizRefusal> {
        self.play(QuizCommand::RegisterList { players: ids.into() })?;
        let mut left_over = Vec::new();
        for (&player, past) in ids.iter().zip(players) {
            if self.quiz.round.rule.scoring == Scoring::Chosen {
                self.play(QuizCommand::Choose { player, number: past.chosen })?;
            }
            let is_given = u32::try_from(past.head_start)
                .is_ok_and(|points| self.play(QuizCommand::SetHeadStart { player, points }).is_ok());
            let are_given = u32::try_from(past.crosses)
                .is_ok_and(|crosses| self.play(QuizCommand::StartingCrosses { player, crosses }).is_ok());
            left_over.push((
                player,
                if is_given { 0 } else { past.head_start },
                if are_given { 0 } else { past.crosses },
            ));
        }
        self.play(QuizCommand::Start)?;
        left_over.into_iter().try_for_each(|(player, points, crosses)| self.adjust(player, points, crosses))
    }

    fn buzz(&mut self, player: PlayerId, past: &PastPlayer, is_correct: bool) -> Result<(), QuizRefusal> {
        self.name_any_panels();
        match self.quiz.round.bar(Some(self.quiz.round.seat(player)?), self.now) {
            Some(Bar::HasMissed) => self.play(QuizCommand::Through)?,
            Some(Bar::SitsOut { .. } | Bar::IsLocked) => {
                self.has_changes_by_hand = true;
                self.play(QuizCommand::Declare { player, state: PlayerState::Playing })?;
            }
            _ => {}
        }
        let round = &self.quiz.round;
        let (points, crosses) = past.after_answer(round.seat(player)?.tally, is_correct, &round.rule, round.question);
        match self.play(if is_correct { QuizCommand::Correct { player } } else { QuizCommand::Wrong { player } }) {
            Err(QuizRefusal::TooManyAnswers { max }) => return Err(QuizRefusal::TooManyAnswers { max }),
            // The question is used up all the same, unless the round is over.
            Err(_) => _ = self.play(QuizCommand::Through),
            Ok(()) => {}
        }
        // The × come first, since in N by N they take their points with them.
        let score = |it: &Self| it.quiz.round.seat(player).map(|seat| seat.tally.score);
        self.adjust(player, 0, crosses.cast_signed() - score(self)?.penalty.cast_signed())?;
        self.adjust(player, points.saturating_sub(score(self)?.points), 0)
    }

    /// For a panel that the file lacks, or that could not be taken.
    fn name_any_panels(&mut self) {
        while let Some(&panel) = self.quiz.round.panels.allowed().first()
            && self.play(QuizCommand::Panel { panel }).is_ok()
        {
            self.has_changes_by_hand = true;
        }
    }

    fn adjust(&mut self, player: PlayerId, points: i32, crosses: i32) -> Result<(), QuizRefusal> {
        if (points, crosses) == (0, 0) {
            return Ok(());
        }
        self.has_changes_by_hand = true;
        self.play(QuizCommand::Adjust { player, points, crosses: Some(crosses) })
    }

    /// The qualifiers are set only where that voids no answer and leaves no tie.
    fn finish(&mut self, settings: &Settings) -> Result<(), QuizRefusal> {
        if !self.quiz.status(self.now).is_over() {
            self.play(QuizCommand::End)?;
        }
        let change = QuizCommand::ChangeSettings { settings: settings.clone().into() };
        let mut after = self.quiz.clone();
        if after.attempt(&change, self.now)
            && after.status(self.now) == Status::Completed
            && after.log.iter().all(|it| it.void.is_none())
        {
            self.play(change)?;
        }
        Ok(())
    }

    fn play(&mut self, command: QuizCommand) -> Result<(), QuizRefusal> {
        let events = self.quiz.decide(&command, Context { now: self.now, others: &OtherRounds::default() })?;
        self.quiz.apply(&events, self.now);
        self.entries.push((self.now, Entry::Did { events }));
        Ok(())
    }
}
