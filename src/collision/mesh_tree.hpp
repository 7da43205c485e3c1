// How a mesh is stored: triangles in groups of 16, under a tree with 16 branches to a node.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "collision/instruction_set.hpp"
#include "gambol/collision.hpp"

namespace gambol {

/// The widest vector that a kernel uses. Every array that kernels read is a multiple of it.
inline constexpr std::size_t group_size = 16;
using Lanes = std::array<float, group_size>;

/// 16 triangles: corner[0..2] is the first corner's x, y, z, and so on. The first edge is the longest,
/// which keeps the normals of slivers accurate. Unused lanes hold `unused_lane`.
struct alignas(64) Leaf {
    std::array<Lanes, 9> corner;
};

/// The boxes of 16 children. Unused lanes hold `unused_lane` in both, which no query reaches.
struct alignas(64) Node {
    std::array<Lanes, 3> low, high;
};

inline constexpr float unused_lane = 1e18F;

/// A full tree, so it needs no links. Child k of node n is number 16 n + k of the next level, and the
/// children of the last level are leaves. Triangle k of leaf n is number 16 n + k.
struct TriangleTree {
    static constexpr std::size_t most_levels = 6;

    std::vector<Node> nodes;
    std::array<std::uint32_t, most_levels>
        level_start{};         ///< Where each level starts in `nodes`; the root's first.
    std::uint32_t levels = 0;  ///< 0 only if there are no triangles.
    std::vector<Leaf> leaves;
    std::uint32_t count = 0;

    Triangle triangle(std::uint32_t number) const {
        const auto& corner = leaves[number / group_size].corner;
        const auto at = [&](std::size_t first) {
            const std::size_t lane = number % group_size;
            return Vec3{corner[first][lane], corner[first + 1][lane], corner[first + 2][lane]};
        };
        return {at(0), at(3), at(6)};
    }
};

/// A triangle with an edge longer than this, in metres, is too coarse for floats, and is cut to size for
/// each query.
inline constexpr double longest_small_edge = 64;

/// Faces are numbered through `small` and then `large`. The layout depends on the input alone, never on
/// the platform or the standard library, because ties between faces are broken by their numbers.
class MeshTree {
public:
    /// Takes checked input, as Mesh::from_triangles describes it.
    MeshTree(std::span<const float> positions, std::span<const std::uint32_t> indices,
             std::span<const Label> given_labels);

    Triangle triangle(std::uint32_t face) const {
        return face < small.count ? small.triangle(face) : large.triangle(face - small.count);
    }
    Label label(std::uint32_t face) const { return labels.empty() ? Label{} : labels[face]; }

    TriangleTree small, large;
    std::vector<Label> labels;  ///< By face; empty if all are the default.
    bool has_one_way = false, has_see_through = false;
    Box bounds;
};

/// A face's own label, with what it leaves at its default taken from its body's.
inline Label filled_in(const Label& own, const Label& body) {
    return {own.surface != Surface::unlabelled ? own.surface : body.surface, own.one_way || body.one_way,
            own.see_through || body.see_through, own.tag != 0 ? own.tag : body.tag};
}

inline bool passes_through(const Cast& cast, const Label& label) {
    return (label.one_way && !cast.hits_one_way) || (label.see_through && !cast.hits_see_through);
}

/// Some of a mesh's faces: those with this number in a list. With no list, all of them.
struct FaceSet {
    const std::uint32_t* numbers = nullptr;
    std::uint32_t number = 0;

    bool holds(std::uint32_t face) const { return numbers == nullptr || numbers[face] == number; }
};

/// The first face of the mesh that the cast meets, with ties going to the lowest face. The cast and the hit
/// are in the mesh's own space; the cast's layers and the hit's body are the caller's.
std::optional<Hit> cast_against(InstructionSet set, const MeshTree& mesh, const Cast& cast, FaceSet piece);
/// The same for the nearest point within reach. The hit's normal is toward `point`, and its label is the
/// caller's.
std::optional<Hit> nearest_on(InstructionSet set, const MeshTree& mesh, Vec3 point, double reach,
                              FaceSet piece);

}  // namespace gambol
