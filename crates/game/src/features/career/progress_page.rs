//! A player's rating and skills, as plots.

use bevy::prelude::*;
use bevy_egui::egui::{Rangef, RichText, Ui};
use headstring_formats::{Progress, Share};
use headstring_rules::{Rating, capitalised};

use super::{
    plots::{bar_plot, line_plot},
    profile_file::export,
    profiles::{GUIDES, Profiles},
    recording::Company,
};
use crate::{
    base::{
        disk::{PlayerFiles, on_disk, say_where_saved},
        intent::Intent,
        owner::Owner,
        settings::Settings,
    },
    view::hud::widgets::{Controls, bold, heading, main_button, note, pick, row},
};

/// More would be closer than a pixel.
const MOST_POINTS: usize = 400;

pub fn draw(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    mut commands: Commands,
    company: Company,
    owner: Res<Owner>,
    settings: Res<Settings>,
    files: Option<Res<PlayerFiles>>,
    mut guide: Local<Option<usize>>,
    mut discipline: Local<Option<String>>,
) {
    let profiles: &Profiles = &company.profiles;
    let Some(career) = profiles.get(&owner.0) else {
        return;
    };
    let discipline = discipline.get_or_insert_with(|| company.discipline_or_usual().into());
    if career.disciplines().any(|played| played != discipline) {
        let played = career
            .disciplines()
            .map(|it| (it.to_owned(), capitalised(it)));
        row(ui, "At", |ui| pick(ui, discipline, played));
    }
    let guide = guide.get_or_insert(company.guide());
    row(ui, "With guide", |ui| {
        pick(ui, guide, GUIDES.map(capitalised).into_iter().enumerate())
    });
    draw_rating(ui, career.ratings(discipline, *guide));
    let racks = career.profile.racks().into_iter();
    match racks
        .filter(|it| it.counts_for(discipline, GUIDES[*guide]) && it.won.is_none())
        .count()
    {
        0 => {}
        1 => note(
            ui,
            "One rack is unfinished, and counts as lost until it is played out.",
        ),
        open => note(
            ui,
            format!("{open} racks are unfinished, and count as lost until they are played out."),
        ),
    }

    let progress = career.profile.progress();
    if let Some(weakest) = progress.weakest() {
        ui.horizontal_wrapped(|ui| {
            ui.label(format!("Your weakest skill is {}.", weakest.skill));
            if main_button(ui, "Practise it").clicked() {
                controls.send(Intent::StartDrill(weakest.drill.into()));
            }
        });
    }
    match progress.legal.tries {
        0 => note(ui, "Your shots in pool matches will show here."),
        _ => draw_skills(ui, &progress, &settings),
    }
    let Some(files) = files else { return };
    ui.horizontal_wrapped(|ui| {
        if ui.button("Save the profile as a file").clicked() {
            commands.queue(export(files.clone(), career.profile.clone()));
        }
        if ui.button("Save the shots as CSV").clicked() {
            let (files, profile) = (files.clone(), career.profile.clone());
            commands.queue(on_disk(
                move || files.export_shots(&profile),
                say_where_saved,
            ));
        }
        controls.button(ui, "Bring a profile in…", Intent::BrowseOpen);
    });
    note(
        ui,
        "The profile's file also holds your saves, drills, knockout, settings and online seats. It is for your own devices.",
    );
}

fn draw_rating(ui: &mut Ui, ratings: &[Rating]) {
    let Some(now) = ratings.last() else {
        return note(
            ui,
            "No rated rack yet. Play a game such as 8-ball, with no undo or coach.",
        );
    };
    ui.horizontal_wrapped(|ui| {
        ui.label(
            RichText::new(format!("{:.0} ± {:.0}", now.points, now.deviation)).font(bold(24.0)),
        );
        let racks = if ratings.len() == 1 { "rack" } else { "racks" };
        note(
            ui,
            format!(
                "after {} {racks}. 100 points more wins two racks for each one lost.",
                ratings.len()
            ),
        );
    });
    let shown = ratings
        .iter()
        .rev()
        .step_by(ratings.len().div_ceil(MOST_POINTS));
    let mut points = Vec::from_iter(
        shown
            .chain([&Rating::UNKNOWN])
            .map(|it| (it.points as f32, it.deviation as f32)),
    );
    points.reverse();
    let [low, high] =
        [f32::min, f32::max].map(|pick| points.iter().map(|it| it.0).fold(now.points as f32, pick));
    let step = if high - low > 500.0 { 200 } else { 100 };
    let [low, high] = [
        (low / step as f32 - 0.5).floor(),
        (high / step as f32 + 0.5).ceil(),
    ]
    .map(|it| it as i32 * step);
    let ticks = (low..=high)
        .step_by(step as usize)
        .map(|it| (it as f32, it.to_string()));
    line_plot(
        ui,
        &points,
        Rangef::new(low as f32, high as f32),
        &Vec::from_iter(ticks),
    );
}

fn draw_skills(ui: &mut Ui, progress: &Progress, settings: &Settings) {
    let steps = |shares: [Share; 5], name: &dyn Fn(usize) -> String| {
        let bar = |(step, share)| match step {
            4 => (format!("{}+", name(4)), share),
            _ => (format!("to {}", name(step + 1)), share),
        };
        Vec::from_iter(shares.into_iter().enumerate().map(bar))
    };
    let length = |step: usize| {
        settings
            .units
            .distance((step * Progress::DISTANCE_STEP) as f64 / 100.0)
    };
    let others = [
        ("Position", progress.position),
        ("Breaks", progress.breaks),
        ("Safeties", progress.safeties),
        ("No foul", progress.legal),
    ];
    let plots = [
        (
            "Pots by cut",
            steps(progress.by_cut, &|step| {
                format!("{}°", step * Progress::CUT_STEP)
            }),
        ),
        ("Pots by length", steps(progress.by_distance, &length)),
        (
            "The rest",
            others.map(|(name, share)| (name.into(), share)).into(),
        ),
    ];
    for line in plots.chunks(if ui.available_width() > 700.0 { 3 } else { 1 }) {
        ui.columns(line.len(), |columns| {
            for (ui, (title, bars)) in columns.iter_mut().zip(line) {
                heading(ui, *title);
                bar_plot(ui, bars);
            }
        });
    }
    note(
        ui,
        "A bar is your share, and a tick is what the coach expects of a club player.",
    );
}
