//! What the desktop shell asks of the club for one click, with the desk and one projector open.
//!
//! It follows `commit` in the shell's `commands/play.rs` and `Session::publish`, up to the JSON that windows are sent.

use std::hint::black_box;

use gyoji_club::{Club, GameId, GameSummary, GameView, Pane};
use serde::Serialize;

use super::Result;

/// The frames that were last sent.
#[derive(Default)]
pub(crate) struct Shell {
    projector: Option<Pane>,
    desk: Option<(Vec<GameSummary>, GameView)>,
}

impl Shell {
    /// All that follows a command.
    pub(crate) fn publish(&mut self, club: &mut Club, id: GameId, revision: u32) -> Result<()> {
        let story = club.story(id, revision)?;
        let pulse = club.pulse();
        push(&mut self.projector, club.pane(id)?)?;
        push(&mut self.desk, (club.live_games(), club.game_view(id)?))?;
        send(&pulse.cues)?;
        send(&story)
    }
}

fn push<F: Serialize + Clone + PartialEq>(sent: &mut Option<F>, frame: F) -> Result<()> {
    if sent.as_ref() != Some(&frame) {
        send(&frame.clone())?;
        *sent = Some(frame);
    }
    Ok(())
}

fn send(message: &impl Serialize) -> Result<()> {
    black_box(serde_json::to_string(message)?);
    Ok(())
}
