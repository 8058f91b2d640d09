//! A second copy of the program, in a Web Worker. It has every plugin's rules, players and physics.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::{platform::page, session::brief::Brief};

pub(super) fn plugin(app: &mut App) {
    app.set_runner(serve);
}

fn serve(mut app: App) -> AppExit {
    app.finish();
    app.cleanup();
    let answer = move |brief: String| {
        let brief: Brief = serde_json::from_str(&brief)?;
        let answer = brief.answer(app.world());
        answer.map_err(|error| JsError::new(&error.to_string()))
    };
    page::serve(Closure::<dyn Fn(String) -> Result<String, JsError>>::new(answer).into_js_value());
    AppExit::Success
}
