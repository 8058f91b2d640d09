//! Links that are old, cut, out of order or from another release.

use headstring_formats::{Arrival, TurnError};
use headstring_rules::Refusal;

use super::*;

fn arrival(device: &Device, text: &str) -> Arrival {
    device.played.arrival(&text.parse().unwrap())
}

#[test]
fn old_repeated_and_own_links_are_known_and_change_nothing() {
    let ([_, mut bo], links) = after_visits("9-ball", 3);
    let before = bo.played.saved().clone();
    let bookmark = bo.played.bookmark(PAGE).unwrap();
    for (link, expected) in [
        (&links[0], Arrival::Old),
        (&links[1], Arrival::Own),
        (&links[2], Arrival::Repeated),
        (&bookmark, Arrival::Bookmark),
    ] {
        assert_eq!(arrival(&bo, link), expected);
        bo.open(link);
        assert_eq!(*bo.played.saved(), before);
    }
    assert_eq!(Device::join(&bookmark).0.played.side(), 1);
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    let (_, links) = after_visits("8-ball", 1);
    let link = &links[0];
    let data = link.find("=1.").unwrap() + 3;
    for at in data - 2..link.len() {
        assert!(TurnLink::is_meant(&link[..at]));
        assert!(matches!(
            link[..at].parse::<TurnLink>(),
            Err(TurnError::Cut)
        ));
    }
    for at in data..link.len() {
        let other = if &link[at..=at] == "7" { "8" } else { "7" };
        let changed = [&link[..at], other, &link[at + 1..]].concat();
        assert!(matches!(changed.parse::<TurnLink>(), Err(TurnError::Cut)));
    }
    let newer = link.replace("#turn=1.", "#turn=2.").parse::<TurnLink>();
    assert!(matches!(newer, Err(TurnError::Newer)));
    // The CRC-32 of no letters is 0.
    let empty = "#turn=1..00000000".parse::<TurnLink>();
    assert!(matches!(empty, Err(TurnError::Damaged)));
}

#[test]
fn a_link_reads_the_same_as_a_chat_or_an_email_passes_it_on() {
    let (_, links) = after_visits("8-ball", 1);
    let link = &links[0];
    let (start, rest) = link.split_at(76);
    for passed in [
        format!("Your go: <{link}>!"),
        format!("\u{feff}{link}\r\nSent from my phone"),
        format!("{start}\r\n{}\r\n {}.", &rest[..76], &rest[76..]),
        link.replace('#', "?fbclid=abc#").replace('_', "%5F"),
    ] {
        assert_eq!(passed.parse::<TurnLink>().unwrap(), link.parse().unwrap());
        assert!(
            Device::join(&passed)
                .0
                .link()
                .starts_with(&format!("{PAGE}#"))
        );
    }
}

#[test]
fn only_the_side_whose_turn_it_is_may_move_or_concede() {
    let ([mut ann, mut bo], _) = after_visits("9-ball", 1);
    for seat in [0, 1] {
        let refused = ann
            .played
            .play(&ann.physics, &*ann.rules, seat, &Move::Concede);
        assert!(matches!(
            refused,
            Err(TurnError::Refused(Refusal::OutOfTurn))
        ));
    }
    assert!(bo.make(&Move::ConcedeRack));
    assert!(bo.make(&Move::NextRack) && bo.make(&Move::Concede));
    assert_eq!(ann.open(&bo.link()), Followed::Exactly);
    let play = &ann.played.saved().play;
    assert_eq!((play.racks_won(), play.winner()), (&[1, 0][..], Some(0)));
}

#[test]
fn each_side_names_itself() {
    let ([mut ann, mut bo], _) = after_visits("9-ball", 1);
    bo.played.rename(1, "Zoë\u{1b}[2J");
    bo.played.rename(0, "Loser");
    bo.visit(&mut Rng::with_seed(1), 0);
    ann.open(&bo.link());
    assert_eq!(ann.played.saved().play.names(), ["Ann", "Zoë[2J"]);
}

#[test]
fn a_device_that_has_lost_the_match_gets_all_of_a_short_one_and_the_table_of_a_long_one() {
    let ([ann, _], links) = after_visits("snooker", 9);
    let (found, followed) = Device::join(&links[8]);
    assert_eq!(followed, Followed::Exactly);
    assert_eq!(found.played.saved(), ann.played.saved());

    let ([mut ann, _], links) = after_visits("snooker", 121);
    let (mut found, followed) = Device::join(&links[120]);
    assert_eq!(followed, Followed::AcrossGap);
    assert_stand_alike(&found, &ann);
    found.visit(&mut Rng::with_seed(1), 1);
    assert_eq!(ann.open(&found.link()), Followed::Exactly);
    assert_stand_alike(&found, &ann);
}

#[test]
fn a_visit_that_was_played_on_another_device_is_caught_up_with_in_a_long_match_too() {
    let ([mut ann, mut phone], _) = after_visits("snooker", 120);
    let mut rng = Rng::with_seed(1);
    let mut desktop = phone.clone();
    ann.visit(&mut rng, 0);
    desktop.open(&ann.link());
    desktop.visit(&mut rng, 0);
    ann.open(&desktop.link());
    ann.visit(&mut rng, 0);
    assert_eq!(arrival(&phone, &ann.link()), Arrival::New);
    assert_eq!(phone.open(&ann.link()), Followed::Exactly);
    assert_eq!(phone.played.saved(), ann.played.saved());
}

#[test]
fn a_release_with_other_physics_takes_the_senders_table_and_plays_on() {
    for (friction, expected) in [(1e-13, Followed::Nearly), (0.02, Followed::Differently)] {
        let ([mut ann, mut bo], _) = after_visits("8-ball", 1);
        let mut preset = ann.physics.preset().clone();
        preset.cloth.rolling_friction += friction;
        ann.physics = Physics::new(ann.physics.table().clone(), preset);
        let mut rng = Rng::with_seed(1);
        bo.visit(&mut rng, 3);
        assert_eq!(ann.open(&bo.link()), expected);
        assert_stand_alike(&ann, &bo);
        ann.visit(&mut rng, 1);
        bo.open(&ann.link());
        assert_stand_alike(&ann, &bo);
    }
}

#[test]
fn a_turn_that_was_played_twice_is_known_and_can_be_followed() {
    let ([mut ann, mut bo], _) = after_visits("9-ball", 1);
    let mut again = bo.clone();
    bo.visit(&mut Rng::with_seed(1), 0);
    again.visit(&mut Rng::with_seed(2), 0);
    ann.open(&bo.link());
    ann.visit(&mut Rng::with_seed(3), 0);
    assert_eq!(arrival(&ann, &again.link()), Arrival::Forked);
    assert_eq!(ann.open(&again.link()), Followed::Exactly);
    assert_stand_alike(&ann, &again);
}
