// What the conversions refuse, and the check that the header's numbers are the library's.
#include <fmt/format.h>

#include "shared_pairs.hpp"

namespace gambol::c {
namespace {

constexpr bool same(auto plain, auto value) {
    return static_cast<std::int64_t>(plain) == static_cast<std::int64_t>(value);
}

// Enums and bits are in the same order on both sides, so the last of each tells whether one has grown apart.
static_assert(same(GAMBOL_AXIS_MINUS_Z, Axis::minus_z) && same(GAMBOL_SURFACE_LAVA, Surface::lava) &&
              same(GAMBOL_INTERPOLATION_CUBIC, Interpolation::cubic) &&
              same(GAMBOL_ZONE_PATH, ZoneKind::path) && same(GAMBOL_ZONE_SHAPE_SPHERE, ZoneShape::sphere) &&
              same(GAMBOL_FIELD_WIRE, FieldShape::wire) && same(GAMBOL_ANIMATION_CHEER, Animation::cheer) &&
              same(GAMBOL_UNIT_TURN_RATE, Unit::turn_rate) &&
              same(GAMBOL_PROPERTY_PARTS, PropertyKind::parts) && same(GAMBOL_ANSWER_YES, Answer::yes) &&
              same(GAMBOL_CAP_RETURNING, Cap::Phase::returning) && same(GAMBOL_KEY_RIGHT, MoveKey::right) &&
              same(GAMBOL_RIG_FIRST_PERSON, Rig::first_person) && same(GAMBOL_TRAIT_WALKING, walking));
static_assert(same(GAMBOL_POWER_BUBBLE_SHIELD, 1 << (power_names.size() - 1)) &&
              same(GAMBOL_OBJECT_SCATTERED, 1 << (object_trait_names.size() - 1)));
static_assert(GAMBOL_LEVEL_LAYER == level_layer && GAMBOL_CHARACTER_LAYER == character_layer &&
              GAMBOL_FIRST_PATH_LAYER == first_path_layer && GAMBOL_SECOND_PATH_LAYER == second_path_layer &&
              GAMBOL_MOST_HOST_BODIES == most_host_bodies && GAMBOL_MOST_BUTTONS == most_buttons &&
              GAMBOL_WEDGE_HEALTH == wedge_health);
static_assert(same(GAMBOL_VERSION_MAJOR, PROJECT_MAJOR) && same(GAMBOL_VERSION_MINOR, PROJECT_MINOR) &&
                  same(GAMBOL_VERSION_PATCH, PROJECT_PATCH),
              "gambol.h must have the project's version");

}  // namespace

void refuse_choice(Call& call, Choices choices, std::int32_t value) {
    call.fail(GAMBOL_INVALID,
              fmt::format("{} is no {}; expected 0 to {}", value, choices.type, choices.last));
}

void refuse_bits(Call& call, std::uint32_t bits) {
    call.fail(GAMBOL_INVALID,
              fmt::format("the bits are {:#x}; expected buttons, powers or traits in the lowest 16", bits));
}

Button take_button(Call& call, std::uint32_t index) {
    if (index < most_buttons) return {static_cast<std::uint8_t>(index)};
    call.fail(GAMBOL_INVALID,
              fmt::format("the button is {}; expected an index below {}", index, most_buttons));
    return {};
}

}  // namespace gambol::c
