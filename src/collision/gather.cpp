#include "collision/gather.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "collision/gather.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>

#include "collision/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace {

/// Moves the chosen lanes of any vector to its front.
class Packer {
public:
#if HWY_TARGET == HWY_AVX2
    // Highway's own Compress copies its table on every call for this target, under GCC.
    HWY_INLINE explicit Packer(Mask keep)
        : order_(hn::IndicesFromVec(
              Tag{}, hn::PromoteTo(hn::RebindToSigned<Tag>{}, hn::LoadU(hn::Rebind<std::uint8_t, Tag>{},
                                                                        orders[bits_of(keep)].data())))) {}
    HWY_INLINE Floats operator()(Floats values) const { return hn::TableLookupLanes(values, order_); }

private:
    static constexpr auto orders = [] {
        std::array<std::array<std::uint8_t, 8>, 256> table{};
        for (unsigned keep = 0; keep < table.size(); ++keep) {
            std::size_t count = 0;
            for (std::uint8_t lane = 0; lane < 8; ++lane) {
                if ((keep >> lane & 1U) != 0) table[keep][count++] = lane;
            }
        }
        return table;
    }();
    decltype(hn::SetTableIndices(Tag{}, static_cast<const std::int32_t*>(nullptr))) order_;
#else
    HWY_INLINE explicit Packer(Mask keep) : keep_(keep) {}
    HWY_INLINE Floats operator()(Floats values) const { return hn::Compress(values, keep_); }

private:
    Mask keep_;
#endif
};

HWY_INLINE Points turn(const GatherQuery& query, const Points& point) {
    return {dot(all(query.rotation[0]), point), dot(all(query.rotation[1]), point),
            dot(all(query.rotation[2]), point)};
}

HWY_INLINE void append(const Triangles& faces, Mask keep, std::size_t first_face, std::uint32_t body,
                       FaceList& list) {
    Packer packer(keep);
    const std::size_t row = list.count;
    const std::array<const Points*, 3> corners{&faces.a, &faces.b, &faces.c};
    for (std::size_t corner = 0; corner < 3; ++corner) {
        hn::StoreU(packer(corners[corner]->x), Tag{}, list.column(3 * corner) + row);
        hn::StoreU(packer(corners[corner]->y), Tag{}, list.column(3 * corner + 1) + row);
        hn::StoreU(packer(corners[corner]->z), Tag{}, list.column(3 * corner + 2) + row);
    }
    hn::StoreU(packer(hn::BitCast(Tag{}, counting_from(first_face))), Tag{},
               list.column(FaceList::face_column) + row);
    hn::StoreU(hn::BitCast(Tag{}, hn::Set(WordTag{}, body)), Tag{}, list.column(FaceList::body_column) + row);
    list.count = row + hn::CountTrue(Tag{}, keep);
}

HWY_INLINE void gather_leaf(const TriangleTree& tree, std::uint32_t leaf, const GatherQuery& query,
                            FaceList& list) {
    list.make_room_for_a_group();
    for (std::size_t first = 0; first < group_size; first += width) {
        Triangles faces = load(tree.leaves[leaf].corner, first) - all(query.origin) - all(query.origin_rest);
        if (query.turned) faces = {turn(query, faces.a), turn(query, faces.b), turn(query, faces.c)};
        const Mask keep = boxes_overlap(faces.low(), faces.high(), all(query.low), all(query.high));
        if (!any(keep)) continue;
        append(faces, keep, leaf * group_size + first, query.body, list);
    }
}

/// The box round a tall, tilted box is several times as wide, so the query's own axes are worth trying too.
HWY_INLINE Mask meet_turned_box(const Points& low, const Points& high, const GatherQuery& query) {
    constexpr float margin = 1e-3F,
                    widened = 0.5001F;  // Far more than floats can round within a query's reach.
    Points from = low - all(query.origin) - all(query.origin_rest),
           to = high - all(query.origin) - all(query.origin_rest);
    Points centre = turn(query, (from + to) * all(0.5F));
    Points half = (to - from) * all(widened);
    const auto reach_along = [&](const Float3& axis) HWY_ATTR {
        return dot(all({std::abs(axis[0]), std::abs(axis[1]), std::abs(axis[2])}), half) + all(margin);
    };
    Points reach{reach_along(query.rotation[0]), reach_along(query.rotation[1]),
                 reach_along(query.rotation[2])};
    return boxes_overlap(centre - reach, centre + reach, all(query.low), all(query.high));
}

HWY_INLINE std::uint32_t children_in_box(const Node& node, const GatherQuery& query, bool are_leaves) {
    std::uint32_t children = 0;
    for (std::size_t first = 0; first < group_size; first += width) {
        Points low = load(node.low.data(), first), high = load(node.high.data(), first);
        Mask inside = boxes_overlap(low, high, all(query.mesh_low), all(query.mesh_high));
        if (query.turned && are_leaves) inside = hn::And(inside, meet_turned_box(low, high, query));
        children |= bits_of(inside) << first;
    }
    return children;
}

/// In a large level the leaves are far from the processor. Asking for all at once overlaps the waits.
HWY_INLINE void prefetch(const Leaf* leaves, std::uint32_t chosen) {
    for (; chosen != 0; chosen &= chosen - 1) {
        for (const Lanes& lanes : leaves[std::countr_zero(chosen)].corner) hwy::Prefetch(lanes.data());
    }
}

