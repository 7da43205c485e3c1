// The options of `run`, checked and with their files read.
#pragma once

#include <cstdint>

#include "commands.hpp"
#include "gambol/level.hpp"
#include "gambol/script.hpp"
#include "gambol/trace.hpp"

namespace gambol::tool {

struct Plan {
    CharacterSettings character;  ///< Its state is a view of the options.
    double rate = 0;
    TraceUnits units;
    Script script;
    std::uint64_t ticks = 0;
    Level level;
};

Result<Plan> plan_run(const RunOptions& options);

}  // namespace gambol::tool
