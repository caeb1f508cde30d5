//! Quiz rounds: making them, scoring them, and their lists.

use gyoji_club::rules::quiz::{Advice, Command, PaperTieBreak, QuestionSetId, QuizPreview, Settings, TierRow};
use gyoji_club::rules::{Page, PlayerId, Slice, Story};
use gyoji_club::{EntryLine, Foresight, GameId, MarksPreview, QuizHistory, RoundTemplate};

use super::Hub;
use super::play::commit;
use crate::hub::Reply;

#[tauri::command]
#[specta::specta]
pub(super) async fn create_quiz(hub: Hub<'_>, name: String, settings: Settings) -> Reply<GameId> {
    hub.change(move |session, _| session.club.create_quiz(&name, settings)).await
}

/// What the settings come to, or why they would be refused.
#[tauri::command]
#[specta::specta]
pub(super) async fn check_quiz_settings(settings: Settings) -> QuizPreview {
    settings.preview()
}

#[tauri::command]
#[specta::specta]
pub(super) async fn score(hub: Hub<'_>, game: GameId, command: Command) -> Reply<Story> {
    commit(hub, game, move |club| club.score(game, &command, None)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn paste_marks(
    hub: Hub<'_>,
    game: GameId,
    pasted: String,
    tie_break: Option<PaperTieBreak>,
) -> Reply<Story> {
    commit(hub, game, move |club| club.paste_marks(game, &pasted, tie_break, None)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn preview_marks(hub: Hub<'_>, game: GameId, pasted: String) -> Reply<MarksPreview> {
    hub.ask(move |club| club.preview_marks(game, &pasted)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn foresee(hub: Hub<'_>, game: GameId, command: Command) -> Reply<Foresight> {
    hub.ask(move |club| club.foresee(game, &command, None)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn show_name(hub: Hub<'_>, game: GameId, player: PlayerId, name: Option<String>) -> Reply<()> {
    hub.change(move |session, _| session.club.show_name(game, player, name.as_deref())).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn quiz_entries(hub: Hub<'_>, game: GameId, slice: Slice) -> Reply<Page<EntryLine>> {
    hub.ask(move |club| club.quiz_entries(game, slice)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn used_rows(hub: Hub<'_>, game: GameId, set: QuestionSetId, slice: Slice) -> Reply<Vec<u32>> {
    hub.ask(move |club| club.used_rows(game, set, slice)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn quiz_tiers(hub: Hub<'_>, game: GameId) -> Reply<Vec<TierRow>> {
    hub.ask(move |club| club.quiz_tiers(game)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn quiz_advice(hub: Hub<'_>, game: GameId) -> Reply<Vec<Advice>> {
    hub.ask(move |club| club.quiz_advice(game)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn quiz_history(hub: Hub<'_>, player: PlayerId) -> Reply<QuizHistory> {
    hub.ask(move |club| club.quiz_history(player)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn quiz_templates(hub: Hub<'_>) -> Reply<Vec<RoundTemplate>> {
    hub.ask(|club| club.quiz_templates()).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn save_quiz_template(hub: Hub<'_>, name: String, settings: Settings) -> Reply<()> {
    hub.change(move |session, _| session.club.save_quiz_template(&name, settings)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn delete_quiz_template(hub: Hub<'_>, name: String) -> Reply<()> {
    hub.change(move |session, _| session.club.delete_quiz_template(&name)).await
}
