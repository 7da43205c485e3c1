// The level's faces: coloured by class, with a metre grid, marked creases, and shadows.
// With GLASS, they are see-through.
PASSED vec3 position;
PASSED vec3 grid;  // Metres along the face, and then below the brink of a floor.
PASSED vec4 creases;
PASSED vec3 in_sun_map, in_drop_map;
flat PASSED vec3 tint;  // What height does to the paint, so that storeys stand apart.
flat PASSED vec3 paint, brink_paint, shade, sunshine;
flat PASSED vec4 normal;  // Then how glossy the face is.
PASSED vec4 own;  // The place in the body's own space. Then its height, for the tint.
flat PASSED vec4 belt;  // A conveyor's way, in that space. Then its speed, or -1 for a bounce pad.
flat PASSED float gridded;  // Decoration has no grid.
flat PASSED float molten;

// The sine of 10 degrees: a face within that of upright is a wall.
const float wall_lean = 0.174;

#ifdef VERTEX

// Indices of the legend.
const int floor_class = 0, slippery = 2, very_slippery = 3, steep = 4, wall = 5, ceiling = 6;
const int moving = 7, one_way = 8, see_through = 9, conveyor = 10, bouncy = 11, lava = 13;
// Surface::lava, less one.
const int lava_surface = 4;

// Keeps a slope of just the limit on the walkable side, and one of just 45 degrees on one plane of the grid.
const float rounding = 1e-4;

// In place of the floor's colour, so that planets stand apart.
const vec3 planet_paints[5] = vec3[](vec3(0.52, 0.80, 0.33), vec3(0.97, 0.62, 0.45), vec3(0.30, 0.80, 0.72),
                                     vec3(0.80, 0.58, 0.88), vec3(0.45, 0.64, 0.95));

// The classes of the face as a floor, and as it is.
ivec2 classify(float rise) {
    // The bits are those of label_code().
    int label = int(face.w), body = int(body_grid.w), flags = label | body;
    int surface = max(((label & 7) != 0 ? label & 7 : body & 7) - 1, 0);
    if (surface == lava_surface) return ivec2(lava);
    int special = (flags & 16) != 0 ? moving : (flags & 8) != 0 ? one_way : floor_class;
    int top = (flags & 8) != 0 ? one_way : surface != 0 ? surface : special;
    if (body_belt.w != 0.0) top = special = body_belt.w < 0.0 ? bouncy : conveyor;
    if (rise >= slope_cosine - rounding) return ivec2(top);
    if (rise > wall_lean) return ivec2(top, steep);
    return ivec2(top, special != floor_class ? special : rise > -wall_lean ? wall : ceiling);
}

void main() {
    position = placed_corner();
    gl_Position = to_clip * vec4(position, 1.0);
    vec3 front = turned(face.xyz);
    float side = dot(front, position) > 0.0 ? -1.0 : 1.0;
    bool is_planet = body_up.xyz == vec3(0.0);
    vec3 facing = front * side, up = is_planet ? facing : body_up.xyz;

    vec3 at = corner.xyz + body_grid.xyz, size = abs(face.xyz);
    grid.xy = size.y + rounding >= max(size.x, size.z) ? at.xz : size.x + rounding >= size.z ? at.zy : at.xy;
    grid.z = corner.w;
    creases = corner_creases * side;

    ivec2 classes = classify(dot(facing, up));
    // A brink is found along the mesh's own Y, and means nothing if that is not up.
    if (dot(turned(vec3(0, side, 0)), up) < slope_cosine || is_planet) grid.z = 1e4;
    own = vec4(at, is_planet || in_space > 0.0 ? 1.0 : position.y + altitude);
    belt = classes.y >= conveyor && classes.x == classes.y && dot(facing, up) > wall_lean ? body_belt : vec4(0.0);
    molten = classes.y == lava ? 1.0 : 0.0;
    gridded = (int(body_grid.w) & 32) == 0 && belt.w == 0.0 ? 1.0 : 0.0;
#ifdef GLASS
    classes = ivec2(see_through);
#endif
    paint = to_linear(swatches[classes.y].rgb);
    brink_paint = to_linear(swatches[classes.x].rgb);
    tint = classes.y == wall ? vec3(0.05, 0.2, 0.27) : vec3(0.0);
    if (classes.y == floor_class) tint = vec3(0.42, 0.14, -0.12);
    if (classes.y == floor_class && is_planet) {
        paint = to_linear(planet_paints[int(body_up.w) % 5]);
        tint = vec3(0.12, 0.14, -0.08);
    }
    normal = vec4(facing, classes.y == slippery || classes.y == very_slippery ? 1.0 : 0.0);
    // Light that has bounced about takes on the paint's own hue, which keeps shade from turning grey.
    // A planet is lit by the sky's up, since by its own it would look flat.
    shade = ambient(facing, is_planet ? vec3(0, 1, 0) : up) * (0.85 + 0.3 * paint);
    float sunward = max(dot(facing, sun), 0.0);
    sunshine = sun_colour * mix(sunward, smoothstep(0.0, 0.6, sunward), 0.3);
    in_sun_map = sun_place(position, facing);
    in_drop_map = (to_drop * vec4(position + facing * 0.04, 1.0)).xyz * 0.5 + 0.5;
}

