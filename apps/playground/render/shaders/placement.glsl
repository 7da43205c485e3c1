// A vertex of the level, and the body that places it: Vertex and Scenery::Instance.
#ifdef VERTEX
layout(location = 0) in vec4 corner;
layout(location = 1) in vec4 face;
layout(location = 2) in vec4 corner_creases;
layout(location = 3) in vec4 body_position;
layout(location = 4) in vec4 body_rotation;
layout(location = 5) in vec4 body_grid;
layout(location = 6) in vec4 body_up;
layout(location = 7) in vec4 body_belt;

// A pass for depth alone must agree exactly with the pass that shades.
invariant gl_Position;

vec3 turned(vec3 a) {
    vec3 twice = 2.0 * cross(body_rotation.xyz, a);
    return a + body_rotation.w * twice + cross(body_rotation.xyz, twice);
}

vec3 placed_corner() { return body_position.xyz + turned(corner.xyz); }
#endif
