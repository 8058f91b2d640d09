//! Files as cameras write them, and files that are refused.

use std::io::Cursor;

use glam::uvec2;
use headstring_photo::{Error, LARGEST_FILE, decode};
use image::{DynamicImage, ImageEncoder, ImageFormat, codecs::jpeg::JpegEncoder};

/// `Studio::random(25, 1000)`, as a JPEG. The tests of the programs read it too.
const SAMPLE: &[u8] = include_bytes!("../samples/table.jpg");

fn encoded(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(vec![]);
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn small() -> DynamicImage {
    image::load_from_memory(SAMPLE).unwrap().thumbnail(240, 180)
}

#[test]
fn png_and_webp_give_the_same_pixels() {
    let image = small();
    for format in [ImageFormat::Png, ImageFormat::WebP] {
        let file = encoded(&image.to_rgba8().into(), format);
        assert!(decode(&file).unwrap().picture.rgb() == image.as_bytes());
    }
}

#[test]
fn a_phones_rotation_tag_is_honoured() {
    let upright = small();
    let stored = [
        (3, upright.rotate180()),
        (6, upright.rotate270()),
        (8, upright.rotate90()),
    ];
    for (tag, image) in stored {
        let exif = [
            &b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..],
            &[tag, 0, 0, 0, 0, 0, 0],
        ];
        let mut file = vec![];
        let mut encoder = JpegEncoder::new_with_quality(&mut file, 95);
        encoder.set_exif_metadata(exif.concat()).unwrap();
        image.write_with_encoder(encoder).unwrap();
        let picture = decode(&file).unwrap().picture;
        assert_eq!(picture.size(), uvec2(240, 180));
        let pairs = picture.rgb().iter().zip(upright.as_bytes());
        let difference: usize = pairs.map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
        assert!(difference < 3 * picture.rgb().len(), "tag {tag}");
    }
}

#[test]
fn a_large_picture_is_shrunk() {
    let decoded = decode(&encoded(
        &DynamicImage::new_luma8(4032, 600),
        ImageFormat::Png,
    ))
    .unwrap();
    assert_eq!(
        (decoded.picture.size(), decoded.shrunk_by),
        (uvec2(2016, 300), 2)
    );
}

#[test]
fn what_follows_a_jpeg_is_ignored_as_a_phone_puts_a_film_there() {
    assert!(decode(&[SAMPLE, b"\0\0\0\x18ftypmp42"].concat()).is_ok());
}

#[test]
fn a_huge_broken_or_unknown_file_is_refused_with_its_cause() {
    let frame = SAMPLE.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
    let mut boastful = SAMPLE.to_vec();
    boastful[frame + 5..frame + 9].copy_from_slice(&[0x2f, 0xd0, 0x3f, 0xc0]);
    let png = encoded(&small(), ImageFormat::Png);
    let tiny = encoded(&DynamicImage::new_rgb8(64, 500), ImageFormat::Png);
    for (file, cause) in [
        (&boastful[..], Error::TooManyPixels(16320, 12240)),
        (&vec![0; LARGEST_FILE + 1], Error::FileTooLarge),
        (&tiny, Error::TooFewPixels(64, 500)),
        (&SAMPLE[..SAMPLE.len() / 2], Error::Damaged),
        (&SAMPLE[..3], Error::Damaged),
        (&png[..png.len() / 2], Error::Damaged),
        (b"\0\0\0\x18ftypheic", Error::UnknownFormat),
        (b"GIF89a", Error::UnknownFormat),
        (b"", Error::UnknownFormat),
    ] {
        assert_eq!(decode(file).err(), Some(cause));
    }
}

#[test]
fn damage_anywhere_in_a_file_causes_no_panic() {
    let mut rng = fastrand::Rng::with_seed(5);
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let whole = encoded(&small(), format);
        let refused = (0..60).filter(|_| {
            let mut file = whole.clone();
            for _ in 0..4 {
                file[rng.usize(..600)] = rng.u8(..);
            }
            decode(&file).is_err()
        });
        assert!(refused.count() > 0, "{format:?}");
    }
}
