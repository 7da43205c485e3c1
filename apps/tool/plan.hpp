// The options of `run`, checked and with their files read.
#pragma once

#include "commands.hpp"
#include "gambol/recording.hpp"
#include "gambol/trace.hpp"

namespace gambol::tool {

struct Plan {
    Recording recording;  ///< From --input, or made of the other options.
    TraceUnits units;
    bool replays = false, records = false, camera = false;
    bool feeds_view = false;  ///< The body faces the view, and only the camera has one.
};

/// Refuses an output's path if writing there would lose a file that the run reads.
Status protect_sources(std::string_view option, const std::string& output, const RunOptions& options);

Result<Plan> plan_run(const RunOptions& options);

}  // namespace gambol::tool
