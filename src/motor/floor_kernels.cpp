// Finding floors: under the axis, and beside it.
#include <bit>

#include "motor/probes.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "motor/floor_kernels.cpp"
#include <hwy/foreach_target.h>

#include "motor/footprint-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace {

/// The greatest value offered, and the first face that had it.
struct Highest {
    Floats value, face;

    HWY_INLINE Mask offer(Mask valid, Floats values, Floats faces) {
        const Mask better = both(valid, hn::Gt(values, value));
        value = hn::IfThenElse(better, values, value);
        face = hn::IfThenElse(better, faces, face);
        return better;
    }
    HWY_INLINE std::uint32_t first_face(Floats best) const {
        const Mask tied = hn::Eq(value, best);
        const std::uint32_t lanes = bits_of(tied);
        if (std::has_single_bit(lanes))
            return static_cast<std::uint32_t>(lane_of(face, std::countr_zero(lanes)));
        return static_cast<std::uint32_t>(
            hn::GetLane(hn::MinOfLanes(Tag{}, hn::IfThenElse(tied, face, all(-nowhere)))));
    }
};

/// What both kernels work out for a vector of faces.
struct Plan {
    Triangles faces;
    Points normal;
    Floats inverse, height, numbers;
    Mask solid, floor;
};

HWY_INLINE Plan plan_of(const Faces& cache, const NearRows& row, const Column& column) {
    const FaceGroup& group = row.group();
    const std::size_t first = row.first();
    Triangles faces = load(group.corner, first) - Points{all(column.x), zero(), all(column.z)};
    Points normal = load(group.normal.data(), first);
    const Floats inverse = inverse_y(normal);
    const Floats height = height_at_axis(faces, normal, inverse);
    const Floats numbers = hn::ConvertTo(Tag{}, hn::BitCast(hn::RebindToSigned<Tag>{}, counting_from(*row)));
    Mask solid = hn::Eq(zero(), zero());
    Mask floor = hn::Ge(hn::Abs(normal.y), all(column.walkable));
    if (cache.has_one_way) {
        solid = hn::Not(one_way_lanes(group, first));
        Points travel{all(column.x - column.from[0]), zero(), all(column.z - column.from[2])};
        floor = both(
            floor, hn::Or(solid, hn::Le(height + dot_across(normal, travel) * inverse, all(column.from[1]))));
    }
    return {faces, normal, inverse, height, numbers, solid, floor};
}

/// Gives the lanes whose face is a floor under the axis, however far down.
HWY_INLINE Mask offer_floors(const Plan& plan, Mask under, const Column& column, Highest& floor) {
    const Mask stands = both(under, plan.floor, hn::Le(plan.height, all(column.top)));
    floor.offer(both(stands, hn::Ge(plan.height, all(column.bottom))), plan.height, plan.numbers);
    return stands;
}

HWY_INLINE void write_floor(const Highest& floor, Floats height, Floor& answer) {
    answer.floor = hn::GetLane(height) + 0.0F;
    answer.face = answer.floor != nowhere ? floor.first_face(height) : 0;
}

HWY_INLINE Floats distance_squared(const Points& point) { return dot_across(point, point); }

HWY_INLINE Floats distance_to_rim(const Triangles& faces) {
    return hn::Sqrt(lowest_of(distance_squared(nearest_to_axis(faces.a, faces.b)),
                              distance_squared(nearest_to_axis(faces.b, faces.c)),
                              distance_squared(nearest_to_axis(faces.c, faces.a))));
}

/// For an axis that has no floor under it: one whose edge it all but touches. Meshes that were rounded apart,
/// as tiles and an engine's shapes are, leave cracks between them.
HWY_NOINLINE bool bridge_crack(const Faces& cache, const Column& column, float above, Floor& answer) {
    constexpr auto half_width = static_cast<float>(2 * contact_tolerance);
    Highest floor{all(nowhere), zero()};
    for (NearRows row(cache, column.x, column.z, half_width); row; ++row) {
        Plan plan = plan_of(cache, row, column);
        offer_floors(plan, hn::Le(distance_to_rim(plan.faces), all(half_width)), column, floor);
    }
    const Floats height = highest_lane(floor.value);
    if (hn::GetLane(height) <= above) return false;
    write_floor(floor, height, answer);
    return true;
}

HWY_INLINE Points nearer(const Points& first, const Points& second) {
    return choose(hn::Lt(distance_squared(second), distance_squared(first)), second, first);
}

}  // namespace

void floor_kernel(const Faces& cache, const Column& column, Floor& answer) {
    Highest floor{all(nowhere), zero()};
    for (NearRows row(cache, column.x, column.z, 0); row; ++row) {
        Plan plan = plan_of(cache, row, column);
        offer_floors(plan, under_axis(plan.faces, plan.normal), column, floor);
    }
    write_floor(floor, highest_lane(floor.value), answer);
    if (answer.floor == nowhere) bridge_crack(cache, column, nowhere, answer);
}

