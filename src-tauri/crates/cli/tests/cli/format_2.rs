//! The frozen samples of stored format 2 and of template files of version 2 give the same results in every release.
//!
//! They lie beside the samples of format 1, in the club's tests, and use what is new in format 2.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Club, Run, column, rows};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../club/tests/club");

const SATELLITE: &str = "1";
const BOUNTY: &str = "2";
const CLOCK_ONLY: &str = "3";
const SIT_AND_GO: &str = "4";
const PAPER: &str = "5";
const HEATS: [&str; 2] = ["6", "7"];
const FINAL: &str = "8";

fn sample() -> Club {
    from_dump("format-2.sql")
}

fn from_dump(file: &str) -> Club {
    let club = Club::new();
    fs::create_dir(club.path("data")).unwrap();
    let dump = fs::read_to_string(format!("{SAMPLES}/{file}")).unwrap();
    rusqlite::Connection::open(club.path("data/gyoji.sqlite")).unwrap().execute_batch(&dump).unwrap();
    club
}

/// Does `work` in a run of the game, and ends the run so that the data is free for the next command.
fn in_game<T>(club: &Club, game: &str, work: impl FnOnce(&mut Run) -> T) -> T {
    let mut run = club.run_with(&["run", game]);
    let result = work(&mut run);
    assert_eq!(run.finish(), Some(0));
    result
}

/// Each player's name and these fields, with the players between commas.
fn players(club: &Club, game: &str, fields: [&str; 2]) -> String {
    let line = |row: &Value| format!("{} {} {}", row["name"].as_str().unwrap(), row[fields[0]], row[fields[1]]);
    rows(&in_game(club, game, Run::view)["players"]).iter().map(line).collect::<Vec<_>>().join(", ")
}

fn cash(club: &Club, game: &str) -> Value {
    let sheet = in_game(club, game, Run::cash_sheet);
    json!(["cash_taken", "tickets_taken", "prizes", "bounties", "fees", "in_the_drawer"].map(|field| &sheet[field]))
}

#[test]
fn a_satellite_that_a_re_entry_reopened_has_its_seat_and_cash() {
    let club = sample();
    assert_eq!(players(&club, SATELLITE, ["place", "prize"]), "髙橋 葵 1 8000, Ben 2 0, #10 3 0");
    assert_eq!(cash(&club, SATELLITE), json!([8_000, 0, 8_000, 0, 0, 0]));
}

#[test]
fn prizes_are_rounded_to_the_nearest_note_and_a_tie_is_split_to_the_cent() {
    // 50, 30 and 20% of $480, in the $10 notes that suit a buy-in of $60.
    let expected = "髙橋 葵 1 24000, Ben 2 14000, Carmen 3 3334, Дмитрий 3 3333, Elena 3 3333, Farid 6 0, Grace 7 0";
    assert_eq!(players(&sample(), BOUNTY, ["place", "prize"]), expected);
}

#[test]
fn each_entry_has_its_own_knockout_and_the_drawer_holds_what_is_not_handed_over() {
    let club = sample();
    // Seven entries of $80 were paid in cash. Ben has had $140 and two bounties of $10.
    assert_eq!(cash(&club, BOUNTY), json!([56_000, 8_000, 48_000, 8_000, 8_000, 40_000]));
    let knockouts = &in_game(&club, BOUNTY, Run::cash_sheet)["knockouts"];
    let of_grace = rows(knockouts).iter().filter(|knockout| knockout["player"] == 7);
    assert_eq!(of_grace.map(|knockout| knockout["by"].clone()).collect::<Value>(), json!([[2], [1]]));
}

#[test]
fn a_seat_that_was_won_and_spent_counts_once_in_the_ledger() {
    // She paid $20 for the satellite, and won $240 and six bounties with its seat.
    assert_eq!(sample().json(&["players", "show", "1"])["ledger"][0]["net"], 28_000);
}

#[test]
fn a_running_field_of_56_pays_one_in_eight_and_can_be_played_on() {
    let club = sample();
    let view = in_game(&club, CLOCK_ONLY, |run| {
        run.accept(json!({"op": "count_heads", "out": 1}));
        run.view()
    });
    assert_eq!(column(&view["payouts"], "amount"), json!([20_400, 12_200, 8_300, 6_000, 4_200, 2_900, 2_000]));
    assert_eq!(json!([view["remaining"], view["clock"]["remaining_ms"]]), json!([35, 416_000]));
    assert_eq!(cash(&club, CLOCK_ONLY), json!([56_000, 0, 56_000, 0, 0, 56_000]));
}

#[test]
fn the_sit_and_go_has_its_places_prizes_and_ratings() {
    let club = sample();
    let expected = "髙橋 葵 4 0, Ben 3 0, Carmen 1 280000, Дмитрий 2 120000";
    assert_eq!(players(&club, SIT_AND_GO, ["place", "prize"]), expected);
    assert_eq!(column(&club.json(&["ratings"]), "rating"), json!([2_540, 2_513, 2_487, 2_460]));
}

