//! Opening and closing the menu, and its tabs.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use headstring_formats::Registry;

use crate::{
    base::{
        action::Action,
        actions::Actions,
        intent::Intent,
        modding::HeadstringAppExt,
        notice::Notice,
        screen::{Dock, Menu, MenuPages},
    },
    session::events::MatchEvent,
    view::hud::{
        notices::Board,
        widgets::{Controls, start_here},
    },
};

pub const FIRST_PAGE: &str = "Play";
pub const HELP_PAGE: &str = "Help";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_and_close)
        .add_observer(close_for_new_game)
        .add_hud_panel("toolbar", Dock::TopRight, draw_toolbar)
        .add_hud_panel("menu", Dock::Centre, draw_menu);
}

fn open_and_close(
    intent: On<Intent>,
    pages: Res<MenuPages>,
    mut menu: ResMut<Menu>,
    mut actions: ResMut<Actions>,
    mut notices: MessageWriter<Notice>,
) {
    menu.page = match (&*intent, menu.page()) {
        (Intent::Menu, None) => Some(FIRST_PAGE.into()),
        (Intent::Help, page) if page != Some(HELP_PAGE) => Some(HELP_PAGE.into()),
        (Intent::OpenMenu(name), _) => match pages.named(name) {
            Ok(page) => page.name,
            Err(error) => {
                notices.write(Notice::problem(error));
                return;
            }
        },
        (
            Intent::Menu
            | Intent::Help
            | Intent::Dismiss
            | Intent::Edit(_)
            | Intent::Confirm { .. },
            _,
        ) => None,
        _ => return,
    };
    actions.listening = None;
}

fn close_for_new_game(event: On<MatchEvent>, mut menu: ResMut<Menu>) {
    if *event == MatchEvent::MatchStarted {
        menu.page = None;
    }
}

fn draw_toolbar(InMut(ui): InMut<Ui>, mut controls: Controls) {
    ui.horizontal(|ui| {
        controls.keyed_button(ui, "Help", Action::HELP, Intent::Help);
        controls.keyed_button(ui, "Menu", Action::MENU, Intent::Menu);
    });
}

fn draw_menu(InMut(ui): InMut<Ui>, world: &mut World, mut focused: Local<Option<egui::Id>>) {
    let Some(page) = world.resource::<Menu>().page.clone() else {
        return;
    };
    let pages = Registry::clone(world.resource::<MenuPages>());
    let size =
        (ui.ctx().content_rect().size() - egui::vec2(70.0, 100.0)).min(egui::vec2(760.0, 470.0));
    ui.set_width(size.x);
    ui.horizontal_wrapped(|ui| {
        for tab in pages.names() {
            let button = ui.add(egui::Button::new(tab).selected(tab == page));
            if tab == page {
                start_here(&button);
            }
            world.write_message_batch(button.clicked().then(|| Intent::OpenMenu(tab.into())));
        }
        ui.add_space(18.0);
        for (label, intent) in [("Close", Intent::Dismiss), ("Quit", Intent::Quit)] {
            world.write_message_batch(ui.button(label).clicked().then_some(intent));
        }
    });
    ui.separator();

    let height = size.y - 44.0;
    let area = egui::ScrollArea::vertical()
        .id_salt(&page)
        .auto_shrink(false)
        .max_height(height)
        .min_scrolled_height(height);
    area.animated(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        let first = ui.next_widget_position().y;
        if let Ok(&draw) = pages.get(&page) {
            world.run_system_with(draw, ui).ok();
        }
        // The page scrolls along with the arrows, and back to its top when they return to the tabs.
        let now = ui.memory(|memory| memory.focused());
        if std::mem::replace(&mut *focused, now) != now
            && let Some(widget) = now.and_then(|id| ui.ctx().read_response(id))
        {
            ui.scroll_to_rect(
                widget
                    .rect
                    .translate(egui::vec2(0.0, (first - widget.rect.top()).max(0.0)))
                    .expand(40.0),
                None,
            );
        }
    });
    if let Some(notice) = world.resource::<Board>().latest() {
        ui.label(notice);
    }
}
