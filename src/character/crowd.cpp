#include "character/crowd.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "math/grid.hpp"

namespace gambol {
namespace {

/// As many as can touch a circle of their own size.
constexpr std::size_t most_fences = 6;

/// Characters that overlap by less, in metres, are only touching.
constexpr double parting_tolerance = 10 * contact_tolerance;

/// Spreads the directions in which pairs part, when several stand in one place.
constexpr double golden_angle = 137.50776405003785;

/// Two for each member keep unrelated cells from sharing many.
std::size_t slots_for(std::size_t members) { return std::bit_ceil(2 * members + 1); }

struct Neighbour {
    double gap;
    std::uint32_t index;
    double away_x, away_z;

    bool operator<(const Neighbour& other) const {
        return std::pair(gap, index) < std::pair(other.gap, other.index);
    }
};

/// The nearest few, in an order that does not depend on the order offered.
struct Nearest {
    std::array<Neighbour, most_fences + 1> list;
    std::size_t count = 0;

    bool has_room_for(const Neighbour& neighbour) const {
        return count < most_fences || neighbour < list[count - 1];
    }

    void offer(const Neighbour& neighbour) {
        const auto end = list.begin() + count;
        if (std::any_of(list.begin(), end,
                        [&](const Neighbour& known) { return known.index == neighbour.index; }))
            return;
        const auto place = std::upper_bound(list.begin(), end, neighbour);
        std::move_backward(place, end, end + 1);
        *place = neighbour;
        count = std::min(count + 1, most_fences);
    }
};

Vec3 way_apart(Vec3 offset, double distance, std::uint32_t own, std::uint32_t other) {
    if (distance > contact_tolerance) return offset / distance;
    return direction(golden_angle * (own + other)) * (own < other ? 1 : -1);
}

}  // namespace

void Crowd::add(const CharacterData& character) {
    const float half_height = character.hull.height / 2;
    if (members_.empty()) widest_ = tallest_ = 0;
    widest_ = std::max(widest_, character.hull.radius);
    tallest_ = std::max(tallest_, half_height);
    members_.push_back(
        {character.state.placement.position + turned(character.body_rotation(), unit_y * half_height),
         character.hull.radius, half_height, character.state.layers, character.handle.index});
}

std::size_t Crowd::slot_of(Vec3 centre) const {
    return hash_of(cell_of(centre, cells_per_metre_)) & slot_mask_;
}

void Crowd::sort() {
    // A cell is as tall as a query, which then spans at most two each way.
    cells_per_metre_ = 1 / (4.0 * std::max(tallest_, widest_));
    slot_mask_ = slots_for(members_.size()) - 1;
    slot_starts_.assign(slot_mask_ + 3, 0);
    slots_.resize(members_.size());
    for (std::size_t member = 0; member < members_.size(); ++member) {
        slots_[member] = static_cast<std::uint32_t>(slot_of(members_[member].centre));
        ++slot_starts_[slots_[member] + 2];
    }
    std::partial_sum(slot_starts_.begin(), slot_starts_.end(), slot_starts_.begin());
    sorted_.resize(members_.size());
    for (std::size_t member = 0; member < members_.size(); ++member)
        sorted_[slot_starts_[slots_[member] + 1]++] = members_[member];
}

/// May visit a member twice, and members that are far away.
template <class Visit>
void Crowd::for_each_near(const Box& box, const Visit& visit) const {
    const auto visit_slots = [&](std::size_t first, std::size_t end) {
        for (std::uint32_t member = slot_starts_[first]; member < slot_starts_[end]; ++member)
            visit(sorted_[member]);
    };
    const Cell low = cell_of(box.low, cells_per_metre_);
    const Cell high = cell_of(box.high, cells_per_metre_);
    if (cells_between(low, high) > static_cast<double>(slot_mask_)) return visit_slots(0, slot_mask_ + 1);
    for (std::int64_t z = low[2]; z <= high[2]; ++z) {
        for (std::int64_t y = low[1]; y <= high[1]; ++y) {
            const std::size_t first = hash_of({low[0], y, z}) & slot_mask_;
            const std::size_t end = first + static_cast<std::size_t>(high[0] - low[0]) + 1;
            visit_slots(first, std::min(end, slot_mask_ + 1));
            if (end > slot_mask_ + 1) visit_slots(0, end & slot_mask_);
        }
    }
}

Vec3 Crowd::find_fences(const CharacterData& character, const Vec3& start, const Vec3& travelled, double move,
                        Planes& fences) const {
    const double travel = length(travelled) + move;
    const Quat rotation = character.body_rotation();
    const bool upright = rotation == Quat{};
    const double radius = character.hull.radius;
    const double half_height = character.hull.height / 2;
    const Vec3 centre = start + turned(rotation, unit_y * half_height);
    const Vec3 reach{radius + widest_ + 2 * travel, half_height + tallest_, radius + widest_ + 2 * travel};

    Nearest nearest;
    for_each_near(moved(rotated({-reach, reach}, rotation), centre), [&](const Member& other) {
        const Vec3 offset =
            upright ? centre - other.centre : rotate(inverse(rotation), centre - other.centre);
        const double within = radius + other.radius + 2 * travel;
        const double apart = offset.x * offset.x + offset.z * offset.z;
        if (apart >= within * within || other.index == character.handle.index) return;
        if (std::abs(offset.y) >= half_height + other.half_height ||
            (other.layers & character.state.collides_with) == 0)
            return;
        const double distance = std::sqrt(apart), gap = distance - radius - other.radius;
        if (!nearest.has_room_for({gap, other.index, 0, 0})) return;
        const Vec3 away = way_apart(horizontal(offset), distance, character.handle.index, other.index);
        nearest.offer({gap, other.index, away.x, away.z});
    });

    Vec3 parting;
    for (const Neighbour& neighbour : std::span(nearest.list.data(), nearest.count)) {
        const Vec3 away{neighbour.away_x, 0, neighbour.away_z};
        fences.add({away, -std::max(neighbour.gap, 0.0) / 2 - dot(away, travelled)});
        if (neighbour.gap < -parting_tolerance) parting += away * (-neighbour.gap / 2);
    }
    return parting;
}

}  // namespace gambol