#else

uniform sampler2DShadow drop_map;
uniform sampler2D occlusion;
out vec4 pixel;

// The share of a pixel, `blur` wide and `away` from the middle of a stripe, that the stripe covers.
float stripe(float away, float half_width, float blur) {
    return clamp((half_width - away) / blur + 0.5, 0.0, min(1.0, 2.0 * half_width / blur));
}

// A brightness about 1: chequered metre tiles, each a little different, with fine joints.
float tiles(vec2 blur) {
    vec2 from_joint = abs(fract(grid.xy + 0.5) - 0.5);
    vec2 square = clamp((abs(fract(grid.xy * 0.5 + 0.25) - 0.5) - 0.25) * 4.0 / blur, -1.0, 1.0);
    vec2 clear = clamp(1.5 - 2.0 * blur, 0.0, 1.0);
    vec2 cell = mod(floor(grid.xy), 64.0);
    float odd = fract(dot(cell, vec2(0.7549, 0.5698)) * (cell.x + 1.7 * cell.y + 3.0)) - 0.5;
    float joint = max(stripe(from_joint.x, 0.012, blur.x), stripe(from_joint.y, 0.012, blur.y));
    float inside = min(abs(square.x), abs(square.y));
    return 1.0 + clear.x * clear.y * (0.07 * square.x * square.y + 0.05 * odd * inside - 0.27 * joint);
}

// How much of the pixel is the bright rim of an outer crease, and how deep it is in an inner one.
vec2 folds() {
    vec4 blur = fwidth(creases) + 1e-6, away = abs(creases), outer = step(0.0, creases);
    vec4 rim = outer * clamp((0.05 - away) / blur + 0.5, vec4(0.0), min(vec4(1.0), 0.1 / blur));
    vec4 nook = (1.0 - outer) * max(1.0 - away / 0.3, 0.0);
    return vec2(max(max(rim.x, rim.y), max(rim.z, rim.w)), min(dot(nook, nook), 1.0));
}

// The shadow straight under the figure, on the first thing below it. It tightens as the figure rises.
float drop_shadow() {
    float spread = 1.0 + 0.4 * min(in_drop_map.z * drop_depth * 0.5, 1.0);
    float disc = 1.0 - smoothstep(0.2, 0.48, length(in_drop_map.xy - 0.5) * spread);
    float below = step(abs(in_drop_map.z - 0.5), 0.5);
    // Walls take none: it would streak down them.
    float upward = step(wall_lean, dot(normal.xyz, figure_up));
    return drop_strength * upward * disc * below * texture(drop_map, in_drop_map);
}

// From -1 to 1 and back as height grows, and mottled.
float warmth() {
    float mottle = texture(noise_map, grid.xy / 64.0).x - 0.5;
    return 1.0 - 4.0 * abs(fract((own.w + 4.0) / 20.0) - 0.5) + 1.6 * mottle;
}

// The share of a pixel that is a conveyor's moving chevron, or a bounce pad's spreading ring.
float marking() {
    vec3 across = own.xyz - belt.xyz * dot(own.xyz, belt.xyz);
    float zigzag = abs(fract(0.5 * length(across.xz)) - 0.5) * 1.4;
    float along = belt.w > 0.0 ? dot(own.xyz, belt.xyz) - belt.w * clock - zigzag : length(own.xz) - 0.5 * clock;
    float share = stripe(abs(fract(along) - 0.5), 0.14, fwidth(along) + 1e-6);
    return belt.w == 0.0 ? 0.0 : share;
}

