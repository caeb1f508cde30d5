//! A card room's settings that cannot be played.

use MttRefusal::*;
use Refusal::*;

use crate::night::*;

#[track_caller]
fn assert_refused(settings: Settings, refusal: MttRefusal) {
    assert_eq!(settings.validate(), Err(refusal));
}

#[test]
fn prices() {
    let limit = PartOutOfRange { group: Setting::AddOn, setting: Setting::Limit, min: 1, max: 99 };
    assert_refused(Settings { add_on: Some(Offer { limit: Some(0), ..OFFER }), ..usual() }, limit);
    let never_open = Some(Offer { after_level: 2, ..OFFER });
    assert_refused(Settings { rebuy: never_open, ..usual() }, PeriodEmpty { setting: Setting::Rebuy });
    let max_amount = Money(100_000_000_000);
    assert_refused(Settings { fee: Some(max_amount), ..usual() }, CostOutOfRange { max_amount });
}

#[test]
fn prizes() {
    let awards = |text: &str| Some(vec![Award::Text { text: text.into() }]);
    assert_refused(Settings { awards: awards(" "), ..usual() }, AwardText { place: 1, max: 100 }.into());
    let (bounty, setting) = (with_bounty(100, false), Setting::Bounty);
    assert_refused(Settings { awards: awards("Cap"), ..bounty.clone() }, NeedsCashPrizes { setting });
    assert_refused(Settings { clock_only: true, ..bounty }, NeedsNames { setting });
}

#[test]
fn chips() {
    let with = |values| Settings { chip_set: Some(chip_set(values)), ..usual() };
    assert_refused(with(&[]), ChipColours { max: 12 }.into());
    assert_refused(with(&[25, 100, 25]), ChipListedTwice { value: Chips(25) }.into());
    assert_refused(
        with(&[25, 0]),
        ChipOutOfRange { row: 2, max_value: Chips(1_000_000_000), max_count: 10_000_000 }.into(),
    );
}
