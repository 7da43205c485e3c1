// Recordings: one file that holds a level, a moveset and what the player did, and replays bit for bit.
// Part of gambol::io.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gambol/level.hpp"
#include "gambol/script.hpp"

namespace gambol {

struct Recording {
    struct Place {
        Vec3 position{};
        double facing = 0;
    };
    /// What was done to the character just before a tick.
    struct Change {
        std::uint64_t tick = 1;
        std::optional<Moveset> moveset{};
        std::optional<Place> teleport{};
    };

    Level level;  ///< From load_level, whose sources go into the file.
    Moveset moveset;
    double rate = 60;
    Place start{};
    std::uint64_t ticks = 0;
    Script script;
    std::vector<Change> changes;  ///< By tick, and then in the order in which they were made.
};

/// A world that holds a recording's level, its character and that character's camera.
struct Replay {
    World world;
    std::vector<Body> bodies;  ///< In the order of the level's.
    Character character;
    Camera camera;
};

/// As things stand before the first tick.
Result<Replay> start_replay(const Recording& recording);
/// Makes the changes and gives the input for the world's next tick. The caller then runs that tick.
Status prepare_tick(const Recording& recording, Replay& replay);

/// The text of a recording's file, whose name should end in `.gambol`.
Result<std::string> recording_text(const Recording& recording);
/// It reads no other file. Its movesets may name the `own` modules as well as the built-in ones.
Result<Recording> load_recording(const std::filesystem::path& path, std::span<const Module> own = {});
/// Going by its extension.
bool is_recording_file(const std::filesystem::path& path);

}  // namespace gambol
