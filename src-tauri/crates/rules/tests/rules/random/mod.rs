//! Whole nights of random commands, sensible and not, with every invariant checked after each step.
//!
//! `GYOJI_NIGHTS=5000 cargo test -p gyoji-rules random` plays more of them.

mod always;
mod audit;
mod books;
mod card_room;
mod director;
mod drawer;
mod house;
mod league;
mod planning;
mod price_list;
mod step;
mod tables;

use std::collections::BTreeSet;
use std::panic::{self, AssertUnwindSafe};

use books::Books;
use director::{Act, Director, UNITS};
use step::Snapshot;

use crate::night::*;

const NIGHTS: u64 = 140;
const STEPS: usize = 120;

/// What the nights must come to between them, or the checks prove little.
const TO_REACH: &str = "Registered ReEntered Unregistered EntryVoided Settled PriceCorrected PrizeHandedOver \
    RegistrationSet Started SwitchedToStartByHand Paused Resumed ClockSet Eliminated Forfeited Corrected AwaySet \
    ChipsCounted SeatsDrawn Seated Unseated MovesPlanned Moved BreakPutOff PutOffEnded TablesRenumbered \
    SettingsChanged Finished Reopened Cancelled \
    Starting FinalTable HeadsUp Break Balance TableBreak \
    refusal redo tie paid-tie overrule kept-move withdrawn-move change-after-finish \
    Bought PurchaseVoided PayingSet HeadsCounted DealMade DealWithdrawn AwardHandedOver KnockoutSet Regrouped Waiting \
    LockSet SeatSet BreakOrderSet TableAdded TableClosed TablesReleased HandBegun OutThisHand HandForHandEnded \
    ChipsRaced Penalized PenaltyServed ClockCalled CallEnded MessageSet TableNamed \
    Rebuy AddOn Ticket Free Owing Icm ChipChop Even Typed Curve Value Seats \
    TableShouldHalt Bubble BubbleBurst TieToBreak AwardDue KnockoutUnknown AlternatesAfterClose TablesHeld \
    overlay grown-bounty alternate-seated move-by-blinds disqualified correction-under-deal satellite-won heads-finished \
    bought-back knockout-asked-again repriced-twice \
    BonusGiven SidePrizeGiven WithBounty Kind Percent PerEntry Sum DeductionsCut SidePrizeNotGiven \
    comeback kept-back paid-beyond-pool for-staff";

