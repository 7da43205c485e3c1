// Finds out where a character can get to, by playing on from snapshots of the places that it has reached.
// What it finds is proved by a script. What it does not find may still be possible. Part of gambol::analysis.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gambol/level.hpp"
#include "gambol/script.hpp"

namespace gambol {

/// A route ends with the feet this near its point, in metres, and the point in sight. If there is a floor as
/// near below the point, they must stand on that too.
inline constexpr double arrival_reach = 1;

struct ExploreProgress {
    std::uint64_t ticks = 0;
    std::size_t cells = 0;  ///< Stood in.
    std::size_t bytes = 0;
    bool looks_into_traps = false;  ///< The search itself is over.
};

struct ExploreSettings {
    std::optional<Vec3> at{};  ///< The feet at the start; by default, find_spawn's.
    std::optional<double> facing{};
    Powers powers = 0;         ///< Granted throughout.
    std::optional<Vec3> to{};  ///< With one, it heads there, and stops on arriving.

    std::uint64_t seed = 0;
    /// How many to play, to the next round. With 0 it goes on until it has long found nothing new, or with a
    /// point to head for, until it is stopped. Looking into traps may take a quarter more.
    std::uint64_t ticks = 0;
    /// In bytes, beside the level's own. Near it, snapshots are dropped.
    std::size_t memory = std::size_t{1} << 30;
    unsigned threads = 0;  ///< 0 is one for each core. The result does not depend on it.

    /// Buttons that no player has, such as the touches that a host reports.
    std::vector<std::string> unused_buttons{"stomp", "cap"};
    /// Also looks for moves that pass through a face. That checks gambol, and is slower.
    bool audits = false;
    /// Called many times a second, on the caller's thread. False ends the search, and then the look into
    /// traps.
    std::function<bool(const ExploreProgress&)> goes_on{};
    /// In place of `to`: the name of one of the level's nodes. An object must be touched, and a solid mesh
    /// stood on, wherever they have moved. Any other counts as its point.
    std::string to_node{};
};

struct Discovery {
    enum class Kind : std::uint8_t {
        route,     ///< To the point that was asked for.
        exit,      ///< A fall out of the level. The position is where it dropped below its last ground.
        trap,      ///< A place from which no way was found: back, out, to a checkpoint or to a death.
        crossing,  ///< A move through a face.
        object,    ///< One that was reached.
        suspect,   ///< It looks like a trap, but there was no time for a search of its own.
    };
    Kind kind = Kind::route;
    Vec3 position{};
    std::size_t cells = 0;  ///< How many it can stand in, within a trap.
    LevelIndex object{};
    Script script{};  ///< From the start. Its last row is at the tick of the finding.
};

/// A cube of 1 m, by its lowest corner.
using GridCell = std::array<std::int32_t, 3>;
GridCell cell_at(Vec3 feet);

struct Exploration {
    enum class Ending : std::uint8_t { arrived, settled, out_of_ticks, out_of_memory, stopped };
    /// Of each kind, so many findings have their scripts made.
    static constexpr std::size_t most_findings = 100;

    Ending ending = Ending::settled;
    std::uint64_t ticks = 0;
    Vec3 start{};
    std::vector<GridCell> cells{};      ///< Those that it stood, swam or climbed in, in rising order.
    std::vector<Discovery> findings{};  ///< By kind.
    std::size_t more_findings = 0;      ///< Beyond those.
    std::vector<std::size_t> unreached_objects{};  ///< Places in the level's list.
    /// Areas from which no way back was seen, and which there was no time to look into: the suspects, and
    /// those that it had only begun on.
    std::size_t open_questions = 0;
    std::optional<Vec3> nearest{};          ///< To the point that was asked for.
    std::vector<GridCell> trapped_cells{};  ///< Those of the traps, in rising order.
};

/// The same level, moveset, seed, ticks and memory give the same result.
Result<Exploration> explore(const Level& level, const Moveset& moveset, const ExploreSettings& settings = {});

/// Red, green and blue.
using MapColour = std::array<std::uint8_t, 3>;

struct MapMark {
    Vec3 position{};
    MapColour colour{};
};

/// Of the objects that it did not reach, and of its other findings.
std::vector<MapMark> marks_of(const Level& level, const Exploration& exploration);

/// Three bytes a pixel, red first, in rows from the top.
struct CoverageMap {
    int width = 0, height = 0;
    double metres_a_pixel = 1;
    /// Then +Y is up the picture. From above, +Z is down it. +X is to the right.
    bool from_the_side = false;
    std::vector<std::uint8_t> pixels{};
    Vec2 corner{};  ///< The top left one: its X, and its Z, or from the side its Y.
};

/// The level in grey, with where the character stood in green, traps in red, and a mark for each finding.
Result<CoverageMap> draw_coverage(const Level& level, const Exploration& exploration);

}  // namespace gambol
