//! Who is who among the rows and the members that share one name.
//!
//! The director's choices come first. Then rows are paired with members, one to one: those with the same reading and
//! affiliation, and after them those that differ only by a blank. A row that is left is new, or repeats another.
//! Wherever two answers fit equally well, the row is unsure.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use gyoji_rules::PlayerId;

use super::listed::Distinguishers;
use super::plan::{AlikeRows, RowChoice, RowDoubt, RowFate};
use super::repeats::{Row, settle_the_rest};
use crate::text::identity;

/// Comparing across blanks takes every row against every member. Among more namesakes than this, the row is asked
/// about.
const MOST_COMPARED: usize = 100;

pub(super) struct KnownNamesake<'a> {
    pub(super) id: PlayerId,
    /// Decides between two who are alike: someone in the game comes first, and then someone who is not archived.
    pub(super) rank: (bool, bool),
    pub(super) note: &'a str,
    pub(super) distinguishers: Distinguishers,
    /// Those of the records that were merged into theirs.
    pub(super) former_distinguishers: Vec<Distinguishers>,
}

/// What holds for the whole list.
#[derive(Clone, Copy)]
pub(super) struct WholeList {
    /// If no row has a reading, a blank one does not tell people apart. The same goes for affiliations.
    pub(super) has_readings: bool,
    pub(super) has_affiliations: bool,
    pub(super) alike_rows: Option<AlikeRows>,
}

#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub(super) fate: RowFate,
    /// The member is in the list, but another row may be theirs just as well. So they take no details from this one.
    pub(super) is_interchangeable: bool,
}

/// One for each row, in their order.
pub(super) fn verdicts(rows: &[Row], members: &[KnownNamesake], list: WholeList) -> Vec<Verdict> {
    let chosen = |row: &Row| match row.choice? {
        RowChoice::New => Some(RowFate::New),
        RowChoice::Matched { player } => Some(RowFate::Matched { player }),
        RowChoice::Skipped => Some(RowFate::Skipped),
        RowChoice::Repeated => None,
    };
    let mut namesakes = Namesakes { rows, list, fates: rows.iter().map(chosen).collect(), ties: Vec::new() };
    if !members.is_empty() {
        let unpaired = namesakes.pair_equals(members);
        namesakes.pair_across_blanks(&unpaired, members);
    }
    namesakes.verdicts()
}

struct Namesakes<'a> {
    rows: &'a [Row<'a>],
    list: WholeList,
    /// By row, as far as they are known.
    fates: Vec<Option<RowFate>>,
    /// Sets of rows that were paired with members merely in their order.
    ties: Vec<Vec<usize>>,
}

