//! The library, on pictures that are drawn here.

mod camera;
mod files;
mod reading;
mod studio;
