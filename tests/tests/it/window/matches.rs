//! The end of a rack: a foul, ball in hand, and the 8 for the win.

use super::desktop::{Desktop, Point};

const BOTH_ON_THE_EIGHT: &str = r#"
    balls = [{ id = "cue", pos = [-0.4, 0.0] }, { id = "8", pos = [0.0, 0.5] }]
    game = { rules = "8-ball", group = "solids" }
"#;
/// Straight behind the 8, for the side pocket.
const PLACE: Point = [0.0, 0.3];

fn start() -> Desktop {
    Desktop::start(Some(BOTH_ON_THE_EIGHT), &["--view", "overhead"])
}

fn expect_foul(desktop: &mut Desktop) {
    desktop.wait_for("the foul", |state| state["step"] == 1);
    desktop.settle();
    assert!(
        desktop.state["shooter"] == 1 && desktop.state["in_hand"] == "anywhere",
        "{:#}",
        desktop.state
    );
    assert!(
        desktop.state["ruling"]
            .as_str()
            .unwrap()
            .starts_with("Foul")
    );
}

fn expect_win(desktop: &mut Desktop) {
    desktop.wait_for("the last ruling", |state| state["step"] == 2);
    assert_eq!(desktop.state["winner"], 1, "{}", desktop.state["ruling"]);
    desktop.wait_for("the summary", |state| {
        state["panels"]["question"].is_array()
    });
}

/// From overhead, pixels are in proportion to metres.
fn pixel(desktop: &Desktop, place: Point) -> Point {
    let [cue, eight] = ["cue", "8"]
        .map(|ball| ["pos", "pixel"].map(|unit| desktop.point(&format!("/balls/{ball}/{unit}"))));
    let scale = (eight[1][1] - cue[1][1]) / (cue[0][1] - eight[0][1]);
    [
        eight[1][0] + (place[0] - eight[0][0]) * scale,
        eight[1][1] - (place[1] - eight[0][1]) * scale,
    ]
}

#[test]
fn by_mouse() {
    let mut desktop = start();
    let cloth = pixel(&desktop, [0.6, 0.0]);
    desktop.click(1, desktop.point("/balls/cue/pixel"));
    desktop.wait_for_phase("Aiming");
    desktop.xdotool("click --repeat 20 --delay 2 4");
    desktop.outlast_double_click();
    desktop.click(1, cloth);
    expect_foul(&mut desktop);

    desktop.drag(desktop.point("/balls/cue/pixel"), pixel(&desktop, PLACE));
    desktop.settle();
    desktop.click(1, desktop.point("/balls/cue/pixel"));
    desktop.wait_for_phase("Aiming");
    desktop.drag(cloth, pixel(&desktop, [0.0, 0.66]));
    desktop.settle();
    desktop.click(1, desktop.on_large_ball([0.0, -0.3]));
    desktop.outlast_double_click();
    desktop.click(1, cloth);
    expect_win(&mut desktop);
}

#[test]
fn by_keys_alone() {
    let mut desktop = start();
    desktop.tap("space", 1);
    desktop.wait_for_phase("Aiming");
    desktop.tap("Up", 25);
    desktop.settle();
    desktop.tap("space", 1);
    expect_foul(&mut desktop);

    // A tap carries the ball a centimetre, and turns the cue a quarter of a degree.
    let from = desktop.point("/balls/cue/pos");
    desktop.tap("l", ((PLACE[0] - from[0]) * 100.0).round() as u32);
    desktop.tap("i", ((PLACE[1] - from[1]) * 100.0).round() as u32);
    desktop.settle();
    desktop.tap("space", 1);
    desktop.wait_for_phase("Aiming");
    desktop.tap(
        "Left",
        ((90.0 - desktop.number("/aim/degrees")) * 4.0).round() as u32,
    );
    desktop.tap("k", 6);
    desktop.settle();
    desktop.tap("space", 1);
    expect_win(&mut desktop);
}
