// How open each pixel is to the sky's light, judged from the depths round it. The pattern of samples repeats
// every four pixels, and whoever reads the result averages over that.
#ifndef VERTEX

uniform sampler2D depths;
out vec4 pixel;

const int samples = 12;
const float reach = 1.6;  // In metres.
// The sine of the angle by which something must rise from a face to count, so that no face hides itself.
const float least_rise = 0.12;

vec3 point_at(vec2 at) {
    vec2 size = vec2(textureSize(depths, 0)), texel = clamp(floor(at * size), vec2(0.0), size - 1.0);
    float depth = texelFetch(depths, ivec2(texel), 0).x * 2.0 - 1.0;
    float slope = length(transpose(to_clip)[2].xyz);
    return ray_through((texel + 0.5) / size) * to_clip[3].z / (depth - slope);
}

// To whichever neighbour is nearer, and so on the same face.
vec3 tangent(vec3 here, vec2 step) {
    vec3 ahead = point_at(spot + step) - here, behind = here - point_at(spot - step);
    float forth = dot(ahead, ahead), back = dot(behind, behind);
    return back == 0.0 || (forth > 0.0 && forth < back) ? ahead : behind;
}

void main() {
    vec2 texel = 1.0 / vec2(textureSize(depths, 0));
    vec3 here = point_at(spot);
    vec3 normal = normalize(cross(tangent(here, vec2(texel.x, 0.0)), tangent(here, vec2(0.0, texel.y))));
    mat4 rows = transpose(to_clip);
    float spread_angle = min(0.5 * reach / dot(here, rows[3].xyz), 0.1);
    vec2 spread = vec2(length(rows[0].xyz), length(rows[1].xyz)) * spread_angle;

    ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
    float offset = (float((cell.x * 4 + cell.y) * 7 & 15) + 0.5) / 16.0, hidden = 0.0;
    for (int index = 0; index < samples; ++index) {
        // A spiral by the golden angle, turned differently in each cell.
        float angle = 2.39996 * float(index) + 6.28319 * float(cell.x + 4 * cell.y) / 16.0;
        float out_by = (float(index) + offset) / float(samples);
        vec3 to = point_at(spot + spread * vec2(cos(angle), sin(angle)) * out_by) - here;
        float range = length(to) + 1e-4;
        hidden += max(dot(to, normal) / range - least_rise, 0.0) * (1.0 - smoothstep(reach, 2.0 * reach, range));
    }
    pixel = vec4(max(1.0 - 2.4 * hidden / float(samples), 0.0));
}

#endif
