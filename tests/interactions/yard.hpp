// One character on a wide floor, with objects. Its figures are Super Mario 64's: centimetres, and their
// number in a thirtieth of a second.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "gambol/gambol.hpp"
#include "support/matchers.hpp"

namespace gambol {

inline constexpr double unit = 0.01, speed_unit = 0.3;
inline constexpr Input forward{.move = {0, 1}}, jump{.jump = true}, crouch{.crouch = true},
    action{.action = true};

struct Start {
    Vec3 at{}, velocity{};
    std::string_view state{};
    double facing = 0;
    Powers powers = 0;
    std::string_view preset = "sm64";
    std::vector<std::pair<std::string_view, std::string_view>> tuning{};
};

class Yard {
public:
    explicit Yard(const Start& start = {});

    /// The settings' own lengths are metres.
    Object add(const char* type, Vec3 at = {}, ObjectSettings settings = {});
    Body add_box(Vec3 size, Vec3 at);
    void flood(double depth);
    void set_health(int health);

    void run(int ticks = 1, const Input& input = {});
    /// How many ticks it takes until the character is in the state, or out of it; -1 for over 1,000.
    int until(std::string_view wanted, const Input& input = {});
    int until_not(std::string_view current, const Input& input = {});
    int until_event(std::string_view name, const Input& input = {});

    std::string_view state() const { return world.report(hero)->state; }
    Vec3 feet() const { return world.motion(hero)->position / unit; }
    double facing() const { return world.motion(hero)->facing; }
    double speed() const { return dot(world.motion(hero)->velocity, direction(facing())) / speed_unit; }
    double rise() const { return world.motion(hero)->velocity.y / speed_unit; }
    Vitals vitals() const { return *world.vitals(hero); }
    bool marked(Object object) const { return world.report(object)->marked; }

    /// These three are of every tick so far.
    int count(std::string_view name) const;
    Event last(std::string_view name) const;
    std::vector<std::string_view> details(std::string_view name) const;

    World world;
    Character hero;
    std::vector<Event> log;
};

}  // namespace gambol
