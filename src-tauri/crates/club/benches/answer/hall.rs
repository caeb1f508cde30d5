//! A club with one round that never ends, read from a question set against the clock. It may have a
//! second group beside it, which takes every other row of the set.

use std::path::Path;
use std::time::Duration;

use gyoji_club::rules::PlayerId;
use gyoji_club::rules::quiz::{
    Answer, Format, QuestionSetId, Quiz, QuizCommand, QuizTemplate, Rule, Scoring, Settings, WinsAt,
};
use gyoji_club::{Club, CommandOptions, ContestChoice, GameId, PlayerDetails, system_time};
use tempfile::TempDir;

use crate::shared::{Publisher, Result, WARM_UP_COMMITS, time};
use crate::{LATE, SAMPLES};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Rules {
    Format(Format),
    Teams(Format),
    Template(QuizTemplate),
}

impl Rules {
    /// With every end put out of reach.
    fn settings(self) -> Settings {
        let mut settings = match self {
            Self::Format(format) => Settings::of(format),
            Self::Teams(format) => Settings { team_size: Some(3), ..Settings::of(format) },
            Self::Template(template) => template.settings(),
        };
        (settings.win_point, settings.lose_point) = (1_000, 1_000);
        let out_of_reach = |rule: Rule| match (rule.scoring, rule.win) {
            (_, WinsAt::LastStanding) => Rule { start: 1_000_000, ..rule },
            (Scoring::Aql, _) => Rule { win: WinsAt::Never, ..rule },
            _ if rule.out_at < 0 => Rule { out_at: -1_000_000, ..rule },
            (_, WinsAt::Points) => Rule { win_at: 1_000_000, ..rule },
            _ => rule,
        };
        settings.rule = settings.base_rule().filter(|rule| !rule.has_tiers()).map(out_of_reach);
        settings.sets.iter_mut().flat_map(|sets| &mut sets.list).for_each(|set| set.minutes = None);
        Settings { qualifiers: Some(1), question_limit: None, time_limit_minutes: Some(1_000), ..settings }
    }
}

pub(crate) struct Hall {
    rules: Rules,
    club: Club,
    publisher: Publisher,
    players: Vec<PlayerId>,
    set: QuestionSetId,
    round: GameId,
    beside: Option<GameId>,
    question: u32,
    _folder: TempDir,
}

impl Hall {
    pub(crate) fn open(under: &Path, players: u32, has_second_group: bool, rules: Rules) -> Result<Self> {
        let folder = tempfile::tempdir_in(under)?;
        let mut club = Club::open(folder.path(), system_time(), None)?;
        let person = |number| PlayerDetails { name: format!("Player {number}"), ..Default::default() };
        let members = club.players_mut().add(&(1..=players).map(person).collect::<Vec<_>>())?;
        let players: Vec<PlayerId> = members.iter().map(|member| member.person.id).collect();
        let rows: String =
            (1..=2 * (LATE + SAMPLES)).map(|row| format!("{row}\tWhat comes before {row}?\t{}\n", row - 1)).collect();
        let set = club.contests_mut().add_question_set("Numbers", &rows)?;
        let (round, beside) = start(&mut club, &players, set, has_second_group, rules)?;
        for commit in 0..WARM_UP_COMMITS {
            club.games_mut().rename(round, &format!("Round {commit}"))?;
        }
        Ok(Self {
            rules,
            club,
            publisher: Publisher::default(),
            players,
            set,
            round,
            beside,
            question: 1,
            _folder: folder,
        })
    }

    pub(crate) fn start_again(&mut self) -> Result<()> {
        self.beside.into_iter().chain([self.round]).try_for_each(|round| self.club.games_mut().delete(round))?;
        (self.round, self.beside) = start(&mut self.club, &self.players, self.set, self.beside.is_some(), self.rules)?;
        self.question = 1;
        Ok(())
    }

    pub(crate) fn play_up_to(&mut self, question: u32) -> Result<()> {
        (self.question..question).try_for_each(|_| self.answer().map(drop))
    }

    /// Of every five, three are correct, one is wrong and one goes through.
    pub(crate) fn answer(&mut self) -> Result<Duration> {
        let player = self.players[self.question as usize % self.players.len()];
        let answer = match self.question % 5 {
            0 => Answer::Through,
            1 => Answer::Wrong { player },
            _ => Answer::Correct { player },
        };
        let command = match (self.rules, answer) {
            (Rules::Format(Format::Board), _) => QuizCommand::Written { buzzer: Some(player), correct: vec![player] },
            (_, answer) => answer.into(),
        };
        self.question += 1;
        if let Some(beside) = self.beside {
            self.club.games_mut().play(beside, QuizCommand::from(Answer::Through), CommandOptions::default())?;
        }
        time(|| {
            let revision = self.club.games_mut().play(self.round, command, CommandOptions::default())?;
            self.publisher.publish(&mut self.club, self.round, revision)
        })
    }
}

fn start(
    club: &mut Club,
    players: &[PlayerId],
    set: QuestionSetId,
    has_second_group: bool,
    rules: Rules,
) -> Result<(GameId, Option<GameId>)> {
    let settings = rules.settings();
    let round = club.games_mut().create::<Quiz>("Round", settings.clone())?;
    let beside = has_second_group.then(|| club.games_mut().create::<Quiz>("Beside", settings)).transpose()?;
    if let Some(beside) = beside {
        club.contests_mut().join(round, ContestChoice::New { name: "Contest".into() })?;
        let id = club.contests().all()[0].id;
        club.contests_mut().join(beside, ContestChoice::Existing { id })?;
    }
    for group in beside.into_iter().chain([round]) {
        let register = QuizCommand::RegisterList { players: players.to_vec() };
        for command in [register, QuizCommand::UseQuestions { set: Some(set), row: None }, QuizCommand::Start] {
            club.games_mut().play(group, command, CommandOptions::default())?;
        }
    }
    Ok((round, beside))
}
