// The states that the family's moves hand over to. Any of them may be missing from a moveset.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gambol::sm64 {

// clang-format off
enum class State : std::uint8_t {
    idle, walk, decelerate, brake, brake_stop, turn_around, turn_finish, wall_rest, punch, run_punch,
    crouch_down, crouch, crouch_up, crawl_start, crawl, crawl_stop,
    crouch_slide, butt_slide, sit_up, belly_slide, belly_slip, belly_get_up, kick_skid, kick_get_up,
    land, land_stop, pound_impact, knockdown, twirl_land,
    jump, double_jump, triple_jump, backflip, side_flip, long_jump, steep_jump, wall_kick, fall, dive, rollout,
    slide_kick, jump_kick, ground_pound, butt_slide_fall, wall_hit, rebound, bonk,
    lava_boost, wing_jump, fly, water_jump,
    ledge_hang, ledge_climb, ledge_lower,
    plunge, swim_idle, swim_stroke, swim_glide, swim_kick, swim_punch,
    metal_idle, metal_walk, metal_jump, metal_fall, metal_land,
};

inline constexpr auto state_names = std::to_array<std::string_view>({
    "idle", "walk", "decelerate", "brake", "brake_stop",
    "turn_around", "turn_finish", "wall_rest", "punch", "run_punch",
    "crouch_down", "crouch", "crouch_up", "crawl_start", "crawl", "crawl_stop",
    "crouch_slide", "butt_slide", "sit_up", "belly_slide", "belly_slip",
    "belly_get_up", "kick_skid", "kick_get_up",
    "land", "land_stop", "pound_impact", "knockdown", "twirl_land",
    "jump", "double_jump", "triple_jump", "backflip", "side_flip",
    "long_jump", "steep_jump", "wall_kick", "fall", "dive", "rollout",
    "slide_kick", "jump_kick", "ground_pound", "butt_slide_fall", "wall_hit", "rebound", "bonk",
    "lava_boost", "wing_jump", "fly", "water_jump",
    "ledge_hang", "ledge_climb", "ledge_lower",
    "plunge", "swim_idle", "swim_stroke", "swim_glide", "swim_kick", "swim_punch",
    "metal_idle", "metal_walk", "metal_jump", "metal_fall", "metal_land",
});
// clang-format on

static_assert(state_names.size() == static_cast<std::size_t>(State::metal_land) + 1);

}  // namespace gambol::sm64
