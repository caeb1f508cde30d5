//! A deal in a running tournament: its terms, and the reply to `deal_offers`.

use gyoji_club::rules::mtt::{CashAction, DealMethod, DealOffer, DealRow, DealTerms, DealView};
use gyoji_club::rules::{Chips, Money};
use gyoji_club::{Club, Failure};
use serde::{Deserialize, Serialize};

use super::fields::Player;
use crate::error::Error;
use crate::json::Object;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Terms {
    players: Vec<Object<Row>>,
    #[serde(default)]
    left_to_play: i64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Accepted {
    method: Method,
    players: Vec<Object<Row>>,
    #[serde(default)]
    left_to_play: i64,
    #[serde(default)]
    play_on: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    player: Player,
    stack: Option<i64>,
    amount: Option<i64>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Method {
    Icm,
    ChipChop,
    Even,
    Typed,
}

#[derive(Serialize)]
pub(super) struct Offers {
    to_share: i64,
    offers: Vec<Offer>,
    stacks_differ_from_chips_in_play: bool,
    chip_chop_beats_first_prize: bool,
}

/// It has its amounts, or the error that accepting it would get.
#[derive(Serialize)]
struct Offer {
    method: Method,
    amounts: Option<Vec<i64>>,
    error: Option<Error>,
}

impl Offers {
    pub(super) fn of(view: DealView, club: &Club) -> Self {
        let offer = |DealOffer { method, amounts, refusal }| Offer {
            method: method.into(),
            amounts: refusal.is_none().then(|| amounts.iter().map(|amount| amount.0).collect()),
            error: refusal.map(|refusal| club.explain(Failure::from(refusal)).into()),
        };
        Self {
            to_share: view.to_share.0,
            offers: view.offers.into_iter().map(offer).collect(),
            stacks_differ_from_chips_in_play: view.chips_typed_instead.is_some(),
            chip_chop_beats_first_prize: view.chip_chop_beats_first_prize,
        }
    }
}

impl From<Terms> for DealTerms {
    fn from(Terms { players, left_to_play }: Terms) -> Self {
        let row = |Object(Row { player, stack, amount })| DealRow {
            player: player.into(),
            stack: stack.map(Chips),
            typed: amount.map(Money),
        };
        Self { players: players.into_iter().map(row).collect(), left_to_play: Money(left_to_play), play_on: false }
    }
}

impl From<Accepted> for CashAction {
    fn from(Accepted { method, players, left_to_play, play_on }: Accepted) -> Self {
        let method = match method {
            Method::Icm => DealMethod::Icm,
            Method::ChipChop => DealMethod::ChipChop,
            Method::Even => DealMethod::Even,
            Method::Typed => DealMethod::Typed,
        };
        Self::AcceptDeal { terms: DealTerms { play_on, ..Terms { players, left_to_play }.into() }, method }
    }
}

impl From<DealMethod> for Method {
    fn from(method: DealMethod) -> Self {
        match method {
            DealMethod::Icm => Self::Icm,
            DealMethod::ChipChop => Self::ChipChop,
            DealMethod::Even => Self::Even,
            DealMethod::Typed => Self::Typed,
        }
    }
}
