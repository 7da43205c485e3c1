// A level on the graphics card. Each mesh is there once, and is drawn for all its bodies in one call.
#pragma once

#include <span>
#include <vector>

#include "gambol/level.hpp"
#include "render/facets.hpp"
#include "render/lens.hpp"
#include "render/renderer.hpp"

namespace gambol::playground {

class Scenery {
public:
    enum class Faces : std::uint8_t { solid, see_through, all };

    Scenery() = default;
    /// It leaves out those that are not visible.
    explicit Scenery(std::span<const LevelBody> bodies);

    /// Readies a frame, and returns how far the level reaches from the camera. Bodies beyond the end of
    /// `bodies` stay where the level put them.
    double place(std::span<const DrawnBody> bodies, Vec3 camera);
    /// With the program in use.
    void draw(const Lens& lens, Faces faces);

private:
    /// One piece of one body.
    struct Placement {
        std::uint32_t piece = 0, body = 0;
        Pose home{};
        Float4 grid{};  ///< Where the piece's centre is in the grid's pattern, and then the body's label.
        Float4 belt{};  ///< A conveyor's way and speed. A speed of -1 marks a bounce pad.
        bool see_through = false, gone = false;
        Pose pose{};  ///< Of the piece's centre, from the camera, in this frame.
        Float4 up{};  ///< Then the body's index, which picks a planet's colour.
    };
    struct Instance {
        Float4 position, rotation, grid, up, belt;
    };
    struct Batch {
        std::uint32_t piece = 0;
        std::size_t first = 0;
        GLsizei count = 0;
    };

    void gather(const Lens& lens, Faces faces);

    std::vector<Piece> pieces_;
    std::vector<Placement> placements_;  ///< By piece.
    std::vector<Instance> instances_;
    std::vector<Batch> batches_;
    GlObject array_, vertex_buffer_, instance_buffer_;
};

}  // namespace gambol::playground
