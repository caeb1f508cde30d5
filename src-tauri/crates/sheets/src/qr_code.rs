//! An address as a QR code, for sheets and screens alike.

use qrcode::{Color, EcLevel};
use serde::Serialize;
use specta::Type;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct QrCode {
    pub address: String,
    /// The length of a side in squares, without the blank margin that a camera needs.
    pub size: u32,
    /// The dark squares, as runs along the rows: the row, the first column, and the length.
    pub runs: Vec<(u32, u32, u32)>,
}

impl QrCode {
    /// `None` for an address of thousands of characters.
    pub fn of(address: String) -> Option<Self> {
        // The least correction gives the largest squares, which matters most from across a room.
        let code = qrcode::QrCode::with_error_correction_level(&address, EcLevel::L).ok()?;
        let mut runs = Vec::new();
        for (row, squares) in (0..).zip(code.to_colors().chunks(code.width())) {
            let mut column = 0;
            for run in squares.chunk_by(PartialEq::eq) {
                runs.extend((run[0] == Color::Dark).then_some((row, column, run.len() as u32)));
                column += run.len() as u32;
            }
        }
        Some(Self { address, size: code.width() as u32, runs })
    }
}
