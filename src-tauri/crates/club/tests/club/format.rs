//! A file of stored format 1 opens the same for ever. Between them, its nights use every kind of event and entry.

use LedgerKind::{BuyIn, PriceCorrection, Prize, PrizeCorrection, ReEntry, Refund, Settlement};
use gyoji_club::rules::{quiz, sng};
use rusqlite::types::Value;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use crate::venue::*;

const FINISHED: GameId = GameId(1);
const RUNNING: GameId = GameId(2);
const CANCELLED: GameId = GameId(3);

fn sample() -> Venue {
    Venue::from_dump(include_str!("format-1.sql"))
}

fn sit_and_gos() -> Venue {
    Venue::from_dump(include_str!("format-1-sng.sql"))
}

/// Place, name and prize, best first.
fn results(club: &mut Venue, game: GameId) -> Vec<String> {
    let placings = club.games().poker_pane(game).unwrap().room.placings;
    placings.iter().map(|it| format!("{} {} {}", it.place, it.player.name, it.prize.0)).collect()
}

fn ledger_of(club: &mut Venue, game: GameId, player: u32) -> Vec<(LedgerKind, i64)> {
    let lines = club.mtt(game).ledger().iter().filter(|line| line.player == Some(PlayerId(player)));
    lines.map(|line| (line.kind, line.amount.0)).collect()
}

#[test]
fn the_finished_night_has_its_places_and_prizes() {
    let mut club = sample();
    assert_eq!(club.games().past(ALL).rows[1].winners, [club.players().member(PlayerId(1)).person]);
    let expected =
        ["1 髙橋 葵 4000", "2 Ben 2400", "3 Carmen 800", "3 Дмитрий 800", "5 Grace 0", "6 Elena 0", "7 Farid 0"];
    assert_eq!(results(&mut club, FINISHED), expected);
}

#[test]
fn the_finished_night_has_its_ledger() {
    let mut club = sample();
    let winner = [(BuyIn, 100), (PriceCorrection, 900), (Prize, -2_400), (PrizeCorrection, 2_400), (Prize, -4_000)];
    assert_eq!(ledger_of(&mut club, FINISHED, 1), winner);
    assert_eq!(ledger_of(&mut club, FINISHED, 7), [(BuyIn, 100), (PriceCorrection, 900), (ReEntry, 1_000)]);
    let LedgerPage { money_in, money_out, .. } = club.games().ledger(FINISHED, ALL).unwrap();
    assert_eq!([money_in, money_out], [Money(17_100); 2]);
}

#[test]
fn the_running_night_has_its_seats_and_its_pending_move() {
    let club = sample();
    let standings = club.mtt(RUNNING).standings();
    let seats: Vec<_> = standings.iter().filter_map(|it| it.seat).map(|it| (it.table, it.seat)).collect();
    assert_eq!(seats, [(4, 3), (3, 2), (5, 4), (5, 2), (3, 3), (3, 1), (3, 4), (5, 3), (4, 1)]);
    let moves: Vec<_> = standings.iter().filter_map(|it| Some((it.player, it.moving_to?))).collect();
    assert_eq!(moves, [(PlayerId(6), Seat { table: 4, seat: 4 })]);
}

#[test]
fn the_running_night_has_its_clock_places_and_money() {
    let mut club = sample();
    let room = club.games().poker_pane(RUNNING).unwrap().room;
    assert_eq!((room.clock.level, room.clock.left), (Some(3), Countdown::Held { left: minutes(16) }));
    assert_eq!((room.registration, room.payouts), (EntryWindow::Open, vec![Money(13_700), Money(5_800)]));
    assert_eq!(results(&mut club, RUNNING), ["10 Mei 0", "11 Jamal 0", "12 Liam 0", "13 Kasia 0"]);
    assert_eq!(ledger_of(&mut club, RUNNING, 1), [(BuyIn, 1_000), (Settlement, 500)]);
}

#[test]
fn the_running_night_can_be_played_on() {
    let mut club = sample();
    club.games_mut().redo(RUNNING, None).unwrap();
    club.give(RUNNING, ConfirmMoves);
    assert_eq!(results(&mut club, RUNNING)[0], "9 Carmen 0");
    assert_eq!(club.mtt(RUNNING).tables_in_use(), [3, 4]);
}

#[test]
fn the_cancelled_night_and_the_template_are_there() {
    let mut club = sample();
    assert_eq!(ledger_of(&mut club, CANCELLED, 11), [(BuyIn, 1_500), (Refund, -1_500)]);
    let Some(Template::Saved { name, settings }) = club.templates().for_next_tournament().unwrap().pop() else {
        panic!("no template")
    };
    assert_eq!((name.as_str(), settings.buy_in, settings.final_table_size), ("Fridays", Money(1_500), Some(5)));
}

#[test]
fn the_finished_sit_and_go_has_its_places_money_and_ratings() {
    let mut club = sit_and_gos();
    assert_eq!(results(&mut club, FINISHED), ["1 Aoi 600000", "2 Ben 300000", "3 Carmen 100000", "4 Dmitri 0"]);
    assert_eq!(club.games().sit_and_go_history(true, ALL).house[0].gain, Money(-600_000));
    assert_eq!(club.view(FINISHED).desk.needs.len(), 2, "the winner has had the prize");
    for _ in 0..2 {
        let ratings: Vec<_> = club.players().leaderboard(ALL).rows.iter().map(|row| row.rank.shown).collect();
        assert_eq!(ratings, [2_046, 2_015, 1_985, 1_954]);
        club.execute("DELETE FROM listings");
        club.restart();
    }
}

