//! A floor phone's frame: what the room sees, and what needs attention at the tables.

use std::sync::Arc;

use gyoji_club::rules::poker::Need;
use gyoji_club::{GameView, Pane};

use super::room::for_the_network;
use crate::feeds::{DeskFrame, FloorFrame, FloorGame};
use crate::sharing::Device;

pub(super) fn frame(device: &Device, desk: &DeskFrame, game: Option<(&GameView, &Arc<Pane>)>) -> FloorFrame {
    let game = game.map(|(view, pane)| {
        let (moment, undo, author, needs) = match view {
            GameView::Poker(view) => (view.moment, &view.undo, &view.undo_author, &view.desk.needs[..]),
            GameView::Quiz(view) => (view.moment, &view.undo, &view.undo_author, &[][..]),
        };
        FloorGame {
            pane: for_the_network(pane),
            moment,
            needs: needs.iter().filter(|need| is_at_the_tables(need)).cloned().collect(),
            undo: undo.clone().filter(|_| author.as_ref().is_some_and(|author| author.device == device.id)),
        }
    });
    FloorFrame {
        name: device.name.clone(),
        region: desk.region.clone(),
        edition: desk.edition,
        live_games: desk.live_games.iter().map(|game| (game.id, game.name.clone())).collect(),
        game,
    }
}

/// The others are about money, or are the director's to decide.
fn is_at_the_tables(need: &Need) -> bool {
    matches!(
        need,
        Need::TableShouldHalt { .. }
            | Need::AwayTooLong { .. }
            | Need::ServingPenalty { .. }
            | Need::Bubble
            | Need::BubbleBurst
            | Need::BreakIsDue
            | Need::ChipsToRace
            | Need::TimeToBag
            | Need::RoundIsOver
            | Need::EnvelopeDue { .. }
    )
}
