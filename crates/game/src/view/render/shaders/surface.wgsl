// Everything but the balls: cloth, wood, leather, walls.
#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::view}
#import headstring::lighting::{
    room, lamp, lamps_light, sconce_light, past_table, surroundings, reflectance, develop, AMBIENT, LAMP_COLOUR,
}

struct Surface {
    colour: vec4<f32>,
    tile: vec2<f32>,
    blur: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(1) var<uniform> surface: Surface;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var pattern: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var pattern_sampler: sampler;

// How much of one lamp the cue hides from `p`. The shadow is sharp under the tip and melts away towards the butt.
fn cue_shadow(index: i32, p: vec3<f32>) -> f32 {
    let l = normalize(lamp(index) - p);
    let shaft = room.cue_butt - room.cue_tip;
    let across = shaft - l * dot(shaft, l);
    let along = saturate(dot(p - room.cue_tip, across) / dot(across, across));
    let nearest = room.cue_tip + shaft * along - p;
    let height = max(dot(nearest, l), 0.0);
    let girth = mix(0.0065, 0.015, along);
    let penumbra = girth + height * room.lamp_radius / room.lamp_height;
    return (1.0 - smoothstep(0.0, penumbra, length(nearest - l * height))) * min(1.6 * girth / penumbra, 1.0);
}

@fragment
fn fragment(in: VertexOutput, @builtin(front_facing) front: bool) -> @location(0) vec4<f32> {
    let p = in.world_position.xyz;
    let n = normalize(in.world_normal) * select(-1.0, 1.0, front);

    var uv = in.uv;
#ifdef MITRED
    // The grain follows each rail, and the boards meet in mitres.
    let beyond = abs(p.xy) - room.half_table;
    uv = select(p.xy, p.yx, beyond.x > beyond.y);
#endif
    uv /= surface.tile;
    var albedo = surface.colour.rgb;
#ifdef PATTERNED
    albedo *= textureSample(pattern, pattern_sampler, uv).rgb;
#endif

#ifdef GLOWING
    return vec4(develop(albedo, in.position.xy), 1.0);
#else
    var direct = lamps_light(p, n);
#ifdef CLOTH
    // Cloth darkens as it turns down into a pocket.
    direct *= smoothstep(-0.03, 0.0, p.z);
#ifdef MEDIUM
    // The alpha channel holds broad patches of nap, which show where the weave is too fine to.
    albedo *= 0.9 + 0.2 * textureSample(pattern, pattern_sampler, uv * 0.09).a;
    direct *= 1.0 - room.cue_shown * 0.25 * (cue_shadow(-1, p) + cue_shadow(0, p) + cue_shadow(1, p));
#else
    direct *= 1.0 - room.cue_shown * 0.45 * cue_shadow(0, p);
#endif
    var light = albedo * (LAMP_COLOUR * direct + AMBIENT);
#else
    let seen = past_table(p);
    let indirect = (AMBIENT + sconce_light(p, n)) * (0.4 + 0.6 * seen);
    var light = albedo * (LAMP_COLOUR * direct * seen + indirect);
#ifdef GLOSSY
    let to_eye = normalize(view.world_position - p);
    let gloss = min(reflectance(dot(n, to_eye)), 0.2) * seen * surface.colour.a;
    light += gloss * surroundings(p, reflect(-to_eye, n), surface.blur);
#endif
#endif
    return vec4(develop(light, in.position.xy), 1.0);
#endif
}
