//! Every texture, drawn at start-up.

mod canvas;
mod noise;
pub(super) mod patterns;
pub mod pictures;
pub(super) mod regions;

use bevy::image::{ImageAddressMode, ImageFilterMode, ImageSamplerDescriptor};

use crate::base::settings::Tier;

/// A software rasteriser takes seconds over a frame with anisotropic filtering, so it gets none.
pub(super) fn sampler(tier: Tier, software: bool) -> ImageSamplerDescriptor {
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    match tier {
        Tier::Low => sampler.mipmap_filter = ImageFilterMode::Nearest,
        _ if software => {}
        Tier::Medium => sampler.anisotropy_clamp = 4,
        Tier::High => sampler.anisotropy_clamp = 16,
    }
    sampler
}
