//! A quiz on paper and in a spreadsheet.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Club, assert_contains};
use crate::sheets::print;

const QUESTIONS: &str = "One?\tAlder\nTwo?\tBirch\nThree?\tCedar\nFour?\tDogwood\nFive?\tElm\nSix?\tFir\nSeven?\tGum\n";

fn round(settings: Value, answers: &str, then: &[Value]) -> Club {
    let club = Club::new();
    fs::write(club.path("list.csv"), "Name,Club\n髙橋 葵,港北\n=Ben,\nCleo,Lund\n").unwrap();
    club.json(&["players", "import", "list.csv"]);
    club.add_questions(QUESTIONS);
    let mut run = club.quiz(settings);
    run.accept(json!({"op": "use_questions", "set": 1}));
    run.start_with(3);
    run.answer(answers);
    for line in then {
        run.accept(line.clone());
    }
    run.finish();
    club
}

fn csv(club: &Club) -> String {
    club.succeed(&["export", "1", "results", "results.csv"]);
    fs::read_to_string(club.path("results.csv")).unwrap()
}

#[test]
fn the_ranking_has_the_rule_the_qualifiers_and_the_rates() {
    let club = round(json!({"win_point": 2, "lose_point": 2, "qualifiers": 1}), "o2 x2 x1 o1 o1", &[]);
    club.succeed(&["contest", "name", "1", "Spring Cup"]);
    let text = print(&club, "results", &[]);
    assert_contains(
        &text,
        "Spring Cup Players Questions To qualify 3 5 1 Swedish10: A miss costs 1 to 4, by correct answers so far. 2 correct to win. Out at a penalty of 2.",
    );
    assert_contains(&text, "1 髙橋 葵 港北 Yes 1st 2 1 1 2 =Ben LOSE 1 1 2 3 Cleo Lund 0pt 0 0 0");
    assert_contains(&text, "Everyone 67% (2/3) 50% (1/2) – –");
    assert!(!text.contains("not final"), "{text}");
    assert_contains(&print(&club, "results", &["--language", "ja"]), "港北 通過 1st");
    assert_eq!(
        csv(&club),
        "\u{feff}Rank,Name,Affiliation,Qualified,Result,Points,Correct,Wrong,Penalty\r\n\
         1,髙橋 葵,港北,Yes,1st,2,2,1,1\r\n2,'=Ben,,,LOSE,1,1,1,2\r\n3,Cleo,Lund,,0pt,0,0,0,0\r\n"
    );
}

#[test]
fn every_format_prints_its_rule_in_both_languages() {
    for (format, english, japanese) in [
        ("right_wrong", "7 correct to win", "7問正解で勝ち抜け"),
        ("streak", "with streaks", "連答付き"),
        ("up_down", "resets", "10 up-down"),
        ("n_by_n", "100pt to win", "100ptで勝ち抜け"),
        ("freeze", "sat out for a miss: 1, 2, 3…", "休み"),
        ("divide", "100pt to win", "ディバイド"),
        ("backstream", "Out at −10pt or less", "−10pt以下で失格"),
        ("survival", "The last 3 standing win", "残り3人"),
        ("z", "Stage s takes", "封鎖"),
        ("board", "Everyone writes", "ボード"),
    ] {
        let club = round(json!({"format": format}), "o1", &[]);
        let text = print(&club, "results", &[]);
        assert_contains(&text, english);
        assert_contains(&text, "These results are not final.");
        assert_contains(&print(&club, "score_sheet", &["--language", "ja"]), japanese);
    }
}

#[test]
fn the_score_sheet_tells_of_every_entry() {
    let appeal = json!({"op": "amend_entry", "entry": 2, "verdict": "correct", "player": 1});
    let club = round(json!({"win_point": 2}), "o1 x1 o1 - x2 x3", &[appeal, json!({"op": "remove_entry", "entry": 6})]);
    let text = print(&club, "score_sheet", &[]);
    assert_contains(
        &text,
        "1 ○ Alder 2 ○ Amended · Birch 3 (○) Void · Cedar 4 Through · Dogwood 5 × Elm 6 Removed · Fir",
    );
    assert_contains(&text, "2 0 0 Correct 0 1 0 Wrong 0 1 0 Penalty 1st 0pt 0pt Result 2 Won or out at 1 3 2 Rank");
    assert!(!text.contains("Gum"), "{text}");
}

#[test]
fn sudden_death_is_marked() {
    let tie = [json!({"op": "break_tie", "by": "sudden_death"}), json!({"op": "correct", "player": 3})];
    let club = round(json!({"qualifiers": 1, "question_limit": 1}), "-", &tie);
    assert_contains(&print(&club, "score_sheet", &[]), "2 ○ Sudden death · Birch");
}

