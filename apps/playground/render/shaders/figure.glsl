// The parts of a figure: softly lit, with a dusky rim that keeps white wool apart from white clouds.
PASSED vec3 position, normal;
flat PASSED vec4 paint;
flat PASSED vec2 finish;  // Glow and shine.

#ifdef VERTEX

layout(location = 0) in vec4 ball;
layout(location = 1) in vec3 centre;
layout(location = 2) in vec4 axis_x;
layout(location = 3) in vec4 axis_y;
layout(location = 4) in vec3 axis_z;
layout(location = 5) in vec4 reach;
layout(location = 6) in vec4 colour;
layout(location = 7) in vec4 tint;

void main() {
    mat3 axes = mat3(axis_x.xyz, axis_y.xyz, axis_z);
    position = centre + axes * ball.xyz * (ball.w > 0.0 ? reach.w : 1.0) + reach.xyz * ball.w;
    normal = normalize(mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])) * ball.xyz);
    finish = vec2(axis_x.w, axis_y.w);
    paint = vec4(mix(to_linear(colour.rgb), to_linear(tint.rgb), tint.a), colour.a);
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
    // A mirror shows a bright sky over dark ground, and the sun.
    vec3 mirrored = reflect(sight, facing);
    float sky = smoothstep(-0.15, 0.25, dot(mirrored, figure_up)), glint = smoothstep(0.86, 0.96, dot(mirrored, sun));
    colour = mix(colour, paint.rgb * (0.35 + 1.5 * sky) + 0.7 * glint, finish.y);
    colour = mix(colour, paint.rgb * (0.85 + 0.35 * face_on), finish.x);
    pixel = vec4(to_srgb(hazed(colour, length(position))), paint.a);
}

#endif
