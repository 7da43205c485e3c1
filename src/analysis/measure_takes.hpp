// Playing a move: the ways to do so that its demonstration allows, and what the best of them get over.
#pragma once

#include "measure_lane.hpp"

namespace gambol::measuring {

/// One input, held.
struct Hold {
    Input input{};
    std::size_t ticks = 0;
};
using Routine = std::vector<Hold>;

/// One playing of a move. `inputs[i]` leads from `path[i]` to `path[i + 1]`.
struct Take {
    std::vector<Input> inputs{};
    std::vector<Sample> path{};
    std::size_t begin = 0;     ///< The last sample before the move.
    std::size_t take_off = 0;  ///< The last on the ground, up to that one.
    double sense = 1;          ///< -1 for a move that goes backwards.
    bool ends = false;

    /// In the move's own sense, from the lane's start.
    double along(std::size_t index) const { return sense * path[index].position.z; }
    double reach() const { return along(path.size() - 1) - along(take_off); }
    /// The first of the highest samples from `from` on.
    std::size_t top(std::size_t from) const;
    double peak() const { return path[top(take_off)].position.y; }
};

struct BestTakes {
    Take highest, longest;
};

/// A demonstration is timed for one tuning. So this also tries ending each hold at the top of a flight and
/// about its landing. Gives nothing if no timing reaches the state. A flight lets its buttons go before they
/// start one of the `others`.
std::optional<BestTakes> rehearse(Lane& lane, const Routine& routine, const StateSettings& state,
                                  std::span<const std::string_view> others);

/// These play a take that ends over obstacles, and leave the lane level.
std::optional<double> widest_gap(Lane& lane, const Take& take);
std::optional<double> highest_ledge(Lane& lane, const Take& take);

}  // namespace gambol::measuring
