//! Players as a script knows them.

use gyoji_club::rules::{Names, Person, PlayerId};

/// For the core's views, of which only the ids are printed.
pub(super) struct IdsOnly;

impl Names for IdsOnly {
    fn person(&self, id: PlayerId) -> Person {
        Person { id, name: String::new() }
    }
}

pub(super) fn ids(people: &[Person]) -> Vec<u32> {
    people.iter().map(|person| person.id.0).collect()
}
