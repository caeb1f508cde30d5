//! A league's money: the worked example of `docs/league-money.md`, and each of its rules.

use crate::night::*;

fn deduction(name: &str, basis: Basis) -> Deduction {
    Deduction { name: name.into(), basis, season: None }
}

fn halves() -> Payouts {
    Payouts::Shares { shares: vec![5_000, 3_000, 2_000] }
}

#[test]
fn forty_players_give_the_worked_example() {
    let dollars = |amount: i64| Money(100 * amount);
    let offer = |price| Offer { price: dollars(price), fee: Money::ZERO, ..OFFER };
    let mut night = running(
        40,
        Settings {
            currency: Currency::Iso(IsoCurrency::USD),
            buy_in: dollars(20),
            fee: Some(dollars(2)),
            rounding_unit: None,
            rebuy: Some(offer(20)),
            add_on_kinds: vec![AddOnKind { name: "Dealer".into(), offer: offer(3), for_staff: true }],
            deductions: vec![
                deduction("Pot", Basis::Percent { share: 1_000 }),
                deduction("Staff", Basis::Percent { share: 300 }),
                deduction("Trophy", Basis::Sum { amount: dollars(15) }),
            ],
            ..with_bounty(500, false)
        },
    );
    (1..=12).for_each(|id| night.play(rebuy(PlayerId(id))));
    (1..=30).for_each(|id| night.play(AddOn { player: PlayerId(id), owing: None, kind: Some(1) }));
    night.bust_down_to(1);
    let sheet = night.balanced_sheet();
    let lines: Vec<Money> = sheet.deductions.iter().chain(&sheet.for_staff).map(|line| line.amount).collect();
    assert_eq!(lines, [104, 31, 15, 90].map(dollars));
    let figures = [sheet.money_in, sheet.gross_pool, sheet.prizes, sheet.bounties, sheet.for_the_house];
    assert_eq!(figures, [1_410, 1_040, 890, 200, 80].map(dollars));
    assert_eq!(night.room().prize_pool, dollars(890));
}

#[test]
fn a_guarantee_is_of_the_net_pool_and_added_money_is_no_overlay() {
    let deductions = vec![deduction("Staff", Basis::PerEntry { amount: Money(200) })];
    let mut night = running(5, Settings { deductions, guarantee: Some(Money(5_000)), ..usual() });
    assert_eq!((night.room().prize_pool, night.balanced_sheet().overlay), (Money(5_000), Money(1_000)));
    night.change(|it| it.added_money = Some(AddedMoney { amount: Money(1_500), season: None }));
    assert_eq!((night.room().prize_pool, night.balanced_sheet().overlay), (Money(5_500), Money::ZERO));
}

#[test]
fn deductions_above_the_pool_are_refused() {
    let mut night = running(4, usual());
    let mut refusal = |bases: &[Basis]| {
        let deductions = bases.iter().zip(["Pot", "Staff"]).map(|(&basis, name)| deduction(name, basis)).collect();
        night.refusal(night.edit(|it| it.deductions = deductions))
    };
    assert_eq!(refusal(&[Basis::Percent { share: 6_000 }; 2]), MttRefusal::DeductionsAboveWhole);
    let above_buy_in = MttRefusal::DeductionsAboveBuyIn { amount: Money(1_001), pool_amount: Money(1_000) };
    assert_eq!(refusal(&[Basis::PerEntry { amount: Money(1_001) }]), above_buy_in);
    let above_pool = MttRefusal::DeductionsAbovePool { amount: Money(4_001), pool_amount: Money(4_000) };
    assert_eq!(refusal(&[Basis::Percent { share: 5_000 }, Basis::Sum { amount: Money(2_001) }]), above_pool);
}

#[test]
fn a_kind_of_entry_has_its_own_price_and_chips_and_stays_once_sold() {
    let half = EntryKind { name: "Half".into(), price: Money(400), fee: Money(50), chips: Chips(2_000) };
    let mut night = registered(2, Settings { entry_kinds: vec![half], starting_chips: Chips(5_000), ..usual() });
    night.play(Register { player: C, paying: None, kind: Some(1) });
    assert_eq!(
        (night.room().prize_pool, night.room().chips_in_play, night.account(C).paid),
        (Money(2_400), Chips(12_000), Money(450))
    );
    assert_eq!(
        night.refusal(Register { player: D, paying: None, kind: Some(2) }),
        MttRefusal::NoSuchKind { number: 2 }
    );
    assert_eq!(night.refusal(night.edit(|it| it.entry_kinds.clear())), MttRefusal::RowInUse { text: "Half".into() });
}

