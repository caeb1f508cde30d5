//! One draw for ever, which nothing shows before the reel does.

use serde_json::{Value, json};

use super::table::*;

/// Two games that differ in nothing but the draw.
fn twins() -> [Table; 2] {
    let start = lobby(&FOUR).decide(&Spin).unwrap().pop().unwrap();
    [250, 2_000].map(|multiplier| {
        let draw = full(0, always(multiplier)).decide(&Spin).unwrap().remove(0);
        let mut table = lobby(&FOUR);
        table.commit(vec![draw, start.clone()]);
        table
    })
}

fn all_that_is_sent(table: &mut Table) -> Value {
    let tries = [Pause, turn(1), eliminate(&[A]), HandOverPrize { player: A }, table.edit(|it| it.chip_scale = 5)];
    let refusals = tries.map(|command| table.decide(&command).err());
    let (sng, record, now) = (table.sng(), &table.record, table.now);
    let told = record.entries().iter().zip(1..).map(|(_, revision)| sng.story(record.events(revision), &Numbers, now));
    json!({
        "desk": sng.desk_view(&Numbers, now),
        "listing": sng.listing(now),
        "clock": sng.clock_view(now),
        "boundary": table.room().next_boundary(now),
        "standings": sng.standings(),
        "ledger": sng.ledger(),
        "actions": FOUR.map(|player| sng.actions(player, now)),
        "stories": told.collect::<Vec<_>>(),
        "refusals": refusals,
    })
}

fn twins_after(change: impl Fn(&mut Table)) -> [Value; 2] {
    twins().map(|mut table| {
        change(&mut table);
        all_that_is_sent(&mut table)
    })
}

#[test]
fn nothing_gives_the_result_away_until_the_reel_needs_it() {
    for span in [Span::ZERO, seconds(2), seconds(5) - MILLISECOND] {
        let [low, high] = twins_after(|table| table.wait(span));
        assert_eq!(low, high);
    }
}

#[test]
fn until_the_stop_only_the_reel_knows_where_it_will_land() {
    for span in [seconds(5), seconds(8) - MILLISECOND] {
        let mut sent = twins_after(|table| table.wait(span));
        let landings = sent.each_mut().map(|it| it["desk"]["room"]["sit_and_go"]["reel"]["landing"].take());
        assert_eq!(landings.map(|landing| landing["multiplier"].as_u64()), [Some(250), Some(2_000)]);
        assert_eq!(sent[0], sent[1]);
    }
}

#[test]
fn undoing_or_cancelling_a_spin_does_not_show_the_result() {
    for end in [Table::undo, |table: &mut Table| table.play(Cancel)] {
        let [low, high] = twins_after(|table| {
            end(table);
            table.wait(minutes(1));
        });
        assert_eq!(low, high);
    }
}

#[test]
fn the_stop_shows_the_result_and_the_clock_starts_after_the_celebration() {
    let mut table = spinning(always(2_000));
    table.wait(seconds(8));
    let room = table.room();
    assert_eq!((room.scene, room.prize_pool, room.starting_chips), (Scene::Roulette, Money(2_000), Chips(200)));
    assert_eq!(table.view().drawn, Some(ReelFace { multiplier: 2_000, symbol: Symbol::Star }));
    assert_eq!(room.clock.left, Countdown::Held { left: minutes(3) });
    let story = table.sng().story(table.record.events(2), &Numbers, table.now);
    assert_eq!(story, [Happening::Started.into(), SngHappening::MultiplierDrawn { multiplier: 2_000 }]);

    table.now = table.view().reel.unwrap().ends.unwrap();
    assert_eq!((table.room().scene, table.room().clock.left.left(table.now)), (Scene::Clock, minutes(3)));
}

#[test]
fn a_rarer_result_is_celebrated_for_longer() {
    let ends = [250, 600, 1_000, 2_000].map(|multiplier| {
        let mut table = spinning(always(multiplier));
        table.wait(seconds(8));
        table.view().reel.unwrap().ends.unwrap()
    });
    assert!(ends.is_sorted_by(|common, rare| common < rare));
}

#[test]
fn the_reel_carries_every_symbol() {
    let symbols: std::collections::BTreeSet<_> = lobby(&[A]).view().faces.iter().map(|face| face.symbol).collect();
    assert_eq!(symbols.len(), 6);
}

#[test]
fn play_waits_for_the_reel() {
    let mut table = spinning(always(400));
    for command in [Pause, turn(1), eliminate(&[A]), table.edit(|it| it.chip_scale = 5)] {
        assert_eq!(table.refusal(command), SngRefusal::ReelTurning);
    }
}

#[test]
fn one_skip_shows_the_result_and_a_second_starts_the_clock() {
    let mut table = spinning(always(500));
    table.wait(seconds(1));
    assert_eq!(table.cue_of(|table| table.play(SkipReel)), Some(Cue::Prize));
    assert_eq!((table.room().scene, table.room().prize_pool), (Scene::Roulette, Money(500)));
    assert_eq!(table.cue_of(|table| table.play(SkipReel)), Some(Cue::Level));
    assert_eq!(table.room().clock.left, Countdown::Running { until: table.now + minutes(3) });
    assert_eq!(table.refusal(SkipReel), Refusal::NothingToChange.into());
    table.undo();
    assert_eq!(table.room().status, Status::Registering);
    table.play(Spin);
    assert_eq!(table.view().drawn, None, "the old skips do not cut the new spin short");
}

#[test]
fn undo_redo_a_change_of_players_and_reopening_never_draw_again() {
    for seed in 0..20 {
        let mut table = full(seed, Settings::default());
        table.play(Start);
        let drawn = Some(table.view().drawn.unwrap());
        table.undo();
        table.redo();
        assert_eq!(table.view().drawn, drawn);
        table.undo();
        table.undo();
        table.play(RegisterList { players: FOUR.into() });
        table.play(Unregister { player: A });
        table.play(register(E));
        table.record = table.reopened();
        for _ in 0..2 {
            table.play(Start);
            assert_eq!(table.view().drawn, drawn);
            table.undo();
        }
    }
}

#[test]
fn the_table_is_fixed_once_it_has_been_drawn_from() {
    let mut table = running(always(250));
    table.undo();
    assert_eq!(table.refusal(table.edit(|it| *it = always(2_000))), SngRefusal::MultiplierAlreadyDrawn);
}

#[test]
fn the_spin_the_stop_and_the_first_level_each_sound_once() {
    for (multiplier, prize) in [(250, Cue::Prize), (800, Cue::BigPrize), (2_000, Cue::Jackpot)] {
        let mut table = full(0, always(multiplier));
        assert_eq!(table.cue_of(|table| table.play(Spin)), Some(Cue::Spin));
        assert_eq!(table.listen(120, Span(250)), [prize, Cue::Level]);
    }
}

#[test]
fn a_reel_that_was_slept_through_stays_silent() {
    assert_eq!(spinning(always(2_000)).listen(1, seconds(12)), []);
    assert_eq!(spinning(always(2_000)).listen(1, minutes(1)), []);
}
