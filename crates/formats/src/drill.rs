//! A drill as it stands in a file.

use headstring_rules::{Drill, Goal, InHand};
use serde::Deserialize;
use serde_json::Value;

use crate::{
    Catalog, Result,
    read::{At, Problem, Source, from_tree},
    scene::{BallEntry, Layout, ShotEntry},
};

#[derive(Deserialize)]
struct DrillFile {
    title: String,
    order: Option<u32>,
    #[serde(default)]
    advice: String,
    table: Option<Value>,
    physics: Option<Value>,
    balls: Vec<BallEntry>,
    in_hand: Option<InHand>,
    goal: Goal,
    #[serde(default)]
    solution: Vec<ShotEntry>,
}

pub(crate) fn from_source(source: &Source, catalog: &Catalog) -> Result<Drill> {
    read(source, catalog).map_err(|problem| source.explain(problem))
}

fn read(source: &Source, catalog: &Catalog) -> Result<Drill, Problem> {
    let file: DrillFile = from_tree(&source.tree)?;
    let (table, physics) = (file.table.as_ref(), file.physics.as_ref());
    let layout = Layout::resolve(table, physics, file.balls, source.folder(), catalog)?;
    let checked = file.goal.check(layout.physics.table(), &layout.balls);
    checked.map_err(Problem::new).at("goal")?;
    let shots = file.solution.iter().enumerate();
    let solution = shots.map(|(index, shot)| Ok(shot.resolve(&layout.balls).at(index)?.1));
    let solution = solution.collect::<Result<_, Problem>>().at("solution")?;
    let (table, preset) = (layout.table.value, layout.preset.value);
    let mut drill = Drill::new(file.title, table, preset, layout.balls, file.goal);
    drill.order = file.order.unwrap_or(drill.order);
    drill.advice = file.advice;
    drill.in_hand = file.in_hand;
    drill.solution = solution;
    Ok(drill)
}
