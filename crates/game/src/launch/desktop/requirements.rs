//! Checks for what the engine would panic without.

use bevy::{render::settings::WgpuSettings, tasks::block_on};

pub const WINDOW_ADVICE: &str = "the window could not be opened. Is the display running, and are its libraries \
    installed? On Debian they are libxkbcommon-x11-0, libxcursor1, libxi6 and libxrandr2.";

pub fn display() -> Result<(), &'static str> {
    let named = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].map(std::env::var_os);
    if cfg!(target_os = "linux") && named.iter().flatten().all(|name| name.is_empty()) {
        return Err(
            "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. \
            Start the game from a desktop, or use --screenshot, which needs none.",
        );
    }
    Ok(())
}

pub fn adapter() -> Result<(), &'static str> {
    let backends = WgpuSettings::default().backends.unwrap_or_default();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    block_on(instance.request_adapter(&wgpu::RequestAdapterOptions::default()))
        .map(drop)
        .map_err(|_| {
            "there is no usable graphics adapter. The game needs Vulkan, Metal or DirectX 12. \
         On Debian, install libvulkan1 and a driver such as mesa-vulkan-drivers."
        })
}
