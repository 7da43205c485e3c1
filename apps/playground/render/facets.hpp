// Turns a collision mesh into vertices that know how far they are from the mesh's creases.
#pragma once

#include <vector>

#include "gambol/collision.hpp"
#include "render/gl.hpp"

namespace gambol::playground {

struct Vertex {
    Float4 position;  ///< From its piece's centre. Then the distance below the brink of a floor.
    Float4 normal;    ///< Then the face's label, as label_code() gives it.
    Float4 creases;   ///< The distance to each of four. That to a crease that folds inward is negated.
};

/// A run of faces that lie close together, and are culled as one.
struct Piece {
    Vec3 centre{};  ///< In the mesh.
    double radius = 0;
    GLint first = 0;
    GLsizei count = 0;
    bool see_through = false;
};

/// The Surface, plus 8 if it is one-way, 16 if it moves and 32 if it is decoration.
float label_code(const Label& label, bool moving = false, bool decoration = false);

/// Adds the mesh's vertices, and returns its pieces.
std::vector<Piece> add_facets(std::vector<Vertex>& vertices, const Mesh& mesh);

}  // namespace gambol::playground
