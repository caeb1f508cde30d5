//! The `chip_set` setting.

use gyoji_club::rules::{self, ChipCount, Chips};
use serde::Deserialize;

use crate::json::Object;

#[derive(Deserialize)]
pub(crate) struct ChipSet(Vec<Object<Colour>>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Colour {
    value: i64,
    count: u32,
}

impl From<ChipSet> for rules::ChipSet {
    fn from(ChipSet(colours): ChipSet) -> Self {
        Self(colours.into_iter().map(|Object(it)| ChipCount { value: Chips(it.value), count: it.count }).collect())
    }
}
