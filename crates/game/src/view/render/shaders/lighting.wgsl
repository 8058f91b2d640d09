// The room's light, in closed form: three rectangular lamps in a row over the table, and sconces on the walls.
// In all of our shaders `p` is a point, `n` its surface's normal, and `r` the direction of a reflected ray.
#define_import_path headstring::lighting

#import bevy_pbr::mesh_view_bindings::{view, lights}

struct Orb {
    centre: vec3<f32>,
    radius: f32,
    colour: vec3<f32>,
}

const HOLES: i32 = 6;
const MIRRORED_BALLS: i32 = 22;

// Has the layout of `Lighting` in lighting.rs.
struct Lighting {
    lamp_spacing: f32,
    lamp_height: f32,
    half_panel: vec2<f32>,
    half_table: vec2<f32>,
    half_frame: vec2<f32>,
    sconce: vec3<f32>,
    cloth: vec3<f32>,
    cue_tip: vec3<f32>,
    cue_butt: vec3<f32>,
    cue_shown: f32,
    dimmer: f32,
    nose_height: f32,
    holes: array<Orb, HOLES>,
    balls: array<Orb, MIRRORED_BALLS>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> room: Lighting;

const UP: vec3<f32> = vec3(0.0, 0.0, 1.0);
const LAMP_COLOUR: vec3<f32> = vec3(1.0, 0.96, 0.89);
const SCONCE_COLOUR: vec3<f32> = vec3(1.0, 0.62, 0.32);

// Bevy's ambient light, which a mod may change, warmed by the brick and the wood.
fn ambient() -> vec3<f32> {
    return lights.ambient_color.rgb * view.exposure * vec3(1.75, 1.55, 1.4);
}

// `index` is -1, 0 or 1.
fn lamp(index: i32) -> vec3<f32> {
    return vec3(f32(index) * room.lamp_spacing, 0.0, room.lamp_height);
}

// A lamp is broad, so its light reaches a little way round a curve. Its shade cuts it off towards the horizon.
fn lamp_light(index: i32, p: vec3<f32>, n: vec3<f32>) -> f32 {
    let to_lamp = (lamp(index) - p) / room.lamp_height;
    let nearness = inverseSqrt(dot(to_lamp, to_lamp));
    let towards = to_lamp * nearness;
    let past_shade = smoothstep(0.18, 0.62, towards.z);
    return 0.56 * room.dimmer * saturate(dot(n, towards) * 0.9 + 0.1) * past_shade * min(nearness * nearness, 1.5);
}

fn lamps_light(p: vec3<f32>, n: vec3<f32>) -> f32 {
    return lamp_light(-1, p, n) + lamp_light(0, p, n) + lamp_light(1, p, n);
}

// The four sconces mirror each other, so only the nearest is worked out.
fn sconce_light(p: vec3<f32>, n: vec3<f32>) -> vec3<f32> {
    let to_sconce = room.sconce * vec3(sign(p.xy), 1.0) - p;
    let squared = dot(to_sconce, to_sconce);
    let facing = saturate(dot(n, to_sconce) * inverseSqrt(squared) * 0.5 + 0.5);
    return SCONCE_COLOUR * facing * 0.7 * room.dimmer / (0.25 + squared);
}

// The share of the lamps' light that the table lets past, to the floor and to its own legs.
fn past_table(p: vec3<f32>) -> f32 {
    let crossing = p.xy * room.lamp_height / max(room.lamp_height - p.z, 0.01);
    let outside = length(max(abs(crossing) - room.half_frame + 0.25, vec2(0.0)));
    return max(smoothstep(0.0, 0.4, outside), smoothstep(-0.16, -0.02, p.z));
}

// The share of the light that reaches this height in a pocket.
fn down_pocket(z: f32) -> f32 {
    let left = saturate(0.9 + z * 4.2);
    return left * left;
}

// How much of a blurred spot at `x` falls between `-half` and `half`.
fn overlap(x: vec4<f32>, half: vec4<f32>, blur: vec4<f32>) -> vec4<f32> {
    return smoothstep(-blur, blur, x + half) - smoothstep(-blur, blur, x - half);
}

// The share of a cone of rays that meets the lamps' panels.
fn panels_seen(p: vec3<f32>, r: vec3<f32>, blur: f32) -> f32 {
    let rise = max(r.z, 0.05);
    let distance = max(room.lamp_height - p.z, 0.01) / rise;
    let hit = p.xy + r.xy * distance;
    // A slanting cone leaves a long spot.
    let spot = blur * distance * sqrt(1.0 + r.xy * r.xy / (rise * rise));
    // Along X for each of the three lamps, then along Y for them all.
    let offsets = hit.xxxy + vec4(-1.0, 0.0, 1.0, 0.0) * room.lamp_spacing;
    let within = overlap(offsets, room.half_panel.xxxy, spot.xxxy);
    return (within.x + within.y + within.z) * within.w * step(p.z, room.lamp_height);
}

// What a ray sees. `blur` is the width of its cone, in radians.
fn surroundings(p: vec3<f32>, r: vec3<f32>, blur: f32) -> vec3<f32> {
    let lamps = LAMP_COLOUR * 24.0 * panels_seen(p, r, blur);

    let to_sconce = normalize(room.sconce - UP * p.z);
    let off_sconce = max(1.0 - dot(vec3(abs(r.xy), r.z), to_sconce), 0.0);
    let sconces = SCONCE_COLOUR * 0.006 / (0.0008 + blur * blur * 0.3 + off_sconce);
    let walls = vec3(0.26, 0.19, 0.14) * (1.0 - smoothstep(0.25, 0.6, r.z)) + 0.04;

    let below = p.xy - r.xy * max(p.z, 0.0) / min(r.z, -0.001);
    let over_cloth = all(vec3(abs(below), 0.0) < vec3(room.half_table, p.z));
    let table = select(vec3(0.09, 0.05, 0.035), room.cloth * 1.1, over_cloth);
    return mix(table, lamps + sconces + walls, smoothstep(-blur, blur, r.z)) * room.dimmer;
}

// The share of light that lacquer or resin reflects, by Schlick's approximation.
fn reflectance(facing: f32) -> f32 {
    let away = 1.0 - saturate(facing);
    return 0.045 + 0.955 * away * away * away * away * away;
}

// Rolls highlights off towards white, and dithers so that the dim room shows no bands.
fn develop(light: vec3<f32>, pixel: vec2<f32>) -> vec3<f32> {
    let over = max(light - 0.7, vec3(0.0));
    let colour = min(light, vec3(0.7)) + 0.33 * over / (over + 0.33);
    let noise = fract(52.98 * fract(dot(pixel, vec2(0.0671, 0.00584)))) - 0.5;
    return colour + noise * 0.008 * sqrt(colour);
}
