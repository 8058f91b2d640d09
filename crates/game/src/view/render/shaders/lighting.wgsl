// The room's light, in closed form: three round lamps in a row over the table, and sconces on the walls.
#define_import_path headstring::lighting

struct Sphere {
    centre: vec3<f32>,
    radius: f32,
    colour: vec3<f32>,
}

// Mirrors `Lighting` in lighting.rs.
struct Lighting {
    lamp_spacing: f32,
    lamp_height: f32,
    lamp_radius: f32,
    cue_shown: f32,
    half_table: vec2<f32>,
    half_frame: vec2<f32>,
    sconce: vec3<f32>,
    cloth: vec3<f32>,
    cue_tip: vec3<f32>,
    cue_butt: vec3<f32>,
    ball_count: u32,
    balls: array<Sphere, 16>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<storage, read> room: Lighting;

const LAMP_COLOUR: vec3<f32> = vec3(1.0, 0.95, 0.86);
const SCONCE_COLOUR: vec3<f32> = vec3(1.0, 0.58, 0.26);
const AMBIENT: vec3<f32> = vec3(0.115, 0.092, 0.075);

fn lamp(index: i32) -> vec3<f32> {
    return vec3(f32(index) * room.lamp_spacing, 0.0, room.lamp_height);
}

// Light from one lamp on a surface with normal `n`. The shade cuts it off towards the horizon.
fn lamp_light(index: i32, p: vec3<f32>, n: vec3<f32>) -> f32 {
    let to_lamp = (lamp(index) - p) / room.lamp_height;
    let nearness = inverseSqrt(dot(to_lamp, to_lamp));
    let l = to_lamp * nearness;
    let shade = smoothstep(0.18, 0.62, l.z);
    return 0.56 * saturate(dot(n, l) * 0.9 + 0.1) * shade * min(nearness * nearness, 1.5);
}

fn lamps_light(p: vec3<f32>, n: vec3<f32>) -> f32 {
    return lamp_light(-1, p, n) + lamp_light(0, p, n) + lamp_light(1, p, n);
}

// The four sconces mirror each other, so only the nearest is worked out.
fn sconce_light(p: vec3<f32>, n: vec3<f32>) -> vec3<f32> {
    let to_sconce = room.sconce * vec3(sign(p.xy), 1.0) - p;
    let squared = dot(to_sconce, to_sconce);
    let facing = saturate(dot(n, to_sconce) * inverseSqrt(squared) * 0.5 + 0.5);
    return SCONCE_COLOUR * facing * 0.62 / (0.22 + squared);
}

// How much of the lamps a point lower than the table's top sees past the frame.
fn past_table(p: vec3<f32>) -> f32 {
    let crossing = p.xy * room.lamp_height / (room.lamp_height - p.z);
    let outside = length(max(abs(crossing) - room.half_frame + 0.2, vec2(0.0)));
    return max(smoothstep(0.02, 0.3, outside), smoothstep(-0.16, -0.02, p.z));
}

// What a ray from `p` along `r` sees. `blur` is the width of its cone, in radians.
fn surroundings(p: vec3<f32>, r: vec3<f32>, blur: f32) -> vec3<f32> {
    let rise = max(r.z, 0.02);
    var overhead = p.xy + r.xy * (room.lamp_height - p.z) / rise;
    overhead.x -= clamp(round(overhead.x / room.lamp_spacing), -1.0, 1.0) * room.lamp_spacing;
    let edge = blur * room.lamp_height;
    let disc = 1.0 - smoothstep(room.lamp_radius - edge, room.lamp_radius + edge, length(overhead));
    let spread = room.lamp_radius / (room.lamp_radius + edge * 0.6);
    let lamps = LAMP_COLOUR * 34.0 * disc * spread * spread;

    let to_sconce = normalize(room.sconce - vec3(0.0, 0.0, p.z));
    let off_sconce = 1.0 - dot(vec3(abs(r.xy), r.z), to_sconce);
    let sconces = SCONCE_COLOUR * 0.009 / (0.0012 + blur * blur * 0.3 + off_sconce);
    let walls = vec3(0.34, 0.22, 0.15) * (1.0 - smoothstep(0.3, 0.6, r.z)) + 0.03;

    let below = p.xy - r.xy * max(p.z, 0.0) / min(r.z, -0.001);
    let over_cloth = all(abs(below) < room.half_table);
    let table = select(vec3(0.05, 0.025, 0.015), room.cloth * 1.1, over_cloth);
    return mix(table, lamps + sconces + walls, smoothstep(-blur, blur, r.z));
}

// Schlick's approximation, for lacquer or phenolic resin.
fn reflectance(facing: f32) -> f32 {
    let away = 1.0 - saturate(facing);
    return 0.045 + 0.955 * away * away * away * away * away;
}

// Rolls highlights off, and dithers so that the dim room shows no bands.
fn develop(light: vec3<f32>, pixel: vec2<f32>) -> vec3<f32> {
    let over = max(light - 0.7, vec3(0.0));
    let colour = min(light, vec3(0.7)) + 0.3 * over / (over + 0.3);
    let noise = fract(52.98 * fract(dot(pixel, vec2(0.0671, 0.00584)))) - 0.5;
    return colour + noise * 0.008 * sqrt(colour);
}
