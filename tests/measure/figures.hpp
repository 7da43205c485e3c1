// Measuring a preset in a line.
#pragma once

#include <algorithm>

#include "gambol/measure.hpp"
#include "gambol/preset_file.hpp"
#include "support/matchers.hpp"

namespace gambol {

inline Moveset tuned(std::string_view name,
                     std::initializer_list<std::pair<const char*, double>> values = {}) {
    Moveset moveset = *preset(name);
    for (const auto& [property, value] : values) EXPECT_EQ(refusal(moveset.set(property, value)), "accepted");
    return moveset;
}

inline Moveset with_abilities() { return *load_preset(GAMBOL_SOURCE_DIR "/examples/abilities.toml"); }

inline MoveFigures row(const Measurement& measurement, std::string_view name) {
    const auto found = std::ranges::find(measurement.moves, name, &MoveFigures::name);
    EXPECT_NE(found, measurement.moves.end()) << name;
    return found != measurement.moves.end() ? *found : MoveFigures{};
}

inline MoveFigures row(const Moveset& moveset, const std::string& name, bool obstacles = false) {
    return row(*measure(moveset, {.moves = {name}, .obstacles = obstacles}), name);
}

}  // namespace gambol
