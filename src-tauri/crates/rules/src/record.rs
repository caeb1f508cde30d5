//! The record of a game: everything that was done, undone and redone, and the state that follows from it.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Instant, Refusal, count};

/// How a game's state follows from its events.
pub trait Replay {
    type Setup: Serialize + DeserializeOwned;
    type Event: Serialize + DeserializeOwned;

    fn begin(setup: &Self::Setup) -> Self;

    /// Applies one command's events. It never draws and never refuses: the events hold what was decided.
    fn apply(&mut self, events: &[Self::Event], at: Instant);

    /// What undoing these events leaves behind, unless they are redone.
    fn outlasts_undo(events: &[Self::Event]) -> Vec<Self::Event>;

    /// Called in place of `apply` for undone events, in case a later step that undo skips depends on them.
    fn apply_undone(&mut self, _events: &[Self::Event], _at: Instant) {}

    /// Whether undo passes over these events, as it does the key presses of a time bank.
    fn is_outside_undo(_events: &[Self::Event]) -> bool {
        false
    }
}

/// One accepted command, and one stored row. Revisions count these from 1.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "entry", rename_all = "snake_case")]
pub enum Entry<E> {
    Did {
        events: Vec<E>,
    },
    /// A step that undo skips. It is permanent, and does not clear the steps that can be redone.
    Noted {
        events: Vec<E>,
    },
    Undid {
        revision: u32,
        lasting: Vec<E>,
    },
    Redid {
        revision: u32,
    },
}

/// A stored undo or redo names a step that could not have been undone or redone at that point.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BrokenRecord {
    pub revision: u32,
}

pub struct Record<G: Replay> {
    setup: G::Setup,
    entries: Vec<(Instant, Entry<G::Event>)>,
    /// Revisions whose events stand. They apply in this order.
    standing: BTreeSet<u32>,
    /// The revisions of the undos that a redo can still take back, latest last.
    undos: Vec<u32>,
    state: G,
}

impl<G: Replay> Record<G> {
    pub fn new(setup: G::Setup) -> Self {
        let state = G::begin(&setup);
        Self { setup, entries: Vec::new(), standing: BTreeSet::new(), undos: Vec::new(), state }
    }

    /// Replays once, however many undos the entries hold.
    pub fn open(setup: G::Setup, entries: Vec<(Instant, Entry<G::Event>)>) -> Result<Self, BrokenRecord> {
        let mut record = Self::new(setup);
        for (at, entry) in entries {
            let fits = match entry {
                Entry::Did { .. } | Entry::Noted { .. } => true,
                Entry::Undid { revision, .. } => record.undoable() == Some(revision),
                Entry::Redid { revision } => record.redoable() == Some(revision),
            };
            if !fits {
                return Err(BrokenRecord { revision: record.revision() + 1 });
            }
            record.file(at, entry);
        }
        record.replay();
        Ok(record)
    }

    pub fn state(&self) -> &G {
        &self.state
    }

    pub fn revision(&self) -> u32 {
        count(self.entries.len())
    }

    pub fn last_at(&self) -> Option<Instant> {
        self.entries.last().map(|(at, _)| *at)
    }

    pub fn entries(&self) -> &[(Instant, Entry<G::Event>)] {
        &self.entries
    }

    pub fn events(&self, revision: u32) -> &[G::Event] {
        step(&self.entries, revision).map_or(&[], |(_, events)| events)
    }

    /// The command that an entry is about: itself, or the one that it undid or redid.
    pub fn subject(&self, own: u32) -> u32 {
        match (own as usize).checked_sub(1).and_then(|index| self.entries.get(index)) {
            Some(&(_, Entry::Undid { revision, .. } | Entry::Redid { revision })) => revision,
            _ => own,
        }
    }

    pub fn stands(&self, revision: u32) -> bool {
        self.standing.contains(&revision)
    }

    /// The revision that an undo would take back.
    pub fn undoable(&self) -> Option<u32> {
        self.standing
            .iter()
            .rev()
            .copied()
            .find(|&revision| matches!(self.entries.get(revision as usize - 1), Some((_, Entry::Did { .. }))))
    }

    pub fn redoable(&self) -> Option<u32> {
        self.undos.last().map(|&undo| self.subject(undo))
    }

    /// The entry for events that were just decided.
    pub fn entry_for(&self, events: Vec<G::Event>) -> Entry<G::Event> {
        if G::is_outside_undo(&events) { Entry::Noted { events } } else { Entry::Did { events } }
    }

    pub fn undo(&self) -> Result<Entry<G::Event>, Refusal> {
        let revision = self.undoable().ok_or(Refusal::NothingToUndo)?;
        Ok(Entry::Undid { revision, lasting: G::outlasts_undo(self.events(revision)) })
    }

    pub fn redo(&self) -> Result<Entry<G::Event>, Refusal> {
        self.redoable().map(|revision| Entry::Redid { revision }).ok_or(Refusal::NothingToRedo)
    }

    /// Takes in an entry that was decided on the present state, once it is safely stored.
    pub fn commit(&mut self, at: Instant, entry: Entry<G::Event>) {
        self.file(at, entry);
        match self.entries.last() {
            Some((_, Entry::Did { events } | Entry::Noted { events })) => self.state.apply(events, at),
            _ => self.replay(),
        }
    }

    fn file(&mut self, at: Instant, entry: Entry<G::Event>) {
        let own = self.revision() + 1;
        match &entry {
            Entry::Did { .. } => {
                self.standing.insert(own);
                self.undos.clear();
            }
            Entry::Noted { .. } => {
                self.standing.insert(own);
            }
            Entry::Undid { revision, lasting } => {
                self.standing.remove(revision);
                self.undos.push(own);
                if !lasting.is_empty() {
                    self.standing.insert(own);
                }
            }
            &Entry::Redid { revision } => {
                // The events that the undo added are removed too.
                if let Some(undo) = self.undos.pop() {
                    self.standing.remove(&undo);
                }
                self.standing.insert(revision);
            }
        }
        self.entries.push((at, entry));
    }

    fn replay(&mut self) {
        self.state = G::begin(&self.setup);
        for revision in 1..=self.revision() {
            match step(&self.entries, revision) {
                Some((at, events)) if self.stands(revision) => self.state.apply(events, at),
                Some((at, events)) => self.state.apply_undone(events, at),
                None => {}
            }
        }
    }
}

fn step<E>(entries: &[(Instant, Entry<E>)], revision: u32) -> Option<(Instant, &[E])> {
    match entries.get((revision as usize).checked_sub(1)?)? {
        (at, Entry::Did { events } | Entry::Noted { events } | Entry::Undid { lasting: events, .. }) => {
            Some((*at, events))
        }
        (_, Entry::Redid { .. }) => None,
    }
}
