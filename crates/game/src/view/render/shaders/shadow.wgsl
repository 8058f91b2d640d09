// Darkens the cloth: under a ball, or along the foot of a cushion.
#import bevy_pbr::{forward_io::VertexOutput, mesh_functions::get_world_from_local}
#import headstring::lighting::{room, lamp, lamp_light, HOLES, UP}

fn ball_shadow(p: vec3<f32>, centre: vec2<f32>, radius: f32) -> f32 {
    let to_ball = vec3(centre - p.xy, radius);
    // Angles are taken for their sines and chords, which is near enough and much cheaper.
    let nearness = min(radius / length(to_ball), 1.0);
    let ball_angle = nearness * (1.0 + 0.3 * nearness * nearness);

    var all_light = 0.14;
    var hidden = 0.0;
    for (var i = -1; i <= 1; i++) {
        let to_lamp = lamp(i) - p;
        let light = lamp_light(i, p, UP);
        let lamp_angle = 1.1 * room.half_panel.x / length(to_lamp);
        let apart = distance(normalize(to_lamp), normalize(to_ball));
        all_light += light;
        hidden += light * (1.0 - smoothstep(ball_angle - lamp_angle, ball_angle + lamp_angle, apart));
    }
    // Close to where it touches, the ball hides the rest of the room too.
    let open = 1.0 - 0.92 * nearness * nearness * nearness;
    return 1.0 - (1.0 - hidden / all_light) * open;
}

// 0 over a pocket, where there is no cloth to darken.
fn on_cloth(p: vec3<f32>) -> f32 {
    var nearest = 1.0;
    for (var i = 0; i < HOLES; i++) {
        let hole = room.holes[i];
        let offset = p.xy - hole.centre.xy;
        nearest = min(nearest, (dot(offset, offset) + 1e-9) / (hole.radius * hole.radius + 1e-12) - 1.0);
    }
    return saturate(nearest * 8.0);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let p = in.world_position.xyz;
#ifdef OF_BALL
    // The disc lies under its ball, and its scale is the ball's radius.
    let frame = get_world_from_local(in.instance_index);
    let fade_at_rim = 1.0 - smoothstep(0.3, 0.48, length(in.uv - 0.5));
    let darkness = ball_shadow(p, frame[3].xy, length(frame[0].xyz)) * fade_at_rim;
#else
    // V runs from 0 under the cushion to 1 out on the cloth.
    let left = saturate(1.0 - in.uv.y);
    let darkness = 0.92 * left * left * mix(left, 2.0 - left, left);
#endif
    return vec4(0.0, 0.0, 0.0, darkness * on_cloth(p));
}
