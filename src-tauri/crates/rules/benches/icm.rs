//! ICM for 1,000 players with 150 paid should take about 9 ms at most. It is timed against the same integral, done plainly.

use std::hint::black_box;
use std::time::Instant as Stopwatch;

use gyoji_rules::deal_methods::Table;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// Players, places paid, and how many powers of ten the stacks span.
const FIELDS: [(usize, usize, f64); 5] =
    [(9, 9, 2.0), (200, 30, 2.0), (1_000, 150, 2.0), (1_000, 150, 14.0), (1_000, 1_000, 2.0)];
const ROUNDS: usize = 5;

fn main() {
    let rng = &mut StdRng::seed_from_u64(0);
    println!("players  paid  stacks to   ICM, ms  plain, ms  plain / ICM  largest difference, of the pool");
    for (players, paid, digits) in FIELDS {
        let stacks: Vec<f64> = (0..players).map(|_| 10_f64.powf(rng.random_range(0.0..digits))).collect();
        let prizes: Vec<f64> = (1..=paid).map(|place| 1e6 / place as f64).collect();
        let table = Table::new(stacks.clone(), prizes.clone()).expect("a table");

        // The two take turns, so that other work on the machine slows both.
        let rounds = [(); ROUNDS].map(|()| [time(|| table.icm()), time(|| plain(&stacks, &prizes))]);
        let [quick, slow] = [0, 1].map(|side| median(rounds.map(|round| round[side])));
        let differences = table.icm().into_iter().zip(plain(&stacks, &prizes)).map(|(one, other)| (one - other).abs());
        let difference = differences.fold(0.0, f64::max) / prizes.iter().sum::<f64>();
        let (largest, ratio) = (10_f64.powf(digits), slow / quick);
        println!("{players:7}{paid:6}{largest:11.0e}{quick:10.3}{slow:11.3}{ratio:13.1}{difference:33.0e}");
    }
}

/// In milliseconds.
fn time(work: impl Fn() -> Vec<f64>) -> f64 {
    let start = Stopwatch::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

fn median(mut times: [f64; ROUNDS]) -> f64 {
    times.sort_by(f64::total_cmp);
    times[ROUNDS / 2]
}

/// Even steps of log time. Each player's rivals are counted exactly: those listed before, then those listed after.
fn plain(stacks: &[f64], prizes: &[f64]) -> Vec<f64> {
    let (paid, chips) = (prizes.len(), stacks.iter().sum::<f64>());
    let step = 1.0 / (paid as f64 + 16.0).sqrt();
    let mut equities = vec![0.0; stacks.len()];
    let mut time = 1e-12 / chips;
    loop {
        let silent: Vec<f64> = stacks.iter().map(|stack| (-stack * time).exp()).collect();
        // For each player, the prize to be expected with 0, 1, 2… of those listed before them ahead.
        let mut expected = vec![[prizes, &[0.0]].concat()];
        for silent in silent[1..].iter().rev() {
            let later = expected[expected.len() - 1].windows(2);
            expected.push(later.map(|pair| pair[0] * silent + pair[1] * (1.0 - silent)).chain([0.0]).collect());
        }
        // The chances that -1, 0, 1… of those before are ahead.
        let mut ahead = vec![0.0; paid + 1];
        ahead[1] = 1.0;
        for (player, (silent, expected)) in silent.iter().zip(expected.iter().rev()).enumerate() {
            let prize: f64 = ahead[1..].iter().zip(expected).map(|(chance, prize)| chance * prize).sum();
            equities[player] += step * time * stacks[player] * silent * prize;
            let with_player = ahead.windows(2).map(|pair| pair[1] * silent + pair[0] * (1.0 - silent));
            ahead = [0.0].into_iter().chain(with_player).collect();
        }
        if ahead.iter().sum::<f64>() < 1e-13 {
            return equities;
        }
        time *= step.exp();
    }
}
