// Places from which no way is found back to the start, nor out of play.
#pragma once

#include "search.hpp"

namespace gambol::exploring {

struct Trap {
    Camp moment;
    std::size_t cells = 0;
};

struct Traps {
    std::vector<Trap> found, suspects;
    CellSet cells;  ///< Of those found.
    std::size_t open_questions = 0;
    std::uint64_t ticks = 0;
};

/// Gives each suspect a search of its own. `goes_on` is told how many ticks those have taken.
Traps find_traps(const Expedition& expedition, const Archive& archive, std::span<Replay> worlds,
                 const std::function<bool(std::uint64_t ticks)>& goes_on);

}  // namespace gambol::exploring
