//! The record of a game of either kind. Another kind of game is another arm here.

use gyoji_rules::mtt::Mtt;
use gyoji_rules::poker::{Command, Context, PlaceChange, Poker, Story};
use gyoji_rules::sng::Sng;
use gyoji_rules::{Entry, Instant, Names, Page, PlayerId, Record, Refusal, Slice};
use gyoji_store::{GameId, GameRow, Player, Store, StoreError, StoredGame};

pub(crate) enum Played {
    Mtt(Box<Record<Mtt>>),
    Sng(Box<Record<Sng>>),
}

/// Runs the same code on either record.
macro_rules! with_record {
    ($played:expr, $record:ident => $body:expr) => {
        match $played {
            Played::Mtt($record) => $body,
            Played::Sng($record) => $body,
        }
    };
}
pub(crate) use with_record;

/// What the club needs of a kind of game, beyond storing it.
pub(crate) trait Playable: StoredGame {
    fn decide(&self, command: &Command, context: Context) -> Result<Vec<Self::Event>, Refusal>;
    fn newly_seated(event: &Self::Event) -> Vec<PlayerId>;
    fn tell(&self, events: &[Self::Event], names: &dyn Names, now: Instant) -> Story;
}

impl Playable for Mtt {
    fn decide(&self, command: &Command, context: Context) -> Result<Vec<Self::Event>, Refusal> {
        Self::decide(self, command, context)
    }

    fn newly_seated(event: &Self::Event) -> Vec<PlayerId> {
        event.newly_seated()
    }

    fn tell(&self, events: &[Self::Event], names: &dyn Names, _: Instant) -> Story {
        Story::of(events, names)
    }
}

impl Playable for Sng {
    fn decide(&self, command: &Command, context: Context) -> Result<Vec<Self::Event>, Refusal> {
        Self::decide(self, command, context)
    }

    fn newly_seated(event: &Self::Event) -> Vec<PlayerId> {
        event.newly_seated()
    }

    fn tell(&self, events: &[Self::Event], names: &dyn Names, now: Instant) -> Story {
        self.story(events, names, now)
    }
}

pub(crate) enum Step<'a> {
    Do(&'a Command, Context<'a>),
    Undo,
    Redo,
}

/// Where an entry is written, and with what.
pub(crate) struct Filing<'a> {
    pub(crate) store: &'a mut Store,
    pub(crate) game: GameId,
    pub(crate) at: Instant,
    pub(crate) newcomers: &'a [Player],
}

impl Played {
    pub(crate) fn read(store: &Store, row: &GameRow) -> Result<Self, StoreError> {
        Ok(match row.kind.as_str() {
            Sng::KIND => Self::Sng(store.record(row.id)?.into()),
            _ => Self::Mtt(store.record(row.id)?.into()),
        })
    }

    pub(crate) fn poker(&self) -> Poker<'_> {
        match self {
            Self::Mtt(record) => Poker::Mtt(record.state()),
            Self::Sng(record) => Poker::Sng(record.state()),
        }
    }

    pub(crate) fn revision(&self) -> u32 {
        with_record!(self, record => record.revision())
    }

    pub(crate) fn last_at(&self) -> Option<Instant> {
        with_record!(self, record => record.last_at())
    }

    /// What a command did, or what an undo or a redo was of.
    pub(crate) fn story(&self, revision: u32, names: &dyn Names, now: Instant) -> Story {
        with_record!(self, record => record.state().tell(record.events(record.subject(revision)), names, now))
    }

    pub(crate) fn preview(
        &self,
        command: &Command,
        context: Context,
        names: &dyn Names,
        slice: Slice,
    ) -> Result<Page<PlaceChange>, Refusal> {
        let now = context.now;
        with_record!(self, record => {
            let events = record.state().decide(command, context)?;
            Ok(record.state().place_changes(&events, names, now, slice))
        })
    }

    /// Decides, lets `admit` see who would be seated, stores, and only then applies.
    pub(crate) fn take(
        &mut self,
        step: Step,
        admit: impl FnOnce(&[PlayerId]) -> crate::Result<()>,
        filing: Filing,
    ) -> crate::Result<()> {
        with_record!(self, record => take(record, step, admit, filing))
    }
}

fn take<G: Playable>(
    record: &mut Record<G>,
    step: Step,
    admit: impl FnOnce(&[PlayerId]) -> crate::Result<()>,
    Filing { store, game, at, newcomers }: Filing,
) -> crate::Result<()> {
    let entry: Entry<G::Event> = match step {
        Step::Do(command, context) => {
            let events = record.state().decide(command, context)?;
            admit(&events.iter().flat_map(G::newly_seated).collect::<Vec<_>>())?;
            record.entry_for(events)
        }
        Step::Undo => record.undo()?,
        Step::Redo => record.redo()?,
    };
    store.append(game, record.revision() + 1, at, &entry, newcomers)?;
    record.commit(at, entry);
    Ok(())
}
