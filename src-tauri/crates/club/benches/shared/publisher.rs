//! What the host asks of the club after a command, with the desk and one projector showing the game.
//!
//! It follows `commit` in the host's `requests/play.rs` and `OpenClub::publish`, up to the JSON that windows are sent.
//! It leaves out the forecast, which the heartbeat makes after the reply, and the few fields of a frame that come from
//! the preferences. The host's own benchmark, `feed`, runs the real thing.

use std::collections::BTreeMap;
use std::hint::black_box;

use gyoji_club::{Brand, Club, Failure, GameId, GameSummary, GameView, Pane};
use serde::Serialize;

use super::Result;

/// The frames that were last published.
#[derive(Default)]
pub(crate) struct Publisher {
    desk: Option<(Brand, u32, Vec<GameSummary>, GameView)>,
    projector: Option<(Brand, u32, Option<Pane>)>,
}

impl Publisher {
    /// All that follows a command.
    pub(crate) fn publish(&mut self, club: &mut Club, id: GameId, revision: u32) -> Result<()> {
        let story = club.games().story(id, revision)?;
        black_box(club.games_mut().tick());

        let (games, brand, edition) = (club.games(), club.branding().brand(), club.edition());
        let live = games.live();
        // The host picks sounds by comparing panes, so it takes one of every live game, shown or not.
        let ids = live.iter().map(|game| game.id).filter(|&other| other != id).chain([id]);
        let panes =
            ids.map(|id| Ok((id, games.pane(id)?))).collect::<std::result::Result<BTreeMap<_, _>, Failure>>()?;

        push(&mut self.projector, (brand.clone(), edition, panes.get(&id).cloned()))?;
        push(&mut self.desk, (brand, edition, live, games.view(id)?))?;
        send(&story)
    }
}

/// A feed sends a frame only if it differs from the last.
fn push<F: Serialize + PartialEq>(sent: &mut Option<F>, frame: F) -> Result<()> {
    if sent.as_ref() != Some(&frame) {
        send(&frame)?;
        *sent = Some(frame);
    }
    Ok(())
}

fn send(message: &impl Serialize) -> Result<()> {
    black_box(serde_json::to_string(message)?);
    Ok(())
}
