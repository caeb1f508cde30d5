//! How many of a race's clocks have rung by one moment.

/// A chance that is left out. All of them together stay far below 1e-9.
pub(super) const NEGLIGIBLE: f64 = 1e-16;
/// After this exposure a clock has rung for certain. Stopping there keeps infinities and denormals out.
const MAX_EXPOSURE: f64 = 50.0;
/// Clocks are counted this many at a time, which saves passes over the chances.
const BATCH: usize = 8;

/// One player's clock at one moment.
pub(super) struct Clock {
    /// Its rate times the time.
    pub(super) exposure: f64,
    /// The chance that it has rung.
    pub(super) rung: f64,
    /// The chance that it has not.
    pub(super) silent: f64,
}

impl Clock {
    pub(super) fn after(exposure: f64) -> Self {
        let exposure = exposure.min(MAX_EXPOSURE);
        let silent = (-exposure).exp();
        Self { exposure, rung: 1.0 - silent, silent }
    }
}

/// The counts that are not negligible.
pub(super) struct Count {
    pub(super) fewest: usize,
    /// The chance that `fewest` have rung, that one more has, and so on.
    pub(super) chances: Vec<f64>,
}

impl Count {
    pub(super) fn of(clocks: &[Clock]) -> Self {
        let (mut count, mut padded) = (Self { fewest: 0, chances: vec![1.0] }, Vec::new());
        for batch in clocks.chunks(BATCH).map(chances_of_silence) {
            padded.clear();
            padded.extend([0.0; BATCH]);
            padded.extend(&count.chances);
            padded.extend([0.0; BATCH]);
            count.chances.clear();
            count.chances.extend(padded.windows(BATCH + 1).map(|before| dot(before, &batch)));
            count.trim();
        }
        count
    }

    fn trim(&mut self) {
        let is_negligible = |chance: &&f64| **chance < NEGLIGIBLE;
        let too_many = self.chances.iter().rev().take_while(is_negligible).count();
        self.chances.truncate(self.chances.len() - too_many);
        let too_few = self.chances.iter().take_while(is_negligible).count();
        self.chances.drain(..too_few);
        self.fewest += too_few;
    }
}

/// The chances that 0, 1, 2… clocks of a batch have not rung. A short batch is padded with clocks that never ring.
fn chances_of_silence(clocks: &[Clock]) -> [f64; BATCH + 1] {
    let mut chances = [0.0; BATCH + 1];
    chances[BATCH] = 1.0;
    for clock in clocks {
        chances = std::array::from_fn(|k| chances[k] * clock.silent + chances.get(k + 1).unwrap_or(&0.0) * clock.rung);
    }
    chances
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
