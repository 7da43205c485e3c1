// Ways of coming at an object, with the `sm64` preset and in its units.
#pragma once

#include "gambol/meeting.hpp"
#include "interactions/yard.hpp"

namespace gambol {

inline constexpr double close = 1e-3;
inline constexpr Vec3 ahead{0, 0, 30};
inline const Quat about_turn = rotation_about(unit_y, 180);
/// With the usual view, a pole is climbed by the first of these.
inline constexpr Input stick_up{.move = {0, -1}}, stick_down{.move = {0, 1}};

inline Start falling(double height, double speed = 0) {
    return {.at = {0, height, 0}, .velocity = {0, -10, speed}, .state = "fall"};
}
inline Start rising(double height) { return {.at = {0, height, 0}, .velocity = {0, 15, 0}, .state = "fall"}; }

/// Presses action, and puts the object there for the tick on which the blow is first seen.
inline Object punch(Yard& yard, const char* type, const ObjectSettings& settings = {},
                    Vec3 offset = {0, 0, 70}) {
    yard.run(1, action);
    yard.run(3);
    const Object object = yard.add(type, yard.feet() + offset, settings);
    yard.run();
    return object;
}

/// A gust takes the cap, and the character is left standing at the origin.
inline void lose_cap(Yard& yard) {
    const Object wind = yard.add("strong_wind");
    yard.until("idle");
    ASSERT_ACCEPTED(yard.world.remove_object(wind));
    ASSERT_ACCEPTED(yard.world.teleport(yard.hero, {}, 0));
    yard.until("idle");
    ASSERT_TRUE(yard.vitals().bare_headed);
}

inline void meet_thief(Meeting& meeting) {
    meeting.add_coins(-1000);
    meeting.collect();
}

}  // namespace gambol
