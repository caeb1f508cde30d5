//! Where a list of players may end, above a footer or another table.

use super::cell_kind::CellKind;
use super::column_profile::Profile;
use super::header::known_headings;
use crate::cells::Row;

/// The index of the first row that may not belong to the list. It is never 0.
pub(super) fn first_row_beyond(body: &[&Row], is_odd: &[bool], name_column: usize) -> Option<usize> {
    let has_name = |index: &usize| !body[*index].cell(name_column).is_empty();
    let is_player = |index: &usize| has_name(index) && !is_odd[*index];
    let first_player = (0..body.len()).find(is_player)?;

    let another_header = (first_player..body.len()).find(|&index| is_odd[index] && known_headings(body[index]) > 1);
    let footer = (0..body.len()).rev().take_while(|index| !is_player(index)).filter(has_name).last();
    // Blank lines start a new block. A single one after the first player does not, since one row is too little to
    // compare a block with.
    let begins_a_block = |&index: &usize| body[index].gap > u32::from(index == first_player + 1);
    let starts: Vec<usize> = (first_player + 1..body.len()).filter(begins_a_block).collect();
    let list = Profile::of_each(&body[first_player..starts.first().copied().unwrap_or(first_player)]);
    let ends = starts.iter().skip(1).copied().chain([body.len()]);
    let another_table = starts.iter().copied().zip(ends).find(|&(start, end)| {
        let block: Vec<&Row> = (start..end).filter(is_player).map(|index| body[index]).collect();
        !block.is_empty() && is_unlike(&list, &block, name_column, body[start].gap > 1 || is_odd[start])
    });
    [another_header, footer, another_table.map(|(start, _)| start)].into_iter().flatten().min()
}

/// Whether a block looks like another table. That takes two signs, since any one of them also occurs within a list.
fn is_unlike(list: &[Profile], block: &[&Row], name_column: usize, is_set_apart: bool) -> bool {
    let Some(names) = list.iter().find(|it| it.column == name_column) else { return false };
    let others = || list.iter().filter(|it| it.column != name_column);
    let names_below = Profile::of(block, name_column);

    let has_other_names = names.is_uniform && names_below.kind != names.kind;
    let has_figures_for_names = has_other_names && names_below.has_kind(CellKind::Figure);
    // Words where the list has figures, or the other way round.
    let changes_kind = others().filter(|it| it.is_uniform).any(|it| {
        let cell = block[0].cell(it.column);
        !cell.is_empty() && (CellKind::of(cell) == CellKind::Figure) != it.has_kind(CellKind::Figure)
    });
    let lacks_a_column = others().any(|it| it.is_full && block.iter().all(|row| row.cell(it.column).is_empty()));
    let signs = [has_other_names, has_figures_for_names, changes_kind, lacks_a_column, is_set_apart];
    // In a block of one row, a missing column proves nothing: that player may have left a cell blank.
    (has_other_names || changes_kind || block.len() > 1) && signs.into_iter().filter(|&sign| sign).count() >= 2
}
