//! Filling in a player's blank details, and emptying them again.

use gyoji_store::{Detail, PlayerDetails};

/// Returns those that it filled in.
pub(crate) fn fill_blanks(details: &mut PlayerDetails, from: &PlayerDetails) -> Vec<Detail> {
    let blanks: Vec<Detail> =
        Detail::ALL.into_iter().filter(|&it| is_blank(details, it) && !is_blank(from, it)).collect();
    blanks.iter().for_each(|&detail| copy(detail, from, details));
    blanks
}

pub(super) fn empty(details: &mut PlayerDetails, detail: Detail) {
    copy(detail, &PlayerDetails::default(), details);
}

fn is_blank(details: &PlayerDetails, detail: Detail) -> bool {
    match detail {
        Detail::Reading => details.reading.is_empty(),
        Detail::Affiliation => details.affiliation.is_empty(),
        Detail::Note => details.note.is_empty(),
        Detail::Tags => details.tags.is_empty(),
    }
}

fn copy(detail: Detail, from: &PlayerDetails, to: &mut PlayerDetails) {
    match detail {
        Detail::Reading => to.reading.clone_from(&from.reading),
        Detail::Affiliation => to.affiliation.clone_from(&from.affiliation),
        Detail::Note => to.note.clone_from(&from.note),
        Detail::Tags => to.tags.clone_from(&from.tags),
    }
}
