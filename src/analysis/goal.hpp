// Where a route is to lead, and whether a character is there.
#pragma once

#include "gambol/explore.hpp"
#include "gambol/recording.hpp"

namespace gambol::exploring {

/// A path layer is solid only to a character that is on that path.
inline constexpr Layers solid_layers = ~(first_path_layer | second_path_layer);

struct Goal {
    Vec3 point{};         ///< To steer by. With an object or a body, it is where that starts.
    LevelIndex object{};  ///< To touch.
    LevelIndex body{};    ///< To stand on,
    Box bounds{};         ///< within these, which are for the body
    Pose start{};         ///< in this pose.

    /// Never, for an object: meeting one is not a matter of place alone.
    bool is_reached(const Replay& replay, const Motion& motion) const;
};

/// Nothing if the settings ask for no route.
Result<std::optional<Goal>> goal_of(const Level& level, const ExploreSettings& settings);

}  // namespace gambol::exploring
