//! The menu and its pages. Arrows, Enter and a gamepad reach all of it.

mod controls;
mod files;
mod play;
mod settings;
mod table;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::{navigation::start_here, notices::Board, widgets::Controls};
use crate::{Action, Actions, Dock, HeadstringAppExt, Intent};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menu>()
        .add_observer(open_and_close)
        .add_hud_panel("toolbar", Dock::TopRight, draw_toolbar)
        .add_hud_panel("menu", Dock::Centre, draw_menu);
}

#[derive(Resource, Default)]
pub struct Menu {
    /// `None` while it is closed.
    pub page: Option<Page>,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Page {
    Play,
    Practice,
    Table,
    Files,
    Settings,
    Controls,
    Help,
}

fn open_and_close(intent: On<Intent>, mut menu: ResMut<Menu>, mut actions: ResMut<Actions>) {
    menu.page = match (&*intent, menu.page) {
        (Intent::Menu, None) => Some(Page::Play),
        (Intent::Help, page) if page != Some(Page::Help) => Some(Page::Help),
        (Intent::Menu | Intent::Help | Intent::Dismiss, _) => None,
        (
            Intent::NewGame(_)
            | Intent::StartDrill(_)
            | Intent::Open(_)
            | Intent::OpenText(_)
            | Intent::Edit(_),
            _,
        ) => None,
        _ => return,
    };
    actions.listening = None;
}

fn draw_toolbar(InMut(ui): InMut<Ui>, mut controls: Controls) {
    ui.horizontal(|ui| {
        controls.keyed_button(ui, "Help", Action::HELP, Intent::Help);
        controls.keyed_button(ui, "Menu", Action::MENU, Intent::Menu);
    });
}

fn draw_menu(InMut(ui): InMut<Ui>, world: &mut World, mut focused: Local<Option<egui::Id>>) {
    let Some(mut page) = world.resource::<Menu>().page else {
        return;
    };
    let size =
        (ui.ctx().content_rect().size() - egui::vec2(70.0, 100.0)).min(egui::vec2(760.0, 470.0));
    ui.set_width(size.x);
    ui.horizontal_wrapped(|ui| {
        for tab in [
            Page::Play,
            Page::Practice,
            Page::Table,
            Page::Files,
            Page::Settings,
            Page::Controls,
            Page::Help,
        ] {
            let button = ui.add(egui::Button::new(format!("{tab:?}")).selected(tab == page));
            if tab == page {
                start_here(&button);
            }
            if button.clicked() {
                page = tab;
                world.resource_mut::<Menu>().page = Some(tab);
            }
        }
        ui.add_space(18.0);
        for (label, intent) in [("Close", Intent::Dismiss), ("Quit", Intent::Quit)] {
            world.write_message_batch(ui.button(label).clicked().then_some(intent));
        }
    });
    ui.separator();

    let height = size.y - 44.0;
    let area = egui::ScrollArea::vertical()
        .id_salt(page)
        .auto_shrink(false)
        .max_height(height)
        .min_scrolled_height(height);
    area.animated(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        let first = ui.next_widget_position().y;
        match page {
            Page::Play => world.run_system_cached_with(play::draw_new_game, ui),
            Page::Practice => world.run_system_cached_with(play::draw_practice, ui),
            Page::Table => world.run_system_cached_with(table::draw_table_actions, ui),
            Page::Files => world.run_system_cached_with(files::draw_files, ui),
            Page::Settings => world.run_system_cached_with(settings::draw_settings, ui),
            Page::Controls => world.run_system_cached_with(controls::draw_bindings, ui),
            Page::Help => world.run_system_cached_with(controls::draw_help, ui),
        }
        .ok();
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
    if let Some(notice) = world
        .resource::<Board>()
        .latest()
        .filter(|_| page == Page::Files)
    {
        ui.label(notice);
    }
}
