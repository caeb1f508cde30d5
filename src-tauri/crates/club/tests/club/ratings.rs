//! Ratings follow from the results in the file.

use gyoji_club::rules::rating::RatingScale;
use gyoji_club::rules::sng;

use crate::sit_and_go::{always, eliminate};
use crate::venue::*;

fn rated(multiplier: u32) -> sng::Settings {
    always(multiplier, 100_000)
}

fn board(club: &Venue) -> Vec<(PlayerId, i64)> {
    club.players().leaderboard(ALL).rows.iter().map(|row| (row.person.id, row.rank.shown)).collect()
}

/// A club in which the same four finished in these orders, in games of 20× with ids from 1.
fn after(orders: &[[usize; 4]]) -> (Venue, [PlayerId; 4]) {
    let mut club = Venue::new();
    let four = club.four();
    for order in orders {
        let mut settings = rated(2_000);
        // Steep, so that the order of the games shows in the ratings.
        settings.rating.scale = 200;
        club.played(order.map(|index| four[index]), settings);
    }
    (club, four)
}

const FIRST: GameId = GameId(1);
const IN_ORDER: [usize; 4] = [0, 1, 2, 3];
const REVERSED: [usize; 4] = [3, 2, 1, 0];

#[track_caller]
fn check_board_is_as_after(club: &mut Venue, orders: &[[usize; 4]]) {
    let expected = after(orders).0.players().leaderboard(ALL);
    assert_eq!(club.players().leaderboard(ALL), expected);
    club.restart();
    assert_eq!(club.players().leaderboard(ALL), expected);
}

#[test]
fn a_rated_game_shows_on_its_final_screen_the_leaderboard_and_the_next_lobby() {
    let mut club = Venue::new();
    let four @ [a, b, c, d] = club.four();
    let game = club.played(four, rated(400));
    assert_eq!(board(&club), [(a, 2_540), (b, 2_513), (c, 2_487), (d, 2_460)]);
    let next = club.games_mut().run_again(game, true).unwrap();
    let shown = [game, next].map(|game| {
        let rating = club.sng_view(game).players.iter().find(|it| it.player.id == a).unwrap().rating.unwrap();
        (rating.shown_before, rating.change, rating.shown_after)
    });
    assert_eq!(shown, [(2_500, Some(40), 2_540), (2_540, None, 2_540)]);
    let history = club.players().rating_history(d, ALL).rows;
    assert_eq!(history.iter().map(|it| (it.name.as_str(), it.point.place)).collect::<Vec<_>>(), [("Spin", 4)]);
}

#[test]
fn ratings_come_back_from_the_cached_listings_alone_or_from_the_records_alone() {
    for damage in ["UPDATE record SET entry = '{'", "DELETE FROM listings", "UPDATE listings SET listing = '{'"] {
        let (mut club, _) = after(&[IN_ORDER, REVERSED]);
        let before = club.players().leaderboard(ALL);
        club.execute(damage);
        club.restart();
        assert_eq!((before.total, club.players().leaderboard(ALL)), (4, before), "{damage}");
    }
}

#[test]
fn correcting_an_old_game_corrects_everything_after_it() {
    let (mut club, [a, _, _, d]) = after(&[IN_ORDER, IN_ORDER]);
    club.restart();
    club.give(FIRST, SngCommand::ReassignElimination { player: d, other: a });
    check_board_is_as_after(&mut club, &[[3, 1, 2, 0], IN_ORDER]);
}

#[test]
fn an_old_game_that_is_undone_and_finished_again_keeps_its_turn() {
    assert_ne!(board(&after(&[[1, 0, 2, 3], REVERSED]).0), board(&after(&[REVERSED, [1, 0, 2, 3]]).0));
    let (mut club, [a, ..]) = after(&[IN_ORDER, REVERSED]);
    club.games_mut().undo(FIRST, None).unwrap();
    check_board_is_as_after(&mut club, &[REVERSED]);
    club.games_mut().redo(FIRST, None).unwrap();
    check_board_is_as_after(&mut club, &[IN_ORDER, REVERSED]);
    club.games_mut().undo(FIRST, None).unwrap();
    club.give(FIRST, eliminate(&[a]));
    check_board_is_as_after(&mut club, &[[1, 0, 2, 3], REVERSED]);
}

#[test]
fn deleting_an_old_game_corrects_everything_after_it() {
    let (mut club, _) = after(&[IN_ORDER, REVERSED]);
    club.games_mut().delete(FIRST).unwrap();
    check_board_is_as_after(&mut club, &[REVERSED]);
}

#[test]
fn an_unrated_game_moves_nothing() {
    let mut club = Venue::new();
    let four = club.four();
    let game = club.played(four, always(400, 99_999));
    assert_eq!((board(&club), club.players().rating_history(four[0], ALL).total), (vec![], 0));
    assert_eq!(club.players().rating_in(game, four[0]).change, None);
}

#[test]
fn the_clubs_start_and_cap_apply_to_past_games_and_are_kept() {
    let mut club = Venue::new();
    let four @ [a, b, c, d] = club.four();
    club.played(four, rated(400));
    club.games_mut().set_rating_scale(RatingScale { start: 1_500, cap: 1_520 }).unwrap();
    let cap_too_low = Refusal::SettingOutOfRange { setting: Setting::RatingCap, min: 10, max: 1_000_000 };
    assert_eq!(club.games_mut().set_rating_scale(RatingScale { start: 10, cap: 9 }), Err(cap_too_low.into()));
    for _ in 0..2 {
        assert_eq!(board(&club), [(a, 1_520), (b, 1_513), (c, 1_487), (d, 1_460)]);
        club.restart();
    }
}
