#include "figure/clips.hpp"

namespace gambol::playground {
namespace {

using namespace posture;

constexpr auto table = std::to_array<Clip>({
    {Animation::idle, upright},
    {Animation::run, upright},
    {Animation::crouch, crouching},
    {.animation = Animation::slide, .posture = sliding, .scrapes = true},
    {.animation = Animation::slide, .posture = skating, .state = "crouch_slide", .scrapes = true},
    {.animation = Animation::skid, .posture = skidding, .scrapes = true},
    {Animation::land, landing},
    {Animation::land, seated, {}, "pound_landing"},
    {.animation = Animation::roll, .posture = rolling, .stunt = {unit_x}, .scrapes = true},
    {Animation::dash, dashing},

    {Animation::rise, airborne},
    {Animation::rise, soaring, {}, "second_jump"},
    {Animation::rise, somersaulting, {unit_x, 0.9}, "air_jump"},
    {Animation::rise, kicking_off, {}, "wall_jump"},
    {Animation::rise, kicking_off, {}, "ladder_jump"},
    {Animation::rise, vaulting, {}, "stomp"},
    {Animation::rise, vaulting, {}, "pound_stomp"},
    {Animation::rise, soaring, {}, "pad_bounce"},
    {Animation::fall, airborne},
    {Animation::flip, somersaulting, {{2, 0, 0}, 0.8}},
    {Animation::flip, vaulting, {{1, 0, 0}, 1}, "cap_bounce"},
    {Animation::backflip, arching, {{-1, 0, 0}, 0.8}},
    {Animation::side_flip, cartwheeling, {unit_z, 0.8}},
    {Animation::spin, twirling, {unit_y}},
    {Animation::spin, corkscrewing, {{0, 2, 0}, 1}, "ground_pound_jump"},
    {Animation::spin, corkscrewing, {unit_y}, "spin_pound"},
    {Animation::leap, leaping},
    {Animation::pound, pounding, {unit_x, 0.8}},
    {Animation::toss, tossing},
    {Animation::dive, diving},
    {Animation::glide, gliding},
    {Animation::fly, flying},
    {Animation::hurt, reeling},

    {Animation::hang, hanging},
    {Animation::climb, clambering},
    {.animation = Animation::wall_slide, .posture = wall_sliding, .scrapes = true},
    {Animation::ladder, scaling},
    {Animation::swim, swimming},
});

}  // namespace

std::span<const Clip> clips() { return table; }

std::uint8_t clip_for(const AnimationState& state) {
    std::size_t generic = 0;
    for (std::size_t index = 0; index < table.size(); ++index) {
        if (table[index].animation != state.animation) continue;
        if (table[index].state == state.state) return static_cast<std::uint8_t>(index);
        if (table[index].state.empty()) generic = index;
    }
    return static_cast<std::uint8_t>(generic);
}

}  // namespace gambol::playground
