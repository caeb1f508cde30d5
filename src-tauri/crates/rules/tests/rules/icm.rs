//! ICM and chip chop before rounding, against the worked examples and two exact methods.

use gyoji_rules::Refusal;
use gyoji_rules::deal_methods::Table;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// Of the pool: a hundred times closer than is promised.
const TOLERANCE: f64 = 1e-11;

fn table(stacks: &[f64], prizes: &[f64]) -> Table {
    Table::new(stacks.to_vec(), prizes.to_vec()).unwrap()
}

#[track_caller]
fn assert_close(found: &[f64], expected: &[f64], tolerance: f64) {
    assert_eq!(found.len(), expected.len());
    for (row, (found, expected)) in found.iter().zip(expected).enumerate() {
        assert!((found - expected).abs() <= tolerance, "row {row}: {found} is not {expected}");
    }
}

/// Malmuth-Harville by its definition: places are given out from 1st, to each in proportion to their stack.
///
/// A state is how many of each `(stack, players)` have been placed. With groups of one, that is every subset.
fn exact(groups: &[(f64, usize)], prizes: &[f64]) -> Vec<f64> {
    let mut strides = vec![1];
    for (_, players) in groups {
        strides.push(strides.last().unwrap() * (players + 1));
    }
    let mut chances = vec![0.0; strides[groups.len()]];
    chances[0] = 1.0;
    let mut won = vec![0.0; groups.len()];
    for state in 0..chances.len() {
        let placed = |group: usize| state / strides[group] % (groups[group].1 + 1);
        let Some(prize) = prizes.get((0..groups.len()).map(placed).sum::<usize>()) else { continue };
        let chips = |group: usize| groups[group].0 * (groups[group].1 - placed(group)) as f64;
        let all_chips: f64 = (0..groups.len()).map(chips).sum();
        for group in (0..groups.len()).filter(|&group| chips(group) > 0.0) {
            let chance = chances[state] * (chips(group) / all_chips);
            won[group] += chance * prize;
            chances[state + strides[group]] += chance;
        }
    }
    groups.iter().zip(won).flat_map(|(&(_, players), won)| vec![won / players as f64; players]).collect()
}

#[track_caller]
fn assert_exact(groups: &[(f64, usize)], prizes: &[f64]) {
    let stacks: Vec<f64> = groups.iter().flat_map(|&(stack, players)| vec![stack; players]).collect();
    let (icm, pool) = (table(&stacks, prizes).icm(), prizes.iter().sum::<f64>());
    assert_close(&icm, &exact(groups, prizes), TOLERANCE * pool);
    assert_close(&[icm.iter().sum()], &[pool], TOLERANCE * pool);
    assert!(icm.iter().all(|&equity| equity >= 0.0));
}

/// A satellite's, an ordinary curve, a steep one, and steps.
fn prize_shapes(paid: usize) -> [Vec<f64>; 4] {
    let shapes: [fn(f64) -> f64; 4] = [|_| 1.0, |k| 1.0 / k, |k| 0.3_f64.powf(k), |k| 1.0 / (k / 3.0).ceil()];
    shapes.map(|shape| (1..=paid).map(|place| 1e6 * shape(place as f64)).collect())
}

#[test]
fn the_worked_examples() {
    assert_close(&table(&[5e3, 3e3, 2e3], &[50.0, 30.0, 20.0]).icm(), &[38.3929, 32.75, 28.8571], 5e-5);
    let bubble = table(&[1500.0, 1200.0, 975.0, 350.0], &[100.0, 76.0]);
    assert_close(&bubble.icm(), &[61.0496, 52.6753, 44.7337, 17.5415], 5e-5);
    let three = table(&[3e4, 2e4, 1e4], &[500.0, 300.0, 200.0]);
    assert_close(&three.icm(), &[385.0, 340.0, 275.0], 1e-9);
    assert_close(&three.chip_chop(), &[400.0, 333.33, 266.67], 5e-3);
}

#[test]
fn a_chip_chop_guarantees_nothing_unless_all_are_paid() {
    assert_close(&table(&[5e3, 3e3, 2e3], &[70.0, 30.0]).chip_chop(), &[50.0, 30.0, 20.0], 1e-12);
}

