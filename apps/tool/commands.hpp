// The commands, and their options as they were typed. Each command checks its own.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gambol/result.hpp"

namespace gambol::tool {

struct PresetOptions {
    std::string name = "modern";
    std::vector<std::string> assignments;
};

struct RunOptions {
    PresetOptions preset;
    std::string level = "course";
    std::optional<std::string> input, ticks, trace, record, at, state, rate;
    std::optional<std::string> facing;
    std::string velocity = "0,0,0", surface = "default", units = "si";
    std::vector<std::string> grants;
    bool camera = false;
    bool may_record = false;         ///< Even without --record.
    std::vector<std::string> given;  ///< The names of the options that were typed.
};

struct PlayOptions {
    RunOptions run;  ///< Those that it shares.
    std::optional<std::string> screenshot, tick, scale, show, measure, explore;
    std::string size = "1280x720";
    std::vector<std::string> edits, ghosts;
    bool check = false, sheet = false;
    char** typed = nullptr;  ///< The whole command line.
};

struct ExploreOptions {
    RunOptions run;  ///< Those that it shares.
    std::optional<std::string> to, script, findings, map, seconds, ticks, seed, threads, memory;
    bool audit = false;
};

struct DescribeOptions {
    PresetOptions preset;
    std::optional<std::string> level, at, module, pages;
};

struct MeasureOptions {
    PresetOptions preset;
    std::optional<std::string> versus, format, height, distance, time, rise_time;
    std::string output = "-";
    std::vector<std::string> moves, properties;
};

struct BenchOptions {
    PresetOptions preset;
    std::optional<std::string> level, mode, threads, characters, ticks, objects, peer, instruction_set;
    std::optional<std::string> through, write_workload;
    bool tails = false, camera = false;
};

Status run(const RunOptions& options);
/// The tool hands this over to gambol-play, which has the same command line and the playground's own play().
Status play(const PlayOptions& options);
/// False if a route was asked for, and none was found.
Result<bool> explore(const ExploreOptions& options);
Status describe(const DescribeOptions& options);
Status measure(const MeasureOptions& options);
Status benchmark(const BenchOptions& options);

}  // namespace gambol::tool
