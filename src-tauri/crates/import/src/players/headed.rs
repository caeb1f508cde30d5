//! What the columns hold, by their header.

use super::cell_kind::CellKind;
use super::column_profile::Profile;
use super::header::known_headings;
use super::unheaded::likeliest_names;
use crate::cells::Row;
use crate::error::{RosterError, beginning};
use crate::field::ListField;
use crate::headings::{Heading, headings_in};

type Fields = Vec<(usize, ListField)>;

/// The field of each column, and any doubt about them.
pub(super) fn columns(header: &Row, body: &[&Row]) -> (Fields, Option<RosterError>) {
    let line = header.line;
    let (mut taken, mut clash) = (Fields::new(), None);
    for (column, heading, field) in meanings(header, body) {
        let adds_to_another = matches!(heading, Heading::Tags | Heading::SecondFamilyName | Heading::HalfOfReading);
        match taken.iter().find(|(_, earlier)| !adds_to_another && earlier.overlaps(field)) {
            Some(&(earlier, _)) => clash = clash.or(Some((earlier, column))),
            None => taken.push((column, field)),
        }
    }
    if let Some((first, second)) = clash {
        let (first, second) = (header.cell(first).to_owned(), header.cell(second).to_owned());
        return (taken, Some(RosterError::RosterAmbiguousColumns { line, first, second }));
    }

    let mut unread = Profile::of_each(body);
    unread.retain(|it| taken.iter().all(|&(column, _)| column != it.column));
    let names: Fields = taken.iter().copied().filter(|(_, field)| field.is_name()).collect();
    let unknown_names = unread.iter().find(|it| it.could_be_names() && Heading::of(header.cell(it.column)).is_none());
    let doubt = match (&names[..], unknown_names) {
        ([], _) => {
            taken.extend(likeliest_names(&unread).map(|names| (names.column, ListField::Name)));
            Some(RosterError::RosterNoNameColumn { line })
        }
        ([(_, ListField::GivenName | ListField::FamilyName)], Some(other)) => {
            Some(RosterError::RosterHalfNames { line, text: beginning(header.cell(other.column)) })
        }
        // The one known heading may really be a player's note, as in "Jo,player" above "Mei,guest".
        (&[(column, _)], Some(_))
            if known_headings(header) == 1 && Profile::of(body, column).has_kind(CellKind::Remark) =>
        {
            Some(RosterError::RosterUnsureColumns { line })
        }
        // "Players" above several columns may be a title.
        _ if header.is_lone_cell() && unread.iter().any(|it| it.is_full && !it.has_kind(CellKind::Figure)) => {
            Some(RosterError::RosterUnsureColumns { line })
        }
        _ => extra_cells(body, header.width),
    };
    (taken, doubt)
}

/// An unquoted separator pushes the rest of its row into the wrong columns.
fn extra_cells(body: &[&Row], width: usize) -> Option<RosterError> {
    let too_wide = body.iter().find(|row| row.filled().any(|(column, _)| column >= width))?;
    Some(RosterError::RosterExtraCells { line: too_wide.line, columns: width as u32 })
}

/// The field of each column, which can depend on the other headings.
fn meanings(header: &Row, body: &[&Row]) -> Vec<(usize, Heading, ListField)> {
    let headings = with_names_settled(header, body);
    let has = |wanted: &[Heading]| headings.iter().any(|(_, heading)| wanted.contains(heading));
    let has_halves = has(&[Heading::GivenName, Heading::FamilyName]);
    let field = |heading| match heading {
        Heading::Name | Heading::FullName => Some(ListField::Name),
        Heading::Participant if !has_halves && !has(&[Heading::Name, Heading::FullName]) => Some(ListField::Name),
        Heading::GivenName => Some(ListField::GivenName),
        Heading::MiddleName if has_halves => Some(ListField::MiddleName),
        Heading::FamilyName => Some(ListField::FamilyName),
        Heading::SecondFamilyName if has_halves => Some(ListField::FamilyName),
        Heading::Reading => Some(ListField::Reading),
        Heading::HalfOfReading if !has(&[Heading::Reading]) => Some(ListField::Reading),
        Heading::Affiliation => Some(ListField::Affiliation),
        Heading::Organisation if !has(&[Heading::Affiliation]) => Some(ListField::Affiliation),
        Heading::Note => Some(ListField::Note),
        Heading::Comment if !has(&[Heading::Note]) => Some(ListField::Note),
        Heading::Tags => Some(ListField::Tags),
        _ => None,
    };
    headings.iter().filter_map(|&(column, heading)| Some((column, heading, field(heading)?))).collect()
}

/// Beside a first or a last name, a column headed "Name" is the whole name if it contains that half. Otherwise it is
/// the other half.
fn with_names_settled(header: &Row, body: &[&Row]) -> Vec<(usize, Heading)> {
    let mut headings: Vec<(usize, Heading)> = headings_in(header).collect();
    let indexes = |headings: &[(usize, Heading)], wanted: [Heading; 2]| -> Vec<usize> {
        (0..headings.len()).filter(|&index| wanted.contains(&headings[index].1)).collect()
    };
    // 名字 is a name in Chinese, but the surname beside a Japanese 名前.
    if let [first, _] = indexes(&headings, [Heading::Name, Heading::FullName])[..]
        && header.cell(headings[first].0) == "名字"
    {
        headings[first].1 = Heading::FamilyName;
    }
    let halves = indexes(&headings, [Heading::GivenName, Heading::FamilyName]);
    let [whole] = indexes(&headings, [Heading::Name, Heading::FullName])[..] else { return headings };
    if halves.iter().all(|&half| contains(body, headings[whole].0, headings[half].0)) {
        headings.retain(|(_, heading)| !matches!(heading, Heading::GivenName | Heading::FamilyName));
    } else if let ([half], Heading::Name) = (&halves[..], headings[whole].1) {
        headings[whole].1 =
            if headings[*half].1 == Heading::GivenName { Heading::FamilyName } else { Heading::GivenName };
    }
    headings
}

/// Whether the `whole` column contains the `part` column's text in most rows, and is never blank beside it.
fn contains(body: &[&Row], whole: usize, part: usize) -> bool {
    let pairs = body.iter().map(|row| (row.cell(whole), row.cell(part))).filter(|(_, part)| !part.is_empty());
    let is_within = |(whole, part): &(&str, &str)| whole.len() > part.len() && whole.contains(part);
    pairs.clone().all(|(whole, _)| !whole.is_empty()) && pairs.clone().filter(is_within).count() * 2 >= pairs.count()
}
