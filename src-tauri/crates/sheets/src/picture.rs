//! Pictures that people bring: a player's photo, the club's logo, a background for the projector.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use serde::Serialize;
use specta::Type;

pub const MAX_PICTURE_BYTES: u64 = 30_000_000;
const MAX_MEGAPIXELS: u32 = 64;
const JPEG_QUALITY: u8 = 88;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum PictureError {
    NotAPicture,
    PictureDamaged,
    PictureTooLarge { limit_megabytes: u32 },
    PictureTooManyPixels { limit_megapixels: u32 },
}

/// A stored picture. It is upright, no larger than it will be shown, and has none of the file's metadata, such as where
/// a photo was taken.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    /// A PNG if it has transparency, and otherwise a JPEG.
    pub bytes: Vec<u8>,
}

impl Picture {
    /// From a PNG, JPEG or WebP file. Neither side will be longer than `longest_side`.
    pub fn read(file: &[u8], longest_side: u32) -> Result<Self, PictureError> {
        if file.len() as u64 > MAX_PICTURE_BYTES {
            return Err(PictureError::PictureTooLarge { limit_megabytes: (MAX_PICTURE_BYTES / 1_000_000) as u32 });
        }
        let reader = ImageReader::new(Cursor::new(file)).with_guessed_format().or(Err(PictureError::NotAPicture))?;
        let mut decoder = reader.into_decoder()?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > u64::from(MAX_MEGAPIXELS) * 1_000_000 {
            return Err(PictureError::PictureTooManyPixels { limit_megapixels: MAX_MEGAPIXELS });
        }
        let orientation = decoder.orientation()?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        if width.max(height) > longest_side {
            image = image.thumbnail(longest_side, longest_side);
        }
        image.apply_orientation(orientation);

        let mut bytes = Vec::new();
        if image.has_alpha() {
            image.into_rgba8().write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png)?;
        } else {
            image.into_rgb8().write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?;
        }
        Ok(Self { bytes })
    }

    pub fn media_type(&self) -> &'static str {
        image::guess_format(&self.bytes).map_or("application/octet-stream", |format| format.to_mime_type())
    }
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Unsupported(_) => Self::NotAPicture,
            ImageError::Limits(_) => Self::PictureTooManyPixels { limit_megapixels: MAX_MEGAPIXELS },
            _ => Self::PictureDamaged,
        }
    }
}
