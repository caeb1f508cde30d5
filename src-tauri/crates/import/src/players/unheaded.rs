//! A list of players with no recognised header: what its columns hold, and whether its first row is a player.

use std::cmp::Reverse;

use super::cell_kind::CellKind;
use super::column_profile::{Profile, has_columns};
use super::numbering::{Numbering, without_marker};
use super::odd_rows::is_caption;
use super::person::leads_with_family_name;
use crate::cells::Row;
use crate::error::RosterError;
use crate::field::ListField;
use crate::headings::{Heading, label_of};

type Fields = Vec<(usize, ListField)>;

/// The order of columns in the lists that quiz scorers already keep.
const USUAL_ORDER: [ListField; 3] = [ListField::Name, ListField::Note, ListField::Affiliation];

/// The usual order, if the cells fit it. Otherwise it is a guess from the cells, with a doubt.
pub(super) fn columns(body: &[&Row]) -> (Fields, Option<RosterError>) {
    // A sheet's list need not begin in its first column.
    let margin = body.iter().filter_map(|row| row.filled().next()).map(|(column, _)| column).min().unwrap_or(0);
    let usual = (margin..).zip(USUAL_ORDER).collect();
    let Some(first_split) = body.iter().find(|row| row.filled().any(|(column, _)| column > margin)) else {
        return (usual, None);
    };
    let (line, width) = (first_split.line, margin + USUAL_ORDER.len());
    let too_wide: Vec<&&Row> = body.iter().filter(|row| row.filled().any(|(column, _)| column >= width)).collect();
    if body.iter().all(|row| !row.cell(margin).contains(char::is_alphabetic)) {
        (suggested(body), Some(RosterError::RosterNamesAreNumbers { line }))
    } else if too_wide.len() * 2 > body.len() || !fits_the_usual_order(body, margin) {
        (suggested(body), Some(RosterError::RosterUnsureColumns { line }))
    } else {
        (usual, too_wide.first().map(|row| RosterError::RosterExtraCells { line: row.line, columns: width as u32 }))
    }
}

fn fits_the_usual_order(body: &[&Row], margin: usize) -> bool {
    let [names, notes, affiliations] = [0, 1, 2].map(|offset| Profile::of(body, margin + offset));
    let is_any = |profile: &Profile, kinds: &[CellKind]| kinds.iter().any(|&kind| profile.has_kind(kind));

    let names_fit = names.is_full && !is_any(&names, &[CellKind::Figure, CellKind::Address, CellKind::Organisation]);
    let names_come_last = affiliations.could_be_names() && affiliations.likeness_to_names() > names.likeness_to_names();
    let affiliations_fit =
        !names_come_last && !is_any(&affiliations, &[CellKind::Figure, CellKind::Address, CellKind::Kana]);
    // Japanese has no capitals to mark a name, so one word after a full name may well be a note.
    let has_capitals = body.iter().any(|row| row.cell(notes.column).contains(char::is_uppercase));
    // Written without a space, a whole Japanese name has three characters or more, while a surname mostly has two.
    let are_whole =
        names.has_kind(CellKind::FullName) || (names.mean_chars >= 3.0 && names.mean_chars > notes.mean_chars);
    let notes_fit = match notes.kind {
        Some(CellKind::Organisation | CellKind::Kana) => false,
        Some(CellKind::Word) if are_whole && !has_capitals => true,
        // Such words may be the other half of the name, or the affiliation if the next column is not.
        Some(CellKind::Word | CellKind::FullName) => {
            !notes.could_be_names()
                && is_any(&affiliations, &[CellKind::Organisation, CellKind::Word, CellKind::FullName])
        }
        _ => true,
    };
    names_fit && notes_fit && affiliations_fit
}

/// Guesses each column's field from its cells, for the director to confirm or correct.
fn suggested(body: &[&Row]) -> Fields {
    let profiles = Profile::of_each(body);
    let Some(names) = likeliest_names(&profiles) else { return Fields::new() };
    let mut fields = match profiles.iter().filter(|it| it.has_kind(CellKind::Word) && it.is_full).collect::<Vec<_>>()[..]
    {
        [first, second, ..] if names.has_kind(CellKind::Word) && first.column + 1 == second.column => {
            let leads = |row: &&Row| {
                row.follows_a_space(second.column) || row.cell(first.column).starts_with(leads_with_family_name)
            };
            let [given, family] = if body.iter().any(leads) { [second, first] } else { [first, second] };
            vec![(given.column, ListField::GivenName), (family.column, ListField::FamilyName)]
        }
        _ => vec![(names.column, ListField::Name)],
    };
    for (kind, field) in [
        (CellKind::Kana, ListField::Reading),
        (CellKind::Organisation, ListField::Affiliation),
        (CellKind::FullName, ListField::Affiliation),
        (CellKind::Word, ListField::Affiliation),
        (CellKind::Remark, ListField::Note),
    ] {
        let is_free = |it: &&Profile| fields.iter().all(|&(column, taken)| column != it.column && taken != field);
        let found = profiles.iter().filter(is_free).find(|it| it.has_kind(kind));
        fields.extend(found.map(|it| (it.column, field)));
    }
    fields
}

pub(super) fn likeliest_names(profiles: &[Profile]) -> Option<&Profile> {
    let is_varied_text = |it: &Profile| it.is_full && it.is_varied() && it.kind >= Some(CellKind::Remark);
    profiles.iter().max_by_key(|it| (is_varied_text(it), it.likeness_to_names(), Reverse(it.column)))
}

/// How many rows at the top are lone cells that stand apart from the list below, as a title does.
pub(super) fn titles(rows: &[&Row]) -> usize {
    let lone = rows.iter().take_while(|row| row.is_lone_cell()).count();
    let (top, below) = rows.split_at(lone);
    if let (Some(first), Some(next)) = (top.first(), below.first())
        && (first.width == 1 || next.gap > 0 || has_columns(below))
    {
        return lone;
    }
    // Some people leave a blank line after every name.
    match rows {
        [title, next, rest @ ..] if title.is_lone_cell() && next.gap > 0 && rest.iter().any(|row| row.gap == 0) => 1,
        _ => 0,
    }
}

/// Whether the first row is unlike the others, as a title or a header in an unknown language is.
pub(super) fn begins_with_a_heading(rows: &[&Row], name_column: usize) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let name = first.cell(name_column);
    if name.is_empty() || rest.is_empty() {
        return false;
    }
    let (names, kind) = (Profile::of(rest, name_column), CellKind::of(name));
    let is_unlike_the_names = names.is_uniform
        && match names.kind {
            Some(CellKind::FullName) => kind != CellKind::FullName,
            Some(CellKind::Word) => !kind.is_name(),
            _ => false,
        };
    let heads_figures = Profile::of_each(rest).iter().filter(|it| it.is_full).any(|it| {
        let cell = first.cell(it.column);
        (it.has_kind(CellKind::Figure) || it.has_kind(CellKind::Address))
            && !cell.is_empty()
            && !it.has_kind(CellKind::of(cell))
    });
    let is_unnumbered =
        Numbering::of(rest.iter().map(|row| row.cell(name_column))).is_usual && without_marker(name).is_none();
    let is_label = label_of(name).is_some_and(|label| label_of(rest[0].cell(name_column)) != Some(label));
    is_unlike_the_names
        || heads_figures
        || is_unnumbered
        || is_label
        || is_caption(name)
        || Heading::of(name).is_some_and(Heading::is_of_players)
}
