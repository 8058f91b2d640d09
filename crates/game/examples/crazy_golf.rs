//! Crazy golf: each hole is a rack on a table of its own, with sand, water, slopes and a par.
//!
//!     cargo run --example crazy_golf

use headstring::{
    physics::{Area, Marking, Pocket, Pockets, Region},
    prelude::*,
    scenery,
};

const PARS: [u64; 3] = [2, 3, 3];
const TEE: DVec2 = DVec2::new(-1.0, 0.0);

fn main() -> AppExit {
    let launch = LaunchPlugin::with_game("golf");
    App::new()
        .add_plugins((launch, HeadstringPlugins, plugin))
        .run()
}

/// The mod.
pub fn plugin(app: &mut App) {
    app.add_game("golf", Game::new(|_| Golf).with_physics("realistic"))
        .add_mod_version("crazy-golf", "1.0")
        .add_observer(plant_flag)
        .add_hud_panel("golf", Dock::Top, show_card);
}

fn course(hole: usize) -> Table {
    let disc = |x, y, radius| Area::circle(DVec2::new(x, y), radius);
    let block = |a: [f64; 2], b: [f64; 2]| Area::rectangle(a.into(), b.into());
    let sand = |area| Region::new("sand", area).with_friction(0.5, 0.07);
    let slope = |area, fall: [f64; 2]| Region::new("slope", area).with_slope(fall.into());
    let water = |area| Region::new("water", area).with_friction(1.0, 0.4);
    let green = TableSpec::new(2.54, 1.27).with_markings([Marking::spot(TEE)]);
    let (spec, cup) = match hole {
        0 => {
            let ramp = slope(block([0.35, -0.7], [0.7, 0.7]), [-0.04, 0.0]);
            (
                green.with_regions([sand(disc(-0.15, 0.0, 0.3)), ramp]),
                [1.0, -0.2],
            )
        }
        1 => {
            let hill = slope(block([-0.55, -0.7], [0.35, 0.7]), [0.0, -0.03]);
            let spec = green.with_regions([hill, sand(disc(0.6, -0.45, 0.28))]);
            (
                spec.with_obstacle("post", disc(0.7, 0.3, 0.07)),
                [1.0, 0.35],
            )
        }
        _ => {
            let pond = water(disc(0.4, 0.12, 0.3)).with_colour([40, 110, 190]);
            let spec = green.with_regions([pond, sand(disc(1.1, -0.45, 0.2))]);
            let wall = block([-0.45, -0.25], [-0.38, 0.66]);
            (spec.with_obstacle("wall", wall), [1.0, 0.35])
        }
    };
    let (cup, rim) = (DVec2::from(cup), DVec2::Y * 0.055);
    let cup = Pocket::new("cup", [cup - rim, cup + rim], cup, rim.y);
    Table::new(spec.with_pockets(Pockets::Placed(vec![cup]))).expect("the holes are well made")
}

/// The score is the strokes over par so far, and `extra` has the hole and the strokes on it.
fn card(position: &Position) -> (usize, u64) {
    let read = |index: usize| position.extra[index].as_u64().unwrap_or(0);
    (read(0) as usize % PARS.len(), read(1))
}

fn tee_up(hole: usize, strokes: u64, over_par: i32) -> Position {
    let table = course(hole);
    let mut position = Position::new(vec![Ball::new("cue", TEE)], 1).on_table(&table);
    (position.extra, position.players[0].score) = ([hole as u64, strokes].into(), over_par);
    let tee = Area::rectangle(TEE - DVec2::new(0.12, 0.2), TEE + DVec2::new(0.12, 0.2));
    position.with_in_hand(&table, &BallId::CUE, tee)
}

struct Golf;

impl Rules for Golf {
    fn players(&self) -> usize {
        1
    }

    fn rack(&self, _: &Table, _breaker: usize, _seed: u64) -> Position {
        tee_up(0, 0, 0)
    }

    /// Going back to the tee in the middle of a hole does not wipe out its strokes.
    fn next_rack(&self, _: &Table, last: &Position, _breaker: usize, _seed: u64) -> Position {
        let ((hole, strokes), over_par) = (card(last), last.standing().score);
        match last.is_over() {
            true => tee_up((hole + 1) % PARS.len(), 0, over_par),
            false => tee_up(hole, strokes, over_par),
        }
    }

    fn targets(&self, _: &Position) -> Vec<BallId> {
        vec![]
    }

    fn judge(&self, shot: &Shot) -> Ruling {
        let lie = shot.region_of(&BallId::CUE).map(|region| &*region.name);
        let mut crossed = shot.regions_entered(&BallId::CUE);
        let is_wet = crossed.any(|region| region.name == "water");
        let (hole, strokes) = card(shot.before);
        let strokes = strokes + if is_wet { 2 } else { 1 };
        let mut after = shot.after();
        if is_wet {
            after.next = shot.before.clone();
        }
        after.next.extra[1] = strokes.into();
        let over_par = strokes as i32 - PARS[hole] as i32;
        match (shot.scratch(), lie) {
            _ if is_wet => after.go_on("In the water. That costs a stroke, and you play it again."),
            (Some(_), _) => after.score(over_par).win(match (strokes, over_par) {
                (1, _) => "A hole in one!".into(),
                (_, ..0) => "A birdie.".into(),
                (_, 0) => "Par.".into(),
                _ => format!("In, at {over_par} over par."),
            }),
            (_, Some(lie)) => after.go_on(format!("Your ball lies on the {lie}.")),
            (_, None) => after.go_on("Your ball lies on the green."),
        }
    }

    fn aims(&self, table: &Table, _: &Position) -> Vec<DVec2> {
        table.pockets().iter().map(|cup| cup.centre).collect()
    }

    /// The nearer the cup the better.
    fn worth(&self, table: &Table, position: &Position, _player: usize) -> Option<f64> {
        let (ball, cup) = (position.balls.first()?, table.pockets().first()?);
        Some(0.4 / (0.4 + ball.pos.distance(cup.centre)))
    }
}

fn plant_flag(
    add: On<Add, scenery::Pocket>,
    mut commands: Commands,
    physics: Res<TablePhysics>,
    mut meshes: If<ResMut<Assets<Mesh>>>,
    mut materials: If<ResMut<Assets<StandardMaterial>>>,
) {
    let mut pockets = physics.table().pockets().iter();
    let Some(cup) = pockets.find(|pocket| pocket.name == "cup") else {
        return;
    };
    let top = Transform::from_translation(cup.centre.as_vec2().extend(0.2));
    let pole = Mesh::from(Cuboid::new(0.004, 0.004, 0.35)).translated_by(Vec3::Z * -0.175);
    let flag = Mesh::from(Cuboid::new(0.08, 0.003, 0.05)).translated_by(vec3(0.042, 0.0, -0.025));
    for (mesh, colour) in [(pole, LinearRgba::WHITE), (flag, LinearRgba::RED)] {
        let mut paint = StandardMaterial::from_color(colour);
        paint.emissive = colour * 0.4;
        let look = (
            Mesh3d(meshes.add(mesh)),
            MeshMaterial3d(materials.add(paint)),
        );
        commands.spawn((ChildOf(add.entity), look, top));
    }
}

fn show_card(InMut(ui): InMut<egui::Ui>, session: Res<Session>) {
    if session.game() == "golf" {
        let ((hole, strokes), total) = (
            card(session.position()),
            session.position().standing().score,
        );
        ui.heading(format!("Hole {} of 3  ·  Par {}", hole + 1, PARS[hole]));
        ui.label(format!("Strokes: {strokes}  ·  Round: {total:+}"));
    }
}
