//! Bytes to text: UTF-8, or UTF-16 behind its byte-order mark, within the size limit.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use encoding_rs::{Decoder, DecoderResult, UTF_8};

use crate::{Error, Result};

/// The most bytes of text in a file, or in a line of a batch.
pub(crate) const LIMIT: usize = 8 << 20;
const BUFFER: usize = 64 << 10;
/// Never valid in UTF-8, so it marks undecodable bytes until their line is known.
const MALFORMED: u8 = 0xFF;

/// A stream as UTF-8. It hands on whatever has arrived, and never waits to fill its buffer.
pub(crate) struct Utf8<R> {
    input: BufReader<R>,
    decoder: Option<Decoder>,
    decoded: Box<[u8]>,
    unread: std::ops::Range<usize>,
}

impl<R: Read> Utf8<R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            input: BufReader::with_capacity(BUFFER, input),
            decoder: Some(UTF_8.new_decoder()),
            decoded: vec![0; 2 * BUFFER].into(),
            unread: 0..0,
        }
    }

    /// What can be read without waiting.
    pub(crate) fn buffer(&self) -> &[u8] {
        &self.decoded[self.unread.clone()]
    }
}

impl<R: Read> BufRead for Utf8<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while let (true, Some(decoder)) = (self.unread.is_empty(), &mut self.decoder) {
            let bytes = self.input.fill_buf()?;
            let ended = bytes.is_empty();
            let room = &mut self.decoded[..2 * BUFFER - 1];
            let (result, read, written) =
                decoder.decode_to_utf8_without_replacement(bytes, room, ended);
            self.input.consume(read);
            self.unread = 0..written;
            if let DecoderResult::Malformed(..) = result {
                self.decoded[written] = MALFORMED;
                self.unread.end += 1;
            }
            if ended {
                self.decoder = None;
            }
        }
        Ok(self.buffer())
    }

    fn consume(&mut self, amount: usize) {
        self.unread.start += amount;
    }
}

impl<R: Read> Read for Utf8<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let amount = self.fill_buf()?.read(out)?;
        self.consume(amount);
        Ok(amount)
    }
}

/// A file's text. It is refused as soon as it passes the limit, unless `unlimited` says of its
/// beginning that it may be of any length.
pub(crate) fn read(path: &Path, unlimited: impl Fn(&[u8]) -> bool) -> Result<String> {
    let mut bytes = Vec::new();
    let mut fill = || {
        let mut input = Utf8::new(File::open(path)?);
        (&mut input)
            .take(LIMIT as u64 + 1)
            .read_to_end(&mut bytes)?;
        let fits = bytes.len() <= LIMIT;
        Ok(fits || unlimited(&bytes) && input.read_to_end(&mut bytes).map(|_| true)?)
    };
    let fits = fill().map_err(|error| Error::io(path, "read", &error))?;
    let text = if fits {
        checked(bytes)
    } else {
        Err(too_long())
    };
    text.map_err(|error| error.of(path.display()))
}

/// What came out of [`Utf8`] as a string, if all of it was text.
pub(crate) fn checked(bytes: Vec<u8>) -> Result<String> {
    let not_text = |bytes: &[u8], offset| {
        Error::invalid("this is not Unicode text; save it as UTF-8")
            .on_line(Some(line_at(bytes, offset)))
    };
    match String::from_utf8(bytes) {
        Ok(text) => match text.find('\0') {
            Some(offset) => Err(not_text(text.as_bytes(), offset)),
            None => Ok(text),
        },
        Err(error) => Err(not_text(error.as_bytes(), error.utf8_error().valid_up_to())),
    }
}

pub(crate) fn too_long() -> Error {
    Error::invalid(format!("longer than the limit of {} MiB", LIMIT >> 20))
}

/// The line, counted from 1, that holds a byte.
pub(crate) fn line_at(text: &[u8], offset: usize) -> usize {
    let before = text.iter().take(offset);
    1 + before.filter(|&&byte| byte == b'\n').count()
}
