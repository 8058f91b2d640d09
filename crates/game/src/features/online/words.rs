//! A match's terms and its company, in words.

use headstring_rules::HouseRules;
use headstring_server::protocol::{Guide, Offer, Proposal, Room};

use crate::base::library::Library;

pub const SOMEONE: &str = "A player";

/// Such as "9-ball, race to 3, 30 s a shot".
pub fn terms(room: &Room, library: &Library) -> String {
    let guide = match room.guide {
        Guide::Full => "full guide",
        Guide::Ray => "ray guide",
        _ => "no guide",
    };
    let mut presets = library.catalog().house_rules.iter();
    let preset = presets.find(|(_, rules)| **rules == room.house_rules);
    let rules = preset.map_or("house", |(name, _)| name);
    let parts = [
        Some(format!(
            "{}, {}",
            library.title(&room.game),
            room.format.describe(room.race)
        )),
        (room.house_rules != HouseRules::default()).then(|| format!("{rules} rules")),
        room.table.as_ref().map(|table| format!("{table} table")),
        Some(guide.into()),
        room.clock.map(|seconds| format!("{seconds} s a shot")),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

pub fn name(room: &Room, seat: usize) -> &str {
    let occupant = room.seats.get(seat).and_then(Option::as_ref);
    occupant.map_or(SOMEONE, |occupant| &occupant.name)
}

pub fn asking(room: &Room, offer: &Offer, own_seat: Option<usize>) -> String {
    let what = match offer.what {
        Proposal::Undo => "to take back the last move",
        _ => "for a rematch",
    };
    match offer.by.first() {
        Some(&seat) if Some(seat) != own_seat => format!("{} asks {what}.", name(room, seat)),
        _ => format!("You have asked {what}."),
    }
}

/// One sentence on all that the player should know of a change, if there is anything.
pub fn news_between(old: &Room, new: &Room, own_seat: Option<usize>) -> Option<String> {
    let seats = old.seats.iter().zip(&new.seats).enumerate();
    let others = seats.filter(|(seat, _)| Some(*seat) != own_seat);
    let comings = others.filter_map(|(_, (old, new))| {
        let (new, was_present) = (new.as_ref()?, old.as_ref().map(|old| old.present));
        let change = match (was_present, new.present) {
            (None, _) => "has joined",
            (Some(false), true) => "is back",
            (Some(true), false) => "has left",
            _ => return None,
        };
        Some(format!("{} {change}.", new.name))
    });
    let offering = match (&old.offer, &new.offer) {
        (Some(_), None) => Some("The offer is off.".into()),
        (old, Some(offer)) if old.as_ref().is_none_or(|old| old.what != offer.what) => {
            Some(asking(new, offer, own_seat)).filter(|_| offer.by.first() != own_seat.as_ref())
        }
        _ => None,
    };
    let news = Vec::from_iter(comings.chain(offering));
    (!news.is_empty()).then(|| news.join(" "))
}
