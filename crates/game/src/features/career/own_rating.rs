//! Tells whoever advises the player how well they play.

use bevy::prelude::*;
use headstring_rules::StepKind;

use super::{fairness::Fairness, profiles::Profiles, recording::Company};
use crate::base::{own_rating::OwnRating, owner::Owner, systems::HeadstringSystems};

pub(super) fn plugin(app: &mut App) {
    let systems = (read_owners_profile, share_rating).chain();
    app.init_resource::<OwnRating>().add_systems(
        Update,
        systems
            .run_if(|fairness: Res<Fairness>| fairness.is_coached)
            .in_set(HeadstringSystems::Mirror),
    );
}

fn read_owners_profile(mut profiles: ResMut<Profiles>, owner: Res<Owner>) {
    profiles.want(&owner.0);
}

/// In a match it is the shooter's. The seats of a layout are nobody's, so there it is the owner's.
fn share_rating(mut rating: ResMut<OwnRating>, company: Company, owner: Res<Owner>) {
    let known = |name: &str| {
        company
            .profiles
            .get(name)?
            .usual_rating(company.discipline_or_usual())
    };
    let history = company.session.history();
    let is_layout = history.steps()[0].kind == StepKind::Layout;
    let shooter = company.person(history.to_act()).filter(|_| !is_layout);
    rating.set_if_neq(OwnRating(
        known(shooter.unwrap_or(&owner.0)).map(|it| it.points),
    ));
}
