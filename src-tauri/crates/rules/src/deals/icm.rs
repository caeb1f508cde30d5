//! Malmuth-Harville equities.

/// `prizes` has one for each stack, from 1st, and never rises.
pub(super) fn equities(stacks: &[f64], prizes: &[f64]) -> Vec<f64> {
    const STEP: f64 = 0.05;
    let (n, chips) = (stacks.len(), stacks.iter().sum::<f64>());
    let shortest = stacks.iter().copied().fold(f64::MAX, f64::min);
    let mut equities = vec![0.0; n];
    let mut t = 1e-13 / chips;
    while t < 32.0 / shortest {
        let done: Vec<f64> = stacks.iter().map(|stack| -(-stack * t).exp_m1()).collect();
        let mut worth = vec![prizes.to_vec(); n];
        for i in (1..n).rev() {
            worth[i - 1] = (0..i).map(|k| worth[i][k] * (1.0 - done[i]) + worth[i][k + 1] * done[i]).collect();
        }
        let mut ahead = vec![1.0];
        for i in 0..n {
            let prize: f64 = ahead.iter().zip(&worth[i]).map(|(chance, prize)| chance * prize).sum();
            equities[i] += STEP * t * stacks[i] * (1.0 - done[i]) * prize;
            ahead.push(0.0);
            for k in (0..=i + 1).rev() {
                ahead[k] = ahead[k] * (1.0 - done[i]) + k.checked_sub(1).map_or(0.0, |k| ahead[k] * done[i]);
            }
        }
        t *= STEP.exp();
    }
    equities
}
