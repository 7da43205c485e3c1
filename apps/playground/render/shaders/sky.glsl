// The sky, with the sun, clouds overhead and a sea of them far below.
PASSED vec3 ray;

#ifdef VERTEX

void main() {
    // One triangle that covers the picture, at the far plane.
    vec2 at = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(at, 1.0, 1.0);
    mat4 rows = transpose(to_clip);
    vec3 right = rows[0].xyz, up = rows[1].xyz;
    ray = rows[3].xyz + at.x * right / dot(right, right) + at.y * up / dot(up, up);
}

#else

uniform sampler2D clouds;
out vec4 pixel;

void main() {
    vec3 sight = normalize(ray);
    float rise = dot(sight, sky_up.xyz), steepness = abs(rise);
    vec3 deep = rise > 0.0 ? vec3(0.09, 0.33, 0.90) : vec3(0.10, 0.44, 0.82);
    vec3 colour = mix(horizon_colour, deep, 1.2 * steepness / (steepness + 0.2));

    vec2 across = vec2(dot(sight, sky_x.xyz), dot(sight, sky_z.xyz)) / (steepness + 0.2);
    vec2 cloud = texture(clouds, across * 0.17 + step(rise, 0.0) * 0.37).rg;
    float cover = smoothstep(0.53, 0.66, cloud.x) * smoothstep(0.0, 0.07, steepness);
    colour = mix(colour, mix(vec3(0.74, 0.81, 0.96), vec3(1.08, 1.04, 0.98), cloud.y), 0.92 * cover);

    float off_sun = 1.0 - dot(sight, sun);
    colour += vec3(1.0, 0.85, 0.55) * (0.002 / (off_sun + 0.004) + 1.0 - smoothstep(0.0005, 0.0008, off_sun));
    pixel = vec4(to_srgb(colour), 1.0);
}

#endif