void survey_kernel(const Faces& cache, const Hull& hull, const Column& column, Survey& answer) {
    // Half the tolerance, so that what this passes as clear is no overlap to the exact test either.
    constexpr auto slack = static_cast<float>(contact_tolerance / 2);
    Highest floor{all(nowhere), zero()};
    Floats lift = all(nowhere);   // No face could hold the feet higher than this,
    Floats ledge = all(nowhere);  // no ledge is higher than this,
    Floats roof = all(-nowhere);  // and nothing overhead is lower than this.
    for (NearRows row(cache, column.x, column.z, hull.radius); row; ++row) {
        Plan plan = plan_of(cache, row, column);
        const Mask under = under_axis(plan.faces, plan.normal);
        const Mask stands = offer_floors(plan, under, column, floor);

        const Floats distance = hn::IfThenZeroElse(under, distance_to_rim(plan.faces));
        const Mask near = hn::AndNot(stands, hn::Lt(distance, all(hull.radius - slack)));
        const Floats bottom = plan.faces.low().y;
        const Floats top = plan.faces.high().y;
        const Mask overhead = hn::Gt(bottom, all(column.top));
        roof = hn::IfThenElse(both(near, overhead, plan.solid), hn::Min(roof, bottom), roof);

        // A floor rises more slowly than the cone, so its nearest point bounds how far it can lift.
        const Mask beside = hn::AndNot(overhead, near);
        const Floats slope = hn::Sqrt(dot_across(plan.normal, plan.normal)) * hn::Abs(plan.inverse);
        const Floats nearest = hn::Min(top, plan.height + distance * slope);
        // A steeper face lifts it no higher than its top would, nor than its whole plane.
        const Floats up = hn::Abs(plan.normal.y);
        const Mask leans = both(hn::Ge(up, all(upright_normal)), hn::Lt(up, all(hull.cone.cosine)));
        const Floats on_plane =
            plan.height + hn::Abs(plan.inverse) * all(hull.radius - slack) - all(hull.low);
        const Floats on_top = top - distance * all(hull.cone.slope);
        const Floats bound = hn::IfThenElse(plan.floor, nearest - distance * all(hull.floor.slope),
                                            hn::IfThenElse(leans, hn::Min(on_plane, on_top), on_top));
        lift = hn::IfThenElse(both(beside, plan.solid), hn::Max(lift, bound), lift);
        ledge = hn::IfThenElse(both(beside, plan.floor), hn::Max(ledge, nearest), ledge);
    }
    const Floats height = highest_lane(floor.value);
    const Floats lowest = all(column.lowest);
    const Floats head =
        hn::IfThenElse(hn::Ge(height, lowest), height, all(column.highest)) + all(hull.height - slack);
    const bool clear = !any(hn::Or(hn::Gt(lift, hn::Max(height, lowest) + all(slack)), hn::Lt(roof, head)));
    answer.ledge_near = any(both(hn::Ge(ledge, lowest - all(slack)), hn::Gt(ledge, height + all(hull.step))));
    write_floor(floor, height, answer);
    const Finding off_floor = answer.ledge_near ? Finding::by_ledge : Finding::in_the_air;
    answer.finding = !clear                          ? Finding::look_closer
                     : answer.floor >= column.lowest ? Finding::on_floor
                                                     : off_floor;
    if (answer.ledge_near && answer.floor < column.lowest &&
        bridge_crack(cache, column, answer.floor + hull.step, answer))
        answer.finding = Finding::look_closer;
}

Ledge ledge_kernel(const Faces& cache, const Column& column, float reach) {
    // Of floors that end above one another, the highest wins.
    constexpr float height_preference = 0.01F;
    Highest ledge{all(nowhere), zero()};
    Points points{zero(), all(nowhere), zero()};
    for (NearRows row(cache, column.x, column.z, reach); row; ++row) {
        Plan plan = plan_of(cache, row, column);
        auto& [a, b, c] = plan.faces;
        Points nearest = nearer(nearer(nearest_to_axis(a, b), nearest_to_axis(b, c)), nearest_to_axis(c, a));
        const Floats distance = hn::Sqrt(distance_squared(nearest));
        const Mask in_reach = both(plan.floor, hn::Le(distance, all(reach)),
                                   hn::Le(nearest.y, all(column.top)), hn::Ge(nearest.y, all(column.lowest)));
        const Mask valid = hn::AndNot(under_axis(plan.faces, plan.normal), in_reach);
        points = choose(ledge.offer(valid, nearest.y * all(height_preference) - distance, plan.numbers),
                        nearest, points);
    }
    Ledge answer{{}, ledge.first_face(highest_lane(ledge.value))};
    read_point(points, answer.face % width, answer.point);
    return answer;
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {

HWY_EXPORT(survey_kernel);
HWY_EXPORT(floor_kernel);
HWY_EXPORT(ledge_kernel);

void find_floor(InstructionSet set, const Faces& faces, const Column& column, Floor& answer) {
    HWY_DISPATCH_TABLE(floor_kernel)[set.index](faces, column, answer);
}

void survey(InstructionSet set, const Faces& faces, const Hull& hull, const Column& column, Survey& answer) {
    HWY_DISPATCH_TABLE(survey_kernel)[set.index](faces, hull, column, answer);
}

Ledge find_ledge(InstructionSet set, const Faces& faces, const Column& column, float reach) {
    return HWY_DISPATCH_TABLE(ledge_kernel)[set.index](faces, column, reach);
}

}  // namespace gambol
#endif
