//! Question sets.

use gyoji_club::rules::quiz::{Question, QuestionRef, QuestionSetId};
use gyoji_club::rules::{Page, Slice};
use gyoji_club::{Club, QuestionSet};
use gyoji_host_macros::request;

use crate::faults::Reply;
use crate::host::Host;

#[request(Desk)]
fn question_sets(host: &Host) -> Reply<Vec<QuestionSet>> {
    host.read(|club| club.question_sets())
}

#[request(Desk)]
fn preview_questions(pasted: String, slice: Slice) -> Reply<Page<Question>> {
    Ok(Club::preview_questions(&pasted, slice)?)
}

#[request(Desk)]
fn add_question_set(host: &Host, name: String, pasted: String) -> Reply<QuestionSetId> {
    host.change(|club| club.add_question_set(&name, &pasted))
}

#[request(Desk)]
fn questions(host: &Host, set: QuestionSetId, slice: Slice) -> Reply<Page<Question>> {
    host.read(|club| club.questions(set, slice))
}

#[request(Desk)]
fn edit_question(host: &Host, at: QuestionRef, question: Question) -> Reply<()> {
    host.change(|club| club.edit_question(at, &question))
}

#[request(Desk)]
fn delete_question_set(host: &Host, set: QuestionSetId) -> Reply<()> {
    host.change(|club| club.delete_question_set(set))
}
