//! The `chip_set` setting.

use gyoji_club::rules::{self, ChipCount, Chips};
use serde::{Deserialize, Serialize};

use crate::json::Object;

#[derive(Serialize, Deserialize)]
pub(crate) struct ChipSet(Vec<Object<Colour>>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Colour {
    value: i64,
    count: u32,
}

impl ChipSet {
    pub(crate) fn of(colours: &[ChipCount]) -> Self {
        Self(colours.iter().map(|it| Object(Colour { value: it.value.0, count: it.count })).collect())
    }
}

impl From<ChipSet> for rules::ChipSet {
    fn from(ChipSet(colours): ChipSet) -> Self {
        Self(colours.into_iter().map(|Object(it)| ChipCount { value: Chips(it.value), count: it.count }).collect())
    }
}
