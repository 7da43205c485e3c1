#include "interactions/yard.hpp"

namespace gambol {
namespace {

template <class Done>
int ticks_until(Yard& yard, const Input& input, const Done& done) {
    constexpr int most_ticks = 1000;
    for (int tick = 1; tick <= most_ticks; ++tick) {
        yard.run(1, input);
        if (done()) return tick;
    }
    return -1;
}

}  // namespace

Yard::Yard(const Start& start) {
    Moveset moveset = *preset(start.preset);
    for (const auto& [property, value] : start.tuning)
        EXPECT_EQ(refusal(moveset.set(property, value)), "accepted");
    add_box({40'000, 100, 40'000}, {0, -50, 0});
    hero = *world.add_character({.moveset = moveset,
                                 .position = start.at * unit,
                                 .facing = start.facing,
                                 .velocity = start.velocity * speed_unit,
                                 .state = start.state,
                                 .powers = start.powers});
}

Object Yard::add(const char* type, Vec3 at, ObjectSettings settings) {
    settings.type = type;
    settings.position = at * unit;
    return *world.add_object(settings);
}

Body Yard::add_box(Vec3 size, Vec3 at) {
    return *world.add_body({.mesh = *Mesh::box(size * unit), .position = at * unit});
}

void Yard::flood(double depth) { ASSERT_ACCEPTED(world.add_zone({.size = {400, 2 * depth * unit, 400}})); }
void Yard::set_health(int health) { ASSERT_ACCEPTED(world.set_progress(hero, {.health = health})); }

void Yard::run(int ticks, const Input& input) {
    ASSERT_ACCEPTED(world.set_input(hero, input));
    for (int tick = 0; tick < ticks; ++tick) {
        world.step();
        log.insert(log.end(), world.events().begin(), world.events().end());
    }
}

int Yard::until(std::string_view wanted, const Input& input) {
    return ticks_until(*this, input, [&] { return state() == wanted; });
}

int Yard::until_not(std::string_view current, const Input& input) {
    return ticks_until(*this, input, [&] { return state() != current; });
}

int Yard::until_event(std::string_view name, const Input& input) {
    return ticks_until(*this, input,
                       [&] { return std::ranges::count(world.events(), name, &Event::name) > 0; });
}

int Yard::count(std::string_view name) const {
    return static_cast<int>(std::ranges::count(log, name, &Event::name));
}

Event Yard::last(std::string_view name) const {
    const auto found = std::ranges::find(log.rbegin(), log.rend(), name, &Event::name);
    EXPECT_TRUE(found != log.rend()) << "no " << name << " event";
    return found != log.rend() ? *found : Event{};
}

std::vector<std::string_view> Yard::details(std::string_view name) const {
    std::vector<std::string_view> found;
    for (const Event& event : log) {
        if (event.name == name) found.push_back(event.detail);
    }
    return found;
}

}  // namespace gambol
