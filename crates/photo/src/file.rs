//! Decoding a picture's file.

use std::{
    fs::File,
    io::{Cursor, Read},
    path::Path,
};

use glam::UVec2;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, metadata::Orientation};

use crate::{Error, LARGEST_FILE, MOST_PIXELS, Picture, SHORTEST_SIDE};

/// In pixels. More detail places no ball better, and every graphics card takes a texture of this size.
const LONGEST_SIDE: u32 = 2048;

/// A picture as it came from a file.
pub struct Decoded {
    /// It is turned as the file's rotation tag says, and shrunk if it was large.
    pub picture: Picture,
    /// How many of the file's pixels lie along one of `picture`'s.
    pub shrunk_by: u32,
}

/// Reads a JPEG, PNG or WebP file, whatever its name.
pub fn open(path: &Path) -> Result<Decoded, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::Unreadable(error.to_string()))?;
    decode(&bytes)
}

/// Decodes the content of a JPEG, PNG or WebP file. One that is too large is refused from its header.
pub fn decode(bytes: &[u8]) -> Result<Decoded, Error> {
    if bytes.len() > LARGEST_FILE {
        return Err(Error::FileTooLarge);
    }
    let format = match image::guess_format(bytes) {
        Ok(ImageFormat::Jpeg) if is_cut_short(bytes) => return Err(Error::Damaged),
        Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)) => format,
        _ => return Err(Error::UnknownFormat),
    };
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().or(Err(Error::Damaged))?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(Error::TooManyPixels(width, height));
    }
    if width.min(height) < SHORTEST_SIDE {
        return Err(Error::TooFewPixels(width, height));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).or(Err(Error::Damaged))?;
    image.apply_orientation(orientation);
    let size = UVec2::new(image.width(), image.height());
    let whole = Picture::new(size, image.into_rgb8().into_raw()).ok_or(Error::Damaged)?;
    let shrunk_by = size.max_element().div_ceil(LONGEST_SIDE);
    Ok(Decoded {
        picture: whole.shrunk(shrunk_by),
        shrunk_by,
    })
}

/// The decoder would fill the missing rows with grey, and the balls there would be lost unnoticed.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // The segments before the scan are stepped over, as one may hold a whole thumbnail.
    let mut rest = &jpeg[2..];
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let is_padding = marker == 0xff;
        let length = usize::from(u16::from_be_bytes([high, low])) + 2;
        rest = rest
            .get(if is_padding { 1 } else { length }..)
            .unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}
