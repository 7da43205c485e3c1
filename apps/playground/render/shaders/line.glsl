// Lines of a width in pixels, with soft sides.
PASSED vec2 aside;  // Pixels from the middle times W, and W: their ratio is linear on the screen.
flat PASSED vec4 paint;
flat PASSED float half_width;

#ifdef VERTEX

layout(location = 0) in vec4 from;
layout(location = 1) in vec4 to;
layout(location = 2) in vec4 colour;
uniform float hidden;  // 1 in the pass for what the level hides.

// The share of its distance by which a line is drawn nearer, so that one that lies on a face shows.
const float lift = 0.004;

// An end behind the near plane moves along the line to it.
vec4 clipped(vec4 end, vec4 other) {
    float own = end.z + end.w, others = other.z + other.w;
    return own < 0.0 && others > 0.0 ? mix(end, other, own / (own - others)) : end;
}

void main() {
    vec4 first = to_clip * vec4(from.xyz * (1.0 - lift), 1.0), last = to_clip * vec4(to.xyz * (1.0 - lift), 1.0);
    vec4 start = clipped(first, last), end = clipped(last, first);
    vec2 along = (end.xy / end.w - start.xy / start.w) * screen;
    along = dot(along, along) > 0.0 ? normalize(along) : vec2(1.0, 0.0);

    half_width = 0.5 * from.w;
    float side = ((gl_VertexID & 1) == 0 ? -1.0 : 1.0) * (half_width + 0.5);
    gl_Position = gl_VertexID < 2 ? start : end;
    gl_Position.xy += vec2(-along.y, along.x) * side * 2.0 / screen * gl_Position.w;
    aside = vec2(side, 1.0) * gl_Position.w;
    paint = vec4(colour.rgb, colour.a * mix(1.0, to.w, hidden));
}

#else

out vec4 pixel;

void main() {
    float cover = clamp(half_width + 0.5 - abs(aside.x / aside.y), 0.0, 1.0);
    pixel = vec4(paint.rgb, paint.a * cover);
}

#endif
