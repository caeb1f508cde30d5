//! The summaries of one game that windows are pushed. Neither grows with the field or the record.

use gyoji_rules::mtt::{DealView, Mtt};
use gyoji_rules::poker::{DeskView, Poker, RoomView};
use gyoji_rules::{Instant, Span, Story};
use gyoji_store::GameId;
use serde::Serialize;
use specta::Type;

use super::Games;
use super::played::{GameState, Played, with_record};
use super::quiz::{QuizPane, QuizView};
use super::snapshot::GameSnapshot;
use crate::Result;

/// For the desk.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum GameView {
    Poker(Box<PokerView>),
    Quiz(Box<QuizView>),
}

/// For a projector.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Pane {
    Poker(Box<PokerPane>),
    Quiz(Box<QuizPane>),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct PokerView {
    pub id: GameId,
    pub name: String,
    pub is_demo: bool,
    /// Add this to the club's time to read the game's.
    pub ahead: Span,
    pub desk: DeskView,
    pub undo: Option<Story>,
    pub redo: Option<Story>,
    /// Time that ran while the app was closed or asleep, and can be given back.
    pub gap: Option<Span>,
    pub shared_table: Option<SharedTable>,
    pub proposal: Option<DealView>,
}

/// Draws never take another tournament's table, but an undo can bring back one that has since been taken.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SharedTable {
    pub table: u32,
    pub tournament: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct PokerPane {
    pub id: GameId,
    pub name: String,
    /// Add this to the club's time to read the game's.
    pub ahead: Span,
    pub room: RoomView,
    /// The deal that is being discussed.
    pub proposal: Option<DealView>,
}

impl<'a> Games<'a> {
    pub fn view(&self, id: GameId) -> Result<GameView> {
        Ok(match self.snapshot(id)?.state {
            GameState::Poker(_) => GameView::Poker(self.poker_view(id)?.into()),
            GameState::Quiz(_) => GameView::Quiz(self.quiz_view(id)?.into()),
        })
    }

    pub fn pane(&self, id: GameId) -> Result<Pane> {
        Ok(match self.snapshot(id)?.state {
            GameState::Poker(_) => Pane::Poker(self.poker_pane(id)?.into()),
            GameState::Quiz(_) => Pane::Quiz(self.quiz_pane(id)?.into()),
        })
    }

    pub fn poker_view(&self, id: GameId) -> Result<PokerView> {
        let snapshot = self.snapshot(id)?;
        let (poker, (undo, redo)) = (snapshot.poker()?, snapshot.undo_and_redo());
        let mut desk = poker.desk_view(snapshot.roster, snapshot.now);
        self.add_ratings(id, &mut desk.room);
        Ok(PokerView {
            id,
            name: snapshot.row.name.clone(),
            is_demo: snapshot.row.is_demo,
            ahead: snapshot.open.ahead,
            desk,
            undo,
            redo,
            gap: snapshot.open.gap(),
            shared_table: self.shared_table(&snapshot, poker),
            proposal: snapshot.proposal(),
        })
    }

    pub fn poker_pane(&self, id: GameId) -> Result<PokerPane> {
        let snapshot = self.snapshot(id)?;
        let room = snapshot.poker()?.room_view(snapshot.roster, snapshot.now);
        let mut pane = PokerPane {
            id,
            name: snapshot.row.name.clone(),
            ahead: snapshot.open.ahead,
            room,
            proposal: snapshot.proposal(),
        };
        self.add_ratings(id, &mut pane.room);
        Ok(pane)
    }

    /// What a command did, or what an undo or a redo was of.
    pub fn story(&self, id: GameId, revision: u32) -> Result<Story> {
        Ok(self.snapshot(id)?.story(revision))
    }

    /// The state, and the moment to read it at: the one given, or the present.
    pub fn state(&self, id: GameId, at: Option<Instant>) -> Result<(GameState<'a>, Instant)> {
        let snapshot = self.snapshot(id)?;
        Ok((snapshot.state, snapshot.moment(at)?))
    }

    /// The same, of a game that must be poker.
    pub fn poker(&self, id: GameId, at: Option<Instant>) -> Result<(Poker<'a>, Instant)> {
        let (state, now) = self.state(id, at)?;
        Ok((state.poker()?, now))
    }

    /// The same, of a game that must be a multi-table tournament.
    pub fn tournament(&self, id: GameId, at: Option<Instant>) -> Result<(&'a Mtt, Instant)> {
        let (poker, now) = self.poker(id, at)?;
        Ok((poker.mtt()?, now))
    }

    fn add_ratings(&self, id: GameId, room: &mut RoomView) {
        for seated in room.sit_and_go.iter_mut().flat_map(|view| &mut view.players) {
            seated.rating = Some(self.ladder().rating_in(id.0, self.roster.survivor(seated.player.id)));
        }
    }

    fn shared_table(&self, snapshot: &GameSnapshot, poker: Poker) -> Option<SharedTable> {
        self.beside(snapshot).find_map(|(row, other)| {
            let theirs = other.tables_in_use();
            let table = poker.tables_in_use().into_iter().find(|table| theirs.binary_search(table).is_ok())?;
            Some(SharedTable { table, tournament: row.name.clone() })
        })
    }
}

impl GameSnapshot<'_> {
    pub(crate) fn story(&self, revision: u32) -> Story {
        self.open.record.story(revision, self, self.now)
    }

    fn proposal(&self) -> Option<DealView> {
        self.open.proposal.as_ref().map(|proposal| proposal.view.clone())
    }

    /// What each would take back or restore.
    pub(crate) fn undo_and_redo(&self) -> (Option<Story>, Option<Story>) {
        let (undoable, redoable) = with_record!(&self.open.record, record => (record.undoable(), record.redoable()));
        (undoable.map(|revision| self.story(revision)), redoable.map(|revision| self.story(revision)))
    }
}
