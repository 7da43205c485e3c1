// Tells a fall that has no end, under any up. Part of gambol::analysis.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "gambol/level.hpp"

namespace gambol {

class Abyss {
public:
    /// `home` counts as part of the level.
    Abyss(const Level& level, Vec3 home);

    /// The character is well below all of the level, along its own up. `bodies` are those that add_level
    /// gave.
    bool has_swallowed(const Report& character, const World& world, std::span<const Body> bodies) const;
    /// Round what never moves, and round what only travels.
    const Box& bounds() const { return still_; }

private:
    Box still_;
    std::vector<std::pair<std::size_t, Box>>
        movers_;  ///< The bodies that may leave that, with their meshes'.
};

}  // namespace gambol
