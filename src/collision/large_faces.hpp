// A float holds a corner 4 km away to a quarter of a millimetre, which a resting body would feel as jitter.
// So large triangles are cut down, in doubles, to the part near the character.
#pragma once

#include "collision/gather.hpp"

namespace gambol {

/// Adds the pieces of a triangle that meet `box`. Both are in the character's space.
void add_pieces(const Triangle& triangle, const Box& box, std::uint32_t face, std::uint32_t body,
                FaceList& found);

/// Replaces the rows of `found` from `first` on, which name triangles of `mesh.large`, with their pieces that
/// meet `box`. `space` is the character's, within the mesh's.
void cut_large_faces(const MeshTree& mesh, const Pose& space, const Box& box, std::uint32_t body,
                     std::size_t first, FaceList& found);

}  // namespace gambol
