//! The table of multipliers, its prizes and its draw.

use Symbol::*;

use super::table::*;

fn prizes(settings: &Settings) -> Vec<Vec<i64>> {
    settings.preview().rows.iter().map(|row| units(&row.payouts)).collect()
}

#[test]
fn each_multiplier_has_its_chance_stack_minutes_symbols_and_prizes() {
    #[track_caller]
    fn check(multiplier: u32, per_mille: i64, depth: i64, tenths: u32, symbols: &[Symbol], prizes: &[i64]) {
        let row = Settings::default().multipliers.0.into_iter().find(|row| row.multiplier == multiplier).unwrap();
        assert_eq!((row.weight, row.expected_tenths, &row.symbols[..]), (per_mille, tenths, symbols));
        let room = running(always(multiplier)).room();
        assert_eq!((room.starting_chips, room.prize_pool), (Chips(depth * 2), Money(multiplier.into())));
        assert_eq!(units(&room.payouts), prizes);
    }
    check(250, 173, 20, 139, &[Copper], &[175, 75]);
    check(300, 146, 25, 150, &[Copper], &[210, 90]);
    check(350, 135, 30, 168, &[Copper], &[245, 105]);
    check(400, 390, 30, 168, &[Copper, Gold], &[280, 120]);
    check(500, 70, 35, 180, &[Gold], &[350, 150]);
    check(600, 37, 40, 193, &[GoldBlock], &[420, 180]);
    check(800, 20, 50, 210, &[GoldBlock], &[560, 240]);
    check(1_000, 19, 60, 225, &[Diamond], &[600, 300, 100]);
    check(1_500, 7, 80, 248, &[DiamondBlock], &[900, 450, 150]);
    check(2_000, 3, 100, 270, &[Star], &[1_200, 600, 200]);
    assert_eq!(Settings::default().multipliers.0.len(), 10);
}

#[test]
fn the_pool_and_each_prize_are_rounded_down_and_first_gets_the_remainder() {
    let room = running(Settings { buy_in: Money(101), ..always(350) }).room();
    assert_eq!((room.prize_pool, units(&room.payouts)), (Money(353), vec![248, 105]));
}

#[test]
fn round_prizes_differ_in_three_rows_which_scale_with_the_buy_in() {
    for times in [1, 1_000] {
        let at_price = |template: SngTemplate| Settings { buy_in: Money(100 * times), ..template.settings() };
        let mut expected = prizes(&at_price(SngTemplate::Standard));
        for (row, paid) in [(1, [200, 100]), (2, [250, 100]), (6, [550, 250])] {
            expected[row] = paid.map(|prize| prize * times).into();
        }
        assert_eq!(prizes(&at_price(SngTemplate::RoundPrizes)), expected);
    }
    assert_eq!(prizes(&Settings { buy_in: Money(101), ..SngTemplate::RoundPrizes.settings() })[2], [252, 101]);
}

#[test]
fn the_mean_is_3_99_and_returns_99_75_percent_whatever_the_weights_add_up_to() {
    for times in [1, 7, 2_500_000] {
        let mut settings = Settings::default();
        settings.multipliers.0.iter_mut().for_each(|row| row.weight *= times);
        let preview = settings.preview();
        assert_eq!((preview.mean_multiplier, preview.return_to_players, preview.house_loses), (39_900, 9_975, false));
        assert_eq!(preview.rows[0].chance_in_a_million, 173_000);
    }
}

#[test]
fn the_editor_warns_only_above_100_percent() {
    let mut settings = always(400);
    assert_eq!((settings.preview().return_to_players, settings.preview().house_loses), (10_000, false));
    settings.multipliers.0[3].weight = 1_000_000;
    settings.multipliers.0[4].weight = 1;
    assert_eq!((settings.preview().refusal, settings.preview().house_loses), (None, true));
}

#[test]
fn a_million_draws_match_the_table() {
    let counts = Settings::default().trial(&mut StdRng::seed_from_u64(0)).unwrap();
    assert_eq!(counts.iter().map(|count| count.drawn).sum::<u32>(), 1_000_000);
    for (count, per_mille) in counts.iter().zip([173, 146, 135, 390, 70, 37, 20, 19, 7, 3]) {
        assert_eq!(count.expected, per_mille * 1_000);
        let four_deviations = 4 * count.expected.isqrt();
        assert!((i64::from(count.drawn) - count.expected).abs() < four_deviations, "{count:?}");
    }
    let mean = counts.iter().map(|count| f64::from(count.multiplier) * f64::from(count.drawn)).sum::<f64>() / 1e8;
    assert_eq!(format!("{mean:.2}"), "3.99");
    assert_eq!(counts.iter().map(|count| count.multiplier).min(), Some(250));
}

#[test]
fn games_draw_every_symbol_of_a_row_and_no_row_without_weight() {
    let faces = (0..40).map(|seed| {
        let mut table = full(seed, always(400));
        table.play(Start);
        table.view().drawn.map(|face| (face.multiplier, face.symbol)).unwrap()
    });
    assert_eq!(faces.collect::<std::collections::BTreeSet<_>>(), [(400, Copper), (400, Gold)].into());
}
