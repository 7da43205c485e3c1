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
    {Animation::crawl, crawling},
    {.animation = Animation::crouch, .posture = skating, .state = "crouch_slide", .scrapes = true},
    {.animation = Animation::slide, .posture = feet_first, .state = "kick_skid", .scrapes = true},
    {Animation::slide, feet_first, {}, "slide_kick"},
    {.animation = Animation::seat_slide, .posture = tobogganing, .scrapes = true},
    {Animation::seat_slide, tobogganing, {}, "butt_slide_fall"},
    {.animation = Animation::seat_slide, .posture = seated, .state = "pound_impact", .seconds = 1},
    {.animation = Animation::belly_slide, .posture = belly_sliding, .scrapes = true},
    {Animation::get_up, getting_up},
    {Animation::get_up, pushing_up, {}, "belly_get_up"},
    {Animation::knocked_down, knocked_down},
    {.animation = Animation::knocked_down, .posture = knocked_down, .state = "knockdown", .seconds = 1.1},

    {Animation::punch, punching},
    {Animation::kick, kicking},
    {.animation = Animation::kick, .posture = kicking, .state = "jump_kick", .seconds = 0.8},
    {Animation::sweep, sweeping, {{0, -1, 0}, 0.6}},
    {Animation::get_up, lifting, {}, "lifting"},
    {Animation::cheer, cheering},
    {.animation = Animation::cheer,
     .posture = cheering,
     .stunt = {unit_y, 0.4},
     .state = "star_dance",
     .seconds = 1.5},
    {Animation::cheer, donning, {}, "putting_on_cap"},
    {Animation::idle, reading, {}, "reading"},
    {Animation::idle, reading, {}, "talking"},
    {Animation::crouch, surfing, {}, "riding_shell"},
    {.animation = Animation::run, .posture = fleeing, .state = "burning_run", .scrapes = true},

    {Animation::rise, airborne},
    {Animation::rise, soaring, {}, "second_jump"},
    {Animation::rise, somersaulting, {unit_x, 0.9}, "air_jump"},
    {Animation::rise, kicking_off, {}, "wall_jump"},
    {Animation::rise, kicking_off, {}, "ladder_jump"},
    {Animation::rise, soaring, {}, "double_jump"},
    {Animation::rise, kicking_off, {}, "wall_kick"},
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
    {Animation::spin, twirling, {{0, 3, 0}}, "twirl"},
    {Animation::spin, twirling, {{0, 3, 0}}, "tornado"},
    {.animation = Animation::flip,
     .posture = somersaulting,
     .stunt = {{2, 0, 0}, 0.8},
     .state = "wing_jump",
     .seconds = 0.7},
    {Animation::flip, somersaulting, {unit_x, 0.8}, "rollout"},
    {Animation::fall, cheering, {}, "star_drop"},
    {Animation::leap, leaping},
    {Animation::pound, pounding, {unit_x, 0.8}},
    {Animation::toss, tossing},
    {Animation::dive, diving},
    {Animation::glide, gliding},
    {Animation::fly, flying},
    {Animation::hurt, reeling},
    {.animation = Animation::hurt, .posture = scalded, .state = "lava_boost", .scrapes = true},
    {.animation = Animation::hurt, .posture = scalded, .state = "burning_jump", .scrapes = true},
    {.animation = Animation::hurt, .posture = scalded, .state = "burning_fall", .scrapes = true},
    {Animation::hurt, jolted, {}, "shocked"},

    {Animation::hang, hanging},
    {Animation::climb, clambering},
    {.animation = Animation::wall_slide, .posture = wall_sliding, .scrapes = true},
    {Animation::ladder, scaling},
    {Animation::swim, swimming},
    {Animation::swim, treading, {}, "swim_idle"},
    {.animation = Animation::swim, .posture = stroking, .state = "swim_stroke", .seconds = 0.5},
    {.animation = Animation::swim, .posture = flying, .state = "swim_punch"},
    {Animation::pole, hugging},
    {Animation::handstand, handstanding},
    {Animation::hang, dangling, {}, "riding_owl"},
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
