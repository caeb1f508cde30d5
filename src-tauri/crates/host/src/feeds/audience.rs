//! The feed that the players' phones follow. There may be hundreds, so a command never wakes them itself: it wakes one
//! task, which makes the next board.

use std::sync::Arc;

use gyoji_club::GameId;
use gyoji_club::rules::PlayerId;
use tokio::sync::{Semaphore, SemaphorePermit, watch};
use tokio::time::timeout;

use super::board::{AudienceFrame, Board};
use super::feed::Update;
use super::{Feeds, QUIET_FOR};
use crate::caller::Caller;

pub(crate) struct Audience {
    board: watch::Sender<Option<Arc<Board>>>,
    /// One browser of each kind reads the club at a time, so the desk never queues behind a crowd.
    players_turn: Semaphore,
    screens_turn: Semaphore,
}

impl Default for Audience {
    fn default() -> Self {
        Self { board: watch::Sender::new(None), players_turn: Semaphore::new(1), screens_turn: Semaphore::new(1) }
    }
}

impl Audience {
    pub(crate) fn board(&self) -> Option<Arc<Board>> {
        self.board.borrow().clone()
    }

    pub(crate) fn show(&self, board: Option<Board>) {
        self.board.send_replace(board.map(Arc::new));
    }

    /// How many phones are waiting for an update.
    pub(crate) fn followers(&self) -> u32 {
        self.board.receiver_count() as u32
    }

    /// `None` for the staff and for this computer's windows, which need not wait.
    pub(crate) async fn turn_for(&self, caller: Caller) -> Option<SemaphorePermit<'_>> {
        match caller {
            Caller::Stranger | Caller::Applicant(_) | Caller::WaitingScreen(_) | Caller::Player => {
                self.players_turn.acquire().await.ok()
            }
            Caller::Screen(_) => self.screens_turn.acquire().await.ok(),
            Caller::Projector(_) | Caller::Floor(_) | Caller::SecondDesk(_) | Caller::MainDesk => None,
        }
    }

    /// `None` if there is nothing to follow.
    pub(crate) async fn after(
        &self,
        feeds: &Feeds,
        seen: Option<u32>,
        game: Option<GameId>,
        player: Option<PlayerId>,
    ) -> Option<Update<AudienceFrame>> {
        let is_news = |board: &Arc<Board>| Some(board.sequence) != seen;
        let mut boards = self.board.subscribe();
        timeout(QUIET_FOR, boards.wait_for(|board| board.as_ref().is_some_and(is_news))).await.ok();
        let board = self.board()?;
        Some(Update::silent(board.sequence, feeds.now()?, is_news(&board).then(|| board.frame_for(game, player))))
    }
}
