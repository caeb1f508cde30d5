//! What must hold after every step.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::quiz::stage::*;

pub(super) fn check(stage: &Stage, setup: &Setup) {
    check_ranks(stage);
    check_places(stage);
    check_buttons(stage);
    check_row_for_room(stage);
    check_replay(stage, setup);
}

pub(super) fn check_replay(stage: &Stage, setup: &Setup) {
    let entries = through_json(&stage.record.entries().to_vec());
    assert_eq!(Record::<Quiz>::open(through_json(setup), entries).unwrap().state(), stage.quiz(), "replay");
    assert!(stage.quiz().advice().iter().all(|it| it.chance <= 10_000 && it.accuracy_for_even_chance <= 10_000));
    assert_eq!(stage.quiz().listing(stage.now).status, stage.status());
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn is_named(event: &Event, name: &str) -> bool {
    format!("{event:?}").starts_with(&format!("Event({name}"))
}

pub(super) fn has_standing(stage: &Stage, name: &str) -> bool {
    let standing = (1..=stage.record.revision()).filter(|&revision| stage.record.stands(revision));
    standing.flat_map(|revision| stage.record.events(revision)).any(|event| is_named(event, name))
}

fn check_ranks(stage: &Stage) {
    let (tiles, settings) = (stage.standings(), stage.quiz().settings());
    assert!(tiles.iter().map(|tile| tile.rank).eq(1..=tiles.len() as u32), "ranks have no gaps");
    if stage.status() == Status::Completed && !has_standing(stage, "QualifiersChanged") {
        let is_eligible = |tile: &&Tile| match (settings.format, settings.qualifiers) {
            (None, _) => tile.mark.is_some(),
            (_, None) => tile.state == PlayerState::Win,
            (_, Some(_)) => tile.state != PlayerState::Lose,
        };
        let best = tiles.iter().filter(is_eligible).take(settings.qualifiers.unwrap_or(u32::MAX) as usize);
        assert_eq!(stage.qualifiers(), letters(best.map(|tile| tile.person.id)), "the best who are not out qualify");
    }
}

fn check_places(stage: &Stage) {
    let tiles = stage.standings();
    for tile in &tiles {
        assert_eq!(tile.place.is_some(), stage.status() == Status::Completed);
        let Some(place) = tile.place else { continue };
        assert_eq!(
            place,
            tiles.iter().filter(|it| it.place < tile.place).count() as u32 + 1,
            "one more than are ahead"
        );
        for other in tiles.iter().filter(|other| other.place <= tile.place) {
            assert!(other.qualifies || !tile.qualifies, "qualifiers come first");
            let marks = |it: &Tile| (it.qualifies, it.points, it.penalty, it.mark.map(|mark| mark.score));
            let is_ahead = other.qualifies != tile.qualifies || other.rank < tile.rank;
            assert!(if other.place == tile.place { marks(other) == marks(tile) } else { is_ahead }, "{tiles:?}");
        }
    }
}

/// What a view offers is what a decision allows, and a warning comes true.
fn check_buttons(stage: &Stage) {
    let desk = stage.desk();
    assert_eq!(desk.cannot_start, stage.decide(&Start).err());
    assert_eq!(desk.cannot_register.is_none(), stage.decide(&RegisterList { players: vec![STRANGER] }).is_ok());
    assert_eq!(desk.earlier_ranks_settle_tie, desk.board.tie.is_some() && stage.decide(&EARLIER_RANK).is_ok());
    assert_eq!(desk.board.awaits_last_question, stage.decide(&AllowLastQuestion).is_ok());
    if desk.board.rule.is_none() {
        return;
    }
    assert_eq!(desk.cannot_pass.is_none(), stage.decide(&answer("-")).is_ok());
    assert_eq!(desk.cannot_pass.is_none(), matches!(stage.status(), Status::Running | Status::SuddenDeath));
    for tile in desk.board.tiles {
        let player = tile.person.id;
        for (answer, fate) in [(Verdict::Correct { player }, "Won"), (Verdict::Wrong { player }, "WentOut")] {
            let decided = stage.decide(&QuizCommand::from(answer));
            assert_eq!(tile.cannot_answer.is_none(), decided.is_ok(), "{decided:?} for {tile:?}");
            if let (Ok(events), Some(risk)) = (decided, tile.risk) {
                let is_warned = if fate == "Won" { risk.one_from_winning } else { risk.misses_left == Some(0) };
                assert_eq!(is_warned, events.iter().any(|event| is_named(event, fate)), "{tile:?}");
            }
        }
    }
}

fn check_row_for_room(stage: &Stage) {
    let Some(shown) = stage.row_for_room() else { return };
    assert!(stage.status().is_over() || stage.row_to_read() != Some(shown), "it is not being read");
    assert!(stage.quiz().entries(&Numbers).any(|entry| entry.row == Some(shown)), "it has been read");
}

pub(super) fn check_consequences(before: &Quiz, events: &[Event], stage: &Stage) {
    let foreseen = before.consequences(events, &Numbers, stage.now);
    assert_eq!((foreseen.status_before, foreseen.status_after), (before.status(stage.now), stage.status()));
    let old = before.standings(&Numbers, stage.now);
    let text =
        |tile: &Tile| (tile.rank, tile.main_line.clone(), tile.score_line.clone(), tile.qualifies, tile.sets_won);
    let has_changed = |new: &Tile| {
        let is_moved = |old: &Tile| old.place.is_some() && new.place.is_some() && old.place != new.place;
        old.iter().any(|old| old.person == new.person && (text(old) != text(new) || is_moved(old)))
    };
    assert!(foreseen.changes.into_iter().map(|it| it.after).eq(stage.standings().into_iter().filter(has_changed)));

    let entries =
        before.entries(&Numbers).zip(stage.quiz().entries(&Numbers)).filter(|(old, new)| old.answer == new.answer);
    let turned = entries.filter(|(old, new)| old.void.is_some() != new.void.is_some()).map(|(_, new)| new);
    assert_eq!((foreseen.voided, foreseen.restored), turned.partition(|entry| entry.void.is_some()));
}

pub(super) fn check_frozen_result(before: &Quiz, events: &[Event], stage: &Stage) {
    let derived: Vec<Event> = events.iter().filter(|event| !is_named(event, "Finished")).cloned().collect();
    assert_eq!(derived.len() < events.len(), stage.status() == Status::Completed, "a completed round has a result");
    let mut unfrozen = before.clone();
    unfrozen.apply(&derived, stage.now);
    assert_eq!(unfrozen.desk_view(&Numbers, stage.now), stage.desk(), "the frozen result is the derived one");
}
