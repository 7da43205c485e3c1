// A world made through the C API, and matchers for its results.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "gambol/gambol.h"
#include "support/matchers.hpp"

namespace gambol {

/// "ok", or the result's number and its message.
inline std::string said(gambol_result result) {
    return result == GAMBOL_OK ? "ok" : std::to_string(result) + " " + gambol_last_error();
}

inline void ok(gambol_result result, int line = __builtin_LINE()) {
    EXPECT_EQ(said(result), "ok") << "line " << line;
}

inline void fails(gambol_result result, gambol_result expected, const std::string& words,
                  int line = __builtin_LINE()) {
    EXPECT_EQ(result, expected) << "line " << line << ": " << said(result);
    EXPECT_THAT(said(result), testing::HasSubstr(words)) << "line " << line;
}

inline Vec3 vec(const gambol_vec3& a) { return {a.x, a.y, a.z}; }

/// What a call writes through its last argument.
template <class Output, class Function, class... Arguments>
Output got(Function function, Arguments... arguments) {
    Output output{};
    ok(function(arguments..., &output));
    return output;
}

/// What a call that ends in (items[], capacity, *count) lists.
template <class Item, class Function, class... Arguments>
std::vector<Item> listed(Function function, Arguments... arguments) {
    auto count = got<std::uint32_t>(function, arguments..., nullptr, 0U);
    std::vector<Item> items(count);
    ok(function(arguments..., items.data(), count, &count));
    return items;
}

inline gambol_world_settings usual_world(const char* conventions = "gambol") {
    auto settings = got<gambol_world_settings>(gambol_default_world_settings);
    ok(gambol_named_conventions(conventions, &settings.conventions));
    return settings;
}

class Yard {
public:
    explicit Yard(const gambol_world_settings& settings = usual_world(), const char* preset = "plain")
        : world(got<gambol_world>(gambol_create_world, &settings)),
          moveset(got<gambol_moveset>(gambol_create_moveset, preset)) {}
    Yard(const Yard&) = delete;
    Yard& operator=(const Yard&) = delete;
    ~Yard() {
        ok(gambol_destroy_moveset(moveset));
        ok(gambol_destroy_world(world));
    }

    gambol_body_settings usual_body() const {
        return got<gambol_body_settings>(gambol_default_body_settings, world);
    }

    /// It takes the mesh over.
    gambol_body add(gambol_mesh mesh, gambol_body_settings settings) const {
        settings.mesh = mesh;
        const auto body = got<gambol_body>(gambol_add_body, world, &settings);
        ok(gambol_destroy_mesh(mesh));
        return body;
    }

    gambol_body add_box(gambol_vec3 size, gambol_vec3 position) const {
        gambol_body_settings settings = usual_body();
        settings.position = position;
        return add(got<gambol_mesh>(gambol_create_box, world, &size), settings);
    }

    /// In gambol's own conventions.
    gambol_body add_floor() const { return add_box({100, 1, 100}, {0, -0.5, 0}); }

    gambol_character add_character(gambol_vec3 position = {}) const {
        auto settings = got<gambol_character_settings>(gambol_default_character_settings, world);
        settings.moveset = moveset;
        settings.position = position;
        return got<gambol_character>(gambol_add_character, world, &settings);
    }

    void steer(gambol_character character, gambol_vec2 stick, std::uint32_t buttons = 0) const {
        ok(gambol_set_sticks(world, &character, &stick, &buttons, 1));
    }

    /// Gives the events of those ticks.
    std::vector<gambol_event> run(int ticks) const {
        std::vector<gambol_event> events;
        for (int tick = 0; tick < ticks; ++tick) {
            ok(gambol_step(world));
            for (const gambol_event& event : listed<gambol_event>(gambol_get_events, world))
                events.push_back(event);
        }
        return events;
    }

    gambol_report report(gambol_character character) const {
        return got<gambol_report>(gambol_get_report, world, character);
    }
    Vec3 position(gambol_character character) const { return vec(report(character).position); }
    std::uint64_t hash() const { return got<std::uint64_t>(gambol_get_hash, world); }

    gambol_hit cast(gambol_vec3 from, gambol_vec3 to) const {
        auto ray = got<gambol_cast>(gambol_default_cast);
        ray.from = from;
        ray.to = to;
        return got<gambol_hit>(gambol_find_hit, world, &ray);
    }

    const gambol_world world;
    const gambol_moveset moveset;
};

/// The first of that name.
inline gambol_event event_named(const std::vector<gambol_event>& events, std::string_view name) {
    for (const gambol_event& event : events) {
        if (event.name == name) return event;
    }
    ADD_FAILURE() << "no event named " << name;
    return {};
}

}  // namespace gambol
