//! The `bounty`, `rebuy`, `add_on` and `reentry_price` settings.

use gyoji_club::rules::{Chips, Money, mtt};
use serde::Deserialize;

use crate::json::Object;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Bounty {
    amount: i64,
    #[serde(default)]
    progressive: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Offer {
    price: i64,
    #[serde(default)]
    fee: i64,
    chips: i64,
    limit: Option<u32>,
    #[serde(default)]
    after_level: u32,
    through_level: u32,
    #[serde(default)]
    through_break: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ReentryPrice {
    price: i64,
    chips: i64,
}

impl From<Object<Bounty>> for mtt::Bounty {
    fn from(Object(Bounty { amount, progressive }): Object<Bounty>) -> Self {
        Self { amount: Money(amount), progressive }
    }
}

impl From<Object<Offer>> for mtt::Offer {
    fn from(Object(offer): Object<Offer>) -> Self {
        let Offer { price, fee, chips, limit, after_level, through_level, through_break } = offer;
        Self {
            price: Money(price),
            fee: Money(fee),
            chips: Chips(chips),
            limit,
            after_level,
            through_level,
            through_break,
        }
    }
}

impl From<Object<ReentryPrice>> for mtt::ReentryPrice {
    fn from(Object(ReentryPrice { price, chips }): Object<ReentryPrice>) -> Self {
        Self { price: Money(price), chips: Chips(chips) }
    }
}
