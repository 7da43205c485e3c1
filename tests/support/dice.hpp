// Seeded random numbers that are the same with every standard library.
#pragma once

#include <cstdint>
#include <random>

#include "gambol/math.hpp"

class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}

    double between(double low, double high) {
        return low + (high - low) * (static_cast<double>(engine_()) / 4294967296.0);
    }
    std::uint32_t below(std::size_t count) { return static_cast<std::uint32_t>(engine_() % count); }
    gambol::Vec3 within(double reach) {
        return {between(-reach, reach), between(-reach, reach), between(-reach, reach)};
    }
    gambol::Vec3 unit() { return normalized(within(1), gambol::unit_y); }
    gambol::Quat rotation() {
        const gambol::Vec3 axis = unit();
        return rotation_about(axis, between(-180, 180));
    }

private:
    std::mt19937 engine_;
};
