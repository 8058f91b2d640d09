//! Decodes a picture and finds its balls. `web/page/photo-reader.js` is its one caller.
//!
//! A request and its answer are each some JSON and some bytes, in the same two buffers:
//!
//! | | JSON | Bytes |
//! |---|---|---|
//! | To open a file | `null` | The file |
//! | To read a picture again | Its size and its corners | Its pixels |
//! | The answer | An error, or the size and the reading | The pixels |

use std::{cell::RefCell, mem};

use headstring_photo::{Error, Picture, decode, read};

thread_local! {
    static BUFFERS: RefCell<[Vec<u8>; 2]> = RefCell::default();
}

/// Gives a buffer this length. The JSON's is 0, and the bytes' is 1.
#[unsafe(no_mangle)]
pub extern "C" fn resize(buffer: usize, length: usize) {
    BUFFERS.with_borrow_mut(|buffers| buffers[buffer].resize(length, 0));
}

/// Where a buffer is.
#[unsafe(no_mangle)]
pub extern "C" fn start(buffer: usize) -> *mut u8 {
    BUFFERS.with_borrow_mut(|buffers| buffers[buffer].as_mut_ptr())
}

/// How long a buffer is.
#[unsafe(no_mangle)]
pub extern "C" fn length(buffer: usize) -> usize {
    BUFFERS.with_borrow(|buffers| buffers[buffer].len())
}

/// Replaces the request with its answer.
#[unsafe(no_mangle)]
pub extern "C" fn answer() {
    BUFFERS.with_borrow_mut(|[json, bytes]| {
        let given = mem::take(bytes);
        let (picture, corners) = match serde_json::from_slice(json) {
            Ok(Some((size, corners))) => (
                Picture::new(size, given).ok_or(Error::Damaged),
                Some(corners),
            ),
            _ => (decode(&given).map(|decoded| decoded.picture), None),
        };
        let answer = picture.map(|picture| {
            *bytes = picture.rgb().into();
            (picture.size(), read(&picture, corners).ok())
        });
        *json = serde_json::to_vec(&answer).unwrap_or_default();
    });
}
