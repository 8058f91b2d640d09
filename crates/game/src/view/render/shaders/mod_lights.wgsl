// The light of mods' point, spot and directional lights, in the units that a `StandardMaterial` gets it in.
#define_import_path headstring::mod_lights

#ifdef MOD_LIGHTS
#import bevy_pbr::{
    mesh_view_bindings::{view, lights, clustered_lights},
    mesh_view_types as flags,
    clustered_forward as clusters,
    shadows,
}
#endif

struct ModLight {
    diffuse: vec3<f32>,
    // What the reflected ray sees of the lights.
    glint: vec3<f32>,
}

fn add_light(sum: ModLight, colour: vec3<f32>, towards: vec3<f32>, n: vec3<f32>, r: vec3<f32>, blur: f32) -> ModLight {
    let sharpness = 2.0 / (blur * blur + 0.004);
    let glint = exp(sharpness * (dot(r, towards) - 1.0)) * sharpness / 2.0;
    return ModLight(sum.diffuse + colour * saturate(dot(n, towards)), sum.glint + colour * glint);
}

fn mod_light(p: vec3<f32>, n: vec3<f32>, r: vec3<f32>, blur: f32, pixel: vec2<f32>) -> ModLight {
    var sum = ModLight(vec3(0.0), vec3(0.0));
#ifdef MOD_LIGHTS
    let exposure = view.exposure / 3.14159;
    let point = vec4(p, 1.0);
    let view_z = (view.view_from_world * point).z;
    let cluster = clusters::view_fragment_cluster_index(pixel, view_z, view.clip_from_view[3].w == 1.0);
    let ranges = clusters::unpack_clusterable_object_index_ranges(cluster);

    // The list holds the point lights, and then the spot lights.
    for (var i = ranges.first_point_light_index_offset; i < ranges.first_reflection_probe_index_offset; i++) {
        let id = clusters::get_clusterable_object_id(i);
        let light = clustered_lights.data[id];
        // Our own lamps lack this flag.
        if (light.flags & flags::POINT_LIGHT_FLAGS_AFFECTS_LIGHTMAPPED_MESH_DIFFUSE_BIT) == 0u {
            continue;
        }
        let to_light = light.position_radius.xyz - p;
        let squared = max(dot(to_light, to_light), 1e-4);
        let towards = to_light * inverseSqrt(squared);
        let spent = squared * light.color_inverse_square_range.w;
        let in_range = saturate(1.0 - spent * spent);
        var strength = in_range * in_range / squared;

        let shadowed = (light.flags & flags::POINT_LIGHT_FLAGS_SHADOWS_ENABLED_BIT) != 0u;
        if i >= ranges.first_spot_light_index_offset {
            // Bevy packs a spot light's axis as its X and Z, and the sign of its Y.
            let cone = light.light_custom_data;
            let y_sign = select(1.0, -1.0, (light.flags & flags::POINT_LIGHT_FLAGS_SPOT_LIGHT_Y_NEGATIVE) != 0u);
            let axis = vec3(cone.x, y_sign * sqrt(saturate(1.0 - dot(cone.xy, cone.xy))), cone.y);
            let in_cone = saturate(dot(-axis, towards) * cone.z + cone.w);
            strength *= in_cone * in_cone;
            if shadowed {
                strength *= shadows::fetch_spot_shadow(id, point, n, light.shadow_map_near_z, pixel);
            }
        } else if shadowed {
            strength *= shadows::fetch_point_shadow(id, point, n, pixel);
        }
        sum = add_light(sum, light.color_inverse_square_range.rgb * strength * exposure, towards, n, r, blur);
    }

    for (var i = 0u; i < #{SUNS}u; i++) {
        let sun = &lights.directional_lights[i];
        var strength = exposure;
        if ((*sun).flags & flags::DIRECTIONAL_LIGHT_FLAGS_SHADOWS_ENABLED_BIT) != 0u {
            strength *= shadows::fetch_directional_shadow(i, point, n, view_z, pixel);
        }
        sum = add_light(sum, (*sun).color.rgb * strength, (*sun).direction_to_light, n, r, blur);
    }
#endif
    return sum;
}
