// A ball. Its stripe, spots and number circles are worked out for each pixel, so they are crisp at any zoom.
#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::view, mesh_functions::get_world_from_local}
#import headstring::mod_lights::mod_light
#import headstring::lighting::{
    room, ambient, lamps_light, down_pocket, surroundings, reflectance, develop, LAMP_COLOUR, MIRRORED_BALLS, UP,
}

struct Paint {
    colour: vec3<f32>,
    stripe: f32,
    circle: f32,
    dots: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(1) var<uniform> paint: Paint;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var label: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var label_sampler: sampler;

const IVORY: vec3<f32> = vec3(0.86, 0.82, 0.7);
const DOT_RED: vec3<f32> = vec3(0.62, 0.015, 0.02);

// 1 within the limit and 0 beyond it, blended over a pixel.
fn inside(distance: f32, limit: f32, pixel: f32) -> f32 {
    return saturate((limit - distance) / pixel + 0.5) * sign(limit);
}

// `d` is a direction in the ball's own frame. The numbers are on its X axis.
fn markings(d: vec3<f32>, pixel: f32) -> vec3<f32> {
    var albedo = mix(IVORY, paint.colour, inside(abs(d.z), paint.stripe, pixel));
    let off_axis = min(length(d.yz), min(length(d.xz), length(d.xy)));
    albedo = mix(albedo, DOT_RED, inside(off_axis, paint.dots, pixel));
    let uv = vec2(d.y * sign(d.x), -d.z) / max(paint.circle, 0.01) * 0.5 + 0.5;
    // The level of detail is worked out here, as Mesa's own choice speckles the number.
    let texels = f32(textureDimensions(label).x) * pixel / max(paint.circle, 0.01) * 0.33;
    let ink = textureSampleLevel(label, label_sampler, uv, log2(texels)).rgb;
    return mix(albedo, IVORY * ink, inside(length(d.yz), paint.circle, pixel));
}

// The nearest other ball along a reflected ray, or `behind` if there is none.
fn neighbour_seen(p: vec3<f32>, r: vec3<f32>, behind: vec3<f32>) -> vec3<f32> {
    var seen = behind;
    var nearest = 1e3;
    for (var i = 0; i < MIRRORED_BALLS; i++) {
        let ball = room.balls[i];
        let to_centre = ball.centre - p;
        let along = dot(to_centre, r);
        let depth = ball.radius * ball.radius - dot(to_centre, to_centre) + along * along;
        if along > 0.0 && depth > 0.0 && along < nearest {
            nearest = along;
            let up = (r.z * (along - sqrt(depth)) - to_centre.z) / ball.radius;
            seen = mix(behind, ball.colour * (0.55 + 0.45 * up), saturate(depth * 2e4));
        }
    }
    return seen;
}

// The share of the room that the other balls leave in sight.
fn past_neighbours(p: vec3<f32>, n: vec3<f32>) -> f32 {
    var open = 1.0;
    for (var i = 0; i < MIRRORED_BALLS; i++) {
        let to_centre = room.balls[i].centre - p;
        let nearness = inverseSqrt(dot(to_centre, to_centre) + 1e-8);
        let size = min(room.balls[i].radius * nearness, 1.0);
        open *= 1.0 - 0.85 * saturate(dot(n, to_centre) * nearness) * size * size;
    }
    return open;
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let p = in.world_position.xyz;
    let n = normalize(in.world_normal);
    let to_eye = normalize(view.world_position - p);
    let r = reflect(-to_eye, n);
    // The angle through which the surface turns in one pixel.
    let pixel = max(length(fwidth(n)) * 0.6, 1e-4);
    let frame = get_world_from_local(in.instance_index);
    let albedo = markings(normalize(n * mat3x3(frame[0].xyz, frame[1].xyz, frame[2].xyz)), pixel);
    let mods = mod_light(p, n, r, pixel, in.position.xy);

    // The underside is lit from the cloth, but for the part that faces the ball's own shadow.
    let lit_cloth = lamps_light(vec3(p.xy, 0.0), UP);
    let bounce = mix(room.cloth, vec3(0.14), 0.4) * lit_cloth * (0.75 - 0.75 * n.z);
    let indirect = (ambient() * 1.5 + bounce) * smoothstep(-1.1, -0.25, n.z);
    var light = LAMP_COLOUR * lamps_light(p, n) * 0.95 + indirect + mods.diffuse;
    var mirrored = surroundings(p, r, 0.008 + pixel * 1.1) * smoothstep(-0.85, -0.3, n.z) + mods.glint;
#ifdef MEDIUM
    light *= past_neighbours(p, n);
#endif
#ifdef HIGH
    mirrored = neighbour_seen(p + n * 1e-4, r, mirrored);
#endif
    let gloss = min(reflectance(dot(n, to_eye)) * 1.3, 0.5);
    return vec4(develop(mix(albedo * light, mirrored, gloss) * down_pocket(p.z), in.position.xy), 1.0);
}
