//! The exact chance of winning at Swedish10.

use super::stage::*;

fn advising(win_point: u32, lose_point: u32, percent: u32) -> Settings {
    Settings { win_point, lose_point, advice_accuracy: Some(percent), ..swedish() }
}

fn advice(settings: Settings, words: &str) -> (u32, u32) {
    let advice = scored(1, settings, words).quiz().advice()[0];
    (advice.chance, advice.accuracy_for_even_chance)
}

/// Carries the probability forward through every score, where the rules work backwards from a closed form.
fn chance(settings: Settings, correct: u32, penalty: u32, accuracy: f64) -> f64 {
    let mut at = vec![0.0; settings.lose_point as usize + 4];
    at[penalty as usize] = 1.0;
    for correct in correct..settings.win_point {
        let cost = [1, 2, 2, 3, 3, 3].get(correct as usize).unwrap_or(&4);
        for penalty in 0..settings.lose_point as usize {
            at[penalty + cost] += at[penalty] * (1.0 - accuracy);
            at[penalty] *= accuracy;
        }
    }
    at[..settings.lose_point as usize].iter().sum()
}

#[track_caller]
fn check(settings: Settings, correct: u32, penalty: u32) {
    let (given, even) = advice(settings.clone(), &format!("Ax*{penalty} Ao*{correct}"));
    let at = |hundredths: f64| chance(settings.clone(), correct, penalty, hundredths / 10_000.0);
    let exact = at(f64::from(settings.advice_accuracy.unwrap() * 100)) * 10_000.0;
    let case = format!("{correct} - {penalty} in {settings:?}");
    assert!((f64::from(given) - exact).abs() <= 0.500_001, "{given} for {exact} at {case}");
    assert!(at(f64::from(even) - 0.501) < 0.5 && at(f64::from(even) + 0.501) > 0.5, "{even} at {case}");
}

#[test]
fn the_worked_examples() {
    let rows = ["", "Ao*3 Ax Ao*4", "Ao*3 Ax*2 Ao*6"].map(|words| advice(advising(10, 10, 80), words));
    assert_eq!(rows, [(6_855, 7_416), (8_192, 6_143), (8_000, 5_000)]);
}

#[test]
fn every_score_under_many_limits_agrees_with_a_plain_count() {
    for (win_point, percent) in [(1, 1), (2, 50), (3, 99), (5, 65), (6, 80), (7, 33), (10, 80), (13, 90)] {
        for lose_point in [1, 2, 3, 4, 5, 8, 10, 15] {
            for (correct, penalty) in (0..win_point).flat_map(|correct| (0..lose_point).map(move |it| (correct, it))) {
                check(advising(win_point, lose_point, percent), correct, penalty);
            }
        }
    }
}

#[test]
fn the_largest_limits_lose_no_precision() {
    for (win_point, lose_point, percent) in [(1_000, 1_000, 80), (1_000, 1_000, 1), (1_000, 1, 99), (1, 1_000, 1)] {
        check(advising(win_point, lose_point, percent), 0, 0);
    }
    check(advising(1_000, 1_000, 79), 500, 480);
}

#[test]
fn it_is_off_by_default_and_only_for_those_playing_swedish10() {
    assert_eq!(running(2, swedish()).quiz().advice(), []);
    assert_eq!(running(2, Settings { advice_accuracy: Some(80), ..first_to(7, 3) }).quiz().advice(), []);
    let advice = scored(4, advising(1, 1, 80), "Ao Cx").quiz().advice();
    assert_eq!(letters(advice.iter().map(|advice| advice.player)), "BD");
}
