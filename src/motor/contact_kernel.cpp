// The exact test of the hull against triangles. The feet are at the origin.
#include "motor/probes.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "motor/contact_kernel.cpp"
#include <hwy/foreach_target.h>

#include "motor/touches-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace {

constexpr auto tolerance = static_cast<float>(contact_tolerance);

// Contacts that are equally deep but for rounding are ranked by these bonuses, in metres of depth. A face
// beats the seams in it, whose normals are a little off. A tread beats the riser that shares its edge.
constexpr float face_bonus = 4e-5F, floor_bonus = 4e-6F;
constexpr float greatest_edge_bonus = floor_bonus + height_bonus;

/// The contact sought, among those offered so far.
class Search {
public:
    Search(const Hull& hull, Seek seek, float reach, Contact& contact)
        : hull_(hull), seek_(seek), reach_(reach), contact_(contact) {
        contact.depth = nowhere;
    }

    /// An edge that is not deeper than this cannot be the one sought.
    float least_depth() const {
        if (contact_.overlaps()) return best_ - tolerance - greatest_edge_bonus;
        return seek_ == Seek::support && reach_ == 0 ? tolerance : -reach_;
    }

    HWY_INLINE void offer(const Touches& touches, Mask valid, Mask walkable, std::size_t row) {
        const Floats bonus = hn::IfThenElseZero(touches.on_face, all(face_bonus)) +
                             hn::IfThenElseZero(walkable, all(floor_bonus)) +
                             touches.point.y * all(height_bonus / hull_.height);
        const Floats keys = key_of(touches, bonus, valid);
        if (!any(both(hn::Ge(keys, all(best_)), hn::Gt(keys, all(nowhere))))) return;
        const Floats greatest = highest_lane(keys);
        const auto lane = static_cast<std::size_t>(hn::FindFirstTrue(Tag{}, hn::Eq(keys, greatest)));
        if (hn::GetLane(greatest) == best_ && row + lane > contact_.face) return;
        best_ = hn::GetLane(greatest);
        contact_.depth = lane_of(touches.depth, lane);
        read_point(touches.normal, lane, contact_.normal);
        read_point(touches.point, lane, contact_.point);
        contact_.face = static_cast<std::uint32_t>(row + lane);
        contact_.on_edge = (bits_of(touches.on_face) >> lane & 1U) == 0;
    }

private:
    /// Orders contacts: the greatest key is the one sought.
    HWY_INLINE Floats key_of(const Touches& touches, Floats bonus, Mask valid) const {
        const Floats up = touches.normal.y;
        const Floats by_depth = touches.depth + bonus + all(tolerance);
        if (seek_ == Seek::wall) {
            const Floats steep = all(hull_.floor.cosine - static_cast<float>(slope_tolerance));
            const Mask wall = both(valid, hn::Ge(touches.depth, all(-reach_)),
                                   hn::Gt(up, all(ceiling_normal)), hn::Lt(up, steep));
            return hn::IfThenElse(wall, by_depth, all(nowhere));
        }
        const Mask overlaps = both(valid, hn::Gt(touches.depth, all(tolerance)));
        if (reach_ == 0) return hn::IfThenElse(overlaps, by_depth, all(nowhere));
        // Counting the tolerance as room keeps a wall that leans by a rounding error from stopping a descent.
        constexpr float level = 1e-6F;
        const Floats drop = (touches.depth - all(tolerance)) / hn::Max(up, all(level));
        const Mask below = both(valid, hn::Gt(up, all(level)), hn::Ge(drop, all(-reach_)),
                                hn::Gt(touches.depth, all(-reach_)));
        return hn::IfThenElse(overlaps, by_depth, hn::IfThenElse(below, drop + bonus, all(nowhere)));
    }

    const Hull& hull_;
    Seek seek_;
    float reach_;
    Contact& contact_;
    float best_ = nowhere;
};

/// A floor is clear of the body if it is clear of the slope limit's cone, so the shallower touch counts.
HWY_INLINE Touches eased(const Touches& touches, const Outline& outline, const Hull& hull, Mask floors) {
    if (hull.floor.cosine == hull.cone.cosine || !any(floors)) return touches;
    Touches cone = either(outline.under, touch_tip(outline), touch_endless_cone(outline.faces, hull.floor));
    return either(both(floors, hn::Lt(cone.depth, touches.depth)), cone, touches);
}

/// Nothing in a box reaches deeper into the hull than this.
HWY_INLINE Floats deepest_in_box(const Points& low, const Points& high, const Hull& hull) {
    Points gap{highest_of(low.x, hn::Neg(high.x), zero()), hn::Max(low.y - all(hull.high), zero()),
               highest_of(low.z, hn::Neg(high.z), zero())};
    const Floats in_cone = high.y * all(hull.cone.cosine) - hn::Max(gap.x, gap.z) * all(hull.cone.sine);
    return hn::Min(all(hull.radius) - hn::Sqrt(dot(gap, gap)), in_cone);
}

}  // namespace

void contact_kernel(const Faces& cache, const Hull& hull, const Float3& feet, Seek seek, float reach,
                    Contact& contact) {
    const float beside = hull.radius + (seek == Seek::wall ? reach : 0);
    Search search(hull, seek, reach, contact);
    for (NearRows rows(cache, feet[0], feet[2], beside); rows; ++rows) {
        const FaceGroup& group = rows.group();
        const std::size_t row = *rows, first = rows.first();
        Triangles faces = load(group.corner, first) - all(feet);
        Points low = faces.low(), high = faces.high();
        Mask near = boxes_overlap(low, high, all({-beside, -reach - tolerance, -beside}),
                                  all({beside, hull.height, beside}));
        if (cache.has_one_way) near = hn::AndNot(one_way_lanes(group, first), near);
        if (!any(near)) continue;

        Outline outline = outline_of(faces, load(group.normal.data(), first));
        const Mask walkable = hn::Ge(hn::Abs(outline.normal.y), all(hull.walkable));
        Touches planes = touch_planes(outline, hull);
        const Mask inside = both(near, planes.on_face);
        if (any(both(inside, hn::Gt(planes.depth, all(search.least_depth() - face_bonus - rounding))))) {
            search.offer(eased(planes, outline, hull, both(inside, walkable)), inside, walkable, row);
        }

        // No edge is deeper than its face's plane or its face's box, and that rules most of them out.
        const Floats deepest = hn::Min(planes.depth, deepest_in_box(low, high, hull));
        const Floats least = all(search.least_depth() - rounding);
        const Mask edges = both(hn::AndNot(planes.on_face, near), hn::Gt(deepest, least));
        if (!any(edges)) continue;
        EdgeTouch edge = deepest_edge(faces, hull, edges);
        if (!any(both(edges, hn::Gt(edge.depth, least)))) continue;
        Touches touches = with_normal(edge, to_axis(edge.point, hull), hull.cone);
        search.offer(eased(touches, outline, hull, both(edges, walkable)), edges, walkable, row);
    }
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {

HWY_EXPORT(contact_kernel);

void find_contact(InstructionSet set, const Faces& faces, const Hull& hull, const Float3& feet, Seek seek,
                  float reach, Contact& contact) {
    HWY_DISPATCH_TABLE(contact_kernel)[set.index](faces, hull, feet, seek, reach, contact);
}

}  // namespace gambol
#endif
