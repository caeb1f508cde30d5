//! The sheets of Sit & Gos that were really played.

use std::fs;

use gyoji_club::rules::Instant;
use gyoji_club::rules::sng::SngCommand;
use gyoji_club::{CommandOptions, GameId, system_time};
use serde_json::{Value, json};

use crate::harness::{Club, assert_contains, fixed};
use crate::sheets::{poppler, print};

fn export(club: &Club) -> String {
    club.succeed(&["export", "1", "results", "results.csv"]);
    fs::read_to_string(club.path("results.csv")).unwrap()
}

#[test]
fn a_rated_game_is_on_its_results_and_the_leaderboard() {
    let club = Club::with_players(4);
    club.play_sit_and_go(fixed(100_000, 2.5), [1, 2, 3, 4]);
    let results = print(&club, "results", &[]);
    assert_contains(&results, "2.5× 250,000 100,000 Rated");
    assert_contains(&results, "1st Player 1 2,500 +36 2,536 175,000 2nd Player 2 2,500 +12 2,512 75,000");
    assert_contains(&print(&club, "results", &["--language", "ja"]), "4位 Player 4 2,500 -36 2,464");
    assert_contains(&export(&club), "Prize,Rating,Change,Rating after\r\n1,Player 1,,0,175000,2500,36,2536\r\n");
    assert_contains(&print(&club, "leaderboard", &[]), "1 Player 1 2,536 1 1 2 Player 2 2,512 1 0");
}

#[test]
fn the_standard_structure_fits_one_page() {
    let club = Club::new();
    club.sit_and_go(json!({"buy_in": 100, "chip_scale": 25})).finish();
    for language in ["en", "ja"] {
        let text = print(&club, "structure", &["--paper", "letter", "--language", language]);
        assert_contains(&text, "13 1,750 3,500 3,500 3");
        assert_contains(&text, "20× 0.3% 5,000 1,200 600 200");
        assert_contains(&text, "1,000 20 13.3 10 6.7 4 2.9 2 1.3 1 0.7 0.5 0.4 0.3");
        assert_contains(&poppler(&club, "pdfinfo", &["sheet.pdf"]), "Pages: 1 ");
    }
}

#[test]
fn the_evening_nets_its_own_finished_games_to_zero() {
    let club = Club::with_players(5);
    let play = |settings: Value, players: [u32; 4], hands: usize, at: &str| {
        let mut run = club.sit_and_go(settings);
        let joins = players.map(|player| json!({"op": "register", "player": player}));
        let exits = players.iter().rev().take(hands).map(|id| json!({"op": "eliminate", "players": [{"player": id}]}));
        for mut line in joins.into_iter().chain([json!({"op": "start"})]).chain(exits) {
            line["at"] = at.into();
            run.accept(line);
        }
        run.finish();
    };
    let (tonight, last_week) = ("2020-01-09T19:00:00Z", "2020-01-02T19:00:00Z");
    play(fixed(100, 2.5), [1, 2, 3, 4], 3, tonight);
    play(fixed(100, 10.0), [5, 1, 2, 3], 3, tonight);
    play(fixed(100, 20.0), [1, 2, 3, 4], 3, last_week);
    play(fixed(100, 20.0), [1, 2, 3, 4], 2, tonight);
    play(json!({"buy_in": 100, "currency": "JPY"}), [1, 2, 3, 4], 3, tonight);

    let text = print(&club, "evening", &[]);
    assert_contains(&text, "House 2 800 1,250 -450");
    assert_contains(&text, "Spin Player 1 2.5× 250 +150");
    assert_contains(&text, "Spin Player 5 10× 1,000 -600");
    assert_contains(
        &text,
        "Player 5 1 100 600 +500 Player 1 2 200 475 +275 Player 2 2 200 175 -25 \
         Player 4 1 100 0 -100 Player 3 2 200 0 -200 House -450 Total 0",
    );
    assert_contains(&print(&club, "evening", &["--language", "ja"]), "ハウス -450 合計 0");
}

#[test]
fn nothing_gives_the_draw_away_while_the_reel_turns() {
    let club = Club::with_players(4);
    let mut run = club.sit_and_go(fixed(1_111, 7.0));
    run.register(1..=4);
    run.finish();
    // Only the desk spins. A game takes up its time from its last command, so a spin in the future is still turning.
    let mut desk = gyoji_club::Club::open(&club.path("data"), system_time(), None).unwrap();
    desk.games_mut()
        .play(
            GameId(1),
            SngCommand::Spin,
            CommandOptions { at: Some(Instant(4_000_000_000_000)), ..CommandOptions::default() },
        )
        .unwrap();
    drop(desk);

    let text = [print(&club, "results", &[]), print(&club, "evening", &[]), export(&club)].concat();
    assert!(["×", "7,777", "5,444", "5444"].iter().all(|secret| !text.contains(secret)), "{text}");
    let view = club.run().view();
    let secrets = json!([view["multiplier"], view["starting_chips"], view["prize_pool"], view["payouts"]]);
    assert_eq!(secrets, json!([null, null, 0, []]));
}
