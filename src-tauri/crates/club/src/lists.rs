//! A game's long lists, which windows fetch by the page.

use gyoji_rules::mtt::Account;
use gyoji_rules::mtt::TableView;
use gyoji_rules::poker::{Poker, Seat, Standing};
use gyoji_rules::{Entry, Instant, LedgerLine, Money, Names, Page, Person, Record, ScheduledPeriod, Slice, Story};
use gyoji_sheets::RecordKind;
use gyoji_store::GameId;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::games::Look;
use crate::played::{Playable, Played, with_record};
use crate::{Club, Result};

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

impl Club {
    pub fn tables(&mut self, id: GameId, slice: Slice) -> Result<Page<TableView>> {
        let look = self.look(id)?;
        Ok(look.poker()?.mtt()?.tables(look.roster, slice))
    }

    /// `None` if the table is not in play.
    pub fn table(&mut self, id: GameId, number: u32) -> Result<Option<TableView>> {
        let look = self.look(id)?;
        let mtt = look.poker()?.mtt()?;
        let offset = (0..).zip(mtt.tables_in_use()).find_map(|(index, table)| (table == number).then_some(index));
        Ok(offset.and_then(|offset| mtt.tables(look.roster, Slice { offset, limit: 1 }).rows.pop()))
    }

    pub fn entrants(&mut self, id: GameId, order: EntrantOrder, slice: Slice) -> Result<Page<Entrant>> {
        let look = self.look(id)?;
        let standings = match order {
            EntrantOrder::LatestFirst => look.poker()?.standings().into_iter().rev().collect(),
            EntrantOrder::Place => look.by_place()?,
            EntrantOrder::OutFirst => {
                let mut standings = look.by_place()?;
                standings.sort_by_key(|standing| standing.finish.is_none());
                standings
            }
        };
        let mut page = slice.of(standings, |standing| Entrant {
            person: look.roster.person(standing.player),
            standing,
            account: None,
        });
        let mut accounts = look.accounts_of(page.rows.iter().map(|row| row.person.id));
        page.rows.iter_mut().for_each(|row| row.account = accounts.remove(&row.person.id));
        Ok(page)
    }

    /// Who is in, by name, for people to find themselves. A projector may ask for this.
    pub fn seat_list(&mut self, id: GameId, slice: Slice) -> Result<Page<SeatedPerson>> {
        let look = self.look(id)?;
        Ok(slice.of(look.still_in_by_name()?, |standing| SeatedPerson {
            person: look.roster.person(standing.player),
            seat: standing.moving_to.or(standing.seat),
            waiting: standing.floor.waiting,
        }))
    }

    /// The levels and breaks, in the chips that are on the table.
    pub fn schedule(&mut self, id: GameId) -> Result<Vec<ScheduledPeriod>> {
        Ok(match self.look(id)?.poker()? {
            Poker::Mtt(mtt) => mtt.settings().structure.schedule().collect(),
            Poker::Sng(sng) => sng.settings().scaled_structure().schedule().collect(),
        })
    }

    /// Latest first.
    pub fn record(&mut self, id: GameId, slice: Slice) -> Result<Page<RecordLine>> {
        let look = self.look(id)?;
        Ok(with_record!(&look.game.record, record => look.lines_of(record, slice)))
    }

    /// Latest first.
    pub fn ledger(&mut self, id: GameId, slice: Slice) -> Result<LedgerPage> {
        let look = self.look(id)?;
        let lines = look.poker()?.ledger();
        let amounts = || lines.iter().map(|line| line.amount);
        let named =
            |&line: &LedgerLine| NamedLine { person: line.player.map(|player| look.roster.person(player)), line };
        Ok(LedgerPage {
            money_in: amounts().filter(|&amount| amount > Money::ZERO).sum(),
            money_out: -amounts().filter(|&amount| amount < Money::ZERO).sum::<Money>(),
            lines: slice.of(lines.iter().rev(), named),
        })
    }
}

impl Look<'_> {
    /// What is done outside undo, such as the time bank's key presses, would bury the rest and is left out.
    fn lines_of<G: Playable>(&self, record: &Record<G>, slice: Slice) -> Page<RecordLine> {
        let told = (1..record.revision() + 1).zip(record.entries()).rev().filter_map(|(own, (at, entry))| {
            let (kind, lasting) = match entry {
                Entry::Did { .. } if record.stands(own) => (RecordKind::Standing, &[][..]),
                Entry::Did { .. } => (RecordKind::TakenBack, &[][..]),
                Entry::Undid { lasting, .. } => (RecordKind::Undo, &lasting[..]),
                Entry::Redid { .. } => (RecordKind::Redo, &[][..]),
                Entry::Noted { .. } => return None,
            };
            Some((own, *at, kind, lasting))
        });
        slice.of(told.collect::<Vec<_>>(), |(revision, at, kind, lasting)| {
            let lasting = record.state().tell(lasting, self, self.now);
            RecordLine { revision, at, kind, story: self.story(revision), lasting }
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
