//! Quiz rounds: making them, scoring them, and their lists.

use gyoji_club::rules::quiz::{
    Advice, Answer, Board, Format, PaperTieBreak, QuestionSetId, Quiz, QuizPreview, Settings, TierRow,
};
use gyoji_club::rules::{ByGame, CommandJson, Page, PlayerId, Refusal, Slice, Story};
use gyoji_club::{EntryLine, Failure, GameId, MarksPreview, NewIds, QuizHistory, ScorePreview};
use gyoji_host_macros::request;

use super::play::{commit, read};
use crate::faults::Reply;
use crate::host::Host;

#[request(Desk)]
fn create_quiz(host: &Host, name: String, settings: Settings) -> Reply<GameId> {
    host.change(|club| club.games_mut().create::<Quiz>(&name, settings))
}

/// What the settings come to, or why they would be refused.
#[request(Desk)]
fn preview_quiz_settings(settings: Settings) -> Reply<QuizPreview> {
    Ok(settings.preview())
}

/// The settings with another format's defaults, or as a paper's.
#[request(Desk)]
fn with_format(settings: Settings, format: Option<Format>) -> Reply<Settings> {
    Ok(settings.with_format(format))
}

/// What the rule makes of some answers by four sample players.
#[request(Desk)]
fn try_rule(settings: Settings, answers: Vec<Answer>) -> Reply<Board> {
    Ok(settings.trial(&answers).map_err(Failure::from)?)
}

#[request(Desk)]
fn paste_marks(host: &Host, game: GameId, pasted: String, tie_break: Option<PaperTieBreak>) -> Reply<Story> {
    commit(host, game, |club| club.games_mut().paste_marks(game, &pasted, tie_break, NewIds::ByName, None))
}

#[request(Desk)]
fn preview_marks(host: &Host, game: GameId, pasted: String) -> Reply<MarksPreview> {
    host.read(|club| club.games().preview_marks(game, &pasted))
}

#[request(Desk)]
fn preview_score(host: &Host, game: GameId, command: CommandJson) -> Reply<ScorePreview> {
    host.read(|club| match read(club, game, &command)? {
        ByGame::Quiz(command) => club.games().preview_score(game, &command, None),
        _ => Err(Refusal::NotInThisGame.into()),
    })
}

#[request(Desk)]
fn show_name(host: &Host, game: GameId, player: PlayerId, name: Option<String>) -> Reply<()> {
    host.change(|club| club.games_mut().show_name(game, player, name.as_deref()))
}

#[request(Desk)]
fn quiz_entries(host: &Host, game: GameId, slice: Slice) -> Reply<Page<EntryLine>> {
    host.read(|club| club.games().quiz_entries(game, slice))
}

#[request(Desk)]
fn used_rows(host: &Host, game: GameId, set: QuestionSetId, slice: Slice) -> Reply<Vec<u32>> {
    host.read(|club| club.games().used_rows(game, set, slice))
}

#[request(Desk)]
fn quiz_tiers(host: &Host, game: GameId) -> Reply<Vec<TierRow>> {
    host.read(|club| club.games().quiz_tiers(game))
}

#[request(Desk)]
fn quiz_advice(host: &Host, game: GameId) -> Reply<Vec<Advice>> {
    host.read(|club| club.games().quiz_advice(game))
}

#[request(Desk)]
fn quiz_history(host: &Host, player: PlayerId) -> Reply<QuizHistory> {
    host.read(|club| club.games().quiz_history(player))
}
