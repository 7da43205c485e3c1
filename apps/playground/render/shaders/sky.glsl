// The sky, with the sun, clouds overhead and a sea of them far below.
#ifndef VERTEX

out vec4 pixel;

void main() {
    vec3 sight = normalize(ray_through(spot));
    float rise = dot(sight, sky_up.xyz), steepness = abs(rise);
    vec3 deep = rise > 0.0 ? vec3(0.10, 0.42, 0.92) : vec3(0.10, 0.40, 0.80);
    vec3 colour = mix(horizon_colour, deep, 1.1 * steepness / (steepness + 0.1));

    vec2 across = vec2(dot(sight, sky_x.xyz), dot(sight, sky_z.xyz)) / (steepness + 0.2);
    vec2 cloud = texture(noise_map, rise > 0.0 ? across * 0.17 : across * 0.36 + 0.37).rg;
    float density = rise > 0.0 ? cloud.x : cloud.x - 0.04;
    float cover = smoothstep(0.56, 0.65, density) * smoothstep(0.0, 0.07, steepness);
    colour = mix(colour, mix(vec3(0.74, 0.81, 0.96), vec3(1.08, 1.04, 0.98), cloud.y), 0.92 * cover);

    float off_sun = 1.0 - dot(sight, sun);
    colour += vec3(1.0, 0.85, 0.55) * (0.002 / (off_sun + 0.004) + 1.0 - smoothstep(0.0005, 0.0008, off_sun));
    pixel = vec4(to_srgb(colour), 1.0);
}

#endif
