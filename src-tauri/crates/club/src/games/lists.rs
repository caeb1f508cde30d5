//! A game's long lists, which windows fetch by the page.

use gyoji_rules::mtt::{Account, TableView};
use gyoji_rules::poker::{PokerGame, Seat, Standing};
use gyoji_rules::{
    Entry, Instant, LedgerLine, Money, Names, OneOfTheGames, Page, Person, Record, ScheduledPeriod, Slice, Story,
    each_game,
};
use gyoji_sheets::RecordKind;
use gyoji_store::GameId;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::Games;
use super::snapshot::GameSnapshot;
use crate::Result;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum EntrantOrder {
    LatestFirst,
    /// Those still in by name, then the best placed.
    Place,
    /// The best placed, then those still in.
    OutFirst,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Entrant {
    pub person: Person,
    pub standing: Standing,
    /// In a multi-table tournament.
    pub account: Option<Account>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SeatedPerson {
    pub person: Person,
    /// Where they should go: the new seat while a move is pending, and `None` before the draw.
    pub seat: Option<Seat>,
    /// Among the alternates, from 1.
    pub waiting: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct RecordLine {
    pub revision: u32,
    pub at: Instant,
    pub kind: RecordKind,
    /// For an undo or a redo, that of the command it took back or restored.
    pub story: Story,
    /// What an undo left behind.
    pub lasting: Story,
    /// The name of the paired device that gave it. `None` is the main computer.
    pub device: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct LedgerPage {
    pub money_in: Money,
    pub money_out: Money,
    pub lines: Page<NamedLine>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct NamedLine {
    /// `None` is the house.
    pub person: Option<Person>,
    pub line: LedgerLine,
}

impl Games<'_> {
    pub fn tables(&self, id: GameId, slice: Slice) -> Result<Page<TableView>> {
        let snapshot = self.snapshot(id)?;
        Ok(snapshot.state.mtt()?.tables(snapshot.roster, slice))
    }

    /// `None` if the table is not in play.
    pub fn table(&self, id: GameId, number: u32) -> Result<Option<TableView>> {
        let snapshot = self.snapshot(id)?;
        let mtt = snapshot.state.mtt()?;
        let offset = (0..).zip(mtt.tables_in_use()).find_map(|(index, table)| (table == number).then_some(index));
        Ok(offset.and_then(|offset| mtt.tables(snapshot.roster, Slice { offset, limit: 1 }).rows.pop()))
    }

    pub fn entrants(&self, id: GameId, order: EntrantOrder, slice: Slice) -> Result<Page<Entrant>> {
        let snapshot = self.snapshot(id)?;
        let standings = match order {
            EntrantOrder::LatestFirst => snapshot.poker()?.standings().into_iter().rev().collect(),
            EntrantOrder::Place => snapshot.by_place()?,
            EntrantOrder::OutFirst => {
                let mut standings = snapshot.by_place()?;
                standings.sort_by_key(|standing| standing.finish.is_none());
                standings
            }
        };
        let mut page = slice.of(standings, |standing| Entrant {
            person: snapshot.roster.person(standing.player),
            standing,
            account: None,
        });
        let mut accounts = snapshot.accounts_of(page.rows.iter().map(|row| row.person.id));
        page.rows.iter_mut().for_each(|row| row.account = accounts.remove(&row.person.id));
        Ok(page)
    }

    /// Who is in, by name, for people to find themselves. A projector may ask for this.
    pub fn seat_list(&self, id: GameId, slice: Slice) -> Result<Page<SeatedPerson>> {
        let snapshot = self.snapshot(id)?;
        Ok(slice.of(snapshot.still_in_by_name()?, |standing| SeatedPerson {
            person: snapshot.roster.person(standing.player),
            seat: standing.moving_to.or(standing.seat),
            waiting: standing.floor.waiting,
        }))
    }

    /// The levels and breaks, in the chips that are on the table. While a reel turns they could give its result away.
    pub fn schedule(&self, id: GameId) -> Result<Vec<ScheduledPeriod>> {
        let snapshot = self.snapshot(id)?;
        let (poker, listing) = (snapshot.poker()?, snapshot.poker()?.listing(snapshot.now));
        let is_reel_turning = poker.started_at().is_some() && listing.sit_and_go.is_some_and(|it| it.drawn.is_none());
        Ok(poker.structure().schedule().filter(|_| !is_reel_turning).collect())
    }

    /// Latest first.
    pub fn record(&self, id: GameId, slice: Slice) -> Result<Page<RecordLine>> {
        let snapshot = self.snapshot(id)?;
        Ok(each_game!(&snapshot.open.record, record => snapshot.lines_of(record, slice)))
    }

    /// Latest first.
    pub fn ledger(&self, id: GameId, slice: Slice) -> Result<LedgerPage> {
        let snapshot = self.snapshot(id)?;
        let lines = snapshot.poker()?.ledger();
        let amounts = || lines.iter().map(|line| line.amount);
        let named =
            |&line: &LedgerLine| NamedLine { person: line.player.map(|player| snapshot.roster.person(player)), line };
        Ok(LedgerPage {
            money_in: amounts().filter(|&amount| amount > Money::ZERO).sum(),
            money_out: -amounts().filter(|&amount| amount < Money::ZERO).sum::<Money>(),
            lines: slice.of(lines.iter().rev(), named),
        })
    }
}

impl GameSnapshot<'_> {
    /// What is done outside undo, such as the time bank's key presses, would bury the rest and is left out.
    fn lines_of<G: OneOfTheGames>(&self, record: &Record<G>, slice: Slice) -> Page<RecordLine> {
        let told = (1..record.revision() + 1).zip(record.entries()).rev().filter_map(|(own, (at, entry))| {
            let (kind, lasting) = match entry {
                Entry::Did { .. } if record.stands(own) => (RecordKind::Standing, &[][..]),
                Entry::Did { .. } => (RecordKind::TakenBack, &[][..]),
                Entry::Undid { lasting, .. } => (RecordKind::Undo, &lasting[..]),
                Entry::Redid { .. } => (RecordKind::Redo, &[][..]),
                Entry::Noted { events } if G::is_outside_undo(events) => return None,
                // The steps of an imported night.
                Entry::Noted { .. } => (RecordKind::Standing, &[][..]),
            };
            Some((own, *at, kind, lasting))
        });
        slice.of(told.collect::<Vec<_>>(), |(revision, at, kind, lasting)| {
            let lasting = Story::of(record.state(), lasting, self, self.now);
            let device = self.author_of(revision).map(|author| author.name);
            RecordLine { revision, at, kind, story: self.story(revision), lasting, device }
        })
    }

    pub(crate) fn by_place(&self) -> Result<Vec<Standing>> {
        let mut standings = self.poker()?.standings();
        standings.sort_by_cached_key(|it| (it.finish.map(|finish| finish.place), self.roster.sort_key(it.player)));
        Ok(standings)
    }

    pub(crate) fn still_in_by_name(&self) -> Result<Vec<Standing>> {
        let mut standings = self.poker()?.standings();
        standings.retain(|standing| standing.finish.is_none());
        standings.sort_by_cached_key(|standing| self.roster.sort_key(standing.player));
        Ok(standings)
    }
}