#[test]
fn the_paper_is_ranked_by_the_nearest_estimate_and_equals_share_a_place() {
    let expected = "髙橋 葵 1 3000, Carmen 2 3776.25, Ben 3 9000, Дмитрий 4 null, Elena 4 null, Farid 6 1.5, Grace 7 2";
    assert_eq!(players(&sample(), PAPER, ["place", "tie_break"]), expected);
}

#[test]
fn the_heats_place_their_qualifiers_first() {
    let club = sample();
    let results = HEATS.map(|heat| players(&club, heat, ["place", "qualifies"]));
    assert_eq!(results, ["髙橋 葵 3 false, Дмитрий 1 true, Elena 1 true", "Carmen 1 true, Ben 1 true, Farid 3 false"]);
}

#[test]
fn the_running_final_goes_on_through_the_rows_that_it_repeats() {
    let club = sample();
    in_game(&club, FINAL, |run| {
        assert_eq!(run.view()["current_question"]["question"], "Q2?");
        run.answer("-");
        assert_eq!(run.view()["current_question"]["question"], "Q3?");
        run.answer("o3");
    });
    assert!(players(&club, FINAL, ["place", "qualifies"]).starts_with("Carmen 1 true"));
}

#[test]
fn a_merge_and_an_import_can_still_be_taken_back() {
    let club = sample();
    let field = |player, name: &str| club.json(&["players", "show", player])[name].take();
    assert_eq!([field("2", "note"), field("3", "affiliation")], ["Deals on Tuesdays", "South"]);
    club.succeed(&["players", "separate", "9"]);
    club.succeed(&["players", "take-back", "2"]);
    assert_eq!([field("2", "note"), field("3", "affiliation")], ["", ""]);
}

#[test]
fn each_template_file_holds_the_template_that_the_sample_has() {
    let club = sample();
    for (game, name) in [("mtt", "Fridays"), ("sng", "Spins"), ("quiz", "Heats")] {
        let opened = club.json(&["templates", "open", &format!("{SAMPLES}/template-2-{game}.json")]);
        assert_eq!(opened, json!({"game": game, "name": name, "outcome": "already_there"}));
    }
}

#[test]
fn a_league_has_its_imported_night_its_own_money_and_its_points() {
    let club = from_dump("format-2-league.sql");
    assert_eq!(players(&club, "1", ["prize", "knockouts"]), "Zoë 25000 3, Bo 10000 1, Cy 2000 0");
    assert_eq!(cash(&club, "1"), json!([49_000, 0, 37_000, 10_000, 4_000, 2_000]));
    assert_eq!(players(&club, "2", ["prize", "knockouts"]), "Zoë 500 0, Bo 1750 1, Cy 700 0, Di 5250 3");
    assert_eq!(cash(&club, "2"), json!([13_300, 0, 8_200, 2_500, 3_600, 14_300]));
    let season = club.json(&["season", "standings", "1"]);
    assert_eq!(column(&season["standings"], "points"), json!([15, 11.5, 5.5, 1.5]));
    assert_eq!(season["pot"][0]["left"], 900);
}

#[test]
fn house_rules_sets_teams_and_each_later_format_have_their_places_and_points() {
    let club = from_dump("format-2-house-rules.sql");
    let rounds = [
        ("1", "Dai 1 0, Cleo 2 0, Ben 3 0, Aoi 4 0"),
        ("4", "Cleo 1 0, Aoi 2 0, Ben 3 -3"),
        ("5", "Ben 1 1, Cleo 2 3, Aoi 3 1, Dai 4 0"),
        ("6", "Ben 1 2, Aoi 2 0"),
        ("7", "Aoi 1 3, Cleo 1 2, Ben 2 2, Dai 2 1"),
        ("8", "Aoi 1 3, Ben 1 1, Cleo 2 1, Dai 2 0"),
        ("9", "Ben 1 3, Cleo 2 1, Aoi 3 0"),
        ("10", "Aoi 1 4, Cleo 2 1, Ben 3 -2"),
        ("11", "Ben 1 6, Cleo 2 1, Aoi 3 -5"),
        ("12", "Ben 1 2, Aoi 2 2, Cleo 3 1"),
        ("13", "Aoi 1 3, Ben 2 2, Cleo 3 2"),
        ("14", "Ben 1 2, Aoi 2 2, Cleo 3 1"),
        ("15", "Ben 1 10, Aoi 2 9, Cleo 3 8"),
        ("16", "Aoi 1 2, Ben 2 1, Cleo 3 1"),
        ("17", "Aoi 1 1, Ben 2 1, Cleo 3 1"),
    ];
    for (round, expected) in rounds {
        assert_eq!(players(&club, round, ["place", "points"]), expected, "round {round}");
    }
}

#[test]
fn a_move_between_courses_and_a_teams_name_are_kept() {
    let club = from_dump("format-2-house-rules.sql");
    let courses = column(&club.json(&["contest", "show", "1"])["rounds"], "players");
    assert_eq!([&courses[1], &courses[2]], [&json!([3]), &json!([4, 1, 2])]);
    assert_eq!(in_game(&club, "7", Run::view)["teams"][0]["name"], "Owls");
}
