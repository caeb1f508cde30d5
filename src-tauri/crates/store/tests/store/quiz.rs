//! Contests, shown names and question sets.

use gyoji_rules::quiz::{Format, Question, QuestionRef, Quiz, Settings};
use gyoji_rules::{Game, PlayerId};
use gyoji_store::{ContestChoice, NewRound, ShownNames};

use crate::folder::{EVENING, with_a_game};

fn round_showing(player: u32) -> NewRound {
    let shown_names = ShownNames::from([(PlayerId(player), "'); --".into())]);
    NewRound { name: "Heat".into(), setup: Settings::of(Format::Freeze).into(), shown_names }
}

fn cup() -> ContestChoice {
    ContestChoice::New { name: "Cup".into() }
}

#[test]
fn a_contest_comes_back_with_its_rounds_and_goes_with_the_last() {
    let (folder, mut store, _) = with_a_game();
    let (contest, rows) = store.add_to_contest(&cup(), &[], &[round_showing(1)], EVENING).unwrap();
    drop(store);
    let (mut store, round) = (folder.open().unwrap(), rows[0].id);
    assert_eq!(store.contests().unwrap(), [(contest, "Cup".into())].into());
    assert_eq!(store.games::<()>().unwrap()[1].0, rows[0]);
    assert_eq!(store.record::<Quiz>(round).unwrap().state().settings().format, Some(Format::Freeze));
    assert_eq!(store.shown_names(round).unwrap(), round_showing(1).shown_names);
    store.delete_game(round).unwrap();
    assert!(store.contests().unwrap().is_empty() && store.shown_names(round).unwrap().is_empty());
}

#[test]
fn one_round_that_cannot_be_stored_stops_them_all() {
    let (_folder, mut store, game) = with_a_game();
    let of_nobody = round_showing(99);
    assert!(store.add_to_contest(&cup(), &[game], &[round_showing(1), of_nobody], EVENING).is_err());
    assert_eq!((store.games::<()>().unwrap().len(), store.contests().unwrap().len()), (1, 0));
}

#[test]
fn each_set_keeps_its_own_rows() {
    let (_folder, mut store, _) = with_a_game();
    let question = |text: &str| Question {
        number: "1".into(),
        question: text.into(),
        answer: "𠮷".into(),
        reading: "よし".into(),
        note: text.into(),
    };
    let long = store.add_question_set("Long", &["a", "b", "c"].map(question)).unwrap();
    let short = store.add_question_set("Short", &[question("d")]).unwrap();
    store.edit_question(QuestionRef { set: long, row: 0 }, &question("e")).unwrap();
    let lengths: Vec<_> = store.question_sets().unwrap().iter().map(|set| (set.id, set.length)).collect();
    assert_eq!(lengths, [(short, 1), (long, 3)]);
    let read = [(long, 0), (short, 0), (short, 1)].map(|(set, row)| store.question(QuestionRef { set, row }).unwrap());
    assert_eq!(read, [Some(question("e")), Some(question("d")), None]);
}
