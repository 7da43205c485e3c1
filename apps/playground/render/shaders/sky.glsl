// The sky, with the sun: by day clouds overhead and a sea of them far below, and in space stars and nebulae.
#ifndef VERTEX

out vec4 pixel;

vec3 day(vec3 sight) {
    float rise = sight.y, steepness = abs(rise);
    vec3 deep = rise > 0.0 ? vec3(0.10, 0.42, 0.92) : vec3(0.10, 0.40, 0.80);
    vec3 colour = mix(horizon_colour, deep, 1.1 * steepness / (steepness + 0.1));

    vec2 across = sight.xz / (steepness + 0.2);
    vec2 cloud = texture(noise_map, rise > 0.0 ? across * 0.17 : across * 0.36 + 0.37).rg;
    float density = rise > 0.0 ? cloud.x : cloud.x - 0.04;
    float cover = smoothstep(0.56, 0.65, density) * smoothstep(0.0, 0.07, steepness);
    return mix(colour, mix(vec3(0.74, 0.81, 0.96), vec3(1.08, 1.04, 0.98), cloud.y), 0.92 * cover);
}

// One star at most in each cell of a lattice, well inside it. Few are bright.
vec3 stars(vec3 sight, float cells) {
    vec3 cell = floor(sight * cells);
    vec3 dice = fract(sin(mat3(12.9, 78.2, 37.7, 39.3, 11.1, 83.1, 73.1, 52.2, 9.1) * cell) * 4375.5);
    vec3 star = normalize(cell + 0.25 + 0.5 * dice);
    float luck = fract(dot(dice, vec3(7.0, 13.0, 29.0))), size = 0.0007 + 0.0009 * luck * luck * luck;
    vec3 off = (sight - star) / size;
    return mix(vec3(0.6, 0.75, 1.0), vec3(1.0, 0.85, 0.6), dice.x) * (0.04 + 1.3 * pow(luck, 5.0)) * exp2(-dot(off, off));
}

vec3 space(vec3 sight) {
    // Three flat maps, each weighed by how squarely it is seen, leave no seam and no pole.
    vec3 weights = sight * sight, at = sight * 0.21;
    vec3 gas = vec3(texture(noise_map, at.yz).x, texture(noise_map, at.zx + 0.3).x, texture(noise_map, at.xy + 0.6).x);
    float off_band = dot(sight, vec3(0.35, 0.9, 0.26));
    float glow = smoothstep(0.3, 0.85, dot(gas, weights)) * (0.3 + 0.7 * exp2(-7.0 * off_band * off_band));
    vec3 hue = mix(vec3(0.01, 0.10, 0.26), vec3(0.20, 0.03, 0.24), smoothstep(-0.7, 0.7, sight.x + gas.y - 0.5));
    return space_colour + hue * glow * (0.7 + glow) + stars(sight, 26.0);
}

void main() {
    vec3 sight = normalize(ray_through(spot));
    vec3 colour = in_space > 0.0 ? space(sight) : day(sight);
    float off_sun = 1.0 - dot(sight, sun);
    colour += vec3(1.0, 0.85, 0.55) * (0.002 / (off_sun + 0.004) + 1.0 - smoothstep(0.0005, 0.0008, off_sun));
    pixel = vec4(to_srgb(mix(drowned(colour, 20.0), vec3(0.36, 0.60, 0.86), plain_sky)), 1.0);
}

#endif
