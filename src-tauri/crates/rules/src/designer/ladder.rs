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
        // Chips such as 7s pay no round number.
        Some(nearest.unwrap_or_else(|| ((aim / unit as f64).round() as i64).max(blind / unit + 1) * unit))
    })
}
