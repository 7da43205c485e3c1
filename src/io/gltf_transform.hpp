// Where a glTF's nodes put things.
#pragma once

#include <vector>

#include "gambol/math.hpp"
#include "io/gltf_file.hpp"

namespace gambol {

/// An affine map, by what becomes of the axes and the origin.
struct Transform {
    Vec3 x = unit_x, y = unit_y, z = unit_z, origin{};

    Vec3 vector(Vec3 a) const { return x * a.x + y * a.y + z * a.z; }
    Vec3 point(Vec3 a) const { return vector(a) + origin; }
    bool mirrors() const { return dot(cross(x, y), z) < 0; }
    /// The rotation that keeps the way of its Y axis, and then of its Z axis as nearly as it can.
    Quat rotation() const;
    Pose pose() const { return {origin, rotation()}; }
    /// `inner`, then this.
    Transform operator*(const Transform& inner) const {
        return {vector(inner.x), vector(inner.y), vector(inner.z), point(inner.origin)};
    }
};

Transform transform_of(const Pose& pose);

/// From the node's space to its parent's.
Result<Transform> transform_of(const tinygltf::Node& node);

/// Each copy of the node's mesh, in the node's space. Without the instancing extension there is one.
Result<std::vector<Transform>> instances_of(const GltfModel& model, const tinygltf::Node& node);

}  // namespace gambol
