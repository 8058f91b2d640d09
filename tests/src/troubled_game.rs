//! The game with a mod that makes the trouble named in `TROUBLE`, which tests cannot make from outside.

use std::{env, f64::consts::PI, thread};

use headstring::{
    bevy::{
        input::gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        render::{Render, RenderApp, render_resource::SamplerDescriptor, renderer::RenderDevice},
    },
    prelude::*,
};

fn main() -> AppExit {
    App::new()
        .add_plugins((LaunchPlugin::default(), HeadstringPlugins, make_trouble))
        .run()
}

fn make_trouble(app: &mut App) {
    match &*env::var("TROUBLE").expect("TROUBLE should be set") {
        "lost-device" => after_a_shot(app, |device: Res<RenderDevice>| {
            device.wgpu_device().destroy()
        }),
        "failing-device" => after_a_shot(app, |device: Res<RenderDevice>| {
            device.create_sampler(&SamplerDescriptor {
                anisotropy_clamp: 0,
                ..default()
            });
        }),
        "panic" => after_a_shot(app, come_off),
        "caught-panic" => after_a_shot(app, |mut intents: MessageWriter<Intent>| {
            thread::spawn(come_off).join().ok();
            intents.write(Intent::Quit);
        }),
        "panic-in-drawing" => drop(app.sub_app_mut(RenderApp).add_systems(Render, come_off)),
        "gamepad" => drop(
            app.add_systems(Startup, connect_gamepad)
                .add_systems(First, use_gamepad),
        ),
        "dialogs" => drop(app.add_systems(Update, browse_on_keys)),
        other => panic!("there is no trouble called {other}"),
    }
}

fn come_off() {
    panic!("the tip came off");
}

fn after_a_shot<M>(app: &mut App, trouble: impl IntoSystem<(), (), M>) {
    let shoot = |mut intents: MessageWriter<Intent>| {
        let stroke = Intent::SetStroke(Stroke::new(PI, 0.1));
        intents.write_batch([Intent::StartAiming, stroke, Intent::Shoot]);
    };
    app.add_systems(PostStartup, shoot)
        .add_systems(Update, trouble.run_if(on_message::<ShotEnded>));
}

fn connect_gamepad(mut commands: Commands) {
    let pad = commands.spawn_empty().id();
    let connection = GamepadConnection::Connected {
        name: "Worn pad".into(),
        vendor_id: None,
        product_id: None,
    };
    commands.write_message(GamepadConnectionEvent::new(pad, connection));
}

/// The stick trembles near its centre. While another window has the focus, someone plays that one.
fn use_gamepad(
    pad: Single<Entity, With<Gamepad>>,
    window: Single<&Window>,
    mut events: MessageWriter<RawGamepadEvent>,
    mut beat: Local<bool>,
) {
    *beat = !*beat;
    let (beat, elsewhere) = (f32::from(*beat), f32::from(!window.focused));
    let tilt = 0.1 + 0.06 * beat + 0.7 * elsewhere;
    for axis in [GamepadAxis::LeftStickX, GamepadAxis::LeftStickY] {
        events.write(RawGamepadAxisChangedEvent::new(*pad, axis, tilt).into());
    }
    let press = RawGamepadButtonChangedEvent::new(*pad, GamepadButton::South, beat * elsewhere);
    events.write(press.into());
}

fn browse_on_keys(keys: Res<ButtonInput<KeyCode>>, mut intents: MessageWriter<Intent>) {
    intents.write_batch(keys.just_pressed(KeyCode::F9).then_some(Intent::BrowseOpen));
    intents.write_batch(
        keys.just_pressed(KeyCode::F10)
            .then_some(Intent::BrowseSave),
    );
}
