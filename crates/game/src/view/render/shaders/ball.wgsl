// A ball. Its stripe, spots and number circles are worked out for each pixel, so they are crisp at any zoom.
#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::view, mesh_functions::get_world_from_local}
#import headstring::lighting::{room, lamps_light, surroundings, reflectance, develop, AMBIENT, LAMP_COLOUR}

struct Paint {
    colour: vec4<f32>,
    // Sines of the half-angles that the markings cover; 0 leaves one out.
    stripe: f32,
    circle: f32,
    dots: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(1) var<uniform> paint: Paint;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var label: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var label_sampler: sampler;

const IVORY: vec3<f32> = vec3(0.88, 0.85, 0.74);
const DOT_RED: vec3<f32> = vec3(0.62, 0.015, 0.02);

fn inside(distance: f32, limit: f32, pixel: f32) -> f32 {
    return saturate((limit - distance) / pixel + 0.5) * sign(limit);
}

// `d` is a direction in the ball's own frame. The numbers are on its X axis.
fn markings(d: vec3<f32>, pixel: f32) -> vec3<f32> {
    var albedo = mix(IVORY, paint.colour.rgb, inside(abs(d.z), paint.stripe, pixel));
    let off_axis = min(length(d.yz), min(length(d.xz), length(d.xy)));
    albedo = mix(albedo, DOT_RED, inside(off_axis, paint.dots, pixel));
    let uv = vec2(d.y * sign(d.x), -d.z) / max(paint.circle, 0.01) * 0.5 + 0.5;
    // The level of detail is worked out here, as Mesa's own choice speckles the number.
    let texels = f32(textureDimensions(label).x) * pixel / max(paint.circle, 0.01) * 0.33;
    let ink = textureSampleLevel(label, label_sampler, uv, log2(texels)).rgb;
    return mix(albedo, IVORY * ink, inside(length(d.yz), paint.circle, pixel));
}

// The nearest other ball along a reflected ray, or `behind` if there is none.
fn neighbours(p: vec3<f32>, r: vec3<f32>, behind: vec3<f32>) -> vec3<f32> {
    var seen = behind;
    var nearest = 1e3;
    for (var i = 0u; i < room.ball_count; i++) {
        let ball = room.balls[i];
        let to_centre = ball.centre - p;
        let along = dot(to_centre, r);
        let depth = ball.radius * ball.radius - dot(to_centre, to_centre) + along * along;
        if along > 0.0 && depth > 0.0 && along < nearest {
            nearest = along;
            let up = (r.z * (along - sqrt(depth)) - to_centre.z) / ball.radius;
            seen = mix(behind, ball.colour * (0.5 + 0.45 * up), saturate(depth * 2e4));
        }
    }
    return seen;
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let p = in.world_position.xyz;
    let n = normalize(in.world_normal);
    let to_eye = normalize(view.world_position - p);
    let facing = saturate(dot(n, to_eye));
#ifdef GHOST
    // Clear in the middle, bright at the rim.
    let rim = (1.0 - facing) * (1.0 - facing);
    return vec4(paint.colour.rgb, paint.colour.a * (0.07 + 1.3 * rim));
#else
    let pixel = max(length(fwidth(n)) * 0.6, 1e-4);
    let frame = get_world_from_local(in.instance_index);
    let albedo = markings(normalize(n * mat3x3(frame[0].xyz, frame[1].xyz, frame[2].xyz)), pixel);

    let lit_cloth = lamps_light(vec3(p.xy, 0.0), vec3(0.0, 0.0, 1.0));
    let over_own_shadow = smoothstep(-1.05, -0.3, n.z);
    let bounce = mix(room.cloth, vec3(0.12), 0.45) * lit_cloth * (0.55 - 0.45 * n.z) * 1.5;
    let indirect = (AMBIENT * 2.0 + bounce) * over_own_shadow;
    let diffuse = albedo * (LAMP_COLOUR * lamps_light(p, n) * 1.12 + indirect);

    let r = reflect(-to_eye, n);
    var mirrored = surroundings(p, r, 0.02 + pixel * 0.8) * over_own_shadow;
#ifdef HIGH
    mirrored = neighbours(p + n * 1e-4, r, mirrored);
#endif
    let gloss = min(reflectance(facing) * 1.3, 0.55);
    let out_of_pocket = smoothstep(-0.11, 0.005, p.z);
    return vec4(develop(mix(diffuse, mirrored, gloss) * out_of_pocket, in.position.xy), 1.0);
#endif
}
