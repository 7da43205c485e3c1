// The triangles round one character, kept from tick to tick. It changes speed and never results: whatever
// box it holds, each triangle has the same figures and the same order.
#pragma once

#include <array>
#include <span>

#include "collision/scene.hpp"
#include "math/box.hpp"

namespace gambol {

/// The kernels' view of a cache.
struct Faces {
    const FaceGroup* groups = nullptr;
    const GroupBounds* bounds = nullptr;
    std::uint32_t count = 0, group_count = 0;
    bool has_one_way = false;
    float top = 0;  ///< No face is higher.
};

class FaceCache {
public:
    /// With a character's other 1.4 kB, this keeps it under 6 kB.
    static constexpr std::size_t capacity = 5;

    /// The floats of faces() are in this space.
    const Pose& space() const { return space_; }
    bool turned() const { return turned_; }
    void set_space(const Pose& space) {
        if (!(space == space_)) clear();
        space_ = space;
        turned_ = !(space.rotation == Quat{});
    }

    bool covers(const Box& box) const { return contains(box_, box); }
    /// Makes covers(needed) true. `ahead` is the way that the box is expected to go in a tick.
    void fill(const Scene& scene, const Filter& filter, const Box& needed, const Vec3& ahead,
              Workspace& workspace);
    const Faces& faces() const { return faces_; }

    /// Empties the cache if the scene may have changed within it, or within `world_box`, and says so.
    bool notice_changes(const Scene& scene, const Box& world_box);
    bool is_current(const Scene& scene) const { return stamp_ == scene.changes().stamp(); }

    /// To call before another character uses the workspace.
    void release_workspace() {
        if (faces_.group_count > capacity) clear();
    }
    void clear() {
        box_ = nothing;
        faces_ = {};
    }

private:
    static constexpr Box nothing{{1, 1, 1}, {-1, -1, -1}};

    Pose space_;
    Box box_ = nothing;
    Faces faces_;
    std::uint64_t stamp_ = 0;
    float foresight_ = 0;  ///< How many ticks ahead the box reaches.
    bool turned_ = false;
    std::array<GroupBounds, capacity> bounds_;
    std::array<FaceGroup, capacity> groups_;
};

}  // namespace gambol
