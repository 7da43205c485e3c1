// What characters move through: meshes, the bodies that place them, and what a cast finds.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "gambol/math.hpp"
#include "gambol/platform.hpp"
#include "gambol/result.hpp"

namespace gambol {

/// No position or mesh coordinate may be further than this from the origin, in metres.
inline constexpr double largest_coordinate = 1e9;
inline constexpr std::size_t most_triangles_in_a_mesh = 100'000'000;

/// How a floor grips, or that it burns. Each module decides what the classes mean to it.
enum class Surface : std::uint8_t { unlabelled, normal, not_slippery, slippery, very_slippery, lava };

/// What a face is, besides its shape.
struct Label {
    Surface surface = Surface::unlabelled;
    bool one_way = false;      ///< Blocks only feet that arrive from above.
    bool see_through = false;  ///< Cameras look through it, as through glass or a fence.
    std::uint32_t tag = 0;     ///< The host's own: a material, a sound, a face number.
    bool operator==(const Label&) const = default;
};

/// A bit for each of 32 collision layers.
using Layers = std::uint32_t;
inline constexpr Layers level_layer = 1, character_layer = 2, all_layers = ~Layers{0};
/// The two ways through a track that crosses itself. A character collides with one at a time, at first the
/// first.
inline constexpr Layers first_path_layer = 1U << 30, second_path_layer = 1U << 31;

using Triangle = std::array<Vec3, 3>;

/// Heights on a grid: sample (i, j) is `heights[j * columns + i]`, at x = i * spacing and z = j * spacing.
/// Cell (i, j) is number `j * (columns - 1) + i`, and is cut from sample (i, j) to sample (i + 1, j + 1).
struct HeightField {
    std::span<const float> heights{};
    std::size_t columns = 0;
    double spacing = 1;
    std::span<const Label> labels{};       ///< None, or one for each cell, in the same order.
    std::span<const std::size_t> holes{};  ///< The cells that are left open.
};

class MeshTree;

/// Triangles, ready for queries. Immutable; copies share one store, so many bodies can use one mesh.
/// Faces are solid from both sides. Those with no area are left out.
class Mesh {
public:
    Mesh() = default;

    /// `positions` has x, y, z for each vertex; `indices` has three for each triangle, counter-clockwise
    /// seen from outside; `labels` has none, or one for each triangle.
    static Result<Mesh> from_triangles(std::span<const float> positions,
                                       std::span<const std::uint32_t> indices,
                                       std::span<const Label> labels = {});
    static Result<Mesh> from_heights(const HeightField& field);
    /// Centred on the origin. `size` is the whole size.
    static Result<Mesh> box(Vec3 size);
    /// Centred on the origin, with a vertex at each end of its Y axis. Facets lie at most 2 mm below the true
    /// surface up to a radius of 27 m, and beyond that at most 1/13,500 of the radius.
    static Result<Mesh> sphere(double radius);
    /// These are closed, centred on the origin and round about its Y axis. A cone's tip is up.
    static Result<Mesh> cylinder(double radius, double height);
    static Result<Mesh> cone(double radius, double height);
    /// `radius` is to the middle of the tube, and `tube` is the tube's own radius.
    static Result<Mesh> torus(double radius, double tube);
    /// `opening` is the radius of a hole in its top, or 0.
    static Result<Mesh> hollow_sphere(double radius, double thickness, double opening);
    /// A ball of 80 faces. The seed moves each corner in or out, by up to `lumpiness` times the radius.
    static Result<Mesh> rock(double radius, std::uint32_t seed, double lumpiness);

    std::size_t triangle_count() const;
    Box bounds() const;
    /// Faces are numbered in the mesh's own order, not the order given. Use Label::tag to keep yours.
    /// A number past the last gives an empty triangle or label.
    Triangle triangle(std::uint32_t face) const;
    Label label(std::uint32_t face) const;

    /// For the library's own use. Null for an empty mesh.
    const MeshTree* tree() const { return tree_.get(); }

private:
    std::shared_ptr<const MeshTree> tree_;
};

/// Names a body of one world. A default or stale handle is refused.
struct Body {
    std::uint32_t index = 0, generation = 0;
    bool operator==(const Body&) const = default;
};

struct BodySettings {
    Mesh mesh{};
    Vec3 position{};
    Quat rotation{};
    Layers layers = level_layer;
    Label label{};  ///< Fills in what a face's own label leaves at its default.
    Platform platform{};
    /// Its surface pulls characters that have `surface_gravity`. In a world with no such body and no field,
    /// every connected piece of every mesh does.
    bool planet = false;
    Vec3 conveyor{};    ///< The velocity of its surface, in its own space, for the `conveyor` module.
    double bounce = 0;  ///< The speed at which the `bounce_pad` module throws off whatever stands on it.
};

/// A ray, or a moving sphere if it has a radius.
struct Cast {
    Vec3 from{}, to{};
    double radius = 0;
    Layers layers = all_layers;
    bool hits_one_way = true, hits_see_through = true;
};

/// The first face that a cast meets. A sphere that starts on or in a face meets it at distance 0.
struct Hit {
    double distance = 0;  ///< How far the ray, or the sphere's centre, got.
    Vec3 point{};
    Vec3 normal{};      ///< Unit, toward the side that the cast came from.
    bool back = false;  ///< The face was met from behind, going by its winding.
    Body body{};
    std::uint32_t face = 0;
    Label label{};
};

/// The kernels' instruction sets that this processor runs, best first. All give the same bits.
std::span<const char* const> instruction_sets();

}  // namespace gambol