impl Namesakes<'_> {
    /// Returns the sets of rows with equal distinguishers that no member has.
    fn pair_equals(&mut self, members: &[KnownNamesake]) -> Vec<Vec<usize>> {
        let mut groups: HashMap<_, (Vec<usize>, Vec<&KnownNamesake>)> = HashMap::new();
        // Where the director has since skipped the row that another was said to repeat, that one stands for itself.
        let has_original =
            self.rows.iter().any(|row| !matches!(row.choice, Some(RowChoice::Skipped | RowChoice::Repeated)));
        let is_open = |row: &Row| row.choice.is_none() || (row.choice == Some(RowChoice::Repeated) && !has_original);
        for (index, row) in self.rows.iter().enumerate().filter(|(_, row)| is_open(row)) {
            groups.entry(self.list.compared(&row.person.distinguishers)).or_default().0.push(index);
        }
        for member in self.unpaired(members) {
            for distinguishers in [&member.distinguishers].into_iter().chain(&member.former_distinguishers) {
                if let Some((_, equals)) = groups.get_mut(&self.list.compared(distinguishers))
                    && equals.last().is_none_or(|last| last.id != member.id)
                {
                    equals.push(member);
                }
            }
        }
        let mut unpaired = Vec::new();
        for (rows, equals) in groups.into_values() {
            if equals.is_empty() { unpaired.push(rows) } else { self.pair(rows, equals) }
        }
        unpaired
    }

    fn pair_across_blanks(&mut self, groups: &[Vec<usize>], members: &[KnownNamesake]) {
        let members = self.unpaired(members);
        if members.len() > MOST_COMPARED {
            return groups.iter().for_each(|rows| self.ask_which(rows));
        }
        let best_fits = |rows: &Vec<usize>| {
            let agreement =
                |member: &KnownNamesake| self.rows[rows[0]].person.distinguishers.agreement(&member.distinguishers);
            let best = members.iter().filter_map(|member| agreement(member)).max();
            members.iter().copied().filter(|member| best.is_some() && agreement(member) == best).collect()
        };
        let fits: Vec<Vec<&KnownNamesake>> = groups.iter().map(best_fits).collect();
        let mut claims = HashMap::new();
        fits.iter().flatten().for_each(|member| *claims.entry(member.id).or_insert(0) += 1);
        for (rows, fits) in groups.iter().zip(fits) {
            if fits.iter().any(|member| claims[&member.id] > 1) {
                self.ask_which(rows);
            } else {
                self.pair(rows.clone(), fits);
            }
        }
    }

    /// Pairs off rows and members that all fit one another.
    fn pair(&mut self, mut rows: Vec<usize>, mut members: Vec<&KnownNamesake>) {
        if rows.len() > 1 || members.len() > 1 {
            self.pair_by_note(&mut rows, &mut members);
        }
        members.sort_by_key(|member| Reverse(member.rank));
        let (paired, left_over) = members.split_at(rows.len().min(members.len()));
        if paired.last().zip(left_over.first()).is_some_and(|(last, next)| last.rank == next.rank) {
            return self.ask_which(&rows);
        }
        for (&row, member) in rows.iter().zip(paired) {
            self.fates[row] = Some(RowFate::Matched { player: member.id });
        }
        if rows.len() > 1 {
            self.ties.push(rows);
        }
    }

    /// A note that only one of the members has says whose the row is.
    fn pair_by_note(&mut self, rows: &mut Vec<usize>, members: &mut Vec<&KnownNamesake>) {
        let mut owners = HashMap::new();
        for member in members.iter().filter(|member| !member.note.is_empty()) {
            owners.entry(identity(member.note)).and_modify(|owner| *owner = None).or_insert(Some(member.id));
        }
        let mut paired = HashSet::new();
        rows.retain(|&row| {
            let owner = owners.remove(&identity(&self.rows[row].person.details.note)).flatten();
            self.fates[row] = owner.map(|player| RowFate::Matched { player });
            paired.extend(owner);
            owner.is_none()
        });
        members.retain(|member| !paired.contains(&member.id));
    }

    fn ask_which(&mut self, rows: &[usize]) {
        rows.iter().for_each(|&row| self.fates[row] = Some(RowFate::Unsure { doubt: RowDoubt::WhichMember }));
    }

    fn unpaired<'m, 'a>(&self, members: &'m [KnownNamesake<'a>]) -> Vec<&'m KnownNamesake<'a>> {
        let paired: HashSet<PlayerId> = self.fates.iter().flatten().filter_map(|fate| fate.member()).collect();
        members.iter().filter(|member| !paired.contains(&member.id)).collect()
    }

    fn verdicts(self) -> Vec<Verdict> {
        let fates = settle_the_rest(self.rows, &self.fates, self.list.alike_rows);
        let mut verdicts: Vec<Verdict> =
            fates.iter().map(|&fate| Verdict { fate, is_interchangeable: false }).collect();
        let is_a_person = |row: &&usize| !matches!(fates[**row], RowFate::Repeated { .. });
        for tie in self.ties.iter().filter(|tie| tie.iter().filter(is_a_person).count() > 1) {
            tie.iter().for_each(|&row| verdicts[row].is_interchangeable = true);
        }
        verdicts
    }
}

impl WholeList {
    fn compared(self, distinguishers: &Distinguishers) -> (&str, &str) {
        (
            if self.has_readings { &distinguishers.reading } else { "" },
            if self.has_affiliations { &distinguishers.affiliation } else { "" },
        )
    }
}
