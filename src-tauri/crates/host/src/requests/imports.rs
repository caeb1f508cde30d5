//! Importing lists of players and of questions.

use std::sync::Arc;

use gyoji_club::rules::quiz::{Question, QuestionSetId};
use gyoji_club::rules::{Page, Slice};
use gyoji_club::{
    CommandOptions, ImportId, ImportPlan, ImportPreview, ImportSource, Imported, ListChoices, PastImport,
    PendingImport, PendingImportView, Problem, TakenBack,
};
use gyoji_host_macros::request;

use crate::caller::Caller;
use crate::faults::Reply;
use crate::host::Host;
use crate::permissions::check_may_read;

/// Reads a list for the preview. This is long work, and does not lock the club.
#[request(Desk)]
fn read_list(host: &Host, caller: &Caller, source: ImportSource, choices: ListChoices) -> Reply<PendingImportView> {
    check_may_read(*caller, &source)?;
    let list = Arc::new(PendingImport::read(&source, &choices, &host.desk_work().long_work.begin())?);
    *host.desk_work().pending_import.lock() = Some(Arc::clone(&list));
    Ok(list.view())
}

#[request(Desk)]
fn close_list(host: &Host) -> Reply<()> {
    *host.desk_work().pending_import.lock() = None;
    Ok(())
}

#[request(Desk)]
fn preview_import(host: &Host, plan: ImportPlan, slice: Slice) -> Reply<ImportPreview> {
    let list = pending(host)?;
    host.read(|club| club.players().preview_import(&list, &plan, slice))
}

#[request(Desk)]
fn import_players(host: &Host, plan: ImportPlan, despite_other_games: bool) -> Reply<Imported> {
    let list = pending(host)?;
    host.change(|club| {
        club.players_mut().import(&list, &plan, CommandOptions { despite_other_games, ..CommandOptions::default() })
    })
}

#[request(Desk)]
fn preview_listed_questions(host: &Host, slice: Slice) -> Reply<Page<Question>> {
    Ok(pending(host)?.preview_questions(slice)?)
}

#[request(Desk)]
fn import_questions(host: &Host, name: String) -> Reply<QuestionSetId> {
    let list = pending(host)?;
    host.change(|club| club.contests_mut().import_questions(&name, &list))
}

/// Counts the names in a list that was pasted to be registered.
#[request(Desk)]
fn count_names(list: String) -> Reply<u32> {
    Ok(gyoji_club::count_names(&list)?)
}

#[request(Desk)]
fn imports(host: &Host, slice: Slice) -> Reply<Page<PastImport>> {
    host.read(|club| Ok(slice.of(club.players().imports()?, |import| import)))
}

#[request(MainDesk)]
fn take_back_import(host: &Host, id: ImportId) -> Reply<TakenBack> {
    host.change(|club| {
        let taken_back = club.players_mut().take_back_import(id)?;
        host.local().update_screens(|screens| taken_back.nights.iter().for_each(|&game| screens.remove_game(game)));
        Ok(taken_back)
    })
}

fn pending(host: &Host) -> Reply<Arc<PendingImport>> {
    Ok(host.desk_work().pending_import.lock().clone().ok_or(Problem::CalledOff)?)
}
