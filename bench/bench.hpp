// The `wander` benchmark: many characters run and jump about a level. docs/performance.md has the method.
#pragma once

#include <optional>
#include <string>

#include "gambol/moveset.hpp"
#include "gambol/result.hpp"

namespace gambol::bench {

struct Settings {
    Moveset moveset{};
    std::string level = "terrain";  ///< Or a built-in level's name, or the path of a mesh or a level file.
    std::string mode = "many";      ///< solo, many or crowd.
    bool tails = false;             ///< Also times single ticks.
    bool camera = false;            ///< Also times the same work with a camera behind each character.
    int objects = 0;                ///< Also times the same work among this many coins.
    int threads = 1, characters = 1000, ticks = 600;
    std::string peer = "none";      ///< Or jolt, which is then timed on the same work.
    std::string instruction_set{};  ///< One of instruction_sets(); by default the best.
    std::string through =
        "none";  ///< Or c or jolt: it also times the work through the C API, or the adapter.

    std::optional<std::string> workload_path{};  ///< Writes the workload there, and times nothing.
};

/// Checks the settings, runs the benchmark, and returns one line of `key=value`, with its newline.
Result<std::string> run(const Settings& settings);

}  // namespace gambol::bench
