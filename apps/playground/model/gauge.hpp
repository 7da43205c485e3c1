// The figures of a moveset that keeps changing. They are measured on another thread, so no frame waits.
#pragma once

#include <future>

#include "gambol/measure.hpp"

namespace gambol::playground {

class Gauge {
public:
    /// Once a frame. One measuring runs at a time, so the movesets that come and go meanwhile are skipped.
    void follow(const Moveset& moveset);
    /// Returns when the figures are those of this moveset.
    void wait_for(const Moveset& moveset);

    /// The last to be finished, if there is one.
    const std::optional<Result<Measurement>>& figures() const { return figures_; }
    /// Newer figures are on their way.
    bool is_behind() const { return work_.valid(); }

private:
    std::optional<Moveset> asked_;
    std::future<Result<Measurement>> work_;
    std::optional<Result<Measurement>> figures_;
};

}  // namespace gambol::playground
