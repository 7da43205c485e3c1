// What is run and what comes of it, whichever controller runs it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "bench.hpp"
#include "gambol/level.hpp"

namespace gambol::bench {

enum class Mode : std::uint8_t {
    solo,   ///< One character plays the runs in turn.
    many,   ///< All move on each tick, and ignore each other.
    crowd,  ///< They collide.
};

struct Workload {
    MeshData mesh{};
    /// gambol plays a level file as it is. `mesh` is then for the starts and for Jolt.
    std::optional<Level> level{};
    HostWorld* host = nullptr;   ///< With one, the level is in that.
    std::vector<Vec3> starts{};  ///< One for each run.
    std::vector<Vec3> coins{};
    double respawn_height = 0;
    Mode mode = Mode::many;
    int ticks = 0;
    bool tails = false;
    bool cameras = false;        ///< One follows each character, and its view is read on every tick.
    ParallelFor parallel_for{};  ///< Empty on one thread.

    std::size_t character_count() const { return mode == Mode::solo ? 1 : starts.size(); }
    std::size_t character_ticks() const { return starts.size() * static_cast<std::size_t>(ticks); }
};

/// For benchmarks in other languages: docs/command-line.md has the layout.
std::string workload_file(const Workload& workload);

/// The keys of the output: docs/performance.md says what each means.
struct Figures {
    double ns = 0, wall_ns = 0, p99_ns = 0, max_ns = 0;
    double grounded = 0, metres = 0;
    std::uint64_t respawns = 0, overlaps = 0, allocations = 0;
    double build_ms = 0, level_bytes = 0, character_bytes = 0, save_restore_ns = 0, snapshot_bytes = 0;
};

Figures measure_gambol(const Workload& workload, const Moveset& moveset, std::string_view instruction_set);
Figures measure_c(const Workload& workload, const Settings& settings, const std::string& instruction_set);
/// These two are defined only in a build with GAMBOL_JOLT: Jolt's own character, and gambol's in Jolt's
/// world.
Figures measure_jolt(const Workload& workload);
Figures measure_in_jolt(Workload workload, const Moveset& moveset, std::string_view instruction_set);

}  // namespace gambol::bench
