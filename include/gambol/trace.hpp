// Traces: CSV with a row for each tick of a character. Numbers read back to the same bits, and a trace
// replays as an input script. Part of gambol::io.
#pragma once

#include <optional>
#include <string>

#include "gambol/world.hpp"

namespace gambol {

/// What 1 stands for in a trace, in metres and m/s.
struct TraceUnits {
    double length = 1, speed = 1;
};

/// The moveset's own length unit, and that unit per tick at this rate.
TraceUnits native_units(const Moveset& moveset, double rate);

/// The columns that only some traces need.
struct TraceExtras {
    bool turn = false;  ///< turn_x, turn_y and recentre.
    bool view = false;  ///< view_heading and view_pitch.
    std::optional<Camera> camera{};
    bool planet = false;
};

/// Makes the lines of a trace. Where they go is up to the caller.
class TraceFormat {
public:
    explicit TraceFormat(const Moveset& moveset, TraceUnits units = {}, TraceExtras extras = {})
        : moveset_(moveset),
          units_(units),
          extras_(extras),
          has_health_(moveset.holds(*find_module("health"))) {}

    std::string header() const;
    /// Appends the row of the tick that World::step() has just run, during which `input` was held.
    Status append_row(std::string& text, const World& world, Character character, const Input& input) const;

private:
    Moveset moveset_;
    TraceUnits units_;
    TraceExtras extras_;
    bool has_health_;
};

}  // namespace gambol
