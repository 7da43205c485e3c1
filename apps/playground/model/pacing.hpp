// For timing the playground with nobody at it.
#pragma once

#include <functional>
#include <random>

#include "model/workbench.hpp"

namespace gambol::playground {

/// In seconds.
inline constexpr double paced_frame = 1.0 / 60;

/// Of this thread. Other programs disturb it less than they do the clock's time.
double processor_seconds(const std::function<void()>& work);

/// Stands in for a user. Each call is what one does before a frame.
class Fidgeter {
public:
    /// Wanders, jumps and looks round.
    void play(Workbench& bench);
    /// Goes to any tick.
    void scrub(Workbench& bench);
    /// Drags a property, while paused half way.
    void tune(Workbench& bench);

private:
    double roll();

    std::mt19937 dice_;
};

}  // namespace gambol::playground
