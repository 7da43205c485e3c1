#include "plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <iostream>

#include "gambol/motor.hpp"
#include "gambol/write_file.hpp"
#include "options.hpp"

namespace gambol::tool {
namespace {

namespace fs = std::filesystem;

constexpr double default_seconds = 10;
// Any angle will do, but a larger one has few digits left for its part of a turn.
constexpr double largest_facing = 1e9;

constexpr auto source_extensions = std::to_array<std::string_view>(
    {".gambol", ".toml", ".obj", ".gltf", ".glb", ".bin", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj"});

Status choose_powers(const RunOptions& options, Plan& plan) {
    for (const std::string& names : options.grants) {
        const Result<Powers> powers = powers_named(names);
        if (!powers) return option_error("--grant", powers.error().message);
        plan.recording.powers |= *powers;
    }
    return {};
}

/// Presets and levels name further files, which only their extensions give away.
bool looks_like_a_source(const fs::path& path) {
    std::error_code unknown;
    std::string extension = fs::canonical(path, unknown).extension().string();
    for (char& letter : extension)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return std::ranges::count(source_extensions, extension) > 0;
}

Status check_trace_path(const RunOptions& options, Plan& /*plan*/) {
    return options.trace && options.trace != "-" ? protect_sources("--trace", *options.trace, options)
                                                 : Status{};
}

Status check_record_path(const RunOptions& options, Plan& /*plan*/) {
    if (!options.record) return {};
    if (!is_recording_file(*options.record)) {
        return option_error("--record",
                            fmt::format("'{}' is no name for a recording; expected one that ends in .gambol",
                                        *options.record));
    }
    std::error_code unknown;
    const fs::path record = fs::weakly_canonical(fs::absolute(*options.record, unknown), unknown);
    for (const auto& [option, path] : {std::pair{"--input", options.input}, {"--trace", options.trace}}) {
        if (!path || record != fs::weakly_canonical(fs::absolute(*path, unknown), unknown)) continue;
        return option_error(
            "--record", fmt::format("{} is also the file of {}; name another file", *options.record, option));
    }
    // Found out now, and not after a long run.
    const Status writable = FileWriter().open(*options.record);
    return writable ? writable : option_error("--record", writable.error().message);
}

Status refuse_contradictions(const RunOptions& options, Plan& /*plan*/) {
    for (const char* option : {"--preset", "--level", "--at", "--facing", "--velocity", "--state",
                               "--surface", "--rate", "--grant"}) {
        if (std::ranges::count(options.given, option) == 0) continue;
        return option_error(
            option, fmt::format("the recording {} has its own; leave the option out. A recording takes "
                                "--set, --ticks, --trace, --record, --camera and --units",
                                *options.input));
    }
    return {};
}

Status choose_recording(const RunOptions& options, Plan& plan) {
    Result<Recording> recording = load_recording(*options.input);
    if (!recording) return option_error("--input", recording.error().message);
    plan.recording = *std::move(recording);
    Status status = assign_all(plan.recording.moveset, options.preset.assignments);
    for (Recording::Change& change : plan.recording.changes) {
        if (status && change.moveset) status = assign_all(*change.moveset, options.preset.assignments);
    }
    return status;
}

Status choose_moveset(const RunOptions& options, Plan& plan) {
    const Result<Moveset> moveset = read_moveset(options.preset);
    if (!moveset) return moveset.error();
    plan.recording.moveset = *moveset;
    return {};
}

Status choose_rate(const RunOptions& options, Plan& plan) {
    const Scale scale = plan.recording.moveset.scale();
    const Result<double> rate =
        options.rate ? read_number("--rate", *options.rate, lowest_rate, highest_rate) : scale.rate;
    if (!rate) return rate.error();
    if (scale.pinned && *rate != scale.rate) {
        return option_error(
            "--rate", fmt::format("{} is pinned to its game's rate, so it cannot run at {}; expected {}",
                                  options.preset.name, *rate, scale.rate));
    }
    plan.recording.rate = *rate;
    return {};
}

Status choose_units(const RunOptions& options, Plan& plan) {
    if (const auto known = read_choice("--units", options.units, "units", {"si", "native"}); !known)
        return known.error();
    if (options.units == "native") plan.units = native_units(plan.recording.moveset, plan.recording.rate);
    return {};
}

Status choose_motion(const RunOptions& options, Plan& plan) {
    const Result<Vec3> at =
        options.at ? read_vector("--at", *options.at, plan.units.length, largest_coordinate) : Vec3{};
    if (!at) return at.error();
    const Result<double> facing =
        read_number("--facing", options.facing.value_or("0"), -largest_facing, largest_facing);
    if (!facing) return facing.error();
    const Result<Vec3> velocity =
        read_vector("--velocity", options.velocity, plan.units.speed, highest_speed);
    if (!velocity) return velocity.error();
    if (length(*velocity) > highest_speed) {
        return option_error("--velocity", fmt::format("'{}' is too fast; expected at most {} m/s",
                                                      options.velocity, highest_speed));
    }
    plan.recording.start.position = *at;
    plan.recording.start.facing = *facing;
    plan.recording.velocity = *velocity;
    return {};
}

Status choose_state(const RunOptions& options, Plan& plan) {
    if (!options.state) return {};
    std::vector<std::string> names;
    for (const Module& module : plan.recording.moveset.modules()) {
        for (const auto& state : module->states) names.push_back(state.settings.name);
    }
    if (const auto known = read_choice("--state", *options.state, "state", names); !known)
        return known.error();
    plan.recording.state = *options.state;
    return {};
}

Status choose_script(const RunOptions& options, Plan& plan) {
    if (!options.input) return {};
    if (options.input->empty())
        return option_error("--input", "the path is empty; expected a file, or - for standard input");
    Result<Script> script = options.input == "-"
                                ? read_script(std::cin, "standard input", plan.recording.moveset)
                                : load_script(*options.input, plan.recording.moveset);
    if (!script) return option_error("--input", script.error().message);
    plan.recording.script = *std::move(script);
    return {};
}

Status choose_ticks(const RunOptions& options, Plan& plan) {
    if (options.ticks) {
        const Result<std::uint64_t> ticks = read_count("--ticks", *options.ticks, 0, most_ticks);
        if (!ticks) return ticks.error();
        plan.recording.ticks = *ticks;
        return {};
    }
    if (plan.replays) return {};
    plan.recording.ticks =
        plan.recording.script.rows.empty()
            ? static_cast<std::uint64_t>(std::llround(default_seconds * plan.recording.rate))
            : plan.recording.script.rows.back().tick;
    if (plan.recording.ticks <= most_ticks) return {};
    return option_error(
        "--input",
        fmt::format("{}: the last row is at tick {}, and the limit of a run is {} ticks; give --ticks",
                    *options.input, plan.recording.ticks, most_ticks));
}

Status choose_level(const RunOptions& options, Plan& plan) {
    const Result<Surface> surface = surface_named(options.surface);
    if (!surface) return option_error("--surface", surface.error().message);
    plan.recording.surface = *surface;
    Result<Level> level = load_level(options.level, {.keep_sources = plan.records});
    if (!level) return option_error("--level", level.error().message);
    plan.recording.level = *std::move(level);
    return {};
}

Status choose_spawn(const RunOptions& options, Plan& plan) {
    if (options.at) return {};
    const Result<Vec3> spawn = find_spawn(plan.recording.level, plan.recording.moveset);
    if (!spawn)
        return option_error("--level",
                            fmt::format("{}: {} (or give --at=x,y,z)", options.level, spawn.error().message));
    plan.recording.start.position = *spawn;
    if (!options.facing) plan.recording.start.facing = plan.recording.level.facing;
    return {};
}

using Step = Status (*)(const RunOptions& options, Plan& plan);

constexpr std::array<Step, 2> first_steps{check_trace_path, check_record_path};
constexpr std::array<Step, 4> replay_steps{refuse_contradictions, choose_recording, choose_units,
                                           choose_ticks};
// The level comes late, so that a slip in another option does not wait for a large mesh.
constexpr std::array<Step, 10> script_steps{choose_powers, choose_moveset, choose_rate,   choose_units,
                                            choose_motion, choose_state,   choose_script, choose_ticks,
                                            choose_level,  choose_spawn};

Status take(std::span<const Step> steps, const RunOptions& options, Plan& plan) {
    for (const Step step : steps) {
        if (Status status = step(options, plan); !status) return status;
    }
    return {};
}

}  // namespace

Status protect_sources(std::string_view option, const std::string& output, const RunOptions& options) {
    if (output.empty())
        return option_error(option, "the path is empty; expected a file, or - for standard output");
    std::error_code unknown;
    if (!fs::is_regular_file(output, unknown)) return {};

    const std::string input = options.input == "-" ? "/dev/stdin" : options.input.value_or("");
    for (const auto& [other, path] :
         {std::pair{"--input", input}, {"--preset", options.preset.name}, {"--level", options.level}}) {
        if (!fs::equivalent(output, path, unknown)) continue;
        return option_error(
            option,
            fmt::format("{} is also the file of {}, and would be lost; name another file", output, other));
    }
    if (!looks_like_a_source(output)) return {};
    return option_error(option,
                        fmt::format("{} looks like a recording, or part of a preset or a level, and would be "
                                    "lost; name another file, such as out.csv",
                                    output));
}

Result<Plan> plan_run(const RunOptions& options) {
    Plan plan;
    plan.replays = options.input && is_recording_file(*options.input);
    plan.records = options.record || options.may_record;
    plan.camera = options.camera;
    Status status = take(first_steps, options, plan);
    if (status) status = plan.replays ? take(replay_steps, options, plan) : take(script_steps, options, plan);
    if (!status) return status.error();
    plan.feeds_view = plan.camera && !plan.recording.script.has_view &&
                      *plan.recording.moveset.get("motor.facing") == static_cast<double>(MotorSettings::view);
    return plan;
}

}  // namespace gambol::tool
