// The sun, the sky's light and the haze, in linear colour.
uniform sampler2DShadow sun_map;
uniform sampler2D noise_map;

const vec3 sun_colour = vec3(0.76, 0.67, 0.38);
const vec3 horizon_colour = vec3(0.70, 0.87, 0.97);

const vec3 space_colour = vec3(0.012, 0.012, 0.05), deep_colour = vec3(0.01, 0.28, 0.56);

// Blue from above and warm from below. It also varies round the compass, so that walls in shade differ.
vec3 ambient(vec3 normal, vec3 up) {
    vec3 light = mix(vec3(0.58, 0.48, 0.52), vec3(0.38, 0.47, 0.80), 0.5 + 0.5 * dot(normal, up));
    return light * (1.0 + 0.16 * normal.x + 0.05 * normal.z);
}

// Where to look a point up in the sun's map: a little off its face, which then does not shade itself.
vec3 sun_place(vec3 position, vec3 normal) {
    vec3 lifted = position + normal * (1.9 * sun_texel_metres) + sun * 0.02;
    return (to_sun * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;
}

// From 0 in shadow to 1. Shadows fade out toward the map's edge.
float sunlight(vec3 place) {
#ifdef FINE
    float lit = 0.0;
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x) lit += texture(sun_map, place + vec3(x, y, 0) * sun_texel) / 9.0;
#else
    float lit = texture(sun_map, place);
#endif
    vec3 out_by = abs(place - 0.5);
    return max(lit, clamp(max(max(out_by.x, out_by.y), out_by.z) * 16.0 - 7.0, 0.0, 1.0));
}

// Water takes the red first, and then the distance.
vec3 drowned(vec3 colour, float range) {
    return mix(colour, mix(deep_colour, colour * vec3(0.3, 0.85, 1.25), 0.2 + 0.6 * exp2(-range / 9.0)), submerged);
}

vec3 hazed(vec3 colour, float range) {
    float depth = range * haze_density;
    depth *= 0.05 + 3.5 * depth;
    vec3 distant = mix(horizon_colour, space_colour, in_space);
    return drowned(mix(distant, colour, 1.0 / (1.0 + depth * (1.0 - plain_sky))), range);
}
