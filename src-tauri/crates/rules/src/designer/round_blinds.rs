//! Small blinds in the round numbers that card rooms use.

use crate::Chips;

/// Each times a power of ten, over 100.
const ROUND_FIGURES: [i64; 10] = [100, 120, 150, 200, 250, 300, 400, 500, 600, 800];
/// The same for chips of 25 or 250, which cannot pay 80 or 120.
const QUARTER_FIGURES: [i64; 10] = [100, 125, 150, 200, 250, 300, 400, 500, 600, 750];

/// From the smallest of `values` up, each about `growth` times the one before.
pub(super) fn small_blinds(values: &[Chips], growth: f64) -> impl Iterator<Item = i64> {
    std::iter::successors(values.first().map(|chip| chip.0), move |&blind| {
        // Once a blind is two chips of a colour, the later ones do without the colours below, which can then go.
        let unit = values.iter().rfind(|chip| 2 * chip.0 <= blind).unwrap_or(&values[0]).0;
        let power = 10_i64.pow(blind.ilog10());
        let figures = if unit * 100 == 250 * 10_i64.pow(unit.ilog10()) { QUARTER_FIGURES } else { ROUND_FIGURES };
        let round = [power, 10 * power].into_iter().flat_map(|power| figures.map(|figure| figure * power));
        let payable = round.filter(|hundredths| hundredths % (100 * unit) == 0).map(|hundredths| hundredths / 100);
        let aim = blind as f64 * growth;
        let distance = |next: &i64| (*next as f64 / aim).ln().abs();
        let steps = payable.filter(|next| (blind + blind / 8 + 1..=2 * blind).contains(next));
        let nearest = steps.min_by(|one, other| distance(one).total_cmp(&distance(other)));
        // Odd chip values, such as 7, cannot pay a round number.
        Some(nearest.unwrap_or_else(|| ((aim / unit as f64).round() as i64).max(blind / unit + 1) * unit))
    })
}

/// The first round blind that is at least a quarter above `blind`, for a structure whose chips are not known.
pub(super) fn next_by_hand(blind: i64) -> i64 {
    let (blind, power) = (i128::from(blind), 10_i128.pow(blind.ilog10()));
    // A step of a quarter would often land on 120 or 250, which need smaller chips than the figures around them.
    let figures = ROUND_FIGURES.into_iter().filter(|figure| ![120, 250].contains(figure)).map(i128::from);
    let round = [power, 10 * power].into_iter().flat_map(|power| figures.clone().map(move |figure| figure * power));
    let whole = round.filter(|hundredths| hundredths % 100 == 0).map(|hundredths| hundredths / 100);
    whole.filter(|next| 4 * next >= 5 * blind).find_map(|next| next.try_into().ok()).unwrap_or(i64::MAX)
}
