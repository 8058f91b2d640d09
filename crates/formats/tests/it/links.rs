//! A shot in a web address.

use data_encoding::BASE64URL_NOPAD;
use headstring_formats::{Catalog, ErrorKind, Result, Scene};
use headstring_physics::{Ball, DVec2, Stroke};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::fixtures::*;

const PAGE: &str = "https://example.org/pool/";

fn read(link: &str) -> Result<Scene> {
    Scene::from_link(link, &Catalog::built_in())
}

fn link_to(json: &str) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6);
    format!("{PAGE}#shot=1.{}", BASE64URL_NOPAD.encode(&packed))
}

#[test]
fn a_link_of_version_1_holds_its_layout_and_stroke() {
    let scene = read(&sample_text("shot-link.txt")).unwrap();
    assert_eq!(
        (scene.balls.len(), scene.table.name.as_deref()),
        (10, Some("9ft"))
    );
    assert_eq!(
        scene.balls[0].pos,
        DVec2::new(0.750901471148831, 0.5187101249400738)
    );
    let stroke = Stroke::new((-70.25254509902453f64).to_radians(), 1.806912);
    assert_eq!(
        scene.shot,
        Some((0, stroke.with_elevation(6.993145708469202f64.to_radians())))
    );
}

#[test]
fn a_scene_with_its_own_physics_and_moving_balls_needs_nothing_else() {
    let scene = parse(&sample_text("scene.toml")).unwrap();
    let link = scene.to_link(&format!(" {PAGE}#old")).unwrap();
    assert!(link.starts_with(&format!("{PAGE}#shot=1.")));
    assert_eq!(read(&link).unwrap(), scene);
}

#[test]
fn what_chats_and_emails_do_to_a_link_changes_nothing() {
    let link = sample_text("shot-link.txt").trim().to_string();
    let wrapped: Vec<_> = link
        .as_bytes()
        .chunks(72)
        .map(String::from_utf8_lossy)
        .collect();
    for changed in [
        format!("\u{feff}  {link}\r\n\r\n"),
        format!("<{link}>"),
        format!("{link}. See?"),
        format!("({link})"),
        link.replace("https", "HTTPS").replace("#shot", "#SHOT"),
        link.replace('_', "%5F"),
        link.replace('#', "?utm_source=chat#"),
        wrapped.join("\r\n"),
    ] {
        assert!(Scene::is_link(&changed), "{changed}");
        assert_eq!(read(&changed), read(&link), "{changed}");
    }
}

#[test]
fn a_scene_or_a_file_is_not_taken_for_a_link() {
    for text in [
        "shot.toml",
        "",
        &sample_text("scene.toml"),
        r##"{"mods":{"#shot=":1}}"##,
    ] {
        assert!(!Scene::is_link(text), "{text}");
    }
}

#[test]
fn a_link_that_is_cut_off_anywhere_says_so() {
    let link = sample_text("shot-link.txt");
    for length in PAGE.len()..link.trim().len() {
        assert_refused(read(&link[..length]), &["the link", "cut off"]);
    }
}

#[test]
fn a_newer_link_and_an_oversized_one_are_refused() {
    let newer = read(&format!("{PAGE}#shot=2.anything at all"));
    assert_eq!(newer.as_ref().unwrap_err().kind(), ErrorKind::Newer);
    assert_refused(newer, &["the link", "version 2", "newer"]);

    let long = format!("{PAGE}#shot=1.{}", "A".repeat(16_001));
    for link in [long, link_to(&" ".repeat(4 << 20))] {
        assert_refused(read(&link), &["the link", "larger than"]);
    }
    let mut heavy = parse(&sample_text("scene.toml")).unwrap();
    heavy
        .mods
        .insert("notes".into(), "x".repeat(300_000).into());
    assert_refused(heavy.to_link(PAGE), &["too large for a link"]);
}

#[test]
fn a_link_cannot_have_a_file_read() {
    let table = serde_json::json!(sample("mods/tables/tight.toml"));
    for key in ["table", "Table"] {
        let json = format!(r#"{{"{key}":{table},"balls":[]}}"#);
        assert!(parse(&json).is_ok());
        assert_refused(read(&link_to(&json)), &["cannot name a file"]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(128) })]

    #[test]
    fn any_layout_and_stroke_come_back_bit_for_bit(
        places in prop::collection::vec((0.0..0.08, -0.6..0.6), 1..16),
        (aim, speed, side, top) in (-3.0..3.0, 0.1..9.0, -0.3..0.3, -0.3..0.3),
    ) {
        let mut scene = parse("balls = []").unwrap();
        let ball = |(number, (x, y)): (u8, (f64, f64))| {
            Ball::new(&*number.to_string(), DVec2::new(f64::from(number) * 0.15 - 1.2 + x, y))
        };
        scene.balls = (0..).zip(places).map(ball).collect();
        scene.shot = Some((0, Stroke::new(aim, speed).with_tip(side, top).storable()));
        prop_assert_eq!(read(&scene.to_link(PAGE).unwrap()).unwrap(), scene);
    }

    #[test]
    fn a_changed_letter_never_gives_another_shot(at in 33usize..560, letter in "[A-Za-z0-9_-]") {
        let mut link = sample_text("shot-link.txt");
        let meant = read(&link).unwrap();
        link.replace_range(at..=at, &letter);
        prop_assert!(read(&link).ok().is_none_or(|scene| scene == meant));
    }
}
