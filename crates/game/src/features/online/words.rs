//! A match's terms and its company, in words.

use headstring_rules::{HouseRules, Message, message};
use headstring_server::protocol::{Guide, Occupant, Offer, Proposal, Room, TakenBack};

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
    // A room has all its own game's options, and a preset only those that it changes.
    let game = library.games().get(&room.game).ok();
    let is_played = |rules: &HouseRules| {
        game.is_some_and(|game| game.options_in(rules) == game.options_in(&room.house_rules))
    };
    let preset = presets.find(|(_, rules)| is_played(rules));
    let rules = preset.map_or("house", |(name, _)| name);
    let parts = [
        Some(format!(
            "{}, {}",
            library.title(&room.game),
            room.format.describe(room.race)
        )),
        (!is_played(&HouseRules::default())).then(|| format!("{rules} rules")),
        room.table.as_ref().map(|table| format!("{table} table")),
        Some(guide.into()),
        room.clock.map(|seconds| format!("{seconds} s a shot")),
        room.rated.then(|| message!("online-rated").to_string()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

pub fn name(room: &Room, seat: usize) -> &str {
    let occupant = room.seats.get(seat).and_then(Option::as_ref);
    occupant.map_or(SOMEONE, |occupant| &occupant.name)
}

/// A name with what a stranger should know: "Bo (1532)", or that it is a program.
pub fn introduced(occupant: &Occupant) -> Message {
    let player = &occupant.name;
    match occupant.rating {
        _ if occupant.bot => message!("online-bot", player = player),
        Some(rating) => message!(
            "online-player-rated",
            player = player,
            rating = rating.to_string()
        ),
        None => player.into(),
    }
}

/// Whom the player is up against, if that is a stranger or a program.
pub fn greeting(room: &Room, own_seat: Option<usize>) -> Option<Message> {
    let own_seat = own_seat.filter(|_| room.turn.is_some())?;
    let others = room
        .seats
        .iter()
        .enumerate()
        .filter(|(seat, _)| *seat != own_seat);
    let others = Vec::from_iter(others.filter_map(|(_, occupant)| occupant.as_ref()));
    let id = if room.rated {
        "notice-rated-against"
    } else {
        "notice-unrated-against"
    };
    let names = Vec::from_iter(others.iter().map(|it| introduced(it)));
    (room.public || others.iter().any(|it| it.bot)).then(|| message!(id, players = names))
}

pub fn rating_news(old: &Room, new: &Room, own_seat: usize) -> Option<Message> {
    let rating = |room: &Room| room.seats.get(own_seat)?.as_ref()?.rating;
    let (old, new) = (rating(old)?, rating(new)?);
    let change = format!("{:+}", i64::from(new) - i64::from(old));
    (old != new).then(|| {
        message!(
            "notice-new-rating",
            rating = new.to_string(),
            change = change
        )
    })
}

/// Who asks, and all that agreeing would do.
pub fn asking(room: &Room, offer: &Offer, own_seat: Option<usize>) -> String {
    let asker = offer.by.first().copied();
    let (asks, their) = match asker {
        Some(seat) if asker != own_seat => (format!("{} asks", name(room, seat)), "their"),
        _ => ("You have asked".into(), "your"),
    };
    let Some(taken) = &offer.takes_back else {
        return match offer.what {
            Proposal::Undo => format!("{asks} to take back the last move."),
            _ => format!("{asks} for a rematch."),
        };
    };
    let mut words = format!("{asks} to take back {their} last shot");
    let later = later_moves(room, taken, asker, own_seat);
    if !later.is_empty() {
        words += &format!(", and with it {}", later.join(" and "));
    }
    if taken.racks != room.racks || room.winner.is_some() {
        let score = Vec::from_iter(taken.racks.iter().map(u32::to_string));
        words += &format!(". The score goes back to {}", score.join(" – "));
    }
    words + "."
}

/// What goes with the asker's shot, such as "your 2 shots" and "1 other move".
fn later_moves(
    room: &Room,
    taken: &TakenBack,
    asker: Option<usize>,
    own_seat: Option<usize>,
) -> Vec<String> {
    let mut later = vec![];
    let mut other_moves = taken.steps;
    for (seat, &shots) in taken.shots.iter().enumerate() {
        other_moves = other_moves.saturating_sub(shots);
        let whose = if Some(seat) == own_seat {
            "your".into()
        } else {
            format!("{}'s", name(room, seat))
        };
        match shots {
            0 => {}
            _ if Some(seat) == asker => {}
            1 => later.push(format!("{whose} shot")),
            _ => later.push(format!("{whose} {shots} shots")),
        }
    }
    match other_moves {
        0 => {}
        1 => later.push("1 other move".into()),
        _ => later.push(format!("{other_moves} other moves")),
    }
    later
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
    let is_same =
        |old: &Offer, new: &Offer| old.what == new.what && old.by.first() == new.by.first();
    let offering = match (&old.offer, &new.offer) {
        (Some(_), None) => Some("The offer is off.".into()),
        (old, Some(offer)) if old.as_ref().is_none_or(|old| !is_same(old, offer)) => {
            Some(asking(new, offer, own_seat)).filter(|_| offer.by.first() != own_seat.as_ref())
        }
        _ => None,
    };
    let news = Vec::from_iter(comings.chain(offering));
    (!news.is_empty()).then(|| news.join(" "))
}
