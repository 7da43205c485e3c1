// A few seconds of play from a camp, and what was new in them.
#pragma once

#include "archive.hpp"
#include "gambol/abyss.hpp"
#include "goal.hpp"
#include "targets.hpp"

namespace gambol::exploring {

/// What is the same for every outing.
struct Expedition {
    Expedition(const Recording& start, const Replay& replay, const ExploreSettings& given,
               const std::optional<Goal>& wanted);

    const ExploreSettings* settings;
    std::optional<Goal> goal;
    Repertoire repertoire;
    Abyss abyss;
    Targets targets;
    std::vector<Body> movers;
    /// Camps are kept for cubes of 2^this cells, so that a vast level has no more than memory holds.
    int place_shift = 0;
};

struct Outing {
    static constexpr std::size_t most_camps = 64;

    std::uint32_t camp = 0;
    Leg leg{};  ///< Given its seed and style. All that follows is filled in.
    std::uint32_t ticks_before = 0;

    std::vector<GridCell> cells{};
    std::vector<std::pair<std::uint64_t, Camp>> camps{};  ///< Their ticks count from the start of play.
    std::vector<std::pair<std::uint64_t, Incident>> incidents{};
    std::vector<Link> links{};
    Vec3 nearest{};  ///< To the goal.
};

/// Plays it in a world of the caller's own, and fills in what it brings back.
void go_out(const Expedition& expedition, const Archive& archive, Replay& replay, Outing& outing);

/// Plays the legs that lead to one from `first`, and gives the input of them all.
Script script_to(const Expedition& expedition, const Archive& archive, Replay& replay, const Snapshot& first,
                 std::uint32_t leg);

}  // namespace gambol::exploring
