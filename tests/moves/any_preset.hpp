// A fixture for moves that must work in every preset, at any tick rate.
#pragma once

#include "rig.hpp"

namespace gambol {

struct Setup {
    const char* preset;
    double rate;
};

inline void PrintTo(const Setup& setup, std::ostream* out) { *out << setup.preset << "_" << setup.rate; }

class AnyPreset : public testing::TestWithParam<gambol::Setup> {
protected:
    /// The preset, with these modules if it lacks them.
    static Moveset moves(std::initializer_list<std::string_view> modules, const Settings& settings = {}) {
        Moveset moveset = *preset(GetParam().preset);
        for (const std::string_view name : modules) require(moveset.add(*find_module(name)));
        return tuned(moveset, settings);
    }
    static MoveRig rig_of(const CharacterSettings& character,
                          const std::vector<BodySettings>& bodies = {level_floor()}) {
        return MoveRig(character, bodies, rate());
    }
    static double rate() { return GetParam().rate; }
    static int ticks(double seconds) { return static_cast<int>(std::lround(seconds * rate())); }
};

inline auto every_setup() {
    return testing::Values(Setup{"plain", 60}, Setup{"plain", 20}, Setup{"modern", 60}, Setup{"modern", 30},
                           Setup{"modern", 240}, Setup{"arena", 60}, Setup{"arena", 125},
                           Setup{"odyssey", 60});
}

inline auto in_state(std::string_view state) {
    return [state](const Report& report) { return report.state == state; };
}

inline ZoneSettings zone_of(ZoneKind kind, Vec3 low, Vec3 high) {
    return {.kind = kind, .position = (low + high) / 2, .size = high - low};
}

}  // namespace gambol
