use crate::night::*;

const DRAW: Command = OpenEnvelope { player: None, amount: None };

/// Six have put up 500 each, and the envelopes begin with four left.
fn mystery(seed: u64) -> Night {
    let bounty = Some(Bounty { amount: Money(500), progressive: false });
    let settings = Settings { bounty, mystery_bounty: Some(MysteryFrom::PlayersLeft { players: 4 }), ..usual() };
    let mut night = running_from(seed, 6, settings);
    night.play(CloseRegistration);
    knock_out(&mut night, F, A);
    knock_out(&mut night, E, A);
    night
}

fn knock_out(night: &mut Night, player: PlayerId, by: PlayerId) {
    night.play(Eliminate(Hand { players: vec![Bust { player, stack: None, by: vec![by] }], ..Hand::default() }));
}

fn list(amounts: &[i64]) -> Command {
    SetEnvelopes {
        envelopes: Some(amounts.iter().map(|&amount| EnvelopeRow { amount: Money(amount), count: 1 }).collect()),
    }
}

fn won(night: &Night, player: PlayerId) -> i64 {
    let sheet = night.mtt().cash_sheet();
    assert_eq!((sheet.total_in, sheet.bounties), (sheet.total_out, Money(3_000)));
    night.mtt().accounts_of([player].into_iter(), &Numbers)[0].bounties_won.0
}

#[test]
fn knockouts_earn_envelopes_from_the_moment_on_and_the_winner_takes_the_last() {
    let mut night = mystery(0);
    assert_eq!((night.refusal(DRAW), won(&night, A)), (MttRefusal::NoDrawDue, 0));
    night.play(list(&[1_600, 800, 400, 200]));
    for (player, by, amount) in [(D, C, 800), (C, B, 200), (B, A, 400)] {
        knock_out(&mut night, player, by);
        assert!(night.needs().contains(&Need::EnvelopeDue { player: person(player), winners: vec![person(by)] }));
        night.play(OpenEnvelope { player: None, amount: Some(Money(amount)) });
    }
    assert_eq!(([A, B, C].map(|player| won(&night, player)), night.till()), ([2_000, 200, 800], 0));
}

#[test]
fn envelopes_that_miss_the_pool_or_the_field_are_refused() {
    let mut night = mystery(0);
    let missed = MttRefusal::EnvelopesMissPool { typed_amount: Money(2_999), amount: Money(3_000) };
    assert_eq!(night.refusal(list(&[1_599, 800, 400, 200])), missed);
    assert_eq!(night.refusal(list(&[1_800, 800, 400])), MttRefusal::EnvelopeCount { count: 4, listed: 3 });
    night.play(list(&[1_600, 800, 400, 200]));
    knock_out(&mut night, D, A);
    let amount = Money(700);
    assert_eq!(
        night.refusal(OpenEnvelope { player: None, amount: Some(amount) }),
        MttRefusal::NoSuchEnvelope { amount }
    );
}

#[test]
fn an_envelope_is_never_drawn_again_after_an_undo_or_a_correction() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..30 {
        let mut night = mystery(seed);
        night.play(list(&[1_600, 800, 400, 200]));
        knock_out(&mut night, D, A);
        night.play(DRAW);
        let drawn = won(&night, A);
        seen.insert(drawn);
        for _ in 0..2 {
            night.undo();
            night.undo();
            knock_out(&mut night, C, B);
            night.play(DRAW);
            assert_eq!(won(&night, B), drawn);
        }
        night.play(RemoveElimination { player: C });
        assert_eq!(won(&night, B), 0);
        knock_out(&mut night, D, C);
        night.play(DRAW);
        assert_eq!(won(&night, C), drawn);
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn the_room_sees_which_envelope_has_gone_only_when_it_shows() {
    let mut night = mystery(0);
    night.play(list(&[1_600, 800, 400, 200]));
    knock_out(&mut night, D, A);
    let (before, then) = (night.room(), night.now);
    night.play(OpenEnvelope { player: None, amount: Some(Money(1_600)) });
    let sealed = night.room();
    assert_eq!(
        (sealed.cue(then, &before, then), sealed.floor.mystery.as_ref().unwrap().top[0].0),
        (Some(Cue::Spin), Money(1_600))
    );
    night.wait(gyoji_rules::poker::SPIN);
    assert_eq!(night.room().cue(night.now, &sealed, then), Some(Cue::Jackpot));
    assert_eq!(night.room().floor.mystery.unwrap().top[0].0, Money(800));
}

#[test]
fn the_proposal_adds_up_for_any_field_and_leaves_no_envelope_empty() {
    for (people, left, amount) in [(2, 2, 1), (9, 9, 1_000), (40, 6, 333), (400, 60, 5_000), (3_000, 450, 50_000)] {
        let bounty = Some(Bounty { amount: Money(amount), progressive: false });
        let mystery_bounty = Some(MysteryFrom::PlayersLeft { players: left });
        let view = registered(people, Settings { bounty, mystery_bounty, ..usual() }).mtt().envelopes_view().unwrap();
        assert_eq!(view.proposal.iter().map(|row| row.count).sum::<u32>(), left);
        assert_eq!(view.proposal.iter().map(|row| row.amount * row.count).sum::<Money>(), Money(amount) * people);
        assert!(view.proposal.iter().all(|row| row.amount > Money::ZERO), "{view:?}");
    }
}

#[test]
fn the_winner_is_not_paid_the_envelopes_that_others_have_yet_to_draw() {
    let mut night = mystery(0);
    night.play(list(&[1_600, 800, 400, 200]));
    [(D, B), (C, A), (B, A)].into_iter().for_each(|(player, by)| knock_out(&mut night, player, by));
    let is_due =
        |night: &Night| night.needs().iter().any(|it| matches!(it, Need::PrizeDue { player, .. } if player.id == A));
    assert_eq!((night.refusal(HandOverPrize { player: A }), is_due(&night)), (MttRefusal::EnvelopesStillDue, false));

    night.play(OpenEnvelope { player: Some(D), amount: Some(Money(800)) });
    assert_eq!((won(&night, A), is_due(&night)), (2_200, true));
    night.play(HandOverPrize { player: A });
}
