//! How large a list may be.

pub const MAX_ROSTER_BYTES: u64 = 20_000_000;
pub(crate) const MAX_UNPACKED_BYTES: u64 = 200_000_000;
pub(crate) const MAX_ROWS: u32 = 100_000;
pub(crate) const MAX_CELLS: u32 = 3_000_000;
pub(crate) const MAX_QUESTIONS: u32 = 10_000;

/// How far down a header is looked for.
pub(crate) const SAMPLE_ROWS: usize = 50;
pub(crate) const SAMPLE_BYTES: usize = 64 * 1024;

pub(crate) const fn megabytes(bytes: u64) -> u32 {
    (bytes / 1_000_000) as u32
}
