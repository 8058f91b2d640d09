//! Links that are written from the manual, and whole ones that hold nonsense.

use data_encoding::BASE64URL_NOPAD;
use headstring_formats::TurnError;
use miniz_oxide::deflate::compress_to_vec;

use super::*;

const SOFT_BREAK: &str = r#"{"id":7,"from":0,"to":1,"names":["Ann","Bo"],"first":0,
    "terms":{"game":"9-ball","table":"9ft","physics":"realistic","guide":true,"coach":false,"race":1,"breaker":0,"seed":1},
    "moves":[[0,[90000,50,0,0,0],"none",null]]}"#;

fn link_of(json: &str) -> String {
    let data = BASE64URL_NOPAD.encode(&compress_to_vec(json.as_bytes(), 9));
    let check = crc32fast::hash(data.as_bytes());
    format!("{PAGE}#turn=1.{data}.{check:08x}")
}

fn try_to_open(json: &str) -> Result<Followed, TurnError> {
    let link: TurnLink = link_of(json).parse()?;
    let mut bo = Device::of(link.start(1, "", &Catalog::built_in(), bare)?);
    bo.played.follow(&link, &bo.physics, &*bo.rules)
}

#[test]
fn a_link_with_no_standing_is_played_through() {
    let (bo, followed) = Device::join(&link_of(SOFT_BREAK));
    let stroke = bo.played.saved().play.last_shot().unwrap().stroke.unwrap();
    assert_eq!((stroke.aim.to_degrees(), stroke.speed), (90.0, 0.05));
    assert!(followed == Followed::Exactly && bo.has_turn());
}

#[test]
fn nonsense_in_a_whole_link_is_refused_with_its_cause() {
    let many_moves = format!(r#""moves":[{}"#, r#"[0,"NextRack"],"#.repeat(300));
    let padding = format!(r#""first":0{}"#, " ".repeat(1 << 20));
    for (good, bad, cause) in [
        (r#""from":0"#, r#""from":2"#, "damaged"),
        (r#""first":0"#, r#""first":4294967295"#, "damaged"),
        (r#""first":0"#, &padding, "damaged"),
        (r#""moves":["#, &many_moves, "damaged"),
        (r#","Bo"]"#, "]", "damaged"),
        ("9-ball", r"\u001b[2J", "damaged"),
        (
            r#""race""#,
            r#""format":{"shot_clock":5},"race""#,
            "damaged",
        ),
        ("9-ball", "pyramid", "pyramid"),
        ("9-ball", "free", "two sides"),
        ("9ft", "carom", "does not suit"),
        (
            r#""9ft""#,
            r#"{"name":null,"value":{"length":0.1,"width":1}}"#,
            "cannot be played here",
        ),
        (r#""first":0"#, r#""first":9"#, "shots cannot be played"),
        ("[[0,", "[[9,", "shots cannot be played"),
        (",50,", ",-50,", "shots cannot be played"),
    ] {
        let refusal = try_to_open(&SOFT_BREAK.replace(good, bad)).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{cause}: {refusal}");
    }
}
