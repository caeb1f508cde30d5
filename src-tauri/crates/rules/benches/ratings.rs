//! Working out every rating should grow in step with the games, and finishing the newest game not at all.

use std::hint::black_box;
use std::time::Instant as Stopwatch;

use gyoji_rules::rating::{GameResult, RatingLadder, RatingScale, Stakes};
use gyoji_rules::sng::Settings;
use gyoji_rules::{Instant, Money, PlayerId};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::index::sample_array;

const SIZES: [u32; 3] = [1_000, 10_000, 100_000];
const LARGEST: u32 = SIZES[2];
const PLAYERS: usize = 500;
const ROUNDS: u32 = 20;

fn main() {
    let results = results(LARGEST + LARGEST / 10);
    // The sizes take turns and do equal work, and means are taken, so that other work on the machine slows all alike.
    let mut means = [[0.0; 2]; SIZES.len()];
    for _ in 0..ROUNDS {
        for (games, means) in SIZES.into_iter().zip(&mut means) {
            let repeats = LARGEST / games;
            for _ in 0..repeats {
                for (mean, time) in means.iter_mut().zip(measure(&results, games)) {
                    *mean += time / f64::from(ROUNDS * repeats);
                }
            }
        }
    }
    let smallest_per_game = means[0][0] / f64::from(SIZES[0]);
    println!("  games  everything, µs  per game, to smallest  newest, µs  everything / newest");
    for (games, [everything, newest]) in SIZES.into_iter().zip(means) {
        let growth = everything / f64::from(games) / smallest_per_game;
        println!("{games:7}{everything:16.0}{growth:23.2}{newest:12.2}{:21.0}", everything / newest);
    }
}

/// The microseconds to work out this many games, and to add one. One is too quick to time, so a tenth more are added.
fn measure(results: &[(u32, GameResult)], games: u32) -> [f64; 2] {
    let (past, later) = results.split_at(games as usize);
    let mut new = later[..past.len() / 10].to_vec();
    new.sort_by_key(|(_, result)| result.first_finished_at);
    let start = Stopwatch::now();
    let mut ladder = black_box(RatingLadder::new(RatingScale::default(), past.iter().copied()));
    let everything = start.elapsed();
    for (game, result) in new {
        black_box(&mut ladder).set(game, Some(result));
    }
    let adding = start.elapsed() - everything;
    [everything.as_secs_f64() * 1e6, adding.as_secs_f64() * 1e6 / f64::from(games / 10)]
}

fn results(games: u32) -> Vec<(u32, GameResult)> {
    let rng = &mut StdRng::seed_from_u64(0);
    let stakes = Some(Stakes { rules: Settings::default().rating, expected_tenths: 180 });
    let results = (0..games).map(|game| {
        let players = sample_array(rng, PLAYERS).expect("four players").map(|index| PlayerId(index as u32));
        // Tables overlap, so games finish a little out of the order in which they were opened.
        let first_finished_at = Instant(i64::from(game ^ 1) * 60_000);
        (game, GameResult { first_finished_at, players, prizes: [Money::ZERO; 4], stakes })
    });
    results.collect()
}
