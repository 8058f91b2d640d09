// No console window beside the game. Other systems ignore this.
#![windows_subsystem = "windows"]

use headstring::prelude::*;

fn main() -> AppExit {
    App::new()
        .add_plugins(LaunchPlugin::with_game("{{ cookiecutter.name }}"))
        .add_plugins(HeadstringPlugins)
        .add_plugins({{ cookiecutter.name | replace("-", "_") }}::plugin)
        .run()
}
