// The parts of a figure: softly lit, with a dusky rim that keeps white wool apart from white clouds.
PASSED vec3 position, normal;
flat PASSED vec4 paint;

#ifdef VERTEX

layout(location = 0) in vec4 ball;
layout(location = 1) in vec4 centre;
layout(location = 2) in vec3 axis_x;
layout(location = 3) in vec3 axis_y;
layout(location = 4) in vec3 axis_z;
layout(location = 5) in vec3 reach;
layout(location = 6) in vec4 colour;

void main() {
    position = centre.xyz + mat3(axis_x, axis_y, axis_z) * ball.xyz + reach * ball.w;
    normal = normalize(mat3(cross(axis_y, axis_z), cross(axis_z, axis_x), cross(axis_x, axis_y)) * ball.xyz);
    paint = vec4(mix(to_linear(colour.rgb), vec3(1.0, 0.17, 0.01), centre.w), colour.a);
    gl_Position = to_clip * vec4(position, 1.0);
}

#else

out vec4 pixel;

void main() {
    vec3 facing = normalize(normal), sight = normalize(position);
    float lit = smoothstep(-0.25, 0.75, dot(facing, sun)) * sunlight(sun_place(position, sun));
    float face_on = max(-dot(facing, sight), 0.0), rim = (1.0 - face_on) * (1.0 - face_on);
    vec3 lamp = vec3(0.46, 0.43, 0.28) * face_on;
    vec3 light = 0.8 * ambient(facing, figure_up) + lamp + 0.42 * sun_colour * lit;
    vec3 colour = paint.rgb * light * mix(vec3(1.0), vec3(0.42, 0.36, 0.52), rim * rim);
    pixel = vec4(to_srgb(hazed(colour, length(position))), paint.a);
}

#endif
