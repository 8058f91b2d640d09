// The ghost ball: a clear bubble with a dashed outline, which no one takes for a ball.
#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::view, mesh_functions::get_world_from_local}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> colour: vec4<f32>;

const DASHES: f32 = 10.0;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let n = normalize(in.world_normal);
    let to_eye = view.world_position - in.world_position.xyz;
    let facing = saturate(dot(n, normalize(to_eye)));
    let off_centre = sqrt(1.0 - facing * facing);

    // From here on, lengths are in pixels.
    let pixels_a_metre = 0.5 * view.viewport.w * view.clip_from_view[1].y / length(to_eye);
    let radius = length(get_world_from_local(in.instance_index)[0].xyz) * pixels_a_metre;
    let from_rim = (1.0 - off_centre) * radius;
    let width = max(view.viewport.w / 480.0, 1.4);

    let on_screen = (view.view_from_world * vec4(n, 0.0)).xy;
    let wave = cos(atan2(on_screen.y, on_screen.x + 1e-6) * DASHES) + 0.35;
    let dash = saturate(wave * radius / DASHES + 0.5);
    let outline = saturate(width - from_rim + 0.5) * mix(0.2, 1.0, dash);
    // A dark line inside the bright one shows on pale cloth, and against a white ball.
    let lining = 0.55 * saturate(1.7 * width - from_rim + 0.5) * saturate(from_rim - width + 0.5);
    let film = 0.035 + 0.14 * pow(off_centre, 6.0);

    let bright = max(outline, film * (1.0 - lining));
    let alpha = bright + lining * (1.0 - bright);
    return vec4(colour.rgb * bright / alpha, alpha);
}
