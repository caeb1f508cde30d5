//! The figures that the forms fill in for the director.

use gyoji_rules::designer::{ChipCase, DesignGoals, PeriodKind};
use gyoji_rules::mtt::{Satellite, SettingChoice, Settings};
use gyoji_rules::poker::{Bounty, Symbol, SymbolWorth};
use gyoji_rules::sng::{self, PrizeUnit, Prizes, Row};
use gyoji_rules::{AntePayer, Blinds, Chips, Currency, GameSettings, IsoCurrency, Money, Payouts, Period, Structure};

const BREAK: Period = Period::rest(10);

fn level(small_blind: i64, big_blind: i64, ante: i64) -> Period {
    Period::level(15, Blinds::new(Chips(small_blind), Chips(big_blind), Chips(ante)))
}

/// Two levels, a break and two levels. Registration closes after the first.
fn night(cents: i64) -> Settings {
    let structure = Structure(vec![level(1, 2, 0), level(2, 4, 0), BREAK, level(3, 6, 0), level(4, 8, 0)]);
    let (buy_in, currency) = (Money(cents), Currency::Iso(IsoCurrency::USD));
    Settings { buy_in, currency, structure, late_registration_level: 1, ..Settings::default() }
}

#[test]
fn every_suggestion_can_be_used_as_it_is() {
    use SettingChoice::*;
    for cents in [0, 1, 5_000] {
        let offers = (0..5).flat_map(|playing| [Rebuy { playing }, AddOn { playing }]);
        let prizes = [Awards, SatelliteBySeats, SatelliteByValue, PayoutAmounts { prizes: Vec::new() }];
        let others = [ReentryPrice, Bounty { progressive: true }, PayoutCurve { pool: Money(cents * 24) }, ColourUps];
        for choice in offers.chain(prizes).chain(others) {
            let settings = night(cents).with_suggested(choice.clone());
            assert_ne!(settings, night(cents), "{choice:?}");
            assert_eq!(settings.validate(), Ok(()), "{choice:?} at {cents}");
        }
    }
}

#[test]
fn an_offer_that_is_switched_on_in_play_is_still_on_sale() {
    let on_sale = |choice| {
        let settings = night(5_000).with_suggested(choice);
        let offer = settings.rebuy.or(settings.add_on).unwrap();
        (offer.after_level, offer.through_level, offer.limit)
    };
    assert_eq!(on_sale(SettingChoice::Rebuy { playing: 0 }), (0, 1, None));
    assert_eq!(on_sale(SettingChoice::Rebuy { playing: 4 }), (0, 4, None));
    assert_eq!(on_sale(SettingChoice::AddOn { playing: 0 }), (2, 2, Some(1)));
    assert_eq!(on_sale(SettingChoice::AddOn { playing: 3 }), (2, 3, Some(1)));
}

#[test]
fn amounts_are_whole_units_of_the_currency() {
    let bounty = |cents| night(cents).with_suggested(SettingChoice::Bounty { progressive: false }).bounty.unwrap();
    assert_eq!([0, 2_499, 2_500].map(|cents| bounty(cents).amount.0), [100, 1_200, 1_300]);
    let satellite = night(1_255).with_suggested(SettingChoice::SatelliteByValue).satellite;
    assert_eq!(satellite, Some(Satellite::Value { amount: Money(12_600) }));
}

#[test]
fn a_bounty_keeps_its_amount_when_it_becomes_progressive() {
    let fixed = Settings { bounty: Some(Bounty { amount: Money(700), progressive: false }), ..night(5_000) };
    let changed = fixed.with_suggested(SettingChoice::Bounty { progressive: true });
    assert_eq!(changed.bounty, Some(Bounty { amount: Money(700), progressive: true }));
}

#[test]
fn a_curve_gives_the_winner_less_of_a_larger_field() {
    let first_share =
        |entries: i64| match night(50).with_suggested(SettingChoice::PayoutCurve { pool: Money(50 * entries) }).payouts
        {
            Payouts::Curve { curve } => curve.first_share,
            other => panic!("{other:?}"),
        };
    assert_eq!([24, 1_000].map(first_share), [4_500, 1_800]);
}

