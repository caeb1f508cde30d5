//! The summaries of one game that windows are pushed. Neither grows with the field or the record.

use gyoji_rules::mtt::{DealView, Mtt};
use gyoji_rules::poker::{DeskView, Poker, RoomView};
use gyoji_rules::{Instant, Span, Story};
use gyoji_store::GameId;
use serde::Serialize;
use specta::Type;

use crate::games::Look;
use crate::played::{Played, with_record};
use crate::{Club, GameState, QuizPane, QuizView, Result};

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
    /// The deals that are being talked over.
    pub proposal: Option<DealView>,
}

impl Club {
    pub fn game_view(&mut self, id: GameId) -> Result<GameView> {
        Ok(match self.look(id)?.state {
            GameState::Poker(_) => GameView::Poker(self.poker_view(id)?.into()),
            GameState::Quiz(_) => GameView::Quiz(self.quiz_view(id)?.into()),
        })
    }

    pub fn pane(&mut self, id: GameId) -> Result<Pane> {
        Ok(match self.look(id)?.state {
            GameState::Poker(_) => Pane::Poker(self.poker_pane(id)?.into()),
            GameState::Quiz(_) => Pane::Quiz(self.quiz_pane(id)?.into()),
        })
    }

    pub fn poker_view(&mut self, id: GameId) -> Result<PokerView> {
        self.load(id)?;
        let look = self.look_at_open(id)?;
        let (poker, (undo, redo)) = (look.poker()?, look.undo_and_redo());
        let mut desk = poker.desk_view(look.roster, look.now);
        self.add_ratings(id, &mut desk.room);
        Ok(PokerView {
            id,
            name: look.row.name.clone(),
            is_demo: look.row.is_demo,
            ahead: look.game.ahead,
            desk,
            undo,
            redo,
            gap: look.game.gap(),
            shared_table: self.shared_table(&look, poker),
            proposal: look.proposal(),
        })
    }

    pub fn poker_pane(&mut self, id: GameId) -> Result<PokerPane> {
        let look = self.look(id)?;
        let room = look.poker()?.room_view(look.roster, look.now);
        let mut pane =
            PokerPane { id, name: look.row.name.clone(), ahead: look.game.ahead, room, proposal: look.proposal() };
        self.add_ratings(id, &mut pane.room);
        Ok(pane)
    }

    /// What a command did, or what an undo or a redo was of.
    pub fn story(&mut self, id: GameId, revision: u32) -> Result<Story> {
        Ok(self.look(id)?.story(revision))
    }

    /// The state, and the moment to read it at: the one given, or the present.
    pub fn state(&mut self, id: GameId, at: Option<Instant>) -> Result<(GameState<'_>, Instant)> {
        let look = self.look(id)?;
        Ok((look.state, look.moment(at)?))
    }

    /// The same, of a game that must be poker.
    pub fn poker(&mut self, id: GameId, at: Option<Instant>) -> Result<(Poker<'_>, Instant)> {
        let (state, now) = self.state(id, at)?;
        Ok((state.poker()?, now))
    }

    /// The same, of a game that must be a multi-table tournament.
    pub fn tournament(&mut self, id: GameId, at: Option<Instant>) -> Result<(&Mtt, Instant)> {
        let (poker, now) = self.poker(id, at)?;
        Ok((poker.mtt()?, now))
    }

    fn add_ratings(&self, id: GameId, room: &mut RoomView) {
        for seated in room.sit_and_go.iter_mut().flat_map(|view| &mut view.players) {
            seated.rating = Some(self.rating_in(id, seated.player.id));
        }
    }

    fn shared_table(&self, look: &Look, poker: Poker) -> Option<SharedTable> {
        self.beside(look).find_map(|(row, other)| {
            let theirs = other.tables_in_use();
            let table = poker.tables_in_use().into_iter().find(|table| theirs.binary_search(table).is_ok())?;
            Some(SharedTable { table, tournament: row.name.clone() })
        })
    }
}

impl Look<'_> {
    pub(crate) fn story(&self, revision: u32) -> Story {
        self.game.record.story(revision, self, self.now)
    }

    fn proposal(&self) -> Option<DealView> {
        self.game.proposal.as_ref().map(|proposal| proposal.view.clone())
    }

    /// What each would take back or restore.
    pub(crate) fn undo_and_redo(&self) -> (Option<Story>, Option<Story>) {
        let (undoable, redoable) = with_record!(&self.game.record, record => (record.undoable(), record.redoable()));
        (undoable.map(|revision| self.story(revision)), redoable.map(|revision| self.story(revision)))
    }
}
