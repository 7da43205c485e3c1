// The kernels that pick a mesh's triangles near a box and lay them out for the motor.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "collision/instruction_set.hpp"
#include "collision/mesh_tree.hpp"

namespace gambol {

using Float3 = std::array<float, 3>;

GAMBOL_INLINE Float3 to_floats(Vec3 a) {
    return {static_cast<float>(a.x), static_cast<float>(a.y), static_cast<float>(a.z)};
}
GAMBOL_INLINE Vec3 to_doubles(const Float3& a) { return {a[0], a[1], a[2]}; }

/// 16 triangles in a character's own space, with unit normals. Unused lanes hold `unused_lane`.
struct alignas(64) FaceGroup {
    /// Set in `body` for a one-way face.
    static constexpr std::uint32_t one_way_bit = 1U << 31;

    std::array<Lanes, 9> corner;
    std::array<Lanes, 3> normal;
    std::array<std::uint32_t, group_size> face, body;
};

/// The rectangle round a group's faces, seen from above.
struct GroupBounds {
    float low_x, low_z, high_x, high_z;
};

/// Triangles as they are found, a column for each figure.
class FaceList {
public:
    /// Nine coordinates as in a Leaf, then the bits of the face's number and of its body's.
    static constexpr std::size_t face_column = 9, body_column = 10, columns = 11;

    explicit FaceList(std::size_t capacity) : values_(capacity * columns), capacity_(capacity) {}

    float* column(std::size_t index) { return values_.data() + index * capacity_; }
    std::uint32_t word(std::size_t index, std::size_t row);
    void set_word(std::size_t index, std::size_t row, std::uint32_t word);

    /// Kernels write whole groups past the end.
    void make_room_for_a_group() {
        if (count + group_size > capacity_) grow();
    }
    void add(const Triangle& triangle, std::uint32_t face, std::uint32_t body);

    std::size_t count = 0;

private:
    void grow();

    std::vector<float> values_;
    std::size_t capacity_;
};

struct GatherQuery {
    /// The box in the mesh's space, which picks leaves; and in the character's, which picks triangles.
    Float3 mesh_low, mesh_high, low, high;
    /// The character's origin in the mesh's space, as a float and what that leaves over.
    Float3 origin, origin_rest;
    /// The rows of the rotation from the mesh's space to the character's, unless they are the same.
    std::array<Float3, 3> rotation;
    bool turned;
    std::uint32_t body;
};

/// Appends the triangles whose boxes meet the query's, in the order of their numbers.
void gather(InstructionSet set, const TriangleTree& tree, const GatherQuery& query, FaceList& list);

/// Fills as many groups as the list needs, and gives the height of the highest corner.
float pack(InstructionSet set, FaceList& list, FaceGroup* groups, GroupBounds* bounds);

}  // namespace gambol
