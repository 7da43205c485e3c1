// The exact test of a ray or a moving sphere against one triangle.
#pragma once

#include <optional>

#include "gambol/collision.hpp"

namespace gambol {

/// Works in the cast's own space, where it starts at the origin and runs along +Z. A corner gets the same
/// coordinates there in every triangle that shares it, so no ray slips between them.
class CastPath {
public:
    explicit CastPath(const Cast& cast);

    /// Fills in the hit's distance, point, normal and side.
    std::optional<Hit> meet(const Triangle& triangle) const;

private:
    Vec3 to_path(Vec3 offset) const { return {dot(offset, right_), dot(offset, up_), dot(offset, along_)}; }
    Vec3 from_path(Vec3 offset) const { return right_ * offset.x + up_ * offset.y + along_ * offset.z; }

    Vec3 from_, right_, up_, along_;
    double length_, radius_;
};

}  // namespace gambol
