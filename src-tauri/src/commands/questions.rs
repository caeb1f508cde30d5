//! Question sets. No projector may call these.

use gyoji_club::rules::quiz::{Question, QuestionRef, QuestionSetId};
use gyoji_club::rules::{Page, Slice};
use gyoji_club::{Club, QuestionSet};

use super::Hub;
use crate::hub::{Reply, blocking};

#[tauri::command]
#[specta::specta]
pub(super) async fn question_sets(hub: Hub<'_>) -> Reply<Vec<QuestionSet>> {
    hub.ask(|club| club.question_sets()).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn preview_questions(pasted: String, slice: Slice) -> Reply<Page<Question>> {
    blocking(move || Ok(Club::preview_questions(&pasted, slice)?)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn add_question_set(hub: Hub<'_>, name: String, pasted: String) -> Reply<QuestionSetId> {
    hub.change(move |session, _| session.club.add_question_set(&name, &pasted)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn questions(hub: Hub<'_>, set: QuestionSetId, slice: Slice) -> Reply<Page<Question>> {
    hub.ask(move |club| club.questions(set, slice)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn edit_question(hub: Hub<'_>, at: QuestionRef, question: Question) -> Reply<()> {
    hub.change(move |session, _| session.club.edit_question(at, &question)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn delete_question_set(hub: Hub<'_>, set: QuestionSetId) -> Reply<()> {
    hub.change(move |session, _| session.club.delete_question_set(set)).await
}
