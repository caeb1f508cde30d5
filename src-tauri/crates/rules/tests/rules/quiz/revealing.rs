//! What the room is shown of a paper and of a new round, and how the next round is dealt.

use std::num::NonZero;

use super::stage::*;

fn ended_paper(scores: [i32; 4]) -> Stage {
    let mut stage = Stage::new(with_places(3, Settings::paper()).into());
    let mut rows = Vec::from_iter(players(4).into_iter().zip(scores).map(|(player, score)| (player, score, None)));
    rows.sort_by_key(|&(_, score, _)| -score);
    stage.play(marks(&rows)).play(End);
    stage
}

fn shown(stage: &Stage) -> String {
    letters(stage.board().tiles.iter().filter(|tile| !tile.is_hidden).map(|tile| tile.person.id))
}

#[test]
fn ending_a_paper_shows_the_room_nothing() {
    assert_eq!(ended_paper([9, 7, 5, 3]).board(), ended_paper([1, 8, 2, 6]).board());
}

#[test]
fn qualifiers_are_called_in_steps_and_the_rest_only_on_request() {
    let mut stage = ended_paper([9, 7, 5, 3]);
    assert_eq!(shown(stage.play(QuizCommand::Reveal { count: NonZero::new(1), from: Some(CallFrom::Bottom) })), "C");
    assert_eq!(shown(stage.play(QuizCommand::Reveal { count: None, from: None })), "ABC");
    stage.refuses(QuizCommand::Reveal { count: None, from: None }, QuizRefusal::NobodyToCall);
    assert_eq!(shown(stage.play(marks(&[(D, 8, None)]))), "AB");
    assert_eq!(shown(stage.play(RevealRest)), "ABCD");
}

#[test]
fn a_new_round_keeps_its_players_back_and_their_paper_ranks_go_on() {
    let seeds = ended_paper([3, 9, 7, 5]).quiz().give(Take::Qualifiers);
    let origin = Some(Origin { sources: vec![1], take: Take::Qualifiers, taken: Vec::new() });
    let mut stage = Stage::new(Setup { seeds, origin, ..with_places(1, first_to(1, 1)).into() });
    assert_eq!(stage.board().tiles, []);
    assert_eq!(shown(stage.play(QuizCommand::Reveal { count: NonZero::new(1), from: None })), "B");
    assert_eq!(shown(stage.play(Start).score("Do")), "BCD");
    assert_eq!(stage.quiz().give(Take::Qualifiers), [Seed { paper_rank: Some(3), ..Seed::new(D, 1) }]);
}

#[test]
fn a_paper_can_have_several_tie_breaks() {
    let mut stage = Stage::new(
        Settings { more_tie_breaks: vec![PaperTieBreak::Nearest { to: 100.into() }], ..Settings::paper() }.into(),
    );
    let paper = |(player, first, second): (_, i64, i64)| MarkedPaper {
        player,
        score: Some(5),
        tie_break: Some(first.into()),
        more_tie_breaks: vec![Some(second.into())],
    };
    stage.play(EnterMarks { players: [(A, 1, 90), (B, 1, 104), (C, 2, 0)].map(paper).into(), tie_break: None });
    assert_eq!(stage.ranking(), "CBA");
}

#[test]
fn groups_are_dealt_in_turn_or_by_choice() {
    let ranking = Vec::from_iter(players(5).into_iter().map(|player| Seed::new(player, player.0)));
    let named = |groups: Vec<Vec<Seed>>| {
        Vec::from_iter(groups.into_iter().map(|group| letters(group.iter().map(|seed| seed.player))))
    };
    assert_eq!(named(deal(&ranking, 2, Dealing::InTurn, &[], &swedish()).unwrap()), ["ACE", "BD"]);
    let wishes = [(A, vec![2]), (C, vec![2, 1]), (D, vec![2, 3])];
    assert_eq!(named(fill_courses(&ranking, &[2, 2, 1], &wishes, &[]).unwrap()), ["BE", "AC", "D"]);
    assert_eq!(fill_courses(&ranking, &[2, 2], &[], &[]), Err(QuizRefusal::CoursesTooSmall { players: 5, places: 4 }));
}