#[test]
fn the_running_sit_and_go_has_its_draw_clock_and_turn_and_can_be_played_on() {
    let mut club = sit_and_gos();
    let room = club.games().poker_pane(RUNNING).unwrap().room;
    assert_eq!((room.starting_chips, room.payouts), (Chips(2_500), vec![Money(550), Money(250)]));
    assert_eq!((room.clock.level, room.clock.left), (Some(3), Countdown::Held { left: Span::seconds(172) }));
    let view = room.sit_and_go.unwrap();
    assert_eq!((view.turn.unwrap().left, view.players[2].away), (Countdown::Held { left: Span::seconds(21) }, true));
    for player in [5, 1] {
        club.give(RUNNING, crate::sit_and_go::eliminate(&[PlayerId(player)]));
    }
    assert_eq!(results(&mut club, RUNNING), ["1 Carmen 550", "2 Aoi 250", "3 Elena 0", "4 Ben 0"]);
}

#[test]
fn the_cancelled_sit_and_go_is_refunded() {
    let LedgerPage { money_in, money_out, .. } = sit_and_gos().games().ledger(CANCELLED, ALL).unwrap();
    assert_eq!([money_in, money_out], [Money(100); 2]);
}

/// A field that was added after the sample was frozen must read as turned off, or as what was done then.
fn without_later_fields(written: Json, stored: &Json) -> Json {
    let is_as_then = |value: &Json| {
        matches!(value, Json::Null | Json::Bool(false))
            || value.as_array().is_some_and(|items| items.iter().all(Json::is_null))
            || value == "down"
            || value == "format1"
    };
    match written {
        // A paper used to be written as a format.
        Json::Null if stored == "paper" => stored.clone(),
        Json::Object(fields) => (fields.into_iter())
            .filter(|(name, value)| {
                stored.get(name).is_some() || !(is_as_then(value) || (name == "balancing" && *value == true))
            })
            .map(|(name, value)| (name.clone(), without_later_fields(value, &stored[name])))
            .collect(),
        Json::Array(items) => {
            (0..).zip(items).map(|(index, item)| without_later_fields(item, &stored[index as usize])).collect()
        }
        other => other,
    }
}

/// A field that is renamed or dropped would otherwise be passed over in silence.
#[test]
fn every_entry_is_written_as_it_was_read() {
    fn check<T: Serialize + DeserializeOwned>(club: &Venue, table: &str) {
        for row in club.rows(table) {
            let json = row.iter().rfind(|value| matches!(value, Value::Text(text) if text.starts_with('{')));
            let Some(Value::Text(stored)) = json else { panic!("no JSON in {row:?}") };
            let written = serde_json::to_value(serde_json::from_str::<T>(stored).unwrap()).unwrap();
            let stored: Json = serde_json::from_str(stored).unwrap();
            assert_eq!(without_later_fields(written, &stored), stored);
        }
    }
    check::<Entry<Event>>(&sample(), "record");
    check::<Entry<Event>>(&crate::card_room::sample(), "record");
    check::<Settings>(&crate::card_room::sample(), "games");
    check::<Entry<sng::Event>>(&sit_and_gos(), "record");
    check::<sng::Settings>(&sit_and_gos(), "templates");
    check::<Entry<quiz::Event>>(&crate::quiz::format::sample(), "record");

    let format_2 = |kind| {
        let club = Venue::from_dump(include_str!("format-2.sql"));
        club.execute(&format!("DELETE FROM record WHERE game IN (SELECT id FROM games WHERE kind != '{kind}')"));
        assert!(!club.rows("record").is_empty());
        club
    };
    check::<Entry<Event>>(&format_2("mtt"), "record");
    check::<Entry<Event>>(&Venue::from_dump(include_str!("format-2-league.sql")), "record");
    check::<Settings>(&Venue::from_dump(include_str!("format-2-league.sql")), "games");
    check::<Entry<sng::Event>>(&format_2("sng"), "record");
    check::<Entry<quiz::Event>>(&format_2("quiz"), "record");
    check::<Entry<quiz::Event>>(&Venue::from_dump(include_str!("format-2-house-rules.sql")), "record");
    check::<quiz::Setup>(&Venue::from_dump(include_str!("format-2-house-rules.sql")), "games");
}

#[test]
fn tournaments_in_play_keep_the_prizes_that_they_had() {
    let mut club = Venue::from_dump(include_str!("format-1-prizes.sql"));
    let [large, rounded, bounty] = [1, 2, 3].map(GameId);
    assert_eq!(club.mtt(large).payouts(), [24_000, 13_800, 9_600, 7_200, 5_400].map(Money));
    assert_eq!(club.games().accounts(bounty, AccountFilter::Everyone, ALL).unwrap().rows[0].bounties_won, Money(500));

    club.give(rounded, eliminate(&[PlayerId(2)]));
    let expected = ["1 P1 1000", "2 P2 500", "3 P3 100", "3 P4 100", "3 P5 100", "3 P6 0"];
    assert_eq!(results(&mut club, rounded), expected);
}

#[test]
fn a_template_of_then_makes_tournaments_under_the_rules_of_now() {
    let mut club = Venue::from_dump(include_str!("format-1-prizes.sql"));
    let Some(Template::Saved { settings, .. }) = club.templates().for_next_tournament().unwrap().pop() else {
        panic!("it is gone")
    };
    let game = club.registered(6, settings);
    assert_eq!(club.mtt(game).payouts(), [900, 500, 400].map(Money));
}
