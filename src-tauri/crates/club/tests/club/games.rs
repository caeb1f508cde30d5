//! Several tournaments in one club.

use crate::venue::*;

fn seats_drawn(seed: Option<u64>, restart: bool) -> (Vec<Standing>, bool) {
    let mut club = Venue::seeded(seed);
    let game = club.running(30);
    if restart {
        club.restart();
    }
    club.games_mut().register_stranger(game, "Zoe", NOW).unwrap();
    (club.mtt(game).standings(), club.view(game).desk.seeded)
}

#[test]
fn a_seed_draws_the_same_however_a_script_is_split_and_is_flagged() {
    let (seats, flagged) = seats_drawn(Some(1), false);
    assert_eq!((&seats, flagged), (&seats_drawn(Some(1), true).0, true));
    assert_ne!(seats, seats_drawn(Some(2), false).0);
}

#[test]
fn without_a_seed_draws_differ_and_are_not_flagged() {
    let (seats, flagged) = seats_drawn(None, false);
    assert_ne!(seats, seats_drawn(None, false).0);
    assert!(!flagged);
}

#[test]
fn tournaments_that_run_at_once_never_share_a_table() {
    let mut club = Venue::new();
    let (first, second) = (club.running(12), club.running(12));
    club.games_mut().register_stranger(first, "Zoe", NOW).unwrap();
    assert_eq!([first, second].map(|game| club.mtt(game).tables_in_use()), [vec![1, 2, 5], vec![3, 4]]);
}

#[test]
fn the_desk_says_when_an_undo_brings_back_a_table_that_was_since_taken() {
    let mut club = Venue::new();
    let (first, second) = (club.finished(2), club.running(2));
    club.games_mut().rename(second, "Side event").unwrap();
    assert_eq!(club.view(second).shared_table, None);
    club.games_mut().undo(first, None).unwrap();
    assert_eq!(club.view(first).shared_table, Some(SharedTable { table: 1, tournament: "Side event".into() }));
}

#[test]
fn seating_someone_who_is_playing_elsewhere_asks_first() {
    let mut club = Venue::new();
    let (first, second) = (club.running(3), club.running(3));
    let player = club.entered(first)[0];
    let question = club.games_mut().play(second, register(player), NOW).unwrap_err();
    assert_eq!(question, Problem::PlayingElsewhere { player, tournament: "Friday".into(), count: 1 }.into());
    assert_eq!(club.explain(question).player_name.unwrap(), "Guest 0001");
    assert!(
        club.games_mut().play(second, register(player), CommandOptions { despite_other_games: true, ..NOW }).is_ok()
    );
}

#[test]
fn the_question_waits_for_the_draw_and_is_not_asked_about_those_who_are_out() {
    let mut club = Venue::new();
    let (first, second) = (club.running(4), club.empty_game());
    let players = club.entered(first);
    club.give(first, eliminate(&players[..2]));
    club.give(second, RegisterList { players });
    assert!(matches!(
        club.games_mut().play(second, Start, NOW),
        Err(Failure::Problem(Problem::PlayingElsewhere { count: 2, .. }))
    ));
}

#[test]
fn home_lists_live_games_oldest_first_and_past_ones_latest_first() {
    let mut club = Venue::new();
    let games = [club.finished(2), club.running(2), club.finished(2), club.empty_game()];
    club.restart();
    let ids = |summaries: Vec<GameSummary>| summaries.iter().map(|summary| summary.id).collect::<Vec<_>>();
    assert_eq!(
        [ids(club.games().live()), ids(club.games().past(ALL).rows)],
        [[games[1], games[3]], [games[2], games[0]]]
    );
}

#[test]
fn a_deleted_game_is_unknown_from_then_on_and_its_players_stay() {
    let mut club = Venue::new();
    let game = club.finished(2);
    club.games_mut().delete(game).unwrap();
    let unknown = Some(Problem::UnknownGame { game }.into());
    assert_eq!(club.games_mut().play(game, Start, NOW).err(), unknown);
    assert_eq!(club.games_mut().rename(game, "Saturday").err(), unknown);
    assert_eq!(club.games_mut().delete(game).err(), unknown);
    assert_eq!((club.rows("record"), club.rows("listings"), club.players().members().count()), (vec![], vec![], 2));
}

#[test]
fn what_windows_are_pushed_does_not_grow_with_the_field() {
    for people in [54, 5_000] {
        let mut club = Venue::new();
        let game = club.running(people);
        let players = club.entered(game);
        let counts = players.iter().map(|&player| StackCount { player, stack: Some(Chips(1_500)) }).collect();
        club.give(game, CountChips { counts });
        club.give(game, eliminate(&players[..people / 2]));
        let payouts = Payouts::Amounts { amounts: vec![Money(1_000); people], as_typed: None };
        let settings = Box::new(Settings { buy_in: Money(2_000), table_size: 2, payouts, ..usual() });
        club.give(game, ChangeSettings { settings, earlier_payments: Some(EarlierPayments::Made) });
        club.give(game, CloseRegistration);
        club.games_mut().undo(game, None).unwrap();
        club.sleep(minutes(60));
        let pushed =
            serde_json::to_string(&(club.view(game), club.games().poker_pane(game).unwrap(), club.games().live()))
                .unwrap();
        assert!(pushed.len() < 32 * 1_024, "{} bytes for {people}", pushed.len());
        assert_eq!(club.games().entrants(game, EntrantOrder::Place, ALL).unwrap().rows.len(), people.min(500));
    }
}

#[test]
fn correcting_a_finished_night_seats_nobody_and_so_asks_nothing() {
    let mut club = Venue::new();
    let (last_week, tonight) = (club.finished(3), club.running(3));
    let [winner, second] = [1, 2].map(PlayerId);
    club.give(tonight, register(second));
    club.give(last_week, ReassignElimination { player: second, other: winner });
    assert_eq!(club.games().placings_of(second).unwrap()[0].place, Some(1));
}

#[test]
fn ending_a_satellite_while_entries_are_open_asks_first() {
    let mut club = Venue::new();
    let game = club.registered(6, Settings { satellite: Some(Satellite::Seats { seats: 5 }), ..usual() });
    club.give(game, Start);
    let bust = eliminate(&[PlayerId(6)]);
    assert_eq!(club.games_mut().play(game, bust.clone(), NOW), Err(MttRefusal::EndsWithEntriesOpen.into()));
    club.games_mut().play(game, bust.clone(), CommandOptions { despite_open_entries: true, ..NOW }).unwrap();
    club.games_mut().undo(game, None).unwrap();
    club.give(game, CloseRegistration);
    club.give(game, bust);
    assert_eq!(club.mtt(game).status(), Status::Completed);
}
