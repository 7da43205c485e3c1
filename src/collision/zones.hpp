// The volumes of a level that are not solid, in a tree that follows their carriers.
#pragma once

#include <optional>
#include <vector>

#include "collision/box_tree.hpp"
#include "gambol/zone.hpp"

namespace gambol {

/// The part of a line between two distances along it.
struct Stretch {
    double low = 0, high = 0;
};

struct PlacedZone {
    ZoneSettings settings;
    Pose pose;                     ///< In the world.
    std::uint32_t generation = 0;  ///< Odd while it lives.
    BoxTree::Proxy proxy = 0;

    /// The point itself, if it is inside.
    Vec3 nearest(Vec3 point) const;
    /// What it holds of the line through a point along a unit vector, were it `margin` larger all round.
    std::optional<Stretch> stretch(Vec3 point, Vec3 along, double margin) const;
    Box bounds() const;
};

class Zones {
public:
    /// `space` is the carrier's pose, or the world's.
    Zone add(const ZoneSettings& settings, const Pose& space);
    void remove(Zone zone);
    void move(Zone zone, const Pose& pose, const Pose& space);
    void shift(Vec3 offset);

    /// Both are for the zones that a body carries.
    void follow(std::uint32_t carrier, const Pose& pose) {
        if (carrier >= carried_.size()) return;
        for (const std::uint32_t index : carried_[carrier]) place(index, pose);
    }
    void remove_carried(std::uint32_t carrier);

    /// Null for no zone, and for one that was removed.
    const PlacedZone* find(Zone zone) const {
        const bool lives = zone.generation % 2 == 1 && zone.index < zones_.size() &&
                           zones_[zone.index].generation == zone.generation;
        return lives ? &zones_[zone.index] : nullptr;
    }

    /// Calls `visit(handle, zone)` for those of a kind that may meet a box, in no fixed order.
    template <class Visit>
    void visit_near(ZoneKind kind, const Box& box, const Visit& visit) const {
        tree(kind).query([&](const Box& bounds) { return overlaps(bounds, box); },
                         [&](std::uint32_t index) {
                             visit(Zone{index, zones_[index].generation}, zones_[index]);
                         });
    }

private:
    static constexpr std::size_t kinds = static_cast<std::size_t>(ZoneKind::path) + 1;

    const BoxTree& tree(ZoneKind kind) const { return trees_[static_cast<std::size_t>(kind)]; }
    BoxTree& tree(ZoneKind kind) { return trees_[static_cast<std::size_t>(kind)]; }
    void place(std::uint32_t index, const Pose& space);

    std::vector<PlacedZone> zones_;
    std::vector<std::uint32_t> free_;
    std::vector<std::vector<std::uint32_t>> carried_;  ///< By the carrier's index.
    std::array<BoxTree, kinds> trees_;
};

inline Features feature_of(ZoneKind kind) {
    return static_cast<Features>(water_feature << static_cast<unsigned>(kind));
}

}  // namespace gambol
