//! Question sets.

use gyoji_club::QuestionSet;
use gyoji_club::rules::quiz::{Question, QuestionRef, QuestionSetId};
use gyoji_club::rules::{Page, Slice};
use gyoji_host_macros::request;

use crate::faults::Reply;
use crate::host::Host;

#[request(Desk)]
fn question_sets(host: &Host) -> Reply<Vec<QuestionSet>> {
    host.read(|club| club.contests().question_sets())
}

#[request(Desk)]
fn preview_questions(pasted: String, slice: Slice) -> Reply<Page<Question>> {
    Ok(gyoji_club::preview_questions(&pasted, slice)?)
}

#[request(Desk)]
fn add_question_set(host: &Host, name: String, pasted: String) -> Reply<QuestionSetId> {
    host.change(|club| club.contests_mut().add_question_set(&name, &pasted))
}

#[request(Desk)]
fn questions(host: &Host, set: QuestionSetId, slice: Slice) -> Reply<Page<Question>> {
    host.read(|club| club.contests().questions(set, slice))
}

#[request(Desk)]
fn edit_question(host: &Host, at: QuestionRef, question: Question) -> Reply<()> {
    host.change(|club| club.contests_mut().edit_question(at, &question))
}

#[request(MainDesk)]
fn delete_question_set(host: &Host, set: QuestionSetId) -> Reply<()> {
    host.change(|club| club.contests_mut().delete_question_set(set))
}
