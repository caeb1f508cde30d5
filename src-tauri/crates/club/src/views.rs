//! The summaries of one game that windows are pushed. Neither grows with the field or the record.

use gyoji_rules::mtt::Mtt;
use gyoji_rules::poker::{DeskView, Poker, RoomView, Story};
use gyoji_rules::{Instant, Span};
use gyoji_store::GameId;
use serde::Serialize;
use specta::Type;

use crate::games::Look;
use crate::played::{Played, with_record};
use crate::{Club, Result};

/// For the desk.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct GameView {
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
}

/// Draws never take another tournament's table, but an undo can bring back one that has since been taken.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SharedTable {
    pub table: u32,
    pub tournament: String,
}

/// For a projector.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Pane {
    pub id: GameId,
    pub name: String,
    /// Add this to the club's time to read the game's.
    pub ahead: Span,
    pub room: RoomView,
}

impl Club {
    pub fn game_view(&mut self, id: GameId) -> Result<GameView> {
        self.load(id)?;
        let look = self.look_at_open(id)?;
        let (undoable, redoable) = with_record!(&look.game.record, record => (record.undoable(), record.redoable()));
        let mut desk = look.poker.desk_view(look.roster, look.now);
        self.add_ratings(id, &mut desk.room);
        Ok(GameView {
            id,
            name: look.row.name.clone(),
            is_demo: look.row.is_demo,
            ahead: look.game.ahead,
            desk,
            undo: undoable.map(|revision| look.story(revision)),
            redo: redoable.map(|revision| look.story(revision)),
            gap: look.game.gap(),
            shared_table: self.shared_table(&look),
        })
    }

    pub fn pane(&mut self, id: GameId) -> Result<Pane> {
        let Look { row, game, poker, roster, now } = self.look(id)?;
        let mut pane = Pane { id, name: row.name.clone(), ahead: game.ahead, room: poker.room_view(roster, now) };
        self.add_ratings(id, &mut pane.room);
        Ok(pane)
    }

    /// What a command did, or what an undo or a redo was of.
    pub fn story(&mut self, id: GameId, revision: u32) -> Result<Story> {
        Ok(self.look(id)?.story(revision))
    }

    /// The state, and the moment to read it at: the one given, or the present.
    pub fn poker(&mut self, id: GameId, at: Option<Instant>) -> Result<(Poker<'_>, Instant)> {
        let look = self.look(id)?;
        Ok((look.poker, look.moment(at)?))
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

    fn shared_table(&self, look: &Look) -> Option<SharedTable> {
        self.beside(look).find_map(|other| {
            let theirs = other.poker.tables_in_use();
            let table = look.poker.tables_in_use().into_iter().find(|table| theirs.binary_search(table).is_ok())?;
            Some(SharedTable { table, tournament: other.row.name.clone() })
        })
    }
}

impl Look<'_> {
    pub(crate) fn story(&self, revision: u32) -> Story {
        self.game.record.story(revision, self.roster, self.now)
    }
}
