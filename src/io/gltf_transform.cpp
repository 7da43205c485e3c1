#include "io/gltf_transform.hpp"

#include <fmt/format.h>

#include <array>
#include <span>

#include "io/gltf_accessor.hpp"

namespace gambol {
namespace {

/// A translation, a rotation and a scale, in a row.
using NodeParts = std::array<double, 10>;
constexpr NodeParts identity{0, 0, 0, 0, 0, 0, 1, 1, 1, 1};

struct Part {
    const char* name;
    const char* attribute;
    std::vector<double> tinygltf::Node::*numbers;
    std::size_t start, width;
};
constexpr std::array<Part, 3> layout{{{"translation", "TRANSLATION", &tinygltf::Node::translation, 0, 3},
                                      {"rotation", "ROTATION", &tinygltf::Node::rotation, 3, 4},
                                      {"scale", "SCALE", &tinygltf::Node::scale, 7, 3}}};

Vec3 vector_at(std::span<const double> numbers, std::size_t at) {
    return {numbers[at], numbers[at + 1], numbers[at + 2]};
}

Transform composed(const NodeParts& parts) {
    const Quat rotation = normalized(Quat{parts[3], parts[4], parts[5], parts[6]});
    const Vec3 scale = vector_at(parts, 7);
    return {rotate(rotation, unit_x) * scale.x, rotate(rotation, unit_y) * scale.y,
            rotate(rotation, unit_z) * scale.z, vector_at(parts, 0)};
}

}  // namespace

Quat Transform::rotation() const {
    const Quat tilt = rotation_between(unit_y, normalized(y, unit_y), unit_x);
    return tilt * rotation_about(unit_y, heading(rotate(inverse(tilt), z)));
}

Transform transform_of(const Pose& pose) {
    const Quat& turn = pose.rotation;
    return {rotate(turn, unit_x), rotate(turn, unit_y), rotate(turn, unit_z), pose.position};
}

Result<Transform> transform_of(const tinygltf::Node& node) {
    if (const std::vector<double>& matrix = node.matrix; !matrix.empty()) {
        if (matrix.size() != 16) return Error{"its matrix must have 16 numbers"};
        return Transform{vector_at(matrix, 0), vector_at(matrix, 4), vector_at(matrix, 8),
                         vector_at(matrix, 12)};
    }
    NodeParts parts = identity;
    for (const Part& part : layout) {
        const std::vector<double>& numbers = node.*part.numbers;
        if (!numbers.empty() && numbers.size() != part.width) {
            return Error{fmt::format("its {} must have {} numbers", part.name, part.width)};
        }
        for (std::size_t at = 0; at < numbers.size(); ++at) parts[part.start + at] = numbers[at];
    }
    return composed(parts);
}

Result<std::vector<Transform>> instances_of(const GltfModel& model, const tinygltf::Node& node) {
    const tinygltf::Value& attributes = member(member(node.extensions, instancing_extension), "attributes");
    std::vector<NodeParts> copies;
    for (const Part& part : layout) {
        if (!attributes.Has(part.attribute)) continue;
        const Result<Accessor> values = Accessor::open(model, attributes.Get(part.attribute).GetNumberAsInt(),
                                                       static_cast<int>(part.width));
        if (!values) return values.error();
        if (values->size() > longest_gltf_list || (!copies.empty() && copies.size() != values->size())) {
            return Error{fmt::format("its instances' attributes must have one count, of at most {}",
                                     longest_gltf_list)};
        }
        copies.resize(values->size(), identity);
        for (std::size_t copy = 0; copy < copies.size(); ++copy) {
            for (std::size_t at = 0; at < part.width; ++at)
                copies[copy][part.start + at] = values->at(copy, at);
        }
    }
    if (copies.empty()) return std::vector<Transform>(1);
    std::vector<Transform> transforms;
    transforms.reserve(copies.size());
    for (const NodeParts& copy : copies) transforms.push_back(composed(copy));
    return transforms;
}

}  // namespace gambol