// Lava is its own light: bright veins that drift between plates of crust.
vec3 embers() {
    float slow = texture(noise_map, (grid.xy + clock * vec2(0.25, 0.0)) / 16.0).x;
    float quick = texture(noise_map, (grid.yx + clock * vec2(0.0, 0.125)) / 8.0).x;
    float heat = 1.0 - min(abs(slow + quick - 1.0) * 3.2, 1.0);
    return mix(paint * vec3(0.4, 0.2, 0.2), paint, smoothstep(0.0, 0.6, heat)) + vec3(0.2, 0.55, 0.04) * pow(heat, 5.0);
}

// From 0 in a corner to 1.
float openness() {
#if defined(FINE) && !defined(GLASS)
    vec2 at = gl_FragCoord.xy / screen, texel = 1.0 / vec2(textureSize(occlusion, 0));
    float open = 0.0;
    for (int corner = 0; corner < 4; ++corner)
        open += 0.25 * texture(occlusion, at + texel * (2.0 * vec2(corner & 1, corner >> 1) - 0.5)).x;
    return open;
#else
    return 1.0;
#endif
}

void main() {
    vec2 blur = fwidth(grid.xy) + 1e-6, fold = folds();
    float range = length(position);
    vec3 sight = position / range;

    // A floor's colour laps over its brink in scallops, and shades the wall just under them.
    float scallop = fract(2.0 * grid.x) * 2.0 - 1.0;
    float under = grid.z - 0.13 + 0.06 * scallop * scallop * clamp(1.5 - 6.0 * blur.x, 0.0, 1.0);
    float lapped = clamp(0.5 - under / max(blur.x, blur.y), 0.0, 1.0);
    vec3 colour = paint * (1.0 + tint * warmth()) * (0.8 + 0.2 * clamp(under * 5.0, 0.0, 1.0));
    colour = mix(colour, brink_paint, lapped) * mix(1.0, tiles(blur), gridded);
    colour = mix(colour, belt.w > 0.0 ? vec3(1.0, 0.72, 0.1) : vec3(1.0, 0.9, 0.8), marking());
    colour *= 1.0 + fold.x * 0.7 * (1.15 - colour);

    float drop = drop_shadow(), lit = sunlight(in_sun_map) * (1.0 - drop);
    // A lamp at the eye gives shape to what the sun does not reach, such as a whole interior.
    float face_on = abs(dot(sight, normal.xyz)), sunned = lit * min(3.0 * sunshine.r, 1.0);
    vec3 lamp = vec3(0.18, 0.19, 0.13) * face_on * (1.0 - sunned) / (1.0 + range * range / mix(150.0, 3000.0, in_space));
    colour *= (shade * (1.0 - 0.2 * in_space) + lamp * (1.0 + 0.6 * in_space)) * (1.0 - 0.55 * drop) + sunshine * lit;
    colour *= mix(vec3(0.42, 0.42, 0.55), vec3(1.0), openness() * (1.0 - 0.3 * fold.y));

    float glancing = 1.0 - face_on;
    glancing *= glancing * glancing;
    // Streaks that slide with the eye, as reflections do.
    float streak = dot(sight, vec3(2.3, 1.1, 1.9)) + 0.11 * (grid.x + grid.y);
    float gleam = smoothstep(0.3, 0.5, abs(fract(streak) - 0.5));
#ifdef GLASS
    float opacity = 0.2 + 0.3 * glancing + 0.1 * gleam + 0.6 * fold.x + 0.5 * drop;
    pixel = vec4(to_srgb(hazed(colour + 0.25 * (1.0 - drop), range)), opacity);
#else
    float gloss = normal.w * (0.25 * glancing + 0.3 * gleam) * (0.3 + 0.7 * lit) * (1.0 - drop);
    colour = mix(colour, vec3(0.95, 0.98, 1.0), gloss);
    if (molten > 0.0) colour = embers() * (1.0 - 0.5 * drop);
    pixel = vec4(to_srgb(hazed(colour, range)), 1.0);
#endif
}

#endif
