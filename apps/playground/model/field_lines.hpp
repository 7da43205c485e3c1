// A field of gravity as lines: a cage round where it applies, and arrows along its pull.
#pragma once

#include <array>
#include <vector>

#include "gambol/gravity.hpp"

namespace gambol::playground {

/// In the field's own space, with its scale applied.
struct FieldLines {
    struct Arrow {
        Vec3 middle{}, way{};  ///< The way is unit.
    };

    std::vector<std::array<Vec3, 2>> cage;  ///< None for a field with no end.
    std::vector<std::array<Vec3, 2>> core;  ///< What it pulls toward.
    std::vector<Arrow> arrows;
    double arrow_length = 1;
    double radius = 0;  ///< All of it lies within this.
};

FieldLines lines_of(const FieldSettings& field);

}  // namespace gambol::playground
