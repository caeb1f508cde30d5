//! Ways to read a list that the tests share.

use gyoji_import::*;

pub(crate) fn list(bytes: impl AsRef<[u8]>, choices: ListChoices) -> List {
    read_list(ListSource::File(bytes.as_ref()), &choices, &|_, _| true).unwrap()
}

pub(crate) fn as_is() -> ListChoices {
    ListChoices::default()
}

pub(crate) fn columns(columns: &[(u32, ListField)]) -> ListChoices {
    ListChoices { columns: Some(columns.into()), ..as_is() }
}

pub(crate) fn doubt(bytes: impl AsRef<[u8]>) -> Option<ListError> {
    list(bytes, as_is()).doubt.map(|doubt| doubt.reason)
}

/// Each row as `name|affiliation` or `question|answer`, whether or not it is in doubt.
#[track_caller]
pub(crate) fn shown(list: List) -> Vec<String> {
    match list.contents.unwrap() {
        ListContents::Players(roster) => {
            roster.rows.into_iter().map(|it| [it.name, it.affiliation].join("|")).collect()
        }
        ListContents::Questions(all) => {
            all.rows.into_iter().map(|it| [it.question.question, it.question.answer].join("|")).collect()
        }
    }
}

#[track_caller]
pub(crate) fn settled(bytes: impl AsRef<[u8]>, choices: ListChoices) -> Vec<String> {
    let list = list(&bytes, choices);
    assert_eq!(list.doubt, None, "{}", String::from_utf8_lossy(bytes.as_ref()));
    shown(list)
}

/// The players in a file that leaves no doubt.
pub(crate) fn read_roster(bytes: &[u8]) -> Result<Roster, RosterError> {
    let choices = ListChoices { kind: Some(ListKind::Players), ..as_is() };
    let List { doubt, contents, .. } = read_list(ListSource::File(bytes), &choices, &|_, _| true)?;
    match doubt.map_or(contents, |doubt| Err(doubt.reason)) {
        Ok(ListContents::Players(roster)) => Ok(roster),
        Err(ListError::Roster(error)) => Err(error),
        other => panic!("not taken as players: {other:?}"),
    }
}
