//! The club's logo, as the pixels that a PDF holds.

use krilla::image::Image;

use super::block::Block;
use crate::Picture;

pub(super) struct Logo(pub Image);

impl Logo {
    pub(super) fn decode(picture: &Picture) -> Option<Self> {
        let image = image::load_from_memory(&picture.bytes).ok()?.into_rgba8();
        let (width, height) = image.dimensions();
        Some(Self(Image::from_rgba8(image.into_raw(), width, height)))
    }

    /// The logo as large as fits, and how wide that makes it.
    pub(super) fn within(&self, width: f32, height: f32) -> (Block, f32) {
        let (own_width, own_height) = (self.0.size().0 as f32, self.0.size().1 as f32);
        let scale = (width / own_width).min(height / own_height);
        (Block::logo(own_width * scale, own_height * scale), own_width * scale)
    }
}