#[test]
fn no_answer_is_printed_that_someone_has_yet_to_be_asked() {
    let again = [json!({"op": "use_questions", "set": 1, "row": 2})];
    for club in [round(json!({"miss_leaves_open": true}), "o1 x2", &[]), round(json!({}), "o1 x2", &again)] {
        let text = print(&club, "score_sheet", &[]);
        assert!(text.contains("Alder") && !text.contains("Birch"), "{text}");
    }
    let hidden = round(json!({"show_questions": false}), "o1", &[]);
    assert!(!print(&hidden, "score_sheet", &[]).contains("Alder"));
}

#[test]
fn an_answer_is_printed_only_once_every_group_that_shares_it_is_past_it() {
    let club = round(json!({"share_questions": true}), "o1 o2", &[json!({"op": "end"})]);
    let mut other = club.quiz(json!({"share_questions": true}));
    other.accept(json!({"op": "use_questions", "set": 1}));
    other.finish();
    club.succeed(&["contest", "name", "1", "Spring Cup"]);
    club.succeed(&["contest", "join", "2", "1"]);
    club.json(&["players", "add", "Dara"]);
    assert!(!print(&club, "score_sheet", &[]).contains("Alder"));

    let mut other = club.run_with(&["run", "2"]);
    other.register([4]);
    other.accept(json!({"op": "start"}));
    other.answer("o4");
    assert_eq!(other.view()["current_question"]["answer"], "Birch");
    other.finish();
    let text = print(&club, "score_sheet", &[]);
    assert!(text.contains("Alder") && !text.contains("Birch"), "{text}");
}

#[test]
fn a_paper_shows_its_marks_and_has_no_score_sheet() {
    let club = Club::with_players(3);
    let mut run = club.quiz(json!({"format": "paper", "qualifiers": 1}));
    run.register(1..=3);
    run.accept(json!({"op": "paste_marks", "text": "Player 1\t40\t1,200\nPlayer 2\t40\t1,300"}));
    run.accept(json!({"op": "end"}));
    run.finish();
    assert_contains(&print(&club, "results", &[]), "1 Player 2 Yes 40 1,300 2 Player 1 40 1,200 3 Player 3 –");
    assert_contains(
        &csv(&club),
        "Score,Tie-break\r\n1,Player 2,,Yes,40,1300\r\n2,Player 1,,,40,1200\r\n3,Player 3,,,,\r\n",
    );
    assert!(club.fail(&["print", "1", "score_sheet", "out"]).starts_with("not_on_paper: "));
}

#[test]
fn estimates_need_the_true_value_and_keep_their_decimals_on_paper_and_in_a_spreadsheet() {
    let club = Club::new();
    let mut run = club.quiz(json!({"format": "paper"}));
    let text = "氏名\t所属\t得点\t近似値\nAoi\t港北\t40\t9000\nBen\t\t40\t3776.25";
    run.refuse(json!({"op": "paste_marks", "text": text}), "true_value_needed");
    run.accept(json!({"op": "paste_marks", "text": text, "paper_tie_break": {"nearest": 3776.12}}));
    run.accept(json!({"op": "enter_marks", "players": [{"player": 1, "score": 40, "tie_break": -0.5}]}));
    let mark =
        |tie_break: Value| json!({"op": "enter_marks", "players": [{"player": 1, "score": 1, "tie_break": tie_break}]});
    run.refuse(mark(json!(1_000_000_000_000_000_i64)), "tie_break_out_of_range");
    run.refuse(mark(json!(1.0 / 3.0)), "malformed_line");
    assert_eq!(run.each_players("tie_break"), json!([3776.25, -0.5]));
    run.finish();
    let printed = print(&club, "results", &[]);
    assert_contains(&printed, "nearest to 3,776.12");
    assert_contains(&printed, "1 Ben 40 3,776.25 2 Aoi 港北 40 -0.5");
    assert_contains(&csv(&club), "1,Ben,,,40,3776.25\r\n2,Aoi,港北,,40,-0.5\r\n");
}

#[test]
fn each_game_refuses_the_sheets_of_the_other() {
    let club = Club::with_tournament(1, json!({"buy_in": 0}));
    club.json(&["new", "quiz", "Heat"]);
    for (id, sheet) in [("1", "score_sheet"), ("2", "seating"), ("2", "structure"), ("2", "evening")] {
        assert!(club.fail(&["print", id, sheet, "out"]).starts_with("not_in_this_game: "));
    }
}
