//! Importing lists of players and of questions.

use std::sync::{Arc, Mutex, PoisonError};

use gyoji_club::rules::quiz::{Question, QuestionSetId};
use gyoji_club::rules::{Page, Slice};
use gyoji_club::{
    Club, Draft, DraftView, ImportId, ImportPlan, ImportPreview, ImportSource, Imported, ListChoices, PastImport,
    Problem, TakenBack, Terms,
};

use super::Hub;
use crate::hub::{Reply, blocking};

/// The list that the desk is previewing. What is imported is this, even if the file has changed since.
#[derive(Default)]
pub(crate) struct OpenDraft(Mutex<Option<Arc<Draft>>>);

type Open<'a> = tauri::State<'a, OpenDraft>;

impl OpenDraft {
    fn get(&self) -> Reply<Arc<Draft>> {
        Ok(self.0.lock().unwrap_or_else(PoisonError::into_inner).clone().ok_or(Problem::CalledOff)?)
    }

    fn set(&self, draft: Option<Draft>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = draft.map(Arc::new);
    }
}

/// Long work, done without the club.
#[tauri::command]
#[specta::specta]
pub(super) async fn read_list(
    hub: Hub<'_>,
    open: Open<'_>,
    source: ImportSource,
    choices: ListChoices,
) -> Reply<DraftView> {
    let progress = hub.begin_long_work();
    let draft = blocking(move || Ok(Draft::read(&source, &choices, &progress)?)).await?;
    let view = draft.view();
    open.set(Some(draft));
    Ok(view)
}

#[tauri::command]
#[specta::specta]
pub(super) fn close_list(open: Open<'_>) {
    open.set(None);
}

#[tauri::command]
#[specta::specta]
pub(super) async fn preview_import(
    hub: Hub<'_>,
    open: Open<'_>,
    plan: ImportPlan,
    slice: Slice,
) -> Reply<ImportPreview> {
    let draft = open.get()?;
    hub.ask(move |club| club.preview_import(&draft, &plan, slice)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn import_players(
    hub: Hub<'_>,
    open: Open<'_>,
    plan: ImportPlan,
    despite_other_games: bool,
) -> Reply<Imported> {
    let draft = open.get()?;
    hub.change(move |session, _| session.club.import(&draft, &plan, Terms { despite_other_games, ..Terms::default() }))
        .await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn preview_listed_questions(open: Open<'_>, slice: Slice) -> Reply<Page<Question>> {
    Ok(open.get()?.preview_questions(slice)?)
}

#[tauri::command]
#[specta::specta]
pub(super) async fn import_questions(hub: Hub<'_>, open: Open<'_>, name: String) -> Reply<QuestionSetId> {
    let draft = open.get()?;
    hub.change(move |session, _| session.club.import_questions(&name, &draft)).await
}

/// In a list that was pasted to be registered.
#[tauri::command]
#[specta::specta]
pub(super) async fn count_names(list: String) -> Reply<u32> {
    blocking(move || Ok(Club::count_names(&list)?)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn imports(hub: Hub<'_>, slice: Slice) -> Reply<Page<PastImport>> {
    hub.ask(move |club| Ok(slice.of(club.imports()?, |import| import))).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn take_back_import(hub: Hub<'_>, id: ImportId) -> Reply<TakenBack> {
    hub.change(move |session, _| session.club.take_back_import(id)).await
}
