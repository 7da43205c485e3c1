// The level's depth alone, for shadows and ahead of shading.
void main() {
#ifdef VERTEX
    gl_Position = to_clip * vec4(placed_corner(), 1.0);
#endif
}
