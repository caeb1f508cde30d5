//! The written paper.

use super::stage::*;

fn paper(places: u32, paper_tie_break: PaperTieBreak) -> Stage {
    Stage::new(Settings { paper_tie_break, ..with_places(places, Settings::paper()) }.into())
}

fn marked(tie_break: PaperTieBreak) -> Stage {
    let mut stage = paper(2, tie_break);
    stage.play(marks(&[(A, 30, None), (B, 30, Some(90)), (C, 30, Some(104)), (D, 30, Some(200)), (E, 31, None)]));
    stage
}

#[test]
fn it_ranks_by_score_and_then_by_the_tie_break() {
    let rankings = [PaperTieBreak::Higher, PaperTieBreak::Lower, PaperTieBreak::Nearest { to: 100.into() }];
    assert_eq!(rankings.map(|tie_break| marked(tie_break).ranking()), ["EDCBA", "EBCDA", "ECBDA"]);
}

#[test]
fn the_room_sees_no_mark_or_rank_until_it_is_revealed() {
    let seen = |stage: &Stage| {
        let Tile { rank, mark, main_line, qualifies, .. } = stage.board().tiles.remove(4);
        (rank, mark.is_some(), main_line, qualifies)
    };
    let mut stage = marked(PaperTieBreak::Higher);
    assert_eq!((seen(&stage), stage.desk().board.tiles[4].rank), ((5, false, String::new(), false), 1));
    assert_eq!(seen(stage.play(End).play(RevealRest)), (1, true, "31pt".into(), true));
}

#[test]
fn someone_without_a_mark_ranks_last_and_does_not_qualify() {
    let mut stage = paper(5, PaperTieBreak::Higher);
    stage.play(RegisterList { players: players(3) }).play(marks(&[(B, -4, None), (C, 0, None)])).play(End);
    assert_eq!([stage.ranking(), stage.qualifiers()], ["CBA", "CB"]);
}

#[test]
fn it_is_reordered_by_hand_until_the_order_is_reset_or_the_mark_changes() {
    let mut stage = marked(PaperTieBreak::Higher);
    stage.play(End).play(Reorder { player: A, rank: 2 });
    assert_eq!([stage.ranking(), stage.qualifiers()], ["EADCB", "EA"]);
    assert_eq!(stage.play(ResetOrder).ranking(), "EDCBA");
    assert_eq!(stage.undo().play(marks(&[(A, 29, None)])).ranking(), "EDCBA");
}

#[test]
fn equal_marks_on_the_line_are_a_tie_that_a_hand_settles() {
    let mut stage = paper(2, PaperTieBreak::Nearest { to: 100.into() });
    stage.play(marks(&[(A, 9, None), (B, 5, Some(99)), (C, 5, Some(101))])).play(End);
    assert_eq!(stage.tie(), Some(("BC".into(), 1)));
    stage.refuses(SUDDEN_DEATH, QuizRefusal::NotOnPaper);
    assert_eq!(stage.play(by_hand(&[C])).qualifiers(), "AC");
    assert_eq!(stage.undo().play(Reorder { player: C, rank: 2 }).qualifiers(), "AC");
}

#[test]
fn a_mark_is_corrected_after_the_end() {
    let mut stage = marked(PaperTieBreak::Higher);
    stage.play(End).play(marks(&[(A, 40, None)]));
    assert_eq!((stage.status(), stage.qualifiers()), (Status::Completed, "AE".into()));
}

#[test]
fn decimals_are_exact_so_guesses_either_side_of_the_true_value_tie() {
    let value = |text| TieBreakValue::parse(text).unwrap();
    let guess = |(player, text)| MarkedPaper::new(player, Some(Mark::new(5, Some(value(text)))));
    let mut stage = paper(2, PaperTieBreak::Nearest { to: value("3.2") });
    let marks = [(A, "3.1"), (B, "3.3"), (C, "3.25"), (D, "4")].map(guess).into();
    stage.play(EnterMarks { players: marks, tie_break: None }).play(End);
    assert_eq!((stage.ranking(), stage.tie()), ("CABD".into(), Some(("AB".into(), 1))));
}

#[test]
fn a_tie_break_of_up_to_fifteen_digits_is_stored_as_it_was_written() {
    for text in ["0", "-0.5", "3776", "999999999999999", "0.000000000000001", "3.14159265358979", "-9999999.99999999"] {
        let value = TieBreakValue::parse(text).unwrap();
        let stored: TieBreakValue = serde_json::from_str(&serde_json::to_string(&value).unwrap()).unwrap();
        assert_eq!(stored.to_string(), text);
    }
    for text in ["", ".", "-", "--1", "1e3", "1.2.3", "3.141592653589793", &"9".repeat(40)] {
        assert_eq!(TieBreakValue::parse(text), None, "{text}");
    }
}
