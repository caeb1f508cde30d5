//! The defaults, and the refusal for each setting that is out of range.

use crate::night::*;

#[track_caller]
fn refusal(edit: impl FnOnce(&mut Settings)) -> MttRefusal {
    let mut night = registered(2, Settings::default());
    night.refusal(night.edit(edit))
}

fn blinds(small_blind: i64, big_blind: i64, ante: i64) -> Period {
    Period::level(5, Blinds::new(Chips(small_blind), Chips(big_blind), Chips(ante)))
}

#[test]
fn the_defaults_are_those_of_the_rules() {
    let it = Settings::default();
    assert_eq!((it.starting_chips, it.min_players, it.max_players), (Chips(1_500), 6, 54));
    assert_eq!((it.table_size, it.final_table_size), (6, None));
    assert_eq!((it.late_registration_level, it.max_reentries, it.reentry_level), (4, 0, 4));
    assert_eq!((it.start, it.payouts), (StartMode::ByHand, Payouts::Tiers));
    let small_blinds = [1, 2, 3, 5, 8, 10, 15, 20, 30, 50, 75, 100, 150, 200, 300];
    let minutes = [8, 8, 8, 8, 8, 8, 6, 6, 6, 6, 5, 5, 5, 5, 5];
    let levels = minutes.into_iter().zip(small_blinds).map(|(minutes, small_blind)| level(minutes, small_blind));
    assert_eq!(it.structure, Structure(levels.collect()));
}

#[test]
fn every_built_in_template_is_valid() {
    for template in MttTemplate::ALL {
        assert_eq!(template.settings().validate(), Ok(()));
    }
}

#[test]
fn a_preview_shows_the_schedule_and_the_prizes() {
    let preview = with_a_break().preview(7);
    let schedule: Vec<_> = preview.schedule.iter().map(|row| (row.level, row.starts_after)).collect();
    assert_eq!(schedule, [(Some(1), minutes(0)), (Some(2), minutes(10)), (None, minutes(20)), (Some(3), minutes(25))]);
    assert_eq!((preview.length, preview.starting_big_blinds), (minutes(35), 750));
    assert_eq!(preview.payouts, [3_500, 2_100, 1_400].map(Money));
}

#[test]
fn each_number_is_taken_at_both_ends_of_its_range_and_refused_by_name_beyond() {
    type Set = fn(&mut Settings, u32);
    let ranges: [(Setting, u32, u32, Set); 11] = [
        (Setting::StartingChips, 1, 1_000_000_000, |it, value| it.starting_chips = Chips(value.into())),
        (Setting::MinPlayers, 2, 25_000, |it, value| it.min_players = value),
        (Setting::MaxPlayers, 2, 25_000, |it, value| it.max_players = value),
        (Setting::TableSize, 2, 10, |it, value| it.table_size = value),
        (Setting::FinalTableSize, 6, 10, |it, value| it.final_table_size = Some(value)),
        (Setting::FirstTable, 1, 99_999, |it, value| it.first_table = value),
        (Setting::LateRegistrationLevel, 0, 300, |it, value| it.late_registration_level = value),
        (Setting::MaxReentries, 0, 99, |it, value| it.max_reentries = value),
        (Setting::ReentryLevel, 1, 300, |it, value| it.reentry_level = value),
        (Setting::StartAtPlayers, 2, 25_000, |it, players| it.start = StartMode::AtCount { players }),
        (Setting::MinPlayers, 2, 30, |it, value| (it.min_players, it.max_players) = (value, 30)),
    ];
    for (setting, min, max, set) in ranges {
        let verdict = |value| {
            let mut settings = usual();
            set(&mut settings, value);
            settings.validate().err()
        };
        let refused = Some(Refusal::SettingOutOfRange { setting, min: min.into(), max: max.into() }.into());
        assert_eq!([min.wrapping_sub(1), min, max, max + 1].map(verdict), [refused.clone(), None, None, refused]);
    }
}

#[test]
fn a_rounding_unit_of_nothing() {
    let refused = refusal(|it| it.rounding_unit = Some(Money::ZERO));
    assert!(matches!(
        refused,
        MttRefusal::Common(Refusal::SettingOutOfRange { setting: Setting::RoundingUnit, min: 1, .. })
    ));
}

#[test]
fn buy_in_out_of_range() {
    let max_amount = Money(100_000_000_000);
    for buy_in in [Money(-1), max_amount + Money(1)] {
        assert_eq!(refusal(|it| it.buy_in = buy_in), Refusal::BuyInOutOfRange { max_amount }.into());
    }
}

#[test]
fn more_players_than_limit() {
    let mut night = registered(7, usual());
    assert_eq!(night.refusal(night.edit(|it| it.max_players = 6)), MttRefusal::MorePlayersThanLimit { players: 7 });
}

#[test]
fn structure_length() {
    for rows in [0, 301] {
        assert_eq!(
            refusal(|it| it.structure.0 = vec![level(5, 1); rows]),
            Refusal::StructureLength { max: 300 }.into()
        );
    }
}

#[test]
fn break_at_edge() {
    for row in [0, 15] {
        assert_eq!(refusal(|it| it.structure.0.insert(row, Period::rest(5))), Refusal::BreakAtEdge.into());
    }
}

#[test]
fn minutes_out_of_range() {
    for period in [level(0, 1), level(1_441, 1), Period::rest(0)] {
        assert_eq!(refusal(|it| it.structure.0[2] = period), Refusal::MinutesOutOfRange { row: 3, max: 1_440 }.into());
    }
}

#[test]
fn blinds_out_of_range() {
    for period in [blinds(0, 0, 0), blinds(-1, 2, 0), blinds(1, 2, -1), blinds(1, i64::MAX, 0)] {
        assert!(matches!(
            refusal(|it| it.structure.0[2] = period),
            MttRefusal::Common(Refusal::BlindsOutOfRange { level: 3, .. })
        ));
    }
}

#[test]
fn small_blind_above_big() {
    assert_eq!(refusal(|it| it.structure.0[2] = blinds(3, 2, 0)), Refusal::SmallBlindAboveBig { level: 3 }.into());
}

#[test]
fn paid_places_out_of_range() {
    for places in [0, 5_001] {
        assert_eq!(
            refusal(|it| it.payouts = amounts(&vec![1; places])),
            Refusal::PaidPlacesOutOfRange { max: 5_000 }.into()
        );
    }
}

#[test]
fn prize_out_of_range() {
    for prize in [0, -1, i64::MAX] {
        assert_eq!(refusal(|it| it.payouts = amounts(&[10, prize])), Refusal::PrizeOutOfRange { place: 2 }.into());
    }
}

#[test]
fn prizes_rise() {
    assert_eq!(refusal(|it| it.payouts = amounts(&[10, 5, 6])), Refusal::PrizesRise { place: 3 }.into());
}

#[test]
fn shares_not_whole() {
    let payouts = Payouts::Shares { shares: vec![6_000, 3_905] };
    assert_eq!(refusal(|it| it.payouts = payouts), Refusal::SharesNotWhole { percent: "99.05".into() }.into());
}
