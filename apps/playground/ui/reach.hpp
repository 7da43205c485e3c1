// The figures of `gambol measure`, live. Those that the tuning has changed stand out.
#pragma once

#include "model/gauge.hpp"
#include "model/tuning.hpp"

namespace gambol::playground {

class Reach {
public:
    /// Into the current window. Only a picture `waits` for the figures.
    void show(const Tuning& tuning, bool waits);

private:
    Gauge tuned_, loaded_;
};

}  // namespace gambol::playground
