//! A club with one Swedish10 round that never ends, read from a question set against the clock.

use std::path::Path;
use std::time::Duration;

use gyoji_club::rules::PlayerId;
use gyoji_club::rules::quiz::{Answer, Command, Format, QuestionSetId, Settings};
use gyoji_club::{Club, GameId, PlayerDetails, system_time};
use tempfile::TempDir;

use crate::shared::{Result, Shell, WARM_UP_COMMITS, time};
use crate::{LATE, SAMPLES};

pub(crate) struct Hall {
    club: Club,
    shell: Shell,
    players: Vec<PlayerId>,
    set: QuestionSetId,
    round: GameId,
    question: u32,
    _folder: TempDir,
}

impl Hall {
    pub(crate) fn open(under: &Path, players: u32) -> Result<Self> {
        let folder = tempfile::tempdir_in(under)?;
        let mut club = Club::open(folder.path(), system_time(), None)?;
        let person = |number| PlayerDetails { name: format!("Player {number}"), ..Default::default() };
        let members = club.add_players(&(1..=players).map(person).collect::<Vec<_>>())?;
        let players: Vec<PlayerId> = members.iter().map(|member| member.person.id).collect();
        let rows: String =
            (1..=LATE + SAMPLES).map(|row| format!("{row}\tWhat comes before {row}?\t{}\n", row - 1)).collect();
        let set = club.add_question_set("Numbers", &rows)?;
        let round = start_round(&mut club, &players, set)?;
        for commit in 0..WARM_UP_COMMITS {
            club.rename_game(round, &format!("Round {commit}"))?;
        }
        Ok(Self { club, shell: Shell::default(), players, set, round, question: 1, _folder: folder })
    }

    pub(crate) fn start_again(&mut self) -> Result<()> {
        self.club.delete_game(self.round)?;
        (self.round, self.question) = (start_round(&mut self.club, &self.players, self.set)?, 1);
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
        self.question += 1;
        time(|| {
            let revision = self.club.score(self.round, &Command::Answer { answer }, None)?;
            self.shell.publish(&mut self.club, self.round, revision)
        })
    }
}

fn start_round(club: &mut Club, players: &[PlayerId], set: QuestionSetId) -> Result<GameId> {
    let settings = Settings {
        win_point: 1_000,
        lose_point: 1_000,
        qualifiers: Some(4),
        time_limit_minutes: Some(1_000),
        ..Settings::of(Format::Swedish10)
    };
    let round = club.create_quiz("Round", settings)?;
    let register = Command::Register { players: players.to_vec() };
    for command in [register, Command::UseQuestions { set: Some(set), row: None }, Command::Start] {
        club.score(round, &command, None)?;
    }
    Ok(round)
}
