#include "targets.hpp"

namespace gambol::exploring {
namespace {

/// The grid's cubes are 8 m. An object that reaches further than this many metres would fill too many.
constexpr int grid_shift = 3;
constexpr double longest_reach = 24;

/// Meeting one of these always gives an event, which is the game's own word that it was reached.
constexpr std::array<std::string_view, 4> announced_types{"coin", "star_or_key", "checkpoint", "trigger"};

}  // namespace

Targets::Targets(const Replay& replay, const Level& level, const Moveset& moveset)
    : body_(moveset.body()), objects_(replay.objects) {
    const bool has_events = moveset.holds(*find_module("interactions"));
    for (std::uint32_t index = 0; index < objects_.size(); ++index) {
        if (has_events && std::ranges::count(announced_types, level.objects[index].type) > 0) continue;
        const ObjectReport object = *replay.world.report(objects_[index]);
        const ObjectShape& shape = object.facts.shape;
        const double reach =
            std::max(length(object.facts.box) / 2, shape.radius + shape.height + std::abs(shape.down)) +
            body_.height + body_.radius;
        if (object.facts.carrier != Body{} || reach > longest_reach) {
            roaming_.push_back(index);
            continue;
        }
        const GridCell low = coarse(cell_at(object.pose.position - Vec3{reach, reach, reach}), grid_shift);
        const GridCell high = coarse(cell_at(object.pose.position + Vec3{reach, reach, reach}), grid_shift);
        for (std::int32_t x = low[0]; x <= high[0]; ++x) {
            for (std::int32_t y = low[1]; y <= high[1]; ++y) {
                for (std::int32_t z = low[2]; z <= high[2]; ++z) {
                    const auto [list, is_new] =
                        list_at_.insert(key_of({x, y, z}), static_cast<std::uint32_t>(lists_.size()));
                    (is_new ? lists_.emplace_back() : lists_[list]).push_back(index);
                }
            }
        }
    }
}

std::span<const std::uint32_t> Targets::near(const GridCell& cell) const {
    const std::uint32_t* list = lists_.empty() ? nullptr : list_at_.find(key_of(coarse(cell, grid_shift)));
    return list != nullptr ? std::span(lists_[*list]) : std::span<const std::uint32_t>();
}

bool Targets::touches(const ObjectReport& object, const Report& character) const {
    if (const Vec3 half = object.facts.box / 2; half != Vec3{}) {
        return std::ranges::any_of(std::array{0.0, 0.5, 1.0}, [&](double share) {
            const Vec3 at =
                to_local(object.pose, character.position + character.up * (share * character.height));
            return std::abs(at.x) <= half.x && std::abs(at.y) <= half.y && std::abs(at.z) <= half.z;
        });
    }
    const ObjectShape& shape = object.facts.shape;
    const Vec3 apart = character.position - object.pose.position;
    const double rise = dot(apart, character.up);
    return rise + shape.down <= shape.height && rise + shape.down + character.height >= 0 &&
           length(apart - character.up * rise) <= shape.radius + body_.radius;
}

LevelIndex Targets::index_of(Object object) const {
    const auto found = std::ranges::lower_bound(objects_, object.index, {}, &Object::index);
    return found != objects_.end() && *found == object ? LevelIndex(found - objects_.begin()) : std::nullopt;
}

}  // namespace gambol::exploring
