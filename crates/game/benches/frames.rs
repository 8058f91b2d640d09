//! Frame times during a break, off screen, beside a bare Bevy scene on the same adapter.
//!
//!     cargo bench --profile dev --config .cargo/play.toml --bench frames [-- FRAMES]

use std::time::{Duration, Instant};

use headstring::{
    GuideLevel, Settings, Tier,
    bevy::{
        camera::RenderTarget,
        log::LogPlugin,
        render::{
            RenderPlugin,
            pipelined_rendering::PipelinedRenderingPlugin,
            render_resource::{PollType, TextureFormat},
            renderer::{RenderAdapterInfo, RenderDevice},
        },
        time::TimeUpdateStrategy,
        window::ExitCondition,
        winit::WinitPlugin,
    },
    bevy_egui::EguiPostUpdateSet,
    prelude::*,
};

const SIZE: UVec2 = uvec2(1280, 720);
const WARM_UP: usize = 12;

fn main() {
    let frames = std::env::args()
        .find_map(|arg| arg.parse().ok())
        .unwrap_or(120);
    let mut app = engine(bare_scene);
    println!(
        "{}, {} x {}, median of {frames} frames",
        app.world().resource::<RenderAdapterInfo>().name,
        SIZE.x,
        SIZE.y
    );
    let bare = median(frames, || frame(&mut app));
    println!("bare scene  {bare:8.2} ms");

    for tier in [Tier::Low, Tier::Medium, Tier::High] {
        app = game(tier);
        app.world_mut()
            .write_message_batch([Intent::StartAiming, Intent::Shoot]);
        let time = median(frames, || frame(&mut app));
        assert_eq!(
            *app.world().resource::<State<Phase>>(),
            Phase::Rolling,
            "the break ended before the frames did"
        );
        println!(
            "{:10}  {time:8.2} ms  {:.2} of bare",
            format!("{tier:?}"),
            time / bare
        );
    }

    app = game(Tier::Low);
    app.world_mut().resource_mut::<Settings>().guide = GuideLevel::Full;
    let own = median(frames, || {
        app.world_mut()
            .write_message_batch([Intent::StartAiming, Intent::Turn(1e-5)]);
        frame(&mut app);
        std::mem::take(&mut app.world_mut().resource_mut::<Stopwatch>().total)
    });
    println!("our systems, HUD included, while aiming a break with the Full guide: {own:.2} ms");
}

fn engine(scene: impl Plugin) -> App {
    let mut app = App::new();
    let engine = DefaultPlugins
        .set(WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        })
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        });
    app.add_plugins(
        engine
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<PipelinedRenderingPlugin>(),
    )
    .insert_resource(TimeUpdateStrategy::ManualDuration(
        Duration::from_secs(1) / 60,
    ))
    .add_observer(
        |add: On<Add, Camera3d>, mut commands: Commands, mut images: ResMut<Assets<Image>>| {
            let image =
                Image::new_target_texture(SIZE.x, SIZE.y, TextureFormat::Rgba8UnormSrgb, None);
            commands
                .entity(add.entity)
                .insert(RenderTarget::from(images.add(image)));
        },
    )
    .add_plugins(scene);
    app.finish();
    app.cleanup();
    app
}

/// Sixteen spheres, a plane and one shadowed light, with Bevy's defaults.
fn bare_scene(app: &mut App) {
    app.add_systems(
        Startup,
        |mut commands: Commands,
         mut meshes: ResMut<Assets<Mesh>>,
         mut materials: ResMut<Assets<StandardMaterial>>| {
            let material = MeshMaterial3d(materials.add(Color::srgb(0.1, 0.5, 0.3)));
            let sphere = Mesh3d(meshes.add(Sphere::new(0.028575)));
            for ball in 0..16u8 {
                let place = Transform::from_xyz(
                    f32::from(ball % 4) * 0.5 - 0.75,
                    f32::from(ball / 4) * 0.3 - 0.45,
                    0.028575,
                );
                commands.spawn((sphere.clone(), material.clone(), place));
            }
            commands.spawn((Mesh3d(meshes.add(Rectangle::new(2.84, 1.57))), material));
            commands.spawn((
                SpotLight {
                    shadow_maps_enabled: true,
                    outer_angle: 1.0,
                    ..default()
                },
                Transform::from_xyz(0.0, 0.0, 1.5),
            ));
            // The game's opening view.
            let lens = Projection::from(PerspectiveProjection {
                fov: 0.62,
                ..default()
            });
            commands.spawn((
                Camera3d::default(),
                lens,
                Transform::from_xyz(-1.8, -2.7, 2.0).looking_at(Vec3::ZERO, Vec3::Z),
            ));
        },
    );
}

#[derive(Resource, Default)]
struct Stopwatch {
    started: Option<Instant>,
    total: Duration,
}

fn game(tier: Tier) -> App {
    use HeadstringSystems::*;
    let start = |mut watch: ResMut<Stopwatch>| watch.started = Some(Instant::now());
    let stop = |mut watch: ResMut<Stopwatch>| {
        let lap = watch.started.take().map(|started| started.elapsed());
        watch.total += lap.unwrap_or_default();
    };
    let mut app = engine(move |app: &mut App| {
        app.add_plugins(HeadstringPlugins)
            .init_resource::<Stopwatch>()
            .add_systems(PreUpdate, (start.before(ReadDevices), stop.after(CarryOut)))
            .add_systems(Update, (start.before(Predict), stop.after(Present)))
            .add_systems(
                PostUpdate,
                (
                    start.before(EguiPostUpdateSet::EndPass),
                    stop.after(EguiPostUpdateSet::EndPass),
                ),
            )
            .add_systems(Last, (start.before(Keep), stop.after(Keep)));
    });
    app.world_mut().resource_mut::<Settings>().graphics = Some(tier);
    app.world_mut()
        .write_message(Intent::NewGame(NewGame::new("free").with_seed(1)));
    app
}

/// One frame, until the adapter has finished it.
fn frame(app: &mut App) -> Duration {
    let started = Instant::now();
    app.update();
    app.world()
        .resource::<RenderDevice>()
        .poll(PollType::wait_indefinitely())
        .expect("the adapter finishes the frame");
    started.elapsed()
}

/// In milliseconds.
fn median(frames: usize, mut measure: impl FnMut() -> Duration) -> f64 {
    let mut times: Vec<Duration> = (0..WARM_UP + frames)
        .map(|_| measure())
        .collect::<Vec<_>>()
        .split_off(WARM_UP);
    times.sort();
    times[frames / 2].as_secs_f64() * 1e3
}
