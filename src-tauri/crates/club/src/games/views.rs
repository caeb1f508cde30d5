//! The summaries of one game that windows are pushed. Neither grows with the field or the record.

use gyoji_rules::mtt::{DealView, Mtt};
use gyoji_rules::poker::{DeskView, PokerGame, RoomView};
use gyoji_rules::{AnyRefusal, ByGame, Cue, Cues, Game, GameState, Instant, Span, Story, each_game};
use gyoji_store::{Author, GameId, PictureId};
use serde::Serialize;
use specta::Type;

use super::authors::ViewMoment;
use super::quiz::{QuizPane, QuizView};
use super::sheet_kinds::{SheetKind, poker_sheets};
use super::snapshot::GameSnapshot;
use super::{FieldChange, Games};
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
    pub desk: DeskView<AnyRefusal>,
    pub undo: Option<Story>,
    pub redo: Option<Story>,
    /// Who gave the step that an undo would take back, unless it was the main computer.
    pub undo_author: Option<Author>,
    pub moment: ViewMoment,
    /// Time that ran while the app was closed or asleep, and can be given back.
    pub gap: Option<Span>,
    pub shared_table: Option<SharedTable>,
    pub proposal: Option<DealView>,
    pub logo: Option<PictureId>,
    /// The event that it is a flight of.
    pub event: Option<(GameId, String)>,
    /// How its flights have changed since it took them over.
    pub field_change: Option<FieldChange>,
    pub sheets: Vec<SheetKind>,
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
    /// In place of the club's.
    pub logo: Option<PictureId>,
    /// The name of the event that it is a flight of.
    pub event: Option<String>,
    /// The deal that is being discussed.
    pub proposal: Option<DealView>,
}

impl Pane {
    pub fn id(&self) -> GameId {
        match self {
            Self::Poker(pane) => pane.id,
            Self::Quiz(pane) => pane.id,
        }
    }
    /// A browser on the network is told a Sit & Go's multiplier only once the reel has stopped. `None` if there is no reel.
    pub fn without_landing(&self) -> Option<Self> {
        let Self::Poker(pane) = self else { return None };
        pane.room.sit_and_go.as_ref()?.reel?;
        let mut pane = pane.clone();
        pane.room.sit_and_go.as_mut()?.hide_landing();
        Some(Self::Poker(pane))
    }
}

/// Times are the club's here, and the game's in the view that the pane holds.
impl Cues for Pane {
    fn cue(&self, now: Instant, earlier: &Self, earlier_at: Instant) -> Option<Cue> {
        match (self, earlier) {
            (Self::Poker(pane), Self::Poker(then)) => {
                pane.room.cue(now + pane.ahead, &then.room, earlier_at + then.ahead)
            }
            (Self::Quiz(pane), Self::Quiz(then)) => {
                pane.board.cue(now + pane.ahead, &then.board, earlier_at + then.ahead)
            }
            _ => None,
        }
    }

    fn next_boundary(&self, now: Instant) -> Option<Instant> {
        let boundary = match self {
            Self::Poker(pane) => pane.room.next_boundary(now + pane.ahead)? - pane.ahead,
            Self::Quiz(pane) => pane.board.next_boundary(now + pane.ahead)? - pane.ahead,
        };
        (boundary > now).then_some(boundary)
    }
}

impl<'a> Games<'a> {
    pub fn view(&self, id: GameId) -> Result<GameView> {
        Ok(match self.snapshot(id)?.state {
            ByGame::Mtt(_) | ByGame::Sng(_) => GameView::Poker(self.poker_view(id)?.into()),
            ByGame::Quiz(_) => GameView::Quiz(self.quiz_view(id)?.into()),
        })
    }

    pub fn pane(&self, id: GameId) -> Result<Pane> {
        Ok(match self.snapshot(id)?.state {
            ByGame::Mtt(_) | ByGame::Sng(_) => Pane::Poker(self.poker_pane(id)?.into()),
            ByGame::Quiz(_) => Pane::Quiz(self.quiz_pane(id)?.into()),
        })
    }

    pub fn poker_view(&self, id: GameId) -> Result<PokerView> {
        let snapshot = self.snapshot(id)?;
        let (poker, (undo, redo)) = (snapshot.poker()?, snapshot.undo_and_redo());
        // A flight that cannot be read must not keep the others from being played.
        let festival = self.festival(&snapshot).ok().flatten();
        let mut desk = match snapshot.state {
            ByGame::Mtt(mtt) => {
                let mut desk = mtt.desk_view(snapshot.roster, snapshot.now);
                festival.iter().for_each(|festival| festival.complete_desk(mtt, &mut desk, snapshot.roster));
                desk.map_refusals(ByGame::Mtt)
            }
            other => other.sng()?.desk_view(snapshot.roster, snapshot.now).map_refusals(ByGame::Sng),
        };
        self.add_ratings(id, &mut desk.room);
        Ok(PokerView {
            id,
            name: snapshot.row.name.clone(),
            is_demo: snapshot.row.is_demo,
            ahead: snapshot.open.ahead,
            sheets: poker_sheets(&desk.room),
            desk,
            undo,
            redo,
            undo_author: snapshot.undo_author(),
            moment: snapshot.view_moment(),
            gap: snapshot.open.gap(),
            shared_table: self.shared_table(&snapshot, poker),
            logo: self.logo_of(snapshot.row),
            event: snapshot.row.flight_of.zip(self.event_name(snapshot.row)),
            field_change: festival.and_then(|festival| self.change_of_flights(&snapshot, &festival)),
            proposal: snapshot.proposal(),
        })
    }

    pub fn poker_pane(&self, id: GameId) -> Result<PokerPane> {
        let snapshot = self.snapshot(id)?;
        let mut room = snapshot.poker()?.room_view(snapshot.roster, snapshot.now);
        if let (Ok(Some(festival)), Ok(mtt)) = (self.festival(&snapshot), snapshot.state.mtt()) {
            festival.complete_room(mtt, &mut room, snapshot.roster);
        }
        let mut pane = PokerPane {
            id,
            name: snapshot.row.name.clone(),
            ahead: snapshot.open.ahead,
            room,
            logo: self.logo_of(snapshot.row),
            event: self.event_name(snapshot.row),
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
    pub fn poker(&self, id: GameId, at: Option<Instant>) -> Result<(&'a dyn PokerGame, Instant)> {
        let (state, now) = self.state(id, at)?;
        Ok((state.poker()?, now))
    }

    /// The same, of a game that must be a multi-table tournament.
    pub fn tournament(&self, id: GameId, at: Option<Instant>) -> Result<(&'a Mtt, Instant)> {
        let (state, now) = self.state(id, at)?;
        Ok((state.mtt()?, now))
    }

    fn add_ratings(&self, id: GameId, room: &mut RoomView) {
        for seated in room.sit_and_go.iter_mut().flat_map(|view| &mut view.players) {
            seated.rating = Some(self.ladder().rating_in(id.0, self.roster.survivor(seated.player.id)));
        }
    }

    fn shared_table(&self, snapshot: &GameSnapshot, poker: &dyn PokerGame) -> Option<SharedTable> {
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
        let (undoable, redoable) = each_game!(&self.open.record, record => (record.undoable(), record.redoable()));
        (undoable.map(|revision| self.story(revision)), redoable.map(|revision| self.story(revision)))
    }
}
