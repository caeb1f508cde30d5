//! The chips in the case, and when each colour is no longer needed.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::refusal::ensure;
use crate::{Blinds, Chips, Period, Refusal, Structure, count};

const MAX_COLOURS: u32 = 12;
const MAX_VALUE: Chips = Chips(1_000_000_000);
const MAX_COUNT: u32 = 10_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ChipCount {
    pub value: Chips,
    pub count: u32,
    #[serde(default)]
    pub colour: Option<ChipColour>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ChipColour {
    White,
    Red,
    Blue,
    Green,
    Black,
    Purple,
    Yellow,
    Orange,
    Pink,
    Grey,
    Brown,
    LightBlue,
}

impl ChipCount {
    pub fn plain(value: Chips, count: u32) -> Self {
        Self { value, count, colour: None }
    }
}

/// In any order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ChipSet(pub Vec<ChipCount>);

/// The chips that are raced off at a break.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ColourUp {
    /// The break's row of the structure, from 0.
    pub period: u32,
    pub chips: Vec<Chips>,
}

impl ChipSet {
    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        ensure((1..=MAX_COLOURS).contains(&count(self.0.len())), Refusal::ChipColours { max: MAX_COLOURS })?;
        for (row, chip) in (1..).zip(&self.0) {
            let in_range = (Chips(1)..=MAX_VALUE).contains(&chip.value) && (1..=MAX_COUNT).contains(&chip.count);
            ensure(in_range, Refusal::ChipOutOfRange { row, max_value: MAX_VALUE, max_count: MAX_COUNT })?;
        }
        let values = self.values();
        let twice = values.windows(2).find(|pair| pair[0] == pair[1]);
        twice.map_or(Ok(()), |pair| Err(Refusal::ChipListedTwice { value: pair[0] }))
    }

    /// Smallest first.
    pub(crate) fn values(&self) -> Vec<Chips> {
        let mut values: Vec<Chips> = self.0.iter().map(|chip| chip.value).collect();
        values.sort_unstable();
        values
    }

    /// The chips that have a colour and have not been raced off before this row, smallest first.
    pub(crate) fn legend(&self, structure: &Structure, period: u32) -> Vec<(Chips, ChipColour)> {
        let mut legend: Vec<_> = self.0.iter().filter_map(|chip| Some((chip.value, chip.colour?))).collect();
        if !legend.is_empty() {
            let gone = self.colour_ups(structure).into_iter().filter(|it| it.period < period).flat_map(|it| it.chips);
            let largest_gone = gone.max();
            legend.retain(|&(value, _)| Some(value) > largest_gone);
            legend.sort_unstable_by_key(|&(value, _)| value);
        }
        legend
    }

    /// A colour goes at the first break after which the next colour up can pay every blind and ante.
    pub fn colour_ups(&self, structure: &Structure) -> Vec<ColourUp> {
        let values = self.values();
        let mut smallest = 0;
        let breaks = (0..).zip(&structure.0).filter(|(_, period)| matches!(period, Period::Break { .. }));
        let colour_ups = breaks.filter_map(|(period, _)| {
            let later = || structure.0[period as usize..].iter().filter_map(|period| period.blinds());
            let pays_all = |chip: &&Chips| later().flat_map(Blinds::bets).all(|bet| bet.0 % chip.0.max(1) == 0);
            let first = smallest;
            smallest += values.iter().skip(first + 1).take_while(pays_all).count();
            (smallest > first).then(|| ColourUp { period, chips: values[first..smallest].to_vec() })
        });
        colour_ups.collect()
    }
}
