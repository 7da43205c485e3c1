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

/// Of a recording or a run: 19 days at 60 ticks a second.
inline constexpr std::uint64_t most_ticks = 100'000'000;

struct Recording {
    struct Place {
        Vec3 position{};
        double facing = 0;
    };
    /// What was done to the character just before a tick: first the moveset, and then the teleport.
    struct Change {
        std::uint64_t tick = 1;
        std::optional<Moveset> moveset{};
        std::optional<Place> teleport{};
    };
    /// Where the character was after a tick.
    struct Check {
        std::uint64_t tick = 1;
        Motion motion{};
    };

    Level level;  ///< From load_level, whose sources go into the file.
    Moveset moveset;
    double rate = 60;
    Place start{};
    std::uint64_t ticks = 0;
    Script script;
    std::vector<Change> changes;  ///< By tick, and then in the order in which they were made.

    Vec3 velocity{};                        ///< At the start.
    std::string state{};                    ///< At the start, as in CharacterSettings.
    Powers powers = 0;                      ///< Granted for the whole run.
    Surface surface = Surface::unlabelled;  ///< Of every unlabelled face.

    /// These two come from load_recording(). recording_text() writes its own, and reads neither.
    std::string version{};
    std::vector<Check> checks{};  ///< By rising tick.
};

/// A world that holds a recording's level, its character and that character's camera.
struct Replay {
    World world;
    std::vector<Body> bodies;  ///< In the order of the level's.
    Character character;
    Camera camera;
    std::vector<Field> fields{};  ///< These too are in the order of the level's.
    std::vector<Zone> zones{};
    std::vector<Object> objects{};
};

/// As things stand before the first tick. The character does the same with or without the camera.
Result<Replay> start_replay(const Recording& recording, bool with_camera = true);
/// Makes the changes and gives the input for the world's next tick. The caller then runs that tick.
Status prepare_tick(const Recording& recording, Replay& replay);
/// Call it after each tick, and show the first that it gives: a warning that the character is not where it
/// was when the file was saved. There is a check for each second, and for the last tick.
std::optional<std::string> departure(const Recording& recording, const Replay& replay);

/// The text of a recording's file, whose name should end in `.gambol`. It replays the recording, for checks.
Result<std::string> recording_text(const Recording& recording);
/// It reads no other file. Its movesets may name the `own` modules as well as the built-in ones.
Result<Recording> load_recording(const std::filesystem::path& path, std::span<const Module> own = {});
/// Going by its extension.
bool is_recording_file(const std::filesystem::path& path);

}  // namespace gambol
