//! Ratings, in one game and over many.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::table::*;

fn stakes(multiplier: u32) -> Stakes {
    finished(Settings { rated: Some(true), ..always(multiplier) }).listing().result.unwrap().stakes.unwrap()
}

fn result(minute: u32, players: [PlayerId; 4], stakes: Option<Stakes>) -> GameResult {
    GameResult { first_finished_at: EVENING + minutes(minute), players, prizes: [Money::ZERO; 4], stakes }
}

fn board(ladder: &RatingLadder) -> Vec<(u32, PlayerId, i64)> {
    ladder.ranks().iter().map(|it| (it.rank, it.player, it.shown)).collect()
}

#[test]
fn the_worked_examples_hold() {
    let examples = [
        ([2_500, 2_500, 2_500, 2_500], 250, [36, 12, -12, -36]),
        ([2_500, 2_500, 2_500, 2_500], 400, [40, 13, -13, -40]),
        ([2_500, 2_500, 2_500, 2_500], 2_000, [51, 17, -17, -51]),
        ([2_600, 2_400, 2_550, 2_450], 400, [39, 14, -14, -40]),
        ([2_500, 6_000, 2_500, 2_500], 400, [46, 1, -10, -37]),
        ([1_000, 5_000, 1_001, 1_001], 400, [47, 1, -11, -37]),
        ([1_000, 5_000, 1_000, 1_001], 400, [47, 1, -7, -37]),
        ([2_500, 2_500, 2_500, 10], 400, [36, 9, -18, -10]),
    ];
    for (ratings, multiplier, changes) in examples {
        assert_eq!(stakes(multiplier).changes(ratings), changes, "{ratings:?} at {multiplier}");
    }
}

#[test]
fn an_exponent_of_one_gives_k_from_66_2_to_128_6() {
    for (multiplier, k_in_tenths) in [(250, 662), (2_000, 1_286)] {
        // Among equals the winner gains K / 2, so twenty times the K shows its tenths.
        let mut stakes = stakes(multiplier);
        stakes.rules = RatingRules { exponent_hundredths: 100, k: stakes.rules.k * 20, ..stakes.rules };
        assert_eq!(stakes.changes([2_500; 4])[0], k_in_tenths);
    }
}

#[test]
fn halves_are_rounded_upward_also_below_zero() {
    let mut stakes = stakes(400);
    stakes.rules.k = 81;
    assert_eq!(stakes.changes([2_500; 4]), [41, 14, -13, -40]);
}

#[test]
fn a_buy_in_of_100000_is_rated_unless_the_switch_says_otherwise() {
    let cases = [(99_999, None, false), (100_000, None, true), (100, Some(true), true), (100_000, Some(false), false)];
    for (buy_in, rated, expected) in cases {
        let table = finished(Settings { buy_in: Money(buy_in), rated, ..always(400) });
        assert_eq!([table.view().rated, table.listing().result.unwrap().stakes.is_some()], [expected; 2]);
    }
}

#[test]
fn the_expected_minutes_count_and_not_the_time_played() {
    let mut table = running(Settings { rated: Some(true), ..always(400) });
    table.wait(minutes(90));
    table.bust(&[D, C, B]);
    assert_eq!(table.listing().result.unwrap().stakes, Some(stakes(400)));
}

#[test]
fn a_rating_is_shown_capped_but_summed_and_ranked_uncapped() {
    let scale = RatingScale { start: 4_995, ..RatingScale::default() };
    let ladder = RatingLadder::new(scale, [(1, result(0, [B, A, C, D], Some(stakes(400))))]);
    assert_eq!(board(&ladder), [(1, B, 5_000), (2, A, 5_000), (3, C, 4_982), (4, D, 4_955)]);
    assert_eq!(ladder.rating_in(2, B), Rating { before: 5_035, change: None, shown_before: 5_000, shown_after: 5_000 });
}

#[test]
fn a_rating_stops_at_zero_and_equal_ratings_share_a_rank() {
    let ladder = RatingLadder::new(RatingScale { start: 10, cap: 5_000 }, [(1, result(0, FOUR, Some(stakes(400))))]);
    assert_eq!(board(&ladder), [(1, A, 50), (2, B, 23), (3, C, 0), (3, D, 0)]);
    assert_eq!(ladder.rating_in(1, D).change, Some(-10));
}

#[test]
fn games_count_in_the_order_in_which_they_first_finished_each_with_its_own_constants() {
    let results = [(1, result(9, FOUR, Some(stakes(2_000)))), (2, result(5, FOUR, Some(stakes(250))))];
    let ladder = RatingLadder::new(RatingScale::default(), results);
    let history: Vec<_> = ladder.history(A).map(|it| (it.game, it.rating.before, it.rating.change)).collect();
    assert_eq!(history, [(1, 2_536, Some(50)), (2, 2_500, Some(36))]);
}

#[test]
fn a_ladder_that_is_kept_up_equals_one_worked_out_afresh() {
    let all_stakes = [None, Some(stakes(250)), Some(stakes(2_000))];
    let mut players = [1, 2, 3, 4, 5, 6, 7].map(PlayerId);
    for seed in 0..20 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let scale = RatingScale { start: [30, 1_000, 2_500][rng.random_range(0..3)], cap: 2_520 };
        let (mut ladder, mut results) = (RatingLadder::new(scale, []), BTreeMap::new());
        for _ in 0..80 {
            players.shuffle(rng);
            let (game, four) = (rng.random_range(0..12), std::array::from_fn(|place| players[place]));
            if rng.random_ratio(1, 4) {
                results.remove(&game);
            } else {
                results.insert(game, result(rng.random_range(0..6), four, all_stakes[rng.random_range(0..3)]));
            }
            ladder.set(game, results.get(&game).copied());

            let fresh = RatingLadder::new(scale, results.clone());
            assert_eq!(ladder.ranks(), fresh.ranks(), "seed {seed}");
            for player in players {
                assert!(ladder.history(player).eq(fresh.history(player)), "seed {seed}");
                assert!((0..12).all(|game| ladder.rating_in(game, player) == fresh.rating_in(game, player)));
            }
        }
    }
}
