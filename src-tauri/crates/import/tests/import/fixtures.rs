//! Ways to read a list that the tests share.

use gyoji_import::*;

pub(crate) fn read_roster(bytes: &[u8]) -> Result<Roster, RosterError> {
    let choices = ListChoices { kind: Some(ListKind::Players), ..ListChoices::default() };
    let List { doubt, contents, .. } = read_list(ListSource::File(bytes), &choices, &|_, _| true)?;
    match doubt.map_or(contents, Err) {
        Ok(ListContents::Players(roster)) => Ok(roster),
        Err(ListError::Roster(error)) => Err(error),
        other => panic!("not taken as players: {other:?}"),
    }
}
