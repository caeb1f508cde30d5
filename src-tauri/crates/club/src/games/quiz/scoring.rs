//! Deciding a round's commands, with the checks that need the club, and the names that a round shows.

use std::collections::HashSet;

use gyoji_rules::quiz::{Consequences, Context, Event, QuizCommand};
use gyoji_rules::{Game, Instant, Names, PlayerId, Refusal};
use gyoji_store::{GameId, Player};
use serde::Serialize;
use specta::Type;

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
    pub fn preview_score(&self, id: GameId, command: &QuizCommand, at: Option<Instant>) -> Result<ScorePreview> {
        let snapshot = self.snapshot(id)?;
        let now = snapshot.moment(at)?;
        let consequences =
            snapshot.state.quiz()?.consequences(&self.decide_quiz(&snapshot, command, now, &[])?, &snapshot, now);
        let changes_qualifiers = consequences.changes.iter().any(|it| it.before.qualifies != it.after.qualifies);
        let later = self
            .rounds_with(snapshot.row)
            .filter(|(_, quiz)| quiz.origin().is_some_and(|it| it.sources.contains(&id.0)));
        let later_rounds = later.filter(|_| changes_qualifiers).map(|(later, _)| later.row.name.clone()).collect();
        Ok(ScorePreview { consequences, later_rounds })
    }

    pub(in crate::games) fn decide_quiz(
        &self,
        snapshot: &GameSnapshot,
        command: &QuizCommand,
        now: Instant,
        newcomers: &[Player],
    ) -> Result<Vec<Event>> {
        if let &QuizCommand::UseQuestions { set: Some(set), row } = command {
            self.check_question(set, row.map_or(0, |row| row.get() - 1))?;
        }
        let events = snapshot.state.quiz()?.decide(command, Context { now, others: &self.other_rounds(snapshot)? })?;
        match command {
            QuizCommand::Register { player } => snapshot.check_names_are_free(&[*player], newcomers)?,
            QuizCommand::RegisterList { players } => snapshot.check_names_are_free(players, newcomers)?,
            _ => {}
        }
        Ok(events)
    }
}

impl GamesMut<'_> {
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
        if let Some(game) = self.state.known_games.open_mut(id) {
            game.shown_names.remove(&player);
            game.shown_names.extend(name.map(|name| (player, name)));
        }
        Ok(())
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
