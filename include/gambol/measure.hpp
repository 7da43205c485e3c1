// What a moveset can do, found by playing it, and the tuning that gives a wanted jump. Part of
// gambol::analysis. Figures are in metres and seconds. Each call has a world of its own, so any thread will
// do.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gambol/moveset.hpp"

namespace gambol {

/// A move, a run-up, a stop or a turn is cut off after this many seconds.
inline constexpr double longest_move = 30;

enum class MoveStart : std::uint8_t {
    standing,      ///< From rest. The stick is pushed only once the move has begun.
    running,       ///< From full speed.
    demonstrated,  ///< As its demonstration has it: at a wall, or at a speed in between.
};

struct MoveFigures {
    /// Such as "running_long_jump". Whatever state a bare press of jump starts is called "jump" here.
    std::string name{};
    std::string state{};
    MoveStart start = MoveStart::standing;
    /// From where the move begins, which may be in the air, until it is back at that height or lands.
    double height = 0, distance = 0, time = 0;
    double rise_time = 0;  ///< Until it is at its height.
    double peak = 0;       ///< Above the floor.
    bool ends = true;      ///< If not, the figures are those after `longest_move`.
    /// The widest gap and the highest ledge that it got over, with coyote time and ledge grabs. A move along
    /// the ground or off a wall has neither.
    std::optional<double> gap{}, ledge{};
    /// The feet on each tick from take-off to landing: x along the ground, and y up. Empty for a move along
    /// the ground.
    std::vector<Vec2> arc{};
    std::size_t lead_in = 0;  ///< The index in `arc` at which the move itself begins.
};

struct Stretch {
    double distance = 0, time = 0;
};

/// On level ground. A stretch that never ends is missing.
struct RunFigures {
    double speed = 0;                 ///< With the stick held, once it is steady.
    std::optional<Stretch> run_up{};  ///< From rest to that speed.
    std::optional<Stretch> stop{};    ///< From that speed, with the stick let go.
    /// The turning circle: the width of a U-turn from that speed, with the stick held square to the travel.
    /// A side-on moveset has none.
    std::optional<Stretch> turn{};
};

struct Measurement {
    RunFigures run{};
    std::vector<MoveFigures> moves{};
    std::vector<std::string> unreached{};  ///< States whose demonstrations fail under this tuning.
    double body_height = 0, body_radius = 0;
};

struct MeasureSettings {
    /// Such as "running_jump", or "jump" for both starts. None stands for all.
    std::vector<std::string> moves{};
    bool obstacles = true;  ///< Finds gaps and ledges, which takes most of the time.
};

/// Plays the demonstration of each state that is a move, and retimes it to suit the tuning.
Result<Measurement> measure(const Moveset& moveset, const MeasureSettings& settings = {});

struct NamedMeasurement {
    std::string name{};  ///< Any text.
    Measurement figures{};
};

/// These put several side by side.
std::string measurement_table(std::span<const NamedMeasurement> measurements);
std::string measurement_csv(std::span<const NamedMeasurement> measurements);
/// The arcs, all to one scale.
std::string measurement_svg(std::span<const NamedMeasurement> measurements);

/// The figures that a move should have. At least one is needed.
struct MoveGoal {
    std::string move = "jump";  ///< With no start in its name, from standing if it can be.
    std::optional<double> height{}, distance{}, time{}, rise_time{};
    /// The numbers that may change, as "module.property". With none, one for each figure is chosen if that
    /// will do, from those to which the move is most sensitive.
    std::vector<std::string> properties{};
};

struct Solution {
    struct Change {
        std::string property{};
        double from = 0, to = 0;
    };
    std::vector<Change> changes{};
    Moveset moveset{};      ///< With the changes made.
    MoveFigures figures{};  ///< As measured with them, without a gap or a ledge.
};

/// Meets a height to 1 mm, or to 0.5% where the moveset rounds its speeds, and a time or a distance to the
/// nearest tick. If it cannot, the error tells what came nearest.
Result<Solution> solve(const Moveset& moveset, const MoveGoal& goal);

}  // namespace gambol
