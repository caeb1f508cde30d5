//! What becomes of each row of a list, and what that does to the club.

use std::collections::{BTreeMap, HashMap, HashSet};

use gyoji_import::RosterError;
use gyoji_rules::PlayerId;
use gyoji_store::{Detail, Player, PlayerDetails, Presence};
use serde::Serialize;
use specta::Type;

use super::details::fill_blanks;
use super::listed::{Distinguishers, Line, LineContents};
use super::namesakes::{KnownNamesake, WholeList, verdicts};
use super::pending::PendingImport;
use super::plan::{ImportPlan, RowChoice, RowDoubt, RowFate};
use super::repeats::Row;
use crate::players::Players;
use crate::roster::{DemoScope, Roster};
use crate::{Problem, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct ImportSummary {
    pub added: usize,
    /// Rows for someone who is in the club already, or on another line.
    pub matched: usize,
    /// Rows that name no person, and those that the director left out.
    pub skipped: usize,
}

pub(super) struct Matching<'d> {
    pub(super) scope: DemoScope,
    /// In the list's order.
    pub(super) rows: Vec<MatchedRow<'d>>,
    /// Members as they would be, each with the details that were blank.
    pub(super) filled: BTreeMap<PlayerId, (Player, Vec<Detail>)>,
}

pub(super) struct MatchedRow<'d> {
    pub(super) line: &'d Line,
    pub(super) fate: RowFate,
    /// The member's blank details that it fills in.
    pub(super) fills: Vec<Detail>,
    enters: bool,
    is_interchangeable: bool,
}

impl Players<'_> {
    pub(super) fn matching<'d>(&self, pending: &'d PendingImport, plan: &ImportPlan) -> Result<Matching<'d>> {
        let snapshot = plan.game.map(|game| self.games.snapshot(game)).transpose()?;
        let scope = snapshot.as_ref().and_then(|snapshot| snapshot.scope());
        let has_entered = |player| snapshot.as_ref().is_some_and(|snapshot| snapshot.entered_as(player).is_some());
        let mut matching = Matching::new(pending.lines()?, plan, self.roster, scope, has_entered)?;
        if snapshot.is_some() {
            let mut met = HashSet::new();
            for row in &mut matching.rows {
                let is_waiting = |player| !has_entered(player) && met.insert(player);
                row.enters = row.fate == RowFate::New || row.fate.member().is_some_and(is_waiting);
            }
        }
        if !plan.keeps_blanks {
            matching.fill_blanks(self.roster);
        }
        Ok(matching)
    }
}

impl<'d> Matching<'d> {
    fn new(
        lines: &'d [Line],
        plan: &ImportPlan,
        roster: &Roster,
        scope: DemoScope,
        has_entered: impl Fn(PlayerId) -> bool,
    ) -> Result<Self> {
        let checked = |&(line, choice)| Ok((line, checked_choice(roster, scope, choice)?));
        let choices: HashMap<u32, RowChoice> = plan.choices.iter().map(checked).collect::<Result<_>>()?;
        let people = || lines.iter().filter_map(Line::person);
        let list = WholeList {
            has_readings: people().any(|person| !person.distinguishers.reading.is_empty()),
            has_affiliations: people().any(|person| !person.distinguishers.affiliation.is_empty()),
            alike_rows: plan.alike_rows,
        };

        let mut rows: Vec<MatchedRow> = lines.iter().map(MatchedRow::unmatched).collect();
        let mut by_name: HashMap<&str, (Vec<usize>, Vec<Row>)> = HashMap::with_capacity(lines.len());
        for (index, line) in lines.iter().enumerate() {
            let Some(person) = line.person() else { continue };
            let (indexes, namesakes) = by_name.entry(&person.identity).or_default();
            indexes.push(index);
            namesakes.push(Row { line: line.number, person, choice: choices.get(&line.number).copied() });
        }
        for (indexes, namesakes) in by_name.into_values() {
            let name = &namesakes[0].person.details.name;
            let members = roster.named(scope, name).into_iter().filter_map(|id| member(roster, id, has_entered(id)));
            for (index, verdict) in indexes.into_iter().zip(verdicts(&namesakes, &members.collect::<Vec<_>>(), list)) {
                (rows[index].fate, rows[index].is_interchangeable) = (verdict.fate, verdict.is_interchangeable);
            }
        }
        Ok(Self { scope, rows, filled: BTreeMap::new() })
    }

