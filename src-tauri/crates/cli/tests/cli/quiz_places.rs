//! The places of a quiz in a season, in a player's wins and on paper.

use serde_json::{Value, json};

use crate::harness::{Club, assert_contains, column};
use crate::sheets::print;

/// Each player's points in a season of this one round, best first.
fn season_points(club: &Club) -> [Value; 3] {
    club.json(&["season", "new", "Spring"]);
    club.succeed(&["season", "add", "1", "1"]);
    let season = club.json(&["season", "standings", "1"]);
    ["player", "points", "wins"].map(|field| column(&season["standings"], field))
}

fn certificates(club: &Club, round: &str, language: &str) -> String {
    club.succeed(&["print", round, "certificates", "out.pdf", "--language", language]);
    let text = std::process::Command::new("pdftotext").arg(club.path("out.pdf")).arg("-").output().unwrap().stdout;
    String::from_utf8(text).unwrap().split_whitespace().collect()
}

#[test]
fn a_player_who_went_out_heads_the_board_but_takes_no_win() {
    let club = Club::with_players(3);
    let mut run = club.quiz(json!({"format": "right_wrong", "qualifiers": 2}));
    run.start_with(3);
    run.answer("o1 o1 o1 o2 x1 x1 x1");
    assert_eq!(
        ["player", "rank", "place"].map(|it| run.each_players(it)),
        [json!([1, 2, 3]), json!([1, 2, 3]), json!([3, 1, 2])]
    );
    run.finish();
    assert_eq!(season_points(&club), [json!([2, 3, 1]), json!([25, 18, 15]), json!([1, 0, 0])]);
    let text = certificates(&club, "1", "en");
    assert_contains(&text, "FirstPlacePresentedtoPlayer2");
    assert_contains(&text, "SecondPlacePresentedtoPlayer3");
    assert!(!text.contains("Player1"), "{text}");
    assert_contains(&print(&club, "results", &[]), "1 Player 1 3rd LOSE 3 3 3 2 Player 2 1st Yes 1pt");
}

#[test]
fn four_equal_papers_share_the_points() {
    let club = Club::with_players(4);
    let mut run = club.quiz(json!({"format": "paper"}));
    run.register(1..=4);
    run.accept(json!({"op": "paste_marks", "text": "30\n30\n30\n30"}));
    run.accept(json!({"op": "end"}));
    run.finish();
    assert_eq!(season_points(&club)[1], json!([17.5, 17.5, 17.5, 17.5]));
}

#[test]
fn the_winner_of_a_group_or_of_a_second_chance_is_no_champion() {
    let club = Club::with_players(5);
    let quickfire = json!({"win_point": 1, "qualifiers": 1});
    let mut heat = club.quiz(quickfire.clone());
    heat.start_with(5);
    heat.answer("o1");
    heat.finish();
    let next =
        |from: &[&str]| club.json(&[&["new", "round", "Next", "--settings", &quickfire.to_string()], from].concat());
    let honour_of = |round: &str, winner: &str| {
        let mut run = club.run_with(&["run", round]);
        run.accept(json!({"op": "start"}));
        run.answer(winner);
        run.finish();
        let text = certificates(&club, round, "ja");
        ["優勝", "第一位"].into_iter().find(|&honour| text.contains(honour)).unwrap()
    };
    next(&["--from", "1", "--take", "others", "--groups", "2"]);
    assert_eq!([honour_of("2", "o2"), honour_of("3", "o3")], ["第一位"; 2]);
    next(&["--from", "2,3"]);
    assert_eq!(honour_of("4", "o2"), "第一位", "the second chance's own last round");
    next(&["--from", "1,4"]);
    assert_eq!(honour_of("5", "o2"), "優勝");
}