HWY_INLINE Triangles pack_lanes(FaceList& list, std::size_t row, Mask used, FaceGroup& group,
                                std::size_t first) {
    for (std::size_t column = 0; column < group.corner.size(); ++column) {
        const Floats values =
            hn::IfThenElse(used, hn::LoadU(Tag{}, list.column(column) + row), all(unused_lane));
        hn::Store(values, Tag{}, group.corner[column].data() + first);
    }
    const auto copy_words = [&](std::size_t column, std::uint32_t* words) HWY_ATTR {
        hn::Store(hn::BitCast(WordTag{}, hn::LoadU(Tag{}, list.column(column) + row)), WordTag{},
                  words + first);
    };
    copy_words(FaceList::face_column, group.face.data());
    copy_words(FaceList::body_column, group.body.data());

    // Crossing the longest edge with the altitude on it loses nothing, even for a sliver.
    Triangles faces = load(group.corner, first);
    Points base = faces.b - faces.a;
    Points side = faces.c - faces.a;
    Points normal = cross(base, side - base * (dot(side, base) / hn::Max(dot(base, base), all(tiny))));
    const Floats size = hn::Sqrt(hn::Max(dot(normal, normal), all(tiny)));
    store({normal.x / size, normal.y / size, normal.z / size}, group.normal.data(), first);
    return faces;
}

}  // namespace

void gather_kernel(const TriangleTree& tree, const GatherQuery& query, FaceList& list) {
    std::array<std::uint32_t, TriangleTree::most_levels>
        waiting{};  // The children still to visit, on each level.
    std::uint32_t level = 0;
    std::uint32_t node = 0;
    waiting[0] = children_in_box(tree.nodes[0], query, tree.levels == 1);
    while (waiting[level] != 0 || level > 0) {
        if (waiting[level] == 0) {
            --level;
            node /= group_size;
            continue;
        }
        const auto child = static_cast<std::uint32_t>(node * group_size + std::countr_zero(waiting[level]));
        waiting[level] &= waiting[level] - 1;
        if (level + 1 == tree.levels) {
            gather_leaf(tree, child, query, list);
            continue;
        }
        node = child;
        ++level;
        waiting[level] =
            children_in_box(tree.nodes[tree.level_start[level] + node], query, level + 1 == tree.levels);
        if (level + 1 == tree.levels) prefetch(&tree.leaves[node * group_size], waiting[level]);
    }
}

float pack_kernel(FaceList& list, FaceGroup* groups, GroupBounds* bounds) {
    Floats top = all(-unused_lane);
    const std::size_t count = (list.count + group_size - 1) / group_size;
    for (std::size_t group = 0; group < count; ++group) {
        Floats low_x = all(unused_lane), low_z = low_x, high_x = all(-unused_lane), high_z = high_x;
        for (std::size_t first = 0; first < group_size; first += width) {
            const std::size_t row = group * group_size + first;
            const Mask used = hn::FirstN(Tag{}, list.count - std::min(row, list.count));
            Triangles faces = pack_lanes(list, row, used, groups[group], first);
            Points low = faces.low(), high = faces.high();
            low_x = hn::Min(low_x, low.x);
            low_z = hn::Min(low_z, low.z);
            high_x = hn::IfThenElse(used, hn::Max(high_x, high.x), high_x);
            high_z = hn::IfThenElse(used, hn::Max(high_z, high.z), high_z);
            top = hn::IfThenElse(used, hn::Max(top, high.y), top);
        }
        // A lone group is always looked at, so its bounds are not worth finding.
        bounds[group] =
            count == 1 ? GroupBounds{-unused_lane, -unused_lane, unused_lane, unused_lane}
                       : GroupBounds{hn::GetLane(hn::MinOfLanes(Tag{}, low_x)),
                                     hn::GetLane(hn::MinOfLanes(Tag{}, low_z)),
                                     hn::GetLane(highest_lane(high_x)), hn::GetLane(highest_lane(high_z))};
    }
    return hn::GetLane(highest_lane(top));
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {

HWY_EXPORT(gather_kernel);
HWY_EXPORT(pack_kernel);

void gather(InstructionSet set, const TriangleTree& tree, const GatherQuery& query, FaceList& list) {
    if (tree.levels > 0) HWY_DISPATCH_TABLE(gather_kernel)[set.index](tree, query, list);
}

float pack(InstructionSet set, FaceList& list, FaceGroup* groups, GroupBounds* bounds) {
    list.make_room_for_a_group();
    return HWY_DISPATCH_TABLE(pack_kernel)[set.index](list, groups, bounds);
}

std::uint32_t FaceList::word(std::size_t index, std::size_t row) {
    return std::bit_cast<std::uint32_t>(column(index)[row]);
}

void FaceList::set_word(std::size_t index, std::size_t row, std::uint32_t word) {
    std::memcpy(column(index) + row, &word, sizeof word);
}

void FaceList::add(const Triangle& triangle, std::uint32_t face, std::uint32_t body) {
    make_room_for_a_group();
    for (std::size_t figure = 0; figure < face_column; ++figure)
        column(figure)[count] = to_floats(triangle[figure / 3])[figure % 3];
    set_word(face_column, count, face);
    set_word(body_column, count, body);
    ++count;
}

void FaceList::grow() {
    FaceList larger(2 * capacity_);
    for (std::size_t index = 0; index < columns; ++index)
        std::memcpy(larger.column(index), column(index), count * sizeof(float));
    larger.count = count;
    *this = std::move(larger);
}

}  // namespace gambol
#endif
