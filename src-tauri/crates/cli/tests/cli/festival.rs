//! Flights, shootouts, and the sponsors and sounds of a projector, as a script has them.

use std::fs;

use serde_json::{Value, json};

use crate::harness::*;

fn bag(stacks: &[(u32, i64)]) -> Value {
    json!({"op": "bag", "players": stacks.iter().map(|(player, stack)| json!({"player": player, "stack": stack})).collect::<Vec<_>>()})
}

#[test]
fn two_flights_with_a_kill_after_each_give_one_result_and_one_cash_sheet() {
    let settings = json!({"buy_in": 300, "min_players": 2, "best_stack_forward": {"smaller_bag_pays": 100}});
    let club = Club::with_tournament(7, settings);
    for (name, field, bags) in
        [("1A", [1, 2, 3, 4], [(1, 4_000), (2, 2_000)]), ("1B", [1, 5, 6, 7], [(1, 1_000), (5, 5_000)])]
    {
        let id = club.json(&["new", "flight", name, "--of", "1"])["id"].to_string();
        let mut flight = club.run_with(&["run", &id]);
        flight.register(field);
        flight.accept(json!({"op": "start"}));
        flight.eliminate([field[3], field[2]]);
        flight.refuse_untouched(bag(&bags[..1]), "stack_missing");
        flight.accept(bag(&bags));
        let view = flight.view();
        assert_eq!((&view["status"], &view["flight_of"], &view["payouts"]), (&json!("bagged"), &json!(1), &json!([])));
        assert_eq!(flight.cash_sheet()["in_the_drawer"], 1_200);
        flight.kill();
    }

    let mut event = club.run();
    assert_eq!(column(&event.view()["flights"], "difference"), json!([0, 0]));
    assert_eq!(event.view()["prize_pool"], 2_300);
    event.accept(json!({"op": "start"}));
    assert_eq!([1, 2, 5].map(|player| event.player(player)["stack"].clone()), [4_000, 2_000, 5_000].map(Value::from));
    assert_eq!(event.view()["chips_in_play"], 11_000);
    event.finish();
    for sheet in ["bag_tags", "counts", "counts_by_table", "counts_by_chips"] {
        club.succeed(&["print", "1", sheet, "sheet.pdf"]);
        let text =
            std::process::Command::new("pdftotext").arg(club.path("sheet.pdf")).arg("-").output().unwrap().stdout;
        let text = String::from_utf8(text).unwrap();
        assert!(text.contains("5,000") && text.contains("Player 5") && !text.contains("Player 3"), "{text}");
        let is_leader_first = text.find("Player 5") < text.find("Player 1");
        assert!(sheet != "counts_by_chips" || is_leader_first);
        assert!(sheet != "counts" || !is_leader_first);
    }

    let mut event = club.run();
    event.eliminate([2, 5]);
    assert_eq!(
        [1, 5, 2, 3, 6, 4, 7].map(|player| event.player(player)["place"].clone()),
        [1, 2, 3, 4, 4, 6, 6].map(Value::from)
    );
    let sheet = event.cash_sheet();
    assert_eq!((&sheet["money_in"], &sheet["smaller_bags"]), (&json!(2_400), &json!(100)));
}

#[test]
fn a_bracket_is_played_round_by_round() {
    let club = Club::with_tournament(
        4,
        json!({"buy_in": 100, "min_players": 2, "table_size": 2, "shootout": true, "seeded_bracket": true}),
    );
    let mut run = club.run();
    run.start_with(4);
    run.eliminate([4]);
    run.refuse_untouched(json!({"op": "next_round"}), "table_still_playing");
    run.eliminate([3]);
    run.accept(json!({"op": "next_round"}));
    assert_eq!(run.view()["shootout"], json!({"round": 2, "tables_playing": 1}));
    run.eliminate([2]);
    assert_eq!(run.each_players("place"), json!([1, 2, 3, 3]));
}

/// Silence in stereo, at 8,000 samples a second.
fn wav(seconds: u32) -> Vec<u8> {
    let length = 32_000 * seconds;
    let numbers = |numbers: &[u32]| numbers.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<_>>();
    let format = numbers(&[16, 0x0002_0001, 8_000, 32_000, 0x0010_0004]);
    [
        b"RIFF",
        &numbers(&[36 + length])[..],
        b"WAVEfmt ",
        &format,
        b"data",
        &numbers(&[length]),
        &vec![0; length as usize],
    ]
    .concat()
}

#[test]
fn a_sound_is_kept_and_a_file_that_is_none_or_too_long_changes_nothing() {
    let club = Club::new();
    let cut_short = wav(1)[..30].to_vec();
    for (name, bytes) in [
        ("gong.wav", wav(1)),
        ("long.wav", wav(31)),
        ("notes.mp3", b"not a sound".to_vec()),
        ("cut.wav", cut_short),
        ("empty.wav", wav(0)),
    ] {
        fs::write(club.path(name), bytes).unwrap();
    }
    let look = club.json(&[
        "look",
        "--sound",
        "level=gong.wav",
        "--house-rules",
        "One to a hand\n\n No phones ",
        "--show",
        "time_of_day",
    ]);
    assert_eq!((&look["sounds"], &look["also_shown"]), (&json!(["level"]), &json!(["time_of_day"])));
    assert_eq!(look["house_rules"], "One to a hand\nNo phones");

    for (file, reason) in [
        ("notes.mp3", "not a sound"),
        ("cut.wav", "not a sound"),
        ("empty.wav", "not a sound"),
        ("long.wav", "at most 30 seconds"),
    ] {
        let complaint = club.fail(&["look", "--name", "Other", "--sound", &format!("break={file}")]);
        assert!(complaint.contains(reason), "{file}: {complaint}");
    }
    assert_eq!(club.json(&["look"]), look);
    assert_eq!(club.json(&["look", "--sound", "level="])["sounds"], Value::Null);
}
