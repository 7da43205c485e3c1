// The point that a camera looks at. It lags behind the subject, leads its run, and ignores its jumps.
#pragma once

#include "camera/placing.hpp"
#include "camera/target.hpp"

namespace gambol {

struct Aim {
    Vec3 point() const { return goal + lag; }

    void settle(const Lens& lens, const Target& target);
    void follow(const Lens& lens, const Target& target);
    /// Limits the lag, so that a camera this far from the point has the whole subject in its picture.
    void keep_in_picture(const Target& target, const Axes& axes, double distance, double spread);

    Vec3 goal, lag;
    Vec3 run;         ///< The velocity across up, smoothed.
    Vec3 feet, up;    ///< As they were on the last tick.
    double rise = 0;  ///< Of the feet, since they left the ground.

private:
    Vec3 goal_for(const Lens& lens, const Target& target) const;
};

}  // namespace gambol