#[test]
fn random_nights_keep_every_invariant() {
    let nights = std::env::var("GYOJI_NIGHTS").map_or(NIGHTS, |nights| nights.parse().unwrap());
    let (mut reached, mut failures) = (BTreeSet::new(), Vec::new());
    for seed in 0..nights {
        let mut log = Vec::new();
        if panic::catch_unwind(AssertUnwindSafe(|| play_night(seed, &mut log, &mut reached))).is_err() {
            failures.push(format!("night {seed}, step {}: {:?}", log.len(), log.last()));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    let units = UNITS.into_iter().filter(|&unit| unit != Some(0)).map(|unit| format!("{:?}", unit.map(Money)));
    let wanted = TO_REACH.split(' ').map(str::to_owned).chain(units);
    let missed: Vec<_> = wanted.filter(|state| !reached.contains(state)).collect();
    assert!(missed.is_empty(), "never reached: {missed:?}");
}

fn play_night(seed: u64, log: &mut Vec<Act>, reached: &mut BTreeSet<String>) {
    let mut director = Director::new(seed);
    let setup = director.first_settings();
    let mut night = Night::seeded(seed, setup.clone());
    night.tables_elsewhere = director.tables_elsewhere();
    let (mut stored, mut books, mut undone) = (Vec::new(), vec![Books::open(&setup)], Vec::new());
    for _ in 0..STEPS {
        night.wait(director.pause());
        let before = Snapshot::of(&night);
        let act = director.next(&before);
        log.push(act.clone());
        let decided = match &act {
            Act::Play(command) => night.decide(command).ok().map(|events| Entry::Did { events }),
            Act::Undo => night.record.undo().ok(),
            Act::Redo => night.record.redo().ok(),
        };
        let Some(entry) = decided else {
            reached.insert("refusal".into());
            continue;
        };
        stored.push((night.now, serde_json::from_str(&serde_json::to_string(&entry).unwrap()).unwrap()));
        night.record.commit(night.now, entry);

        match &act {
            Act::Play(command) => {
                let mut next = books.last().unwrap().clone();
                next.follow(command, night.record.events(night.record.revision()), &before);
                books.push(next);
            }
            Act::Undo => undone.extend(books.pop()),
            Act::Redo => books.extend(undone.pop()),
        }

        let (after, books) = (Snapshot::of(&night), books.last().unwrap());
        always::check(&mut night, &after, books, director.anyone(&after));
        check_replay(&night, Record::open(setup.clone(), stored.clone()).unwrap());
        if let Act::Play(command) = &act {
            step::check(command, &before, &after);
            if !books.has_plan {
                planning::check(command, &before, &after, &night.record);
            }
        }
        note_reached(reached, &night, &act, &before, &after);
    }
}

fn check_replay(night: &Night, mut reopened: Record<Mtt>) {
    assert_eq!(reopened.state(), night.mtt(), "replay equals the live state");
    if let Ok(undo) = reopened.undo() {
        reopened.commit(night.now, undo);
        reopened.commit(night.now, reopened.redo().unwrap());
        assert_eq!(reopened.state(), night.mtt(), "undo then redo changes nothing");
    }
}

fn note_reached(reached: &mut BTreeSet<String>, night: &Night, act: &Act, before: &Snapshot, after: &Snapshot) {
    let events = night.record.events(night.record.revision());
    let room = &after.desk.room;
    let told = format!("{events:?} {:?} {:?} {:?}", room.status, room.scene, after.desk.needs);
    let names = told.split(|letter: char| !letter.is_alphabetic());
    reached.extend(names.filter(|name| !reached.contains(*name)).map(str::to_owned).collect::<Vec<_>>());
    reached.extend(after.moves.iter().map(|pending| format!("{:?}", pending.reason)));
    reached.extend((room.prize_pool > Money::ZERO).then(|| format!("{:?}", after.settings.rounding_unit)));
    let has = |is: fn(&Event) -> bool| events.iter().any(is);
    let has_debts = |it: &Snapshot| it.desk.needs.iter().any(|need| matches!(need, Need::Owes { .. }));
    let is_mistyped =
        matches!(act, Act::Play(ChangeSettings { earlier_payments: Some(EarlierPayments::Mistyped), .. }));
    let is_correction = matches!(
        act,
        Act::Play(
            ReassignElimination { .. }
                | ReorderElimination { .. }
                | InsertElimination { .. }
                | RemoveElimination { .. }
        )
    );
    let reseated = before.seats != after.seats;
    let is_finished = room.status == Status::Completed;
    let mut bounties = after.seat_views().filter_map(|view| view.occupant.as_ref()?.bounty);
    let sheet = night.mtt().cash_sheet();
    let states = [
        ("comeback", has(|it| matches!(it, Event::Bought { is_comeback: true, .. }))),
        ("kept-back", sheet.kept_back > Money::ZERO),
        ("paid-beyond-pool", sheet.paid_beyond_pool > Money::ZERO),
        ("for-staff", !sheet.for_staff.is_empty()),
        ("overlay", after.desk.floor.overlay > Money::ZERO),
        ("grown-bounty", bounties.any(|on_head| Some(on_head) > room.floor.bounty.map(|bounty| bounty.amount))),
        ("alternate-seated", before.waiting.iter().any(|player| after.seats.contains_key(player))),
        ("move-by-blinds", matches!(act, Act::Play(MoveByBlinds { .. }))),
        ("disqualified", after.standings.iter().any(|standing| standing.floor.disqualified)),
        ("correction-under-deal", room.floor.deal.is_some() && is_correction),
        ("satellite-won", is_finished && room.remaining > 1 && room.floor.satellite_seats >= Some(room.remaining)),
        ("heads-finished", is_finished && room.floor.is_clock_only),
        ("bought-back", has(|it| matches!(it, Event::Reopened)) && has(|it| matches!(it, Event::Resumed))),
        ("knockout-asked-again", is_correction && has(|it| matches!(it, Event::KnockoutSet { .. }))),
        ("repriced-twice", is_mistyped && has_debts(before) && before.settings.buy_in != after.settings.buy_in),
        ("redo", matches!(act, Act::Redo)),
        ("tie", room.placings.iter().any(|placing| placing.tied)),
        ("paid-tie", room.placings.iter().any(|placing| placing.tied && placing.prize > Money::ZERO)),
        ("overrule", matches!(act, Act::Play(OverruleMove { .. }))),
        ("kept-move", reseated && before.moves.iter().any(|told| after.moves.contains(told))),
        ("withdrawn-move", room.announcements.iter().any(|it| matches!(it.headline, Headline::Stays { .. }))),
        ("change-after-finish", before.desk.room.status == Status::Completed && is_correction),
    ];
    reached.extend(states.into_iter().filter(|(_, holds)| *holds).map(|(state, _)| state.to_owned()));
}
