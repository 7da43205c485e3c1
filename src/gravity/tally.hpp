// How the sources that apply at a point become one pull.
#pragma once

#include <algorithm>
#include <limits>

#include "gambol/gravity.hpp"

namespace gambol {

/// The share of their terminal speed at which things fall in a light field.
inline constexpr double light_share = 20.0 / 35;

class Tally {
public:
    bool empty() const { return weights_ == 0; }
    /// Whether a source of this priority would count.
    bool admits(int priority) const { return priority >= priority_; }

    /// Of sources that weigh the same, the first to be added is the planet.
    void add(int priority, Vec3 direction, double distance, Planet planet, bool light = false) {
        if (!admits(priority)) return;
        if (priority > priority_) *this = {};
        priority_ = priority;
        const double apart = std::max(distance, nearest);
        const double weight = 1 / (apart * apart);
        sum_ += direction * weight;
        weights_ += weight;
        if (weight > heaviest_) {
            heaviest_ = weight;
            planet_ = planet;
            light_ = light;
        }
    }

    /// Distance decides the direction only, never the strength.
    Pull pull() const {
        const double size = length(sum_);
        return {size > weights_ * cancelled ? sum_ / size : Vec3{}, planet_, light_};
    }

private:
    /// In metres. Nothing counts as nearer, so that weights stay finite.
    static constexpr double nearest = 0.01;
    /// A sum that is this small a share of its parts is their rounding.
    static constexpr double cancelled = 1e-12;

    int priority_ = std::numeric_limits<int>::min();
    Vec3 sum_;
    double weights_ = 0, heaviest_ = 0;
    Planet planet_;
    bool light_ = false;
};

}  // namespace gambol