    fn fill_blanks(&mut self, roster: &Roster) {
        for index in 0..self.rows.len() {
            let own = &self.rows[self.index_of_person(index)];
            let member = own.fate.member().filter(|_| !own.is_interchangeable).and_then(|id| roster.get(id));
            let (Some(member), Some(person)) = (member, self.rows[index].line.person()) else { continue };
            let id = member.player.id;
            let (mut player, mut filled) =
                self.filled.remove(&id).unwrap_or_else(|| (member.player.clone(), Vec::new()));
            self.rows[index].fills = fill_blanks(&mut player.details, &person.details);
            filled.extend(&self.rows[index].fills);
            if !filled.is_empty() {
                self.filled.insert(id, (player, filled));
            }
        }
    }

    /// The index of the row itself, or of the row that it repeats.
    fn index_of_person(&self, index: usize) -> usize {
        let RowFate::Repeated { line } = self.rows[index].fate else { return index };
        self.index_of_line(line).unwrap_or(index)
    }

    pub(super) fn index_of_line(&self, line: u32) -> Option<usize> {
        self.rows.binary_search_by_key(&line, |row| row.line.number).ok()
    }

    /// Unsure rows are in none of its counts.
    pub(super) fn summary(&self) -> ImportSummary {
        let mut summary = ImportSummary { added: 0, matched: 0, skipped: 0 };
        for row in &self.rows {
            match row.fate {
                RowFate::New => summary.added += 1,
                RowFate::Matched { .. } | RowFate::Repeated { .. } => summary.matched += 1,
                RowFate::Skipped | RowFate::Nobody { .. } => summary.skipped += 1,
                RowFate::Unsure { .. } => {}
            }
        }
        summary
    }

    /// In the list's order. A row that repeats one of them fills in their blanks.
    pub(super) fn newcomers(&self) -> Vec<PlayerDetails> {
        let mut newcomers: BTreeMap<usize, PlayerDetails> = BTreeMap::new();
        for (index, row) in self.rows.iter().enumerate() {
            let own = self.index_of_person(index);
            let (RowFate::New, Some(person), Some(listed)) =
                (self.rows[own].fate, self.rows[own].line.person(), row.line.person())
            else {
                continue;
            };
            fill_blanks(newcomers.entry(own).or_insert_with(|| person.details.clone()), &listed.details);
        }
        newcomers.into_values().collect()
    }

    /// Those who have entered already are passed over.
    pub(super) fn entering(&self) -> u32 {
        self.rows.iter().filter(|row| row.enters).count() as u32
    }

    /// In the list's order, given the ids that the newcomers get.
    pub(super) fn entrants(&self, mut new_ids: impl Iterator<Item = PlayerId>) -> impl Iterator<Item = PlayerId> {
        self.rows.iter().filter(|row| row.enters).filter_map(move |row| row.fate.member().or_else(|| new_ids.next()))
    }
}

impl<'d> MatchedRow<'d> {
    fn unmatched(line: &'d Line) -> Self {
        let fate = match line.contents {
            LineContents::Person(_) => RowFate::New,
            LineContents::Nobody { reason, .. } => RowFate::Nobody { reason },
        };
        Self { line, fate, fills: Vec::new(), enters: false, is_interchangeable: false }
    }

    /// What the director is asked, if the row is unsure.
    pub(super) fn question(&self) -> Option<RosterError> {
        let RowFate::Unsure { doubt } = self.fate else { return None };
        let (line, text) = (self.line.number, self.line.person()?.details.name.clone());
        Some(match doubt {
            RowDoubt::SamePerson { line: other_line } => RosterError::RosterMaybeSamePerson { line, other_line, text },
            RowDoubt::WhichMember => RosterError::RosterWhichMember { line, text },
            RowDoubt::NoPlayer => RosterError::RosterMaybeNoPlayer { line, text },
        })
    }
}

/// A chosen member must be in the scope, and is given by the id of the record that was kept.
fn checked_choice(roster: &Roster, scope: DemoScope, choice: RowChoice) -> Result<RowChoice> {
    let RowChoice::Matched { player: id } = choice else { return Ok(choice) };
    roster.check_not_erased(id)?;
    let listed = roster.get(id).filter(|listed| listed.player.demo_game == scope);
    Ok(RowChoice::Matched { player: listed.ok_or(Problem::UnknownPlayer { id })?.player.id })
}

fn member(roster: &Roster, id: PlayerId, has_entered: bool) -> Option<KnownNamesake<'_>> {
    let details = &roster.get(id)?.player.details;
    Some(KnownNamesake {
        id,
        rank: (has_entered, roster.presence(id) == Presence::Active),
        note: &details.note,
        distinguishers: Distinguishers::of(details),
        former_distinguishers: roster
            .merged_into(id)
            .map(|record| Distinguishers::of(&record.player.details))
            .collect(),
    })
}
