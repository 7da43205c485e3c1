// Hands the picture over. One that was not multisampled is blurred along its edges, to hide their steps.
#ifndef VERTEX

uniform sampler2D picture;
out vec4 pixel;

float brightness(ivec2 offset) {
    ivec2 at = clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(0), ivec2(screen) - 1);
    return dot(texelFetch(picture, at, 0).rg, vec2(0.5));
}

void main() {
#ifdef FINE
    pixel = vec4(texture(picture, spot).rgb, 1.0);
#else
    float rising = brightness(ivec2(1, 1)) - brightness(ivec2(-1, -1));
    float falling = brightness(ivec2(1, -1)) - brightness(ivec2(-1, 1));
    vec2 along = vec2(falling - rising, rising + falling);
    along *= 0.7 / (length(along) + 0.04) / screen;
    pixel = vec4(0.5 * (texture(picture, spot + along).rgb + texture(picture, spot - along).rgb), 1.0);
#endif
}

#endif
