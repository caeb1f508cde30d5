//! Question sets, from round to round and from desk to room.

use super::hall::*;

fn reading(club: &mut Venue, round: GameId) -> Option<String> {
    Some(club.scorer(round).reading?.question?.question)
}

fn with_a_set(club: &mut Venue, players: &str, settings: Settings, length: u32) -> (GameId, QuestionSetId) {
    let (round, set) = (club.round(players, settings), club.numbered_set(length));
    club.tell(round, UseQuestions { set: Some(set), row: None }).tell(round, Start);
    (round, set)
}

#[test]
fn a_set_goes_on_through_the_rounds_and_groups_of_a_contest() {
    let mut club = Venue::new();
    let (heat, _) = with_a_set(&mut club, "A B C D E", quickfire(4), 20);
    club.tell(heat, SkipQuestion).answers(heat, "Ao Bo Co Do");
    let groups = club.contests_mut().create_next_round(&next(&[heat], 2, quickfire(1))).unwrap();
    assert_eq!(reading(&mut club, groups[0]).unwrap(), "Q6?");
    club.tell(groups[0], Start).answers(groups[0], "- Ao").restart();
    assert_eq!(reading(club.tell(groups[1], Start), groups[1]).unwrap(), "Q8?");
    let lines = club.games().quiz_entries(groups[0], ALL).unwrap().rows;
    let read: Vec<_> = lines.iter().map(|it| (it.entry.question, &*it.question.as_ref().unwrap().answer)).collect();
    assert_eq!(read, [(2, "A7!"), (1, "A6!")]);
}

#[test]
fn a_set_that_one_group_takes_up_serves_those_that_have_not_started_or_put_it_away() {
    let mut club = Venue::new();
    let heat = club.round("A B C D E F G H I", quickfire(8));
    club.tell(heat, Start).answers(heat, "Ao Bo Co Do Eo Fo Go Ho");
    let groups = club.contests_mut().create_next_round(&next(&[heat], 4, quickfire(1))).unwrap();
    let [first, waiting, declining, started] = groups[..] else { panic!("{groups:?}") };
    let set = club.tell(started, Start).numbered_set(9);
    club.tell(first, UseQuestions { set: Some(set), row: None }).tell(first, Start).answers(first, "- Ao");
    assert_eq!(reading(&mut club, waiting).unwrap(), "Q3?");
    club.tell(waiting, Start).tell(declining, UseQuestions { set: None, row: None }).tell(declining, Start).restart();
    assert_eq!([waiting, declining, started].map(|group| reading(&mut club, group)), [Some("Q3?".into()), None, None]);
}

#[test]
fn a_set_that_an_earlier_round_put_away_is_not_read_again() {
    let mut club = Venue::new();
    let (heat, set) = with_a_set(&mut club, "A B C", quickfire(2), 9);
    club.answers(heat, "- Ao").tell(heat, UseQuestions { set: None, row: None }).answers(heat, "Bo");
    let last = club.contests_mut().create_next_round(&next(&[heat], 1, quickfire(1))).unwrap()[0];
    club.tell(last, UseQuestions { set: Some(set), row: None });
    assert_eq!(reading(&mut club, last).unwrap(), "Q4?", "the third was on the desk when the set was put away");
}

#[test]
fn a_projector_is_never_sent_a_question_to_come() {
    let mut club = Venue::new();
    let (round, _) = with_a_set(&mut club, "A B", Settings { miss_leaves_open: true, ..swedish() }, 6);
    let sent = |club: &mut Venue| {
        let json = serde_json::to_string(&club.games().pane(round).unwrap()).unwrap();
        (1..=6)
            .filter(|row| json.contains(&format!("Q{row}?")) || json.contains(&format!("A{row}!")))
            .collect::<Vec<_>>()
    };
    assert_eq!(sent(club.answers(round, "Ax")), [0; 0]);
    assert_eq!(sent(club.answers(round, "Bo")), [1]);
    assert_eq!(sent(club.tell(round, SkipQuestion).answers(round, "Bx")), [1]);
    assert_eq!(sent(club.answers(round, "-")), [3]);
    club.games_mut().undo(round, None).unwrap();
    assert_eq!(sent(&mut club), [1]);
    assert_eq!(sent(club.tell(round, End)), [1]);
}

#[test]
fn scoring_goes_on_when_the_set_runs_out() {
    let mut club = Venue::new();
    let (round, set) = with_a_set(&mut club, "A B", swedish(), 1);
    assert_eq!(reading(club.answers(round, "Ao Ao"), round), None);
    let use_row = |set, row: u32| UseQuestions { set: Some(set), row: std::num::NonZero::new(row + 1) };
    assert_eq!(club.games_mut().play(round, use_row(set, 1), NOW), Err(Problem::NoSuchQuestion { count: 1 }.into()));
    assert_eq!(
        club.games_mut().play(round, use_row(QuestionSetId(9), 0), NOW),
        Err(Problem::UnknownQuestionSet.into())
    );
}

#[test]
fn a_set_is_edited_at_any_time_and_deleted_once_no_round_needs_it() {
    let mut club = Venue::new();
    let (round, set) = with_a_set(&mut club, "A B", swedish(), 2);
    let question = Question {
        number: "1".into(),
        question: "日本で\n一番高い山は？".into(),
        answer: "<b>富士山</b>".into(),
        reading: "いちばん".into(),
        note: "富士も○".into(),
    };
    club.contests_mut().edit_question(QuestionRef { set, row: 0 }, &question).unwrap();
    club.answers(round, "Ao").restart();
    assert_eq!(
        club.games().quiz_pane(round).unwrap().question_just_over,
        Some(Question { reading: String::new(), note: String::new(), ..question.clone() })
    );
    assert_eq!(club.contests().questions(set, ALL).unwrap().rows[0], question);
    assert_eq!(
        club.contests_mut().delete_question_set(set),
        Err(Problem::QuestionSetInUse { round: "Heat".into() }.into())
    );
    club.tell(round, End).contests_mut().delete_question_set(set).unwrap();
    assert_eq!((club.rows("questions").len(), club.scorer(round).reading), (0, None));
    assert_eq!(club.board(round).tiles[0].correct, 1);
    assert_ne!(club.numbered_set(1), set, "records name a set, so its id is never used again");
}