#[test]
fn bonus_chips_add_to_the_chips_and_not_to_the_pool() {
    let mut night = registered(3, Settings { starting_chips: Chips(5_000), ..usual() });
    night.play(BonusChips { players: None, chips: Chips(500) });
    night.play(BonusChips { players: Some(vec![A]), chips: Chips(1_000) });
    assert_eq!((night.room().prize_pool, night.room().chips_in_play), (Money(3_000), Chips(17_500)));
    night.play(Unregister { player: A });
    assert_eq!(night.room().chips_in_play, Chips(11_000));
}

#[test]
fn the_knockout_before_a_rebuy_is_paid_only_if_the_rebuy_has_a_new_bounty() {
    for (bounty, won, paid) in [(true, 300, 2_150), (false, 0, 1_850)] {
        let mut night = running(4, Settings { rebuy: Some(Offer { bounty, ..OFFER }), ..with_bounty(300, false) });
        night.play(knock_out(D, &[A]));
        night.play(rebuy(D));
        assert_eq!((night.account(A).bounties_won, night.account(D).paid), (Money(won), Money(paid)));
        assert_eq!(night.account(D).bounty_on_head, Some(Money(300)));
        assert_eq!(night.balanced_sheet().bounties, Money(1_200 + won));
    }
}

#[test]
fn a_knockout_without_a_bounty_counts_for_each_who_shared_it() {
    let mut night = running(4, Settings { count_knockouts: true, rebuy: Some(OFFER), ..usual() });
    night.play(knock_out(D, &[A, B]));
    night.play(rebuy(D));
    night.play(knock_out(D, &[A]));
    assert_eq!([A, B, C].map(|player| night.standing(player).floor.knockouts), [2, 1, 0]);
}

#[test]
fn typed_prizes_that_miss_the_pool_are_scaled_or_stand_with_the_difference_shown() {
    for (first, scaled, kept_back, beyond) in [(2_000, [2_667, 1_333], 1_000, 0), (4_000, [3_200, 800], 0, 1_000)] {
        let mut night = running(4, Settings { payouts: amounts(&[first, 1_000]), ..usual() });
        let is_asked = |night: &Night| night.needs().iter().any(|need| matches!(need, Need::PrizesScaled { .. }));
        assert_eq!((is_asked(&night), night.payouts()), (true, scaled.into()));
        night.play(PayAsTyped { as_typed: true });
        assert!(!is_asked(&night));
        night.bust_down_to(1);
        let sheet = night.balanced_sheet();
        assert_eq!(
            (night.prizes([A, B]), sheet.kept_back.0, sheet.paid_beyond_pool.0),
            ([first, 1_000], kept_back, beyond)
        );
    }
}

#[test]
fn the_clubs_own_table_goes_by_the_entries() {
    let rows = vec![
        PrizeRow { from_entries: 2, shares: vec![10_000] },
        PrizeRow { from_entries: 5, shares: vec![6_000, 4_000] },
    ];
    let mut night = running(4, Settings { payouts: Payouts::Table { rows }, ..usual() });
    assert_eq!(night.payouts(), [4_000]);
    night.enter(1);
    assert_eq!(night.payouts(), [3_000, 2_000]);
}

#[test]
fn fixed_and_side_prizes_come_off_before_the_percentages() {
    let mut night = finished(
        12,
        Settings {
            payouts: halves(),
            fixed_prizes: vec![FixedPrize { place: 4, amount: Money(1_000) }],
            side_prizes: vec![SidePrize { name: "High hand".into(), amount: Money(1_000) }],
            ..usual()
        },
    );
    assert_eq!(night.prizes([A, B, C, D, G]), [5_000, 3_000, 2_000, 1_000, 0]);
    assert_eq!(night.balanced_sheet().kept_back, Money(1_000));
    night.play(GiveSidePrize { prize: 1, players: vec![A, G] });
    assert_eq!(night.prizes([A, G]), [5_500, 500]);
    assert_eq!((night.balanced_sheet().kept_back, night.account(G).due), (Money::ZERO, Money(500)));
}

#[test]
fn fixed_and_side_prizes_above_the_pool_are_refused() {
    let fixed_prizes = vec![FixedPrize { place: 3, amount: Money(4_001) }];
    let refusal = MttRefusal::ExtraPrizesAbovePool { amount: Money(4_001), pool_amount: Money(4_000) };
    assert_eq!(registered(4, Settings { fixed_prizes: fixed_prizes.clone(), ..usual() }).refusal(Start), refusal);
    let mut night = running(4, usual());
    assert_eq!(night.refusal(night.edit(|it| it.fixed_prizes = fixed_prizes)), refusal);
}
