// What every program knows. Positions are relative to the camera.
layout(std140, row_major) uniform Scene {
    mat4 to_clip;
    mat4 to_sun;   // To the clip space of the sun's shadow map.
    mat4 to_drop;  // To that of the map of what lies under the figure.
    vec3 sun;  // Toward it.
    float slope_cosine;
    vec3 figure_up;
    float clock;  // In seconds. Whatever moves by it repeats within 64.
    vec2 screen;     // In pixels.
    float altitude;  // The camera's.
    float haze_density;
    float sun_texel_metres, sun_texel, drop_strength;
    float drop_depth;  // In heights of the figure.
    float in_space, plain_sky, submerged;  // Each is 0 or 1.
    vec4 swatches[14];
};

// The sRGB curves, as polynomials in the value and in its square root. They are good to about one level in 255.
vec3 to_linear(vec3 colour) { return colour * (colour * (colour * 0.3053 + 0.6822) + 0.0125); }
vec3 to_srgb(vec3 light) {
    vec3 root = sqrt(clamp(light, 0.0, 1.0));
    return max(root * (1.3280 + root * (0.1841 * root - 0.4816)) - 0.0285, 0.0);
}
