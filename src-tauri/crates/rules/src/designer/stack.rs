//! Which chips make a stack.

use std::collections::BTreeSet;

use crate::{ChipCount, Chips};

/// How many of each colour are pleasant to play with, from the smallest. A stack has no more colours than this.
const PLEASANT: [u32; 6] = [9, 8, 4, 5, 4, 4];
/// With fewer of the smallest chip, every blind needs change.
const FEWEST_SMALL: u32 = 4;
const MOST_OF_A_COLOUR: u32 = 60;

/// A player's stack and an extra entry's, if `colours`, smallest first, hold them all.
pub(super) fn deal_out(
    colours: &[ChipCount],
    stack: Chips,
    players: u32,
    extra_entries: u32,
) -> Option<(Vec<ChipCount>, Vec<ChipCount>)> {
    let colours = &colours[..colours.len().min(PLEASANT.len())];
    let share = |among: u32| colours.iter().map(|chip| ChipCount { count: chip.count / among, ..*chip }).collect();
    let held = |stack: Vec<ChipCount>| stack.into_iter().filter(|chip| chip.count > 0).collect();
    let pleasant = |most| Search::new(most, PLEASANT, FEWEST_SMALL).make(stack);
    let first = pleasant(share(players))?;
    if extra_entries == 0 {
        return Some((held(first), Vec::new()));
    }
    // The small chips are on the tables by then, so an extra entry gets large ones.
    let left = colours
        .iter()
        .zip(&first)
        .map(|(chip, dealt)| ChipCount { count: (chip.count - dealt.count * players) / extra_entries, ..*chip });
    match Search::new(left.collect(), [0; PLEASANT.len()], 0).make(stack) {
        Some(extra) => Some((held(first), held(extra))),
        None => pleasant(share(players + extra_entries)).map(|same| (held(same.clone()), held(same))),
    }
}

struct Search {
    most: Vec<ChipCount>,
    wished: [u32; PLEASANT.len()],
    fewest_small: u32,
    /// Amounts that cannot be made from a colour up.
    dead_ends: BTreeSet<(usize, i64)>,
}

impl Search {
    fn new(mut most: Vec<ChipCount>, wished: [u32; PLEASANT.len()], fewest_small: u32) -> Self {
        most.iter_mut().for_each(|chip| chip.count = chip.count.min(MOST_OF_A_COLOUR));
        Self { most, wished, fewest_small, dead_ends: BTreeSet::new() }
    }

    /// A count for every colour, each as near its ideal count as the smaller colours allow.
    fn make(mut self, stack: Chips) -> Option<Vec<ChipCount>> {
        self.make_from(0, stack.0)
    }

    fn make_from(&mut self, colour: usize, amount: i64) -> Option<Vec<ChipCount>> {
        let Some(&ChipCount { value, count: most, .. }) = self.most.get(colour) else {
            return (amount == 0).then(Vec::new);
        };
        let at_hand: i64 = self.most[colour..].iter().map(|chip| chip.value.0 * i64::from(chip.count)).sum();
        if amount > at_hand || !self.dead_ends.insert((colour, amount)) {
            return None;
        }
        let fewest = if colour == 0 { self.fewest_small } else { 0 };
        let mut counts: Vec<u32> = (fewest..=most).take_while(|&it| i64::from(it) * value.0 <= amount).collect();
        counts.sort_by_key(|count| count.abs_diff(self.wished[colour]));
        counts.into_iter().find_map(|count| {
            let mut stack = self.make_from(colour + 1, amount - i64::from(count) * value.0)?;
            stack.insert(0, ChipCount::plain(value, count));
            Some(stack)
        })
    }
}
