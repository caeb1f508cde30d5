//! Pictures as cameras and editors save them.

use std::io::Cursor;

use gyoji_sheets::{MAX_PICTURE_BYTES, Picture, PictureError};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, GenericImageView, ImageEncoder, ImageFormat, Rgb, RgbImage, RgbaImage};

/// Red on the left, and blue on the right.
fn flag(width: u32, height: u32) -> DynamicImage {
    RgbImage::from_fn(width, height, |x, _| if x < width / 2 { Rgb([255, 0, 0]) } else { Rgb([0, 0, 255]) }).into()
}

fn saved(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Vec::new();
    image.write_to(&mut Cursor::new(&mut file), format).unwrap();
    file
}

fn read(file: &[u8], longest_side: u32) -> DynamicImage {
    image::load_from_memory(&Picture::read(file, longest_side).unwrap().bytes).unwrap()
}

#[test]
fn each_format_is_shrunk_to_fit_and_never_enlarged() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let file = saved(&flag(80, 40), format);
        assert_eq!([20, 512].map(|side| read(&file, side).dimensions()), [(20, 10), (80, 40)]);
        assert_eq!(Picture::read(&file, 20).unwrap().media_type(), "image/jpeg");
    }
    assert_eq!(read(&saved(&flag(2_000, 1), ImageFormat::Png), 20).dimensions(), (20, 1));
}

#[test]
fn transparency_is_kept() {
    let file = saved(&RgbaImage::new(8, 8).into(), ImageFormat::Png);
    assert_eq!((Picture::read(&file, 4).unwrap().media_type(), read(&file, 4).get_pixel(0, 0)[3]), ("image/png", 0));
}

#[test]
fn a_photo_taken_sideways_stands_upright_and_loses_its_metadata() {
    // One TIFF entry, orientation 6: a quarter turn to the right.
    let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0taken at home";
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(exif.into()).unwrap();
    flag(64, 32).write_with_encoder(encoder).unwrap();

    let upright = read(&file, 512);
    assert_eq!(upright.dimensions(), (32, 64));
    assert!(upright.get_pixel(16, 4)[0] > 200 && upright.get_pixel(16, 60)[2] > 200);
    let holds_it = |bytes: &[u8]| String::from_utf8_lossy(bytes).contains("taken at home");
    assert!(holds_it(&file) && !holds_it(&Picture::read(&file, 512).unwrap().bytes));
}

#[test]
fn what_is_not_a_picture_is_refused_as_that() {
    for file in [&b""[..], b"Name,Club\nAoi,Kyoto\n", b"%PDF-1.7", b"GIF89a\x01\0\x01\0", b"<svg/>"] {
        assert_eq!(Picture::read(file, 512), Err(PictureError::NotAPicture));
    }
}

#[test]
fn a_file_that_is_cut_short_is_damaged() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let file = saved(&flag(80, 40), format);
        assert_eq!(Picture::read(&file[..40], 512), Err(PictureError::PictureDamaged), "{format:?}");
    }
}

#[test]
fn past_a_limit_it_is_refused_before_it_is_decoded() {
    let mut file = saved(&flag(8, 8), ImageFormat::Jpeg);
    let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    for side in [8_001_u16, 60_000] {
        file[frame + 5..frame + 9].copy_from_slice(&[side.to_be_bytes(); 2].concat());
        assert_eq!(Picture::read(&file, 512), Err(PictureError::PictureTooManyPixels { limit_megapixels: 64 }));
    }
    let large = vec![0; MAX_PICTURE_BYTES as usize + 1];
    assert_eq!(Picture::read(&large, 512), Err(PictureError::PictureTooLarge { limit_megabytes: 30 }));
}
