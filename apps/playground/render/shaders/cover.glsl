// For passes over the whole picture: one triangle that covers it, at the far plane.
PASSED vec2 spot;  // From 0 to 1.

// From the camera through a spot, to a depth of 1.
vec3 ray_through(vec2 at) {
    mat4 rows = transpose(to_clip);
    vec3 right = rows[0].xyz, up = rows[1].xyz;
    return rows[3].xyz + (2.0 * at.x - 1.0) * right / dot(right, right) + (2.0 * at.y - 1.0) * up / dot(up, up);
}

#ifdef VERTEX
void main() {
    spot = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(spot * 2.0 - 1.0, 1.0, 1.0);
}
#endif
