//! Creating a round, and its commands.

use std::collections::{HashMap, HashSet};

use gyoji_rules::quiz::{Command, Consequences, Context, Event, Marked, QuestionSetId, Quiz, Settings, Setup};
use gyoji_rules::{Instant, Names, PlayerId, Record, Refusal};
use gyoji_store::{Alongside, GameId, Player};
use serde::Serialize;
use specta::Type;

use crate::commit::Step;
use crate::games::Look;
use crate::played::{Decided, Played};
use crate::{Club, Problem, Result, text};

/// What a command would do.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Foresight {
    pub consequences: Consequences,
    /// The names of the rounds that took their players from this one, if it would change who qualifies.
    pub later_rounds: Vec<String>,
}

impl Club {
    pub fn create_quiz(&mut self, name: &str, settings: Settings) -> Result<GameId> {
        settings.validate()?;
        let setup = Setup::from(settings);
        let row = self.create_row::<Quiz>(name, &setup, false)?;
        Ok(self.catalogue_new(row, Played::Quiz(Record::new(setup).into())))
    }

    /// `at` stands in for the present.
    pub fn score(&mut self, id: GameId, command: &Command, at: Option<Instant>) -> Result<u32> {
        let (look, mut command) = (self.look(id)?, command.clone());
        let mut entering = Vec::new();
        match &mut command {
            Command::Register { players } => entering = look.admit(players)?,
            Command::EnterMarks { marks } => {
                entering = look.admit(marks.iter_mut().map(|marked| &mut marked.player))?
            }
            &mut Command::UseQuestions { set: Some(set), row } => self.check_question(set, row.unwrap_or(0))?,
            _ => {}
        }
        self.score_with_newcomers(id, &command, at, Vec::new()).inspect(|_| self.welcome_back(&entering))
    }

    /// A paper's marks from a spreadsheet, as one command. It registers those who are not yet in.
    pub fn paste_marks(&mut self, id: GameId, pasted: &str, at: Option<Instant>) -> Result<u32> {
        let look = self.look(id)?;
        let rows = gyoji_import::read_marks(pasted)?;
        let names = || rows.iter().filter_map(|row| row.name.as_deref());
        let (named, strangers) = look.resolve(names())?;
        let players: Vec<PlayerId> = match named.iter().zip(names()).find(|(people, _)| people.len() > 1) {
            Some((_, name)) => return Err(Problem::NameAmbiguous { text: name.into() }.into()),
            None if named.is_empty() => look.state.quiz()?.players().collect(),
            None => named.concat(),
        };
        if players.len() != rows.len() {
            return Err(Problem::MarksDoNotFit { count: rows.len() as u32, players: players.len() as u32 }.into());
        }
        let marks = players.iter().zip(rows).map(|(&player, row)| Marked { player, mark: row.mark }).collect();
        self.score_with_newcomers(id, &Command::EnterMarks { marks }, at, strangers)
            .inspect(|_| self.welcome_back(&players))
    }

    /// It changes nothing.
    pub fn foresee(&mut self, id: GameId, command: &Command, at: Option<Instant>) -> Result<Foresight> {
        self.load_contest_of(id)?;
        let look = self.look_at_open(id)?;
        let now = look.moment(at)?;
        let consequences = look.state.quiz()?.consequences(&self.decide_quiz(&look, command, now)?, &look, now);
        let changes_qualifiers = consequences.changes.iter().any(|it| it.before.qualifies != it.after.qualifies);
        let later =
            self.rounds_beside(&look).filter(|(_, quiz)| quiz.origin().is_some_and(|it| it.sources.contains(&id.0)));
        let later_rounds = later.filter(|_| changes_qualifiers).map(|(later, _)| later.row.name.clone()).collect();
        Ok(Foresight { consequences, later_rounds })
    }

    /// The name that this round shows for a player, or with `None`, their own again. It is outside undo.
    pub fn show_name(&mut self, id: GameId, player: PlayerId, name: Option<&str>) -> Result<()> {
        let look = self.look(id)?;
        let quiz = look.state.quiz()?;
        let player = look.entered_as(player).ok_or(Refusal::NotRegistered { player })?;
        look.roster.check_not_erased(player)?;
        let name = name.map(text::name).transpose()?;
        let shown = name.clone().unwrap_or_else(|| look.roster.person(player).name);
        let goes_by_it = |other| text::identity(&look.person(other).name) == text::identity(&shown);
        if quiz.players().any(|other| other != player && goes_by_it(other)) {
            return Err(Problem::NameTaken { text: shown }.into());
        }
        self.store.show_name(id, player, name.as_deref())?;
        if let Some(game) = self.open.get_mut(&id) {
            game.shown_names.remove(&player);
            game.shown_names.extend(name.map(|name| (player, name)));
        }
        self.note_change();
        Ok(())
    }

    pub(crate) fn score_with_newcomers(
        &mut self,
        id: GameId,
        command: &Command,
        at: Option<Instant>,
        newcomers: impl Into<Alongside>,
    ) -> Result<u32> {
        let alongside = newcomers.into();
        self.load_contest_of(id)?;
        let look = self.look_at_open(id)?;
        let now = look.moment(at)?;
        let events = self.decide_quiz(&look, command, now)?;
        if let Command::Register { players } = command {
            look.check_names_are_free(players, &alongside.newcomers)?;
        }
        self.commit(id, now, Step::Do(Decided::Quiz(events)), alongside)
    }

    /// For each set, the first row that no other round of the contest has read.
    pub(super) fn unread_rows(&self, look: &Look) -> HashMap<QuestionSetId, u32> {
        let mut rows = HashMap::new();
        for unread in self.rounds_beside(look).flat_map(|(_, quiz)| quiz.unread_rows()) {
            let row: &mut u32 = rows.entry(unread.set).or_default();
            *row = unread.row.max(*row);
        }
        rows
    }

    /// So a set that is pasted after the groups were made serves them all.
    pub(super) fn groups_set(&self, look: &Look) -> Option<QuestionSetId> {
        self.groups_with(look).filter_map(|(_, quiz)| quiz.question_set()).max()
    }

    fn decide_quiz(&self, look: &Look, command: &Command, now: Instant) -> Result<Vec<Event>> {
        let context = Context { now, unread_rows: &self.unread_rows(look), groups_set: self.groups_set(look) };
        Ok(look.state.quiz()?.decide(command, context)?)
    }
}

impl Look<'_> {
    /// The roster tells namesakes apart, but knows nothing of the names that a round shows.
    fn check_names_are_free(&self, players: &[PlayerId], newcomers: &[Player]) -> Result<()> {
        let shown = self.game.shown_names.iter().filter(|&(&player, _)| self.state.has_entered(player));
        let shown: HashSet<String> = shown.map(|(_, name)| text::identity(name)).collect();
        let name_of = |&player: &PlayerId| match newcomers.iter().find(|newcomer| newcomer.id == player) {
            Some(newcomer) => newcomer.details.name.clone(),
            None => self.person(player).name,
        };
        let taken = players.iter().map(name_of).find(|name| shown.contains(&text::identity(name)));
        taken.map_or(Ok(()), |text| Err(Problem::NameTaken { text }.into()))
    }
}