#[test]
fn a_rebuy_for_a_starting_stack_follows_a_designed_stack() {
    let offers = [SettingChoice::Rebuy { playing: 0 }, SettingChoice::AddOn { playing: 0 }];
    let mut settings = offers.into_iter().fold(night(5_000), Settings::with_suggested);
    settings.add_on.as_mut().unwrap().chips = Chips(7);
    let designed = settings.with_suggested(SettingChoice::Design {
        starting_chips: Chips(4_321),
        structure: Structure(vec![level(25, 50, 0)]),
        ante_payer: AntePayer::BigBlind,
        chip_set: ChipCase::Home300.chips(),
    });
    let stacks = [designed.starting_chips, designed.rebuy.unwrap().chips, designed.add_on.unwrap().chips];
    assert_eq!(stacks, [4_321, 4_321, 7].map(Chips));
}

#[test]
fn a_new_level_is_a_round_step_up_from_the_level_before_it() {
    let added = |rows: &[Period], after| Structure(rows.into()).with_new_row(PeriodKind::Level, after).0;
    let rows = [level(300, 600, 600), BREAK, level(5_000, 10_000, 0)];
    assert_eq!(added(&rows, Some(1)), [rows[0].clone(), BREAK, level(400, 800, 800), rows[2].clone()]);
    assert_eq!(added(&rows, None)[3], level(8_000, 16_000, 0));
    assert_eq!(added(&[level(0, 100, 0)], None)[1], level(0, 150, 0));

    let ladder = (0..14).fold(Structure(Vec::new()), |rows, _| rows.with_new_row(PeriodKind::Level, None));
    let small_blinds: Vec<_> = ladder.0.iter().map(|row| row.blinds().unwrap().small_blind.0).collect();
    assert_eq!(small_blinds, [1, 2, 3, 4, 5, 8, 10, 15, 20, 30, 40, 50, 80, 100]);
}

#[test]
fn the_designer_opens_with_a_brief_that_it_can_meet() {
    for players in [6, 30, 31, 100] {
        assert!(DesignGoals::suggested(players, None).design().is_ok(), "{players}");
    }
    let own = ChipCase::Home300.chips().with_larger_colour();
    assert_eq!(own.0.last().unwrap().value, Chips(5_000));
    assert_eq!(DesignGoals::suggested(100, Some(own.clone())).chips, own);
}

fn row(multiplier: u32, weight: i64, symbol: Symbol) -> Row {
    let prizes = Prizes::Shares(vec![7_000, 3_000]);
    Row { multiplier, weight, stack_big_blinds: 20, expected_tenths: 100, symbols: vec![symbol], prizes }
}

#[test]
fn prizes_keep_their_split_in_another_unit() {
    let in_buy_ins = row(255, 1, Symbol::Gold).with_prizes_in(PrizeUnit::BuyIns);
    assert_eq!(in_buy_ins.prizes, Prizes::BuyIns(vec![179, 76]));
    assert_eq!(in_buy_ins.with_prizes_in(PrizeUnit::Shares).prizes, Prizes::Shares(vec![7_020, 2_980]));
}

#[test]
fn what_can_be_won_leaves_out_a_new_row_until_it_has_a_weight() {
    let rows = vec![row(400, 5, Symbol::Copper), row(350, 5, Symbol::Copper), row(2_000, 1, Symbol::Star)];
    let multipliers = sng::Multipliers(rows).with_new_row();
    assert_eq!(multipliers.0[3], row(4_000, 0, Symbol::Star));

    let winnable = sng::Settings { buy_in: Money(101), multipliers, ..Default::default() }.winnable();
    assert_eq!((winnable.least_pool, winnable.most_pool), (Money(353), Money(2_020)));
    let worth = |symbol, least, most| SymbolWorth { symbol, least, most };
    assert_eq!(winnable.symbols, [worth(Symbol::Copper, 350, 400), worth(Symbol::Star, 2_000, 2_000)]);
}
