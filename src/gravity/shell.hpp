// What a mesh needs besides its faces to be a planet: smooth normals, and which faces hang together.
#pragma once

#include <vector>

#include "collision/gather.hpp"

namespace gambol {

struct Shell {
    explicit Shell(const MeshTree& mesh);

    /// By face. Pieces are numbered in the order of their first faces. Empty if there is only one.
    std::vector<std::uint32_t> pieces;
    /// By face and then by corner, on the front: those of the faces round the corner, but not past a sharp
    /// bend.
    std::vector<std::array<Float3, 3>> normals;
};

}  // namespace gambol
