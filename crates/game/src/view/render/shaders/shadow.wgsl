// Darkens the cloth: under a ball, or by the mesh's own vertex alpha.
#import bevy_pbr::{forward_io::VertexOutput, mesh_functions::get_world_from_local}
#import headstring::lighting::{room, lamp, lamp_light}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
#ifdef VERTEX_COLORS
    return vec4(0.0, 0.0, 0.0, in.color.a * in.color.a);
#else
    // The decal lies under its ball, and its scale is the ball's radius.
    let frame = get_world_from_local(in.instance_index);
    let radius = length(frame[0].xyz);
    let p = in.world_position.xyz;
    let to_ball = vec3(frame[3].xy, radius) - vec3(p.xy, 0.0);
    let nearness = min(radius / length(to_ball), 1.0);
    let ball_angle = asin(nearness);

    var all_light = 0.12;
    var hidden = 0.0;
    for (var i = -1; i <= 1; i++) {
        let to_lamp = lamp(i) - p;
        let light = lamp_light(i, p, vec3(0.0, 0.0, 1.0));
        let lamp_angle = 1.3 * room.lamp_radius / length(to_lamp);
        let apart = acos(clamp(dot(normalize(to_lamp), normalize(to_ball)), -1.0, 1.0));
        all_light += light;
        hidden += light * (1.0 - smoothstep(ball_angle - lamp_angle, ball_angle + lamp_angle, apart));
    }
    let sky_left = 1.0 - 0.85 * nearness * nearness * nearness;
    let towards_rim = 1.0 - smoothstep(0.35, 0.5, length(in.uv - 0.5));
    return vec4(0.0, 0.0, 0.0, (1.0 - (1.0 - hidden / all_light) * sky_left) * towards_rim);
#endif
}
