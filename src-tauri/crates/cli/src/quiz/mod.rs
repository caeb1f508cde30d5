//! The commands around a quiz's rounds, and the parts that they share with `run`.

pub(crate) mod contest;
mod format_or_paper;
pub(crate) mod history;
pub(crate) mod questions;
pub(crate) mod rounds;
mod standing;

use gyoji_club::rules::Person;

pub(crate) use contest::FieldChange;
pub(crate) use format_or_paper::FormatName;
pub(crate) use history::Tier;
pub(crate) use questions::Question;
pub(crate) use standing::Standing;

pub(crate) fn ids(people: &[Person]) -> Vec<u32> {
    people.iter().map(|person| person.id.0).collect()
}
