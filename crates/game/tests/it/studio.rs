//! The game, drawn off screen with no HUD, for tests that look at the picture.

use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};

use headstring::{
    AudioPlugin, HudPlugin, MainCamera, Settings, Tier,
    bevy::{
        self,
        camera::RenderTarget,
        log::LogPlugin,
        render::{
            RenderPlugin,
            pipelined_rendering::PipelinedRenderingPlugin,
            render_resource::TextureFormat,
            view::screenshot::{Screenshot, ScreenshotCaptured},
        },
        window::ExitCondition,
        winit::WinitPlugin,
    },
    prelude::*,
};

use crate::fixtures::{run_frames, set_frame_rate};

#[derive(Deref, DerefMut)]
pub struct Studio {
    #[deref]
    app: App,
    /// A renderer takes hundreds of megabytes, so tests take turns.
    _turn: MutexGuard<'static, ()>,
}

#[derive(Resource)]
struct Wanted(Framing);

impl Studio {
    pub fn new(mods: impl Plugin) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let engine = DefaultPlugins
            .set(WindowPlugin {
                primary_window: None,
                exit_condition: ExitCondition::DontExit,
                ..default()
            })
            .set(RenderPlugin {
                synchronous_pipeline_compilation: true,
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<bevy::gilrs::GilrsPlugin>()
            .disable::<PipelinedRenderingPlugin>();
        let game = HeadstringPlugins
            .build()
            .disable::<HudPlugin>()
            .disable::<AudioPlugin>();
        let mut app = App::new();
        app.add_plugins((engine, game, mods))
            .insert_resource(Wanted(Framing::new(Vec3::ZERO, 0.0, 1.0, 1.0)))
            .add_camera_view("studio", |wanted: Res<Wanted>| wanted.0);
        set_frame_rate(&mut app, 60);
        app.finish();
        app.cleanup();
        app.update();
        let mut studio = Self { app, _turn };
        studio.settings().graphics = Some(Tier::Low);
        studio.settings().reduced_motion = true;
        studio.send(Intent::Camera(CameraIntent::View("studio".into())));
        studio
    }

    pub fn send(&mut self, intent: Intent) {
        self.world_mut().write_message(intent);
        self.update();
    }

    pub fn settings(&mut self) -> Mut<'_, Settings> {
        self.world_mut().resource_mut()
    }

    pub fn photograph(&mut self, framing: Framing, size: UVec2) -> Photograph {
        let world = self.world_mut();
        world.insert_resource(Wanted(framing));
        let film = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        let target = RenderTarget::from(world.add_asset(film));
        let mut cameras = world.query_filtered::<(Entity, &mut Projection), With<MainCamera>>();
        let (camera, mut projection) = cameras.single_mut(world).unwrap();
        // Bevy measures a new target when the projection changes.
        projection.set_changed();
        world.entity_mut(camera).insert(target.clone());
        // A changed material or light takes a few frames to reach the picture.
        run_frames(self, 4);

        let (sender, receiver) = mpsc::channel();
        self.world_mut().spawn(Screenshot(target)).observe(
            move |captured: On<ScreenshotCaptured>| sender.send(captured.image.clone()).unwrap(),
        );
        let image = loop {
            self.update();
            if let Ok(image) = receiver.try_recv() {
                break image;
            }
        };
        let camera = self.world().entity(camera);
        Photograph {
            image,
            camera: camera.get::<Camera>().unwrap().clone(),
            from: *camera.get().unwrap(),
        }
    }
}

pub struct Photograph {
    pub image: Image,
    camera: Camera,
    from: GlobalTransform,
}

impl Photograph {
    /// The colour in which a point of the world is seen.
    pub fn at(&self, point: Vec3) -> LinearRgba {
        let pixel = self
            .camera
            .world_to_viewport(&self.from, point)
            .unwrap()
            .as_uvec2();
        self.image.get_color_at(pixel.x, pixel.y).unwrap().into()
    }

    pub fn pixels(&self) -> impl Iterator<Item = &[u8]> {
        self.image.data.iter().flat_map(|bytes| bytes.chunks(4))
    }
}