#[test]
fn small_fields_match_every_order_of_finishing() {
    let rng = &mut StdRng::seed_from_u64(1);
    for _ in 0..60 {
        let (players, digits) = (rng.random_range(2..=9), [0.01, 1.0, 3.0, 14.0][rng.random_range(0..4)]);
        let groups: Vec<_> = (0..players).map(|_| (10_f64.powf(rng.random_range(0.0..digits)), 1)).collect();
        for prizes in prize_shapes(rng.random_range(1..=players)) {
            assert_exact(&groups, &prizes);
        }
    }
}

#[test]
fn middling_fields_match_an_exact_count_by_stack_size() {
    let rng = &mut StdRng::seed_from_u64(2);
    for round in 0..12 {
        let groups = [(); 3].map(|()| (10_f64.powf(rng.random_range(0.0..3.0)), rng.random_range(1..30)));
        let paid = rng.random_range(1..=groups.iter().map(|group| group.1).sum());
        assert_exact(&groups, &prize_shapes(paid)[round % 4]);
    }
}

#[test]
fn a_thousand_players_match_an_exact_count_by_stack_size() {
    assert_exact(&[(20_000.0, 900), (55_000.0, 97), (900_000.0, 3)], &prize_shapes(150)[1]);
    assert_exact(&[(1.0, 999), (1e14, 1)], &prize_shapes(2)[2]);
}

#[test]
fn the_sharpest_bubble_is_still_exact() {
    assert_exact(&[(1_000.0, 990), (1_500.0, 10)], &prize_shapes(500)[0]);
}

#[test]
fn the_smallest_and_largest_figures_are_still_exact() {
    assert_exact(&[(1.0, 1), (1e14, 1)], &[9e15, 1.0]);
    assert_exact(&[(5e-324, 1), (1e-323, 1), (9e15, 1)], &[50.0, 30.0, 20.0]);
    assert_exact(&[(5e-324, 2), (1e-323, 1)], &[50.0, 30.0]);
}

#[test]
fn equal_stacks_get_the_same_and_the_order_of_the_list_does_not_matter() {
    let rng = &mut StdRng::seed_from_u64(3);
    let mut stacks: Vec<f64> = (0..60).map(|_| f64::from(rng.random_range(1..40))).collect();
    let prizes = &prize_shapes(20)[1];
    let mut icm = table(&stacks, prizes).icm();
    for (one, other) in (0..60).flat_map(|one| (0..one).map(move |other| (one, other))) {
        assert_eq!(icm[one].total_cmp(&icm[other]), stacks[one].total_cmp(&stacks[other]));
    }
    stacks.reverse();
    icm.reverse();
    assert_close(&table(&stacks, prizes).icm(), &icm, 1e-6);
}

#[test]
fn equal_prizes_for_all_leave_nothing_to_work_out() {
    assert_eq!(table(&[9.0, 1.0, 5.0], &[40.0; 3]).icm(), [40.0; 3]);
    assert_eq!(table(&[9.0, 1.0], &[0.0]).icm(), [0.0; 2]);
}

#[test]
fn what_is_no_table_is_refused() {
    let refusal = |stacks: &[f64], prizes: &[f64]| Table::new(stacks.to_vec(), prizes.to_vec()).unwrap_err();
    assert_eq!(refusal(&[1.0], &[1.0]), Refusal::DealPlayers { max: 1_000 });
    assert_eq!(refusal(&[1.0; 1_001], &[1.0]), Refusal::DealPlayers { max: 1_000 });
    assert_eq!(refusal(&[1.0; 2], &[]), Refusal::DealPrizes { players: 2 });
    assert_eq!(refusal(&[1.0; 2], &[3.0, 2.0, 1.0]), Refusal::DealPrizes { players: 2 });
    assert_eq!(refusal(&[1.0; 2], &[1.0, 2.0]), Refusal::PrizesRise { place: 2 });
    assert_eq!(refusal(&[1.0, 0.0], &[1.0]), Refusal::DealStack { row: 2 });
    for bad in [-1.0, f64::NAN, f64::INFINITY, 1e16] {
        assert_eq!(refusal(&[1.0, bad], &[1.0]), Refusal::DealStack { row: 2 });
        assert_eq!(refusal(&[1.0; 2], &[bad]), Refusal::DealPrize { place: 1 });
    }
}
