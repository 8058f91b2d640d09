//! What differs between a desktop and a browser, beneath the game. `launch` holds the rest.
//!
//! Both modules have the same functions.

pub mod face;

cfg_select! {
    target_family = "wasm" => {
        mod browser;
        pub mod page;
        pub use browser::*;
    }
    _ => {
        mod desktop;
        mod system_fonts;
        pub use desktop::*;
    }
}

/// A browser has no threads, no folders to show and nothing to quit to.
pub const IN_BROWSER: bool = cfg!(target_family = "wasm");
