#include "collision/face_cache.hpp"

#include <algorithm>

namespace gambol {
namespace {

/// A longer box is filled less often, but holds more faces to test on every tick.
constexpr float longest_foresight = 12;

/// Room for turns, and for slopes and jumps, in metres for each tick of foresight. Height is cheap, since
/// levels are mostly empty above and below a body.
constexpr Vec3 margin_a_tick{0.003, 0.07, 0.003};

/// Covers the rounding of floats, and the probes round a step.
constexpr double least_margin = 0.02;

/// For a box that is not expected to outlast the tick: room for a slide along a wall.
constexpr double brief_margin = 0.06;

/// However fast the body goes, the box reaches no further ahead than this, in metres.
constexpr double longest_lead = 6;

}  // namespace

void FaceCache::fill(const Scene& scene, const Filter& filter, const Box& needed, const Vec3& ahead,
                     Workspace& workspace) {
    // An empty cache was spoilt by a change, as it may well be again on the next tick.
    const double ticks = box_.low.x <= box_.high.x ? foresight_ : 0;
    const Vec3 limit{longest_lead, longest_lead, longest_lead};
    const Vec3 lead = upper(lower(ahead * ticks, limit), -limit);
    // If it lasts only for this tick, it must at least serve the rest of the move, which looks back too.
    const Box path =
        ticks > 0 ? grown(merged(needed, moved(needed, lead)), least_margin)
                  : grown(merged(needed, moved(needed, -upper(lower(ahead, limit), -limit))), brief_margin);
    box_ = {path.low - margin_a_tick * ticks, path.high + margin_a_tick * ticks};

    faces_.has_one_way = scene.gather(space_, box_, filter, workspace);
    faces_.count = static_cast<std::uint32_t>(workspace.found.count);
    faces_.group_count = static_cast<std::uint32_t>((workspace.found.count + group_size - 1) / group_size);
    const bool overflows = faces_.group_count > capacity;
    if (overflows && workspace.overflow.size() < faces_.group_count) {
        workspace.overflow.resize(faces_.group_count);
        workspace.overflow_bounds.resize(faces_.group_count);
    }
    FaceGroup* groups = overflows ? workspace.overflow.data() : groups_.data();
    GroupBounds* bounds = overflows ? workspace.overflow_bounds.data() : bounds_.data();
    faces_.top = pack(scene.instruction_set(), workspace.found, groups, bounds);
    faces_.groups = groups;
    faces_.bounds = bounds;

    foresight_ =
        faces_.group_count >= capacity ? foresight_ / 2 : std::min(2 * foresight_ + 2, longest_foresight);
}

bool FaceCache::notice_changes(const Scene& scene, const Box& world_box) {
    const bool filled = box_.low.x <= box_.high.x;
    const Box watched = filled ? merged(world_box, box_at(box_, space_)) : world_box;
    const bool changed = scene.changes().changed_since(stamp_, watched);
    stamp_ = scene.changes().stamp();
    if (changed) clear();
    return changed;
}

}  // namespace gambol
