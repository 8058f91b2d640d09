//! Names in other scripts are drawn with the system's fonts.

use std::time::{Duration, Instant};

use headstring::{RenderPlugin, prelude::*};

use crate::fixtures::*;

#[derive(Resource, Default)]
struct Sign {
    text: &'static str,
    /// Letters that are drawn as the empty box.
    boxes: usize,
    fonts: usize,
}

fn draw_sign(InMut(ui): InMut<egui::Ui>, mut sign: ResMut<Sign>) {
    ui.heading(sign.text);
    let font = egui::TextStyle::Heading.resolve(ui.style());
    let picture = |letter: char| {
        let line = ui
            .painter()
            .layout_no_wrap(letter.into(), font.clone(), egui::Color32::WHITE);
        line.rows[0].glyphs[0].uv_rect
    };
    let is_box = |letter: &char| picture(*letter) == picture('\u{10FFFD}');
    sign.boxes = sign.text.chars().filter(is_box).count();
    sign.fonts = ui.fonts(|fonts| fonts.definitions().font_data.len());
}

fn show(app: &mut App, text: &'static str) {
    app.world_mut().resource_mut::<Sign>().text = text;
    app.update();
}

fn sign(app: &App) -> &Sign {
    app.world().resource()
}

#[test]
fn a_font_is_borrowed_for_each_script_when_it_is_first_needed() {
    let plugins = HeadstringPlugins.build().disable::<RenderPlugin>();
    let mut app = whole_game(plugins, |app: &mut App| {
        app.init_resource::<Sign>()
            .add_hud_panel("sign", Dock::Top, draw_sign);
    });
    show(&mut app, "Zoë, Ελένη, Дарья");
    let own_fonts = sign(&app).fonts;
    show(&mut app, "丁俊晖");
    assert_eq!(sign(&app).boxes, 3);

    for name in ["丁俊晖", "大井なおユキ", "김가영", "เทพไชยา", "पकज"]
    {
        show(&mut app, name);
        let started = Instant::now();
        while sign(&app).boxes > 0 {
            app.update();
            let is_patient = started.elapsed() < Duration::from_secs(120);
            assert!(is_patient, "no font for {name}; scripts/test installs one");
        }
    }
    assert!((1..=5).contains(&(sign(&app).fonts - own_fonts)));
}
