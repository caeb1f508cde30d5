//! The frames of the projectors and the screens, and what the players' pages are made from.

use std::collections::BTreeMap;
use std::sync::Arc;

use gyoji_club::rules::poker::Scene;
use gyoji_club::rules::quiz;
use gyoji_club::{Club, Pane};

use super::{Panes, Setup};
use crate::caller::ProjectorId;
use crate::feeds::{DeskFrame, PhoneSource, RoomFrame};
use crate::this_computer::{BrowserScreen, CodeShown, Layout, Projector};

pub(super) fn frames(
    club: &Club,
    desk: &DeskFrame,
    setup: &Setup,
    panes: &Panes,
) -> BTreeMap<ProjectorId, Arc<RoomFrame>> {
    let blank =
        RoomFrame { language: setup.preferences.language, theme: setup.preferences.theme, ..RoomFrame::default() };
    let frame_for = |projector: &Projector| {
        let panes: Vec<_> = projector.games.iter().filter_map(|game| panes.get(game).cloned()).collect();
        let shows_code = match projector.players_code {
            CodeShown::OutsidePlay => projector.shows_seats || panes.iter().all(|pane| is_outside_play(pane)),
            CodeShown::Always => true,
            CodeShown::Never => false,
        };
        RoomFrame {
            region: desk.region.clone(),
            brand: Some(desk.brand.clone()),
            edition: desk.edition,
            panes,
            shows_seats: projector.shows_seats,
            rotation: projector.rotation.clone(),
            shows_leaderboard: projector.shows_leaderboard,
            season: projector.season.filter(|&season| club.seasons().get(season).is_ok()),
            players_code: setup.players_code.clone().filter(|_| shows_code),
            ..blank.clone()
        }
    };
    let screen_frame = |screen: &BrowserScreen| {
        if !screen.is_assigned {
            return RoomFrame { waits_as: Some(screen.shows.id), ..blank.clone() };
        }
        let frame = frame_for(&screen.shows);
        RoomFrame {
            panes: frame.panes.iter().map(for_the_network).collect(),
            players_code: frame.players_code.filter(|_| screen.layout == Layout::Full),
            layout: screen.layout,
            plays_sounds: screen.plays_sounds,
            ..frame
        }
    };
    let projectors = setup.screens.projectors.iter().map(|projector| (projector.id, frame_for(projector)));
    let screens = setup.browsers.iter().map(|line| (line.screen.shows.id, screen_frame(&line.screen)));
    projectors.chain(screens).map(|(id, frame)| (id, Arc::new(frame))).collect()
}

pub(super) fn phone_source(desk: &DeskFrame, panes: &Panes) -> PhoneSource {
    PhoneSource {
        region: desk.region.clone(),
        brand: desk.brand.clone(),
        edition: desk.edition,
        live: desk.live_games.iter().filter_map(|game| panes.get(&game.id).cloned()).collect(),
    }
}

pub(super) fn for_the_network(pane: &Arc<Pane>) -> Arc<Pane> {
    pane.without_landing().map_or_else(|| Arc::clone(pane), Arc::new)
}

fn is_outside_play(pane: &Pane) -> bool {
    match pane {
        Pane::Poker(pane) => matches!(pane.room.scene, Scene::Waiting | Scene::SeatDraw | Scene::Break | Scene::Bags),
        Pane::Quiz(pane) => pane.board.status == quiz::Status::Registering,
    }
}
