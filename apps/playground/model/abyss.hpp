// Tells a fall that has no end, under any up.
#pragma once

#include "model/session.hpp"

namespace gambol::playground {

class Abyss {
public:
    /// `home` counts as part of the level.
    Abyss(const Level& level, Vec3 home);

    /// The character is well below all of the level, along its own up.
    bool has_swallowed(const Session& session) const;

private:
    Box still_;                        ///< Round what never moves, and round what only travels.
    std::vector<std::size_t> movers_;  ///< The bodies that may leave that.
};

}  // namespace gambol::playground
