//! The club's logo, as the pixels that a PDF holds.

use printpdf::{RawImage, RawImageData, RawImageFormat};

use super::block::Block;
use crate::Picture;

pub(super) struct Logo(pub RawImage);

impl Logo {
    /// Transparent parts become white, since the version of PDF that is written has no transparency.
    pub(super) fn decode(picture: &Picture) -> Option<Self> {
        let image = image::load_from_memory(&picture.bytes).ok()?.into_rgba8();
        let on_white = image.pixels().flat_map(|&image::Rgba([red, green, blue, alpha])| {
            [red, green, blue].map(|channel| 255 - (u16::from(255 - channel) * u16::from(alpha) / 255) as u8)
        });
        Some(Self(RawImage {
            pixels: RawImageData::U8(on_white.collect()),
            width: image.width() as usize,
            height: image.height() as usize,
            data_format: RawImageFormat::RGB8,
            tag: Vec::new(),
        }))
    }

    /// The logo as large as fits, and how wide that makes it.
    pub(super) fn within(&self, width: f32, height: f32) -> (Block, f32) {
        let (own_width, own_height) = (self.0.width as f32, self.0.height as f32);
        let scale = (width / own_width).min(height / own_height);
        (Block::logo(own_width * scale, own_height * scale), own_width * scale)
    }
}
