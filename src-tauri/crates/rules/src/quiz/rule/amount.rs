//! A number of a rule, which may depend on how the player has answered so far.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::quiz::tally::Counts;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(
    rename = "RuleAmount",
    untagged,
    expecting = "expected a whole number, or an object with `list`, `by` and `rising`"
)]
pub enum Amount {
    Fixed(i32),
    Listed {
        /// For a count of 0, 1, 2 and so on, before the answer.
        list: Vec<i32>,
        by: Counted,
        /// Past its end the list goes up by 1 each time. Otherwise it stays at its last number.
        rising: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Counted {
    Misses,
    Correct,
}

impl From<i32> for Amount {
    fn from(number: i32) -> Self {
        Self::Fixed(number)
    }
}

impl Amount {
    /// k for the k-th miss.
    pub fn count_of_misses() -> Self {
        Self::Listed { list: vec![1], by: Counted::Misses, rising: true }
    }

    pub(in crate::quiz) fn after(&self, counts: Counts) -> i32 {
        let Self::Listed { list, by, rising } = self else { return self.numbers()[0] };
        let count = if *by == Counted::Misses { counts.misses } else { counts.correct };
        let index = count.min(crate::count(list.len().saturating_sub(1)));
        let listed = list.get(index as usize).copied().unwrap_or(0);
        if *rising { listed.saturating_add_unsigned(count - index) } else { listed }
    }

    /// Whether further misses would leave it as it is.
    pub(in crate::quiz) fn is_steady(&self, counts: Counts) -> bool {
        match self {
            Self::Listed { list, by: Counted::Misses, rising } => !rising && counts.misses as usize + 1 >= list.len(),
            _ => true,
        }
    }

    pub(in crate::quiz) fn fixed(&self) -> Option<i32> {
        if let Self::Fixed(number) = *self { Some(number) } else { None }
    }

    pub(in crate::quiz) fn is(&self, number: i32) -> bool {
        self.fixed() == Some(number)
    }

    /// Whether any number that it comes to passes the test.
    pub(super) fn is_ever(&self, test: impl Fn(i32) -> bool) -> bool {
        self.numbers().iter().any(|&number| test(number))
            || (matches!(self, Self::Listed { rising: true, .. }) && test(i32::MAX))
    }

    pub(super) fn numbers(&self) -> &[i32] {
        match self {
            Self::Fixed(number) => std::slice::from_ref(number),
            Self::Listed { list, .. } => list,
        }
    }
}
