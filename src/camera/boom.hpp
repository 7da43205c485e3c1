// What keeps a camera out of the level and its subject in sight. The camera slides along the line from the
// pivot to where its rig wants it, so the subject keeps its place in the picture however short that gets.
#pragma once

#include "camera/lens.hpp"
#include "camera/scenery.hpp"

namespace gambol {

struct Boom {
    /// Takes the place that it would come to rest in. `buried` says that the pivot is inside a solid.
    void settle(const Scenery& scenery, Vec3 wanted_pivot, Vec3 end, bool buried);
    /// True if it leapt past something, where a frame between two ticks must not follow.
    bool extend(const Lens& lens, const Scenery& scenery, Vec3 wanted_pivot, Vec3 end, bool buried);
    /// For a camera that the level does not stop.
    void reach_freely(Vec3 wanted_pivot, Vec3 end) { *this = {.position = end, .pivot = wanted_pivot}; }

    bool is_hemmed_in() const { return share < 1 || passing > 0; }

    Vec3 position;
    Vec3 pivot;          ///< Moved off any face that is too near it.
    double share = 1;    ///< Of the line, that is in use.
    double wait = 0;     ///< Seconds until it may back out.
    double passing = 0;  ///< Seconds for which something has been near the line, in front of the camera.
    double hidden = 0;   ///< Seconds for which the pivot has been out of sight.

private:
    struct Line;
    /// Finds the pivot and the first obstacle on `share` of the line. False if the pivot has no room.
    bool survey(const Scenery& scenery, Vec3 wanted_pivot, Vec3 end, Line& line);
    std::optional<double> stay_beyond(const Scenery& scenery, const Line& line) const;
    bool can_wait_for_sight(const Lens& lens, const Scenery& scenery, Vec3 next, Vec3 pivot_travel);
    void drift(const Scenery& scenery, Vec3 end);
};

}  // namespace gambol
