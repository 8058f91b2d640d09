//! A real text field lies over the HUD's own while that has the focus. It brings a phone's
//! keyboard, input methods and the browser's own editing.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiPostUpdateSet, PrimaryEguiContext,
    egui::{Event, Id, Key, Modifiers, WidgetType},
    input::EguiInputEvent,
};

use crate::platform::page;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        follow_focus
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput),
    );
}

fn follow_focus(
    context: Single<(&mut EguiContext, &EguiFullOutput), With<PrimaryEguiContext>>,
    window: Single<&Window>,
    mut covered: Local<Option<Id>>,
    mut text: Local<String>,
) {
    let (mut context, output) = context.into_inner();
    let Some(output) = &output.0 else { return };
    // egui tells a field's text only when something happens to it, such as getting the focus.
    let news = output
        .platform_output
        .events
        .iter()
        .map(|event| event.widget_info());
    for field in news.filter(|widget| widget.typ == WidgetType::TextEdit) {
        *text = field.current_text_value.clone().unwrap_or_default();
    }

    let ctx = context.get_mut();
    let focused = ctx.memory(|memory| memory.focused());
    let field = focused.filter(|_| ctx.text_edit_focused());
    if field != *covered {
        page::stop_editing();
    }
    *covered = field;
    if let Some(field) = field.and_then(|field| ctx.read_response(field)) {
        let place = field.rect * (output.pixels_per_point / window.scale_factor());
        page::edit_text(
            &text,
            place.left(),
            place.top(),
            place.width(),
            place.height(),
        );
    }
}

/// Types over all that is in the field.
pub fn replace_text(
    In(text): In<String>,
    context: Single<Entity, With<PrimaryEguiContext>>,
    mut input: MessageWriter<EguiInputEvent>,
) {
    let key = |key, modifiers, pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    };
    let chords = [(Key::A, Modifiers::COMMAND), (Key::Delete, Modifiers::NONE)];
    let taps = chords
        .into_iter()
        .flat_map(|(name, held)| [true, false].map(|down| key(name, held, down)));
    let (context, events) = (*context, taps.chain([Event::Text(text)]));
    input.write_batch(events.map(|event| EguiInputEvent { context, event }));
}
