use std::io::{self, Read};

use headstring_formats::{Batch, Catalog, Result};

use crate::fixtures::*;

const LINE: &str = r#"{"balls": [{"id": "é", "pos": [0, 0]}]}"#;

/// For each line, its number and its first ball.
fn read(input: impl Read) -> Vec<(usize, Result<String>)> {
    let catalog = Catalog::built_in();
    let first_ball = |scene: headstring_formats::Scene| scene.balls[0].id.to_string();
    let lines = Batch::new(input, "shots");
    lines
        .map(|line| (line.number(), line.scene(&catalog).map(first_ball)))
        .collect()
}

struct ByteByByte<'a>(&'a [u8]);

impl Read for ByteByByte<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut out[..1])
    }
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the cable came out"))
    }
}

#[test]
fn any_encoding_reads_the_same_in_pieces_of_any_size() {
    // The mark in the middle is what joining two files leaves.
    let text = format!("{LINE}\r\n\r\n  \n\u{feff}{LINE}");
    let expected = [(1, Ok("é".to_string())), (4, Ok("é".to_string()))];
    let encodings = [
        format!("\u{feff}{text}").into_bytes(),
        utf16(&text, u16::to_le_bytes),
        utf16(&text, u16::to_be_bytes),
        text.into_bytes(),
    ];
    for bytes in encodings {
        assert_eq!(read(&*bytes), expected);
        assert_eq!(read(ByteByByte(&bytes)), expected);
    }
}

#[test]
fn a_bad_line_spoils_no_other() {
    let padded = |size: usize| (LINE.to_string() + &" ".repeat(size - LINE.len())).into_bytes();
    let bad: [(Vec<u8>, &str); 5] = [
        (b"{\"balls\": [".into(), "cut short"),
        (b"\xe2\x82".into(), "UTF-8"),
        (b"balls = []".into(), "not valid JSON"),
        (padded((8 << 20) + 1), "8 MiB"),
        (padded(9 << 20), "8 MiB"),
    ];
    for (line, cause) in bad {
        let results = read(&*[padded(8 << 20), line, LINE.into()].join(&b'\n'));
        assert_eq!(results.len(), 3);
        assert!(results[0].1.is_ok() && results[2].1.is_ok());
        assert_refused(results[1].1.clone(), &["shots, line 2", cause]);
    }
}

#[test]
fn an_endless_line_is_refused_at_once() {
    let line = Batch::new(io::repeat(b'x'), "shots").next().unwrap();
    assert_refused(line.scene(&Catalog::built_in()), &["8 MiB"]);
}

#[test]
fn a_line_is_handed_over_before_more_is_read_and_a_failed_stream_ends() {
    let results = read(b"{}\n".chain(Broken));
    assert_eq!(results.len(), 2);
    assert_refused(results[0].1.clone(), &["line 1", "\"balls\" is missing"]);
    assert_refused(results[1].1.clone(), &["line 2", "the cable came out"]);
}
