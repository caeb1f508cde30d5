//! Creating a round, and its commands.

use std::collections::HashSet;

use gyoji_rules::quiz::{Command, Consequences, Context, Event, Quiz, Settings, Setup};
use gyoji_rules::{Instant, Names, PlayerId, Record, Refusal};
use gyoji_store::{GameId, Player, RosterChange, ShownNames};
use serde::Serialize;
use specta::Type;

use crate::games::commit::Step;
use crate::games::played::{Decided, Played};
use crate::games::snapshot::GameSnapshot;
use crate::games::{Games, GamesMut};
use crate::{Problem, Result, text};

/// What a command would do.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ScorePreview {
    pub consequences: Consequences,
    /// The names of the rounds that took their players from this one, if it would change who qualifies.
    pub later_rounds: Vec<String>,
}

impl Games<'_> {
    /// It changes nothing.
    pub fn preview_score(&self, id: GameId, command: &Command, at: Option<Instant>) -> Result<ScorePreview> {
        let snapshot = self.snapshot(id)?;
        let now = snapshot.moment(at)?;
        let consequences =
            snapshot.state.quiz()?.consequences(&self.decide_quiz(&snapshot, command, now)?, &snapshot, now);
        let changes_qualifiers = consequences.changes.iter().any(|it| it.before.qualifies != it.after.qualifies);
        let later = self
            .rounds_with(snapshot.row)
            .filter(|(_, quiz)| quiz.origin().is_some_and(|it| it.sources.contains(&id.0)));
        let later_rounds = later.filter(|_| changes_qualifiers).map(|(later, _)| later.row.name.clone()).collect();
        Ok(ScorePreview { consequences, later_rounds })
    }

    fn decide_quiz(&self, snapshot: &GameSnapshot, command: &Command, now: Instant) -> Result<Vec<Event>> {
        Ok(snapshot.state.quiz()?.decide(command, Context { now, others: &self.other_rounds(snapshot)? })?)
    }
}

impl GamesMut<'_> {
    pub fn create_quiz(&mut self, name: &str, settings: Settings) -> Result<GameId> {
        settings.validate()?;
        let setup = Setup::from(settings);
        let row = self.create_row::<Quiz>(name, &setup, false)?;
        self.catalogue_new(row, Played::Quiz(Record::new(setup).into()), ShownNames::new())
    }

    /// `at` stands in for the present.
    pub fn score(&mut self, id: GameId, command: &Command, at: Option<Instant>) -> Result<u32> {
        let (snapshot, mut command) = (self.read().snapshot(id)?, command.clone());
        let mut entering = Vec::new();
        match &mut command {
            Command::Register { players } => entering = snapshot.admit(players)?,
            Command::EnterMarks { marks, .. } => {
                entering = snapshot.admit(marks.iter_mut().map(|marked| &mut marked.player))?
            }
            &mut Command::UseQuestions { set: Some(set), row } => self.read().check_question(set, row.unwrap_or(0))?,
            _ => {}
        }
        self.score_with_newcomers(id, &command, at, Vec::new())
            .inspect(|_| self.roster.unarchive(self.shared, &entering))
    }

    /// The name that this round shows for a player, or with `None`, their own again. It is outside undo.
    pub fn show_name(&mut self, id: GameId, player: PlayerId, name: Option<&str>) -> Result<()> {
        let snapshot = self.read().snapshot(id)?;
        let quiz = snapshot.state.quiz()?;
        let player = snapshot.entered_as(player).ok_or(Refusal::NotRegistered { player })?;
        snapshot.roster.check_not_erased(player)?;
        let name = name.map(text::name).transpose()?;
        let shown = name.clone().unwrap_or_else(|| snapshot.roster.person(player).name);
        let goes_by_it = |other| text::identity(&snapshot.person(other).name) == text::identity(&shown);
        if quiz.players().any(|other| other != player && goes_by_it(other)) {
            return Err(Problem::NameTaken { text: shown }.into());
        }
        self.shared.write(|store| store.show_name(id, player, name.as_deref()))?;
        if let Some(game) = self.state.catalogue.open_mut(id) {
            game.shown_names.remove(&player);
            game.shown_names.extend(name.map(|name| (player, name)));
        }
        Ok(())
    }

    pub(crate) fn score_with_newcomers(
        &mut self,
        id: GameId,
        command: &Command,
        at: Option<Instant>,
        newcomers: impl Into<RosterChange>,
    ) -> Result<u32> {
        let change = newcomers.into();
        let snapshot = self.read().snapshot(id)?;
        let now = snapshot.moment(at)?;
        let events = self.read().decide_quiz(&snapshot, command, now)?;
        if let Command::Register { players } = command {
            snapshot.check_names_are_free(players, &change.newcomers)?;
        }
        self.commit(id, now, Step::Do(Decided::Quiz(events)), change)
    }
}

impl GameSnapshot<'_> {
    /// The roster tells namesakes apart, but knows nothing of the names that a round shows.
    fn check_names_are_free(&self, players: &[PlayerId], newcomers: &[Player]) -> Result<()> {
        let shown = self.shown_names().iter().filter(|&(&player, _)| self.state.has_entered(player));
        let shown: HashSet<String> = shown.map(|(_, name)| text::identity(name)).collect();
        let name_of = |&player: &PlayerId| match newcomers.iter().find(|newcomer| newcomer.id == player) {
            Some(newcomer) => newcomer.details.name.clone(),
            None => self.person(player).name,
        };
        let taken = players.iter().map(name_of).find(|name| shown.contains(&text::identity(name)));
        taken.map_or(Ok(()), |text| Err(Problem::NameTaken { text }.into()))
    }
}
