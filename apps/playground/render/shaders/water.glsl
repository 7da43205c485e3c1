// The faces of a zone of water, from outside or in: clear where it is looked into, and a mirror where it is
// glanced at, with a net of ripples that drifts with the current.
PASSED vec3 position;
PASSED vec3 grid;  // In the water's own space.
flat PASSED vec3 normal;
flat PASSED vec3 own_normal;

const int water_class = 12;  // An index of the legend.

#ifdef VERTEX

void main() {
    position = placed_corner();
    gl_Position = to_clip * vec4(position, 1.0);
    grid = corner.xyz + body_grid.xyz - body_belt.xyz * body_belt.w * clock;
    own_normal = face.xyz;
    normal = turned(face.xyz);
}

#else

out vec4 pixel;

// About 0, with a crest wherever it crosses that.
float swell(vec3 at) {
    float beat = clock * 6.28319 / 8.0;
    vec3 bent = 1.5 * at + 0.9 * sin(1.1 * at.zxy + beat) + 0.6 * sin(1.9 * at.yzx - 2.0 * beat);
    return dot(sin(bent), 1.0 - own_normal * own_normal);
}

void main() {
    float range = length(position), wave = swell(grid), blur = fwidth(wave) + 1e-5;
    float glancing = 1.0 - abs(dot(position / range, normal));
    glancing *= glancing * glancing;
    float crest = clamp((0.05 - abs(wave)) / blur + 0.5, 0.0, min(1.0, 0.1 / blur)) * (0.6 + 0.4 * sin(grid.x + grid.z));
    float lit = sunlight(sun_place(position, sun));

    vec3 colour = to_linear(swatches[water_class].rgb) * (0.75 + 0.4 * lit + 0.07 * wave);
    // From below, the surface is bright.
    colour = mix(colour, horizon_colour, max(0.3 * glancing, 0.35 * submerged));
    colour = mix(colour, vec3(1.0), crest * (0.35 + 0.4 * lit));
    pixel = vec4(to_srgb(hazed(colour, range)), 0.58 + 0.3 * glancing + 0.3 * crest);
}

#endif
