//! No link is longer than 2,000 letters, and each brings the friend's device to the sender's match.
//!
//! `--nocapture` prints the longest in each game.

use headstring_formats::{Arrival, TurnError};
use headstring_rules::HouseRules;

use super::*;

const FORMATS: [&str; 5] = [
    "lag",
    "winner-breaks",
    "scotch-doubles,lag",
    "doubles,loser-breaks",
    "racks=2-3",
];

/// Returns the links.
fn hand_over(from: &Device, to: &mut Device) -> Vec<String> {
    let links = from.played.links().unwrap();
    for link in &links {
        assert!(link.len() <= 2_000, "{}", link.len());
        assert_eq!(to.open(link), Followed::Exactly);
    }
    assert_eq!(from.played.saved(), to.played.saved());
    links
}

fn friend_of(device: &Device) -> Device {
    Device::join(&device.link()).0
}

#[test]
fn in_every_game_with_any_options_and_format() {
    let catalog = Catalog::built_in();
    let is_for_two =
        |game: &headstring_games::Game| game.rules(&HouseRules::default()).players() == 2;
    let games = catalog.games.iter().filter(|(_, game)| is_for_two(game));
    assert!(games.clone().count() >= 14);
    for (index, (name, _)) in games.enumerate() {
        let mut longest = 0;
        for seed in [2 * index as u64, 2 * index as u64 + 1] {
            let mut rng = Rng::with_seed(seed);
            let mut new = set_up(name, rng.u64(..));
            let presets = catalog.house_rules.iter().map(|(_, house)| house);
            new.house_rules = rng.choice(presets).unwrap().clone();
            new.format = rng.choice(FORMATS).unwrap().parse().unwrap();
            new.breaker = rng.usize(..2);
            let ann = Device::start(&new, &catalog);
            let mut devices = [friend_of(&ann), ann];
            for _ in 0..40 {
                let [friend, player] = &mut devices;
                let pots = rng.usize(..4);
                player.visit(&mut rng, pots);
                let links = hand_over(player, friend);
                assert_eq!(links.len(), 1, "{name}, seed {seed}");
                longest = longest.max(links[0].len());
                assert_stand_alike(&Device::join(&links[0]).0, player);
                devices.reverse();
            }
        }
        println!("{name}: {longest}");
    }
}

/// Ann breaks, and never misses until she has won.
fn one_visit_wins(new: &NewGame) -> (Device, Device) {
    let mut rng = Rng::with_seed(3);
    let mut ann = Device::start(new, &Catalog::built_in());
    let bo = friend_of(&ann);
    let mut earlier = vec![];
    while ann.has_turn() {
        earlier.push(ann.clone());
        if !ann.score(&mut rng, 1_500) {
            earlier.truncate(earlier.len().saturating_sub(1).max(1));
            ann = earlier.pop().unwrap();
        }
    }
    assert_eq!(ann.played.saved().play.winner(), Some(0));
    (ann, bo)
}

#[test]
fn a_total_clearance_at_snooker_is_one_link() {
    let mut new = set_up("snooker", 1);
    new.race_to = 1;
    let (ann, mut bo) = one_visit_wins(&new);
    let play = &ann.played.saved().play;
    assert_eq!(play.position().object_balls().count(), 0);
    assert!(play.summary()[0].shots >= 34, "{:?}", play.summary());
    let links = hand_over(&ann, &mut bo);
    assert_eq!(links.len(), 1);
    println!("{:?}: {}", play.summary()[0], links[0].len());
}

#[test]
fn a_run_of_150_at_straight_pool_takes_several_links_and_the_last_will_do() {
    let mut new = set_up("14.1", 1);
    new.race_to = 1;
    new.house_rules.set("target_score", 150);
    let (ann, mut bo) = one_visit_wins(&new);
    let mut hasty = bo.clone();
    let play = &ann.played.saved().play;
    assert!(play.summary()[0].longest_run >= 150);
    let links = hand_over(&ann, &mut bo);
    assert!((2..=4).contains(&links.len()), "{}", links.len());
    println!("{:?}: {} links", play.summary()[0], links.len());

    let last = &links[links.len() - 1];
    assert_eq!(
        hasty.played.arrival(&last.parse().unwrap()),
        Arrival::AfterGap
    );
    assert_eq!(hasty.open(last), Followed::AcrossGap);
    assert_stand_alike(&hasty, &ann);
}

#[test]
fn a_table_and_a_preset_of_ones_own_travel_in_the_link() {
    let mut catalog = Catalog::built_in();
    assert_eq!(catalog.load_mods(&crate::fixtures::sample("mods")), []);
    let mut new = set_up("9-ball", 1);
    new.table = Some("tight".into());
    new.physics = Some("slow-cloth".into());
    let mut ann = Device::start(&new, &catalog);
    let mut bo = friend_of(&ann);
    ann.visit(&mut Rng::with_seed(1), 2);
    hand_over(&ann, &mut bo);
    assert_eq!(
        bo.played.saved().table,
        catalog.tables.named("tight").unwrap()
    );
}

#[test]
fn a_table_that_would_not_fit_is_refused_at_the_start() {
    let mut rng = Rng::with_seed(1);
    let spots = (0..100).map(|_| format!("{{ spot = [{}, {}] }}", rng.f64(), rng.f64() / 2.0));
    let text = format!(
        "preset = '9ft'\nmarkings = [{}]",
        Vec::from_iter(spots).join(",")
    );
    let folder = tempfile::tempdir().unwrap();
    crate::fixtures::write(folder.path(), "tables/spotty.toml", text);
    let mut catalog = Catalog::built_in();
    assert_eq!(catalog.load_mods(folder.path()), []);
    let mut new = set_up("9-ball", 1);
    new.table = Some("spotty".into());
    let refused = LinkMatch::new(new.start(&catalog, 0, bare).unwrap(), 0, PAGE);
    assert!(matches!(refused, Err(TurnError::TooLarge)));
}

proptest::proptest! {
    /// The guide shows the rounded stroke, raised if it must be. The link must hold that very shot.
    #[test]
    fn rounding_is_slight_and_a_second_changes_nothing(
        aim in -7.0..7.0, speed in 0.05..9.0, side in -0.5..0.5, top in -0.5..0.5, elevation in 0.0..0.3,
    ) {
        let stroke = Stroke::new(aim, speed).with_tip(side, top).with_elevation(elevation);
        let rounded = TurnLink::rounded(stroke);
        let turned = DVec2::from_angle(stroke.aim).angle_to(DVec2::from_angle(rounded.aim));
        assert!(turned.abs().to_degrees() < 0.00051 && (speed - rounded.speed).abs() < 0.001);

        let saved = crate::fixtures::racked();
        let (physics, balls) = (saved.physics().unwrap(), &saved.play.position().balls);
        let shown = physics.playable(balls, 0, rounded);
        assert_eq!(physics.playable(balls, 0, TurnLink::rounded(shown)), shown);
    }
}
