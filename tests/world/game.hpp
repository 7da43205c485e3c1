// Small games to run the world's calls in.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "gambol/gambol.hpp"
#include "support/dice.hpp"
#include "support/matchers.hpp"

namespace gambol {

/// The motor may leave this much between the body and a surface, in metres.
inline constexpr double gap = 0.02;
inline constexpr Input east{.move = {1, 0}};

inline Moveset plain() { return *preset("plain"); }

inline Moveset with(Moveset moveset, std::string_view property, std::string_view value) {
    EXPECT_EQ(refusal(moveset.set(property, value)), "accepted");
    return moveset;
}

inline BodySettings block(Vec3 low, Vec3 high) {
    return {.mesh = *Mesh::box(high - low), .position = (low + high) / 2};
}

/// One character on a floor whose top is at height 0.
struct Game {
    explicit Game(const CharacterSettings& character = {.moveset = plain()}, WorldSettings settings = {})
        : world(std::move(settings)),
          floor(*world.add_body(block({-200, -1, -200}, {200, 0, 200}))),
          hero(*world.add_character(character)) {}

    Body add_block(Vec3 low, Vec3 high) { return *world.add_body(block(low, high)); }

    void run(int ticks, const Input& input = {}) {
        EXPECT_TRUE(world.set_input(hero, input));
        for (int tick = 0; tick < ticks; ++tick) {
            world.step();
            log.insert(log.end(), world.events().begin(), world.events().end());
        }
    }

    Report report() const { return *world.report(hero); }
    Vec3 feet() const { return report().position; }
    std::vector<Event> logged(std::string_view name) const {
        std::vector<Event> found;
        std::ranges::copy_if(log, std::back_inserter(found),
                             [&](const Event& event) { return event.name == name; });
        return found;
    }

    World world;
    Body floor;
    Character hero;
    std::vector<Event> log;
};

/// Characters that collide with each other, on hills with crates, platforms and a body that the host poses.
struct Fair {
    Fair(const Moveset& moveset, std::size_t count, WorldSettings settings = {})
        : world(std::move(settings)) {
        Dice dice(1);
        add_scenery(dice);
        while (characters.size() < count) {
            characters.push_back(*world.add_character({.moveset = moveset,
                                                       .position = horizontal(dice.within(12)) + unit_y * 3,
                                                       .collides_with = all_layers}));
            if (characters.size() % 3 == 1) cameras.push_back(*world.add_camera(characters.back()));
        }
    }

    void add_scenery(Dice& dice) {
        constexpr std::size_t side = 81;
        std::vector<float> heights(side * side);
        for (float& height : heights) height = static_cast<float>(dice.between(-0.35, 0.35));
        EXPECT_TRUE(
            world.add_body({.mesh = *Mesh::from_heights({heights, side, 0.75}), .position = {-30, 0, -30}}));
        const Mesh crate = *Mesh::box({1.5, 1, 2});
        const Mesh deck = *Mesh::box({5, 0.4, 5});
        for (int i = 0; i < 20; ++i) {
            EXPECT_TRUE(world.add_body({crate, horizontal(dice.within(14)), dice.rotation()}));
        }
        EXPECT_TRUE(world.add_body({.mesh = deck, .position = {-8, 0.4, 0}, .platform = {{6, 0, 2}, 3}}));
        EXPECT_TRUE(world.add_body({.mesh = deck, .position = {6, 0.4, 6}, .platform = {{0, 2, 0}, 4, 70}}));
        cart = *world.add_body({.mesh = deck, .position = {0, 0.4, -3}});
    }

    /// What the players and the host do on the next tick. It follows from the clock, so a replay repeats it.
    Input input_for(std::size_t player) const {
        const std::size_t beat = (world.tick() + player * 7) / 20;
        const Vec3 stick =
            beat % 7 == 3 ? Vec3{} : direction(static_cast<double>(beat * beat * 53 + player * 101));
        return {
            .move = {stick.x, stick.z}, .jump = (beat + player) % 4 == 1, .crouch = (beat + player) % 9 == 2};
    }
    void play() {
        for (std::size_t i = 0; i < characters.size(); ++i)
            EXPECT_TRUE(world.set_input(characters[i], input_for(i)));
        const auto degrees = static_cast<double>(world.tick());
        EXPECT_TRUE(world.move_body(
            cart, {Vec3{0, 0.4, -7} + direction(degrees) * 4, rotation_about(unit_y, degrees)}));
    }
    void run(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            play();
            world.step();
        }
    }

    World world;
    Body cart;
    std::vector<Character> characters;
    std::vector<Camera> cameras;  ///< For every third.
};

inline Snapshot saved(const World& world) {
    Snapshot snapshot;
    world.save(snapshot);
    return snapshot;
}

inline std::vector<Event> events_of(const World& world) {
    return {world.events().begin(), world.events().end()};
}

/// For tests that hold whatever the moveset.
class EachPreset : public testing::TestWithParam<std::string_view> {
protected:
    static Moveset moveset() { return *preset(GetParam()); }
};

inline std::string preset_test_name(const testing::TestParamInfo<std::string_view>& test) {
    std::string name(test.param);
    std::ranges::replace(name, '-', '_');
    return name;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument names a class.
#define FOR_EACH_PRESET(Suite)          \
    class Suite : public EachPreset {}; \
    INSTANTIATE_TEST_SUITE_P(           \
        , Suite, testing::ValuesIn(built_in_presets().begin(), built_in_presets().end()), preset_test_name)
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace gambol
