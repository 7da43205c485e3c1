// Finding room for a body that is not simply moving: after an overlap, when it grows, or under a corner.
#include <array>

#include "motor/motor.hpp"

namespace gambol {
namespace {

/// Every move ends within the contact tolerance. Recovery starts well beyond it, so that looking for an
/// overlap where there is none changes nothing.
constexpr double overlap_to_recover = 3 * contact_tolerance;

constexpr double diagonal = 0.7071067811865476;
constexpr std::array<Vec3, 8> compass{{{0, 0, 1},
                                       {1, 0, 0},
                                       {0, 0, -1},
                                       {-1, 0, 0},
                                       {diagonal, 0, diagonal},
                                       {diagonal, 0, -diagonal},
                                       {-diagonal, 0, -diagonal},
                                       {-diagonal, 0, diagonal}}};

/// A search for room goes out to the body's height in this many rings.
constexpr int search_rings = 16;

/// No solid that a body could be lost in is wider than this, in metres.
constexpr double widest_solid = 200;

/// Halving a shift this often finds it to a thousandth.
constexpr int bisections = 10;

}  // namespace

Contact Motor::contact_at(const Hull& hull, Vec3 offset) {
    return around_.contact(hull,
                           around_.enter(placement_->position + rotate(*rotation_, offset), *rotation_));
}

std::optional<Motor::NearWall> Motor::wall_within(double reach, Vec3 travel) {
    around_.expect(travel);
    const Contact contact =
        around_.contact(*hull_, around_.enter(placement_->position, *rotation_), Seek::wall, reach);
    if (!contact.found()) return {};
    const FaceKey key = around_.key(contact.face);
    return NearWall{{contact.normal, key.body, key.face}, contact.point};
}

bool Motor::fits_as(const Hull& hull) { return contact_at(hull, {}).depth <= 2 * contact_tolerance; }

bool Motor::push_out(double limit) {
    const Hull& hull = *hull_;
    Contact contact = contact_at(hull, {});
    if (contact.depth <= overlap_to_recover) return true;
    Planes planes;
    Vec3 shift;
    while (contact.overlaps()) {
        // A floor pushes straight up, or the body would creep down slopes.
        const Vec3 normal = to_doubles(contact.normal);
        const bool floor = !contact.on_edge && normal.y >= hull.walkable;
        planes.add(floor ? Plane{unit_y, shift.y + contact.depth / normal.y}
                         : Plane{normal, dot(normal, shift) + contact.depth});
        const std::optional<Vec3> next = planes.nearest({});
        if (!next || length(*next) > limit || planes.size() == Planes::capacity) return false;
        shift = *next;
        contact = contact_at(hull, shift);
    }
    placement_->position += rotate(*rotation_, shift);
    return true;
}

bool Motor::find_room() {
    const Vec3 start = placement_->position;
    const bool freed = push_out(hull_->height);
    if (freed && (placement_->position == start || !enclosed())) return true;

    const Vec3 pushed = std::exchange(placement_->position, start);
    const auto go = [&](Vec3 offset) {
        if (!fits(offset) || enclosed(offset)) return false;
        // The way may lead out of a solid, but not in through a wall.
        const std::optional<Hit> hit = around_.scene().cast({.from = centre_at({}),
                                                             .to = centre_at(offset),
                                                             .layers = around_.filter().layers,
                                                             .hits_one_way = false});
        if (hit && !hit->back) return false;
        placement_->position += rotate(*rotation_, offset);
        return true;
    };
    for (int ring = 1; ring <= search_rings; ++ring) {
        const double distance = double{hull_->height} * ring / search_rings;
        if (go(unit_y * distance) ||
            std::ranges::any_of(compass, [&](Vec3 way) { return go(way * distance); }))
            return true;
    }
    placement_->position = pushed;
    return freed;
}

Vec3 Motor::centre_at(const Vec3& offset) const {
    return placement_->position + rotate(*rotation_, offset + unit_y * (hull_->height / 2));
}

/// `first_hit` casts at whatever may enclose the body.
template <class FirstHit>
bool Motor::closed_all_round(const Vec3& centre, const FirstHit& first_hit) const {
    // Down is left out, since a solid that stands on a floor shares a plane with it.
    // The rest are a little askew, so that none runs along a crack between two meshes.
    constexpr Vec3 skew{0.013, 0.007, 0.019};
    return std::ranges::all_of(std::array{unit_y, unit_x, -unit_x, unit_z, -unit_z}, [&](Vec3 way) {
        const Vec3 far = centre + rotate(*rotation_, way + skew) * widest_solid;
        const std::optional<Hit> hit = first_hit(Cast{centre, far, 0, around_.filter().layers, false});
        return hit && hit->back;
    });
}

bool Motor::enclosed(Vec3 offset) const {
    return closed_all_round(centre_at(offset), [&](const Cast& cast) { return around_.scene().cast(cast); });
}

bool Motor::swallowed() const {
    const Vec3 centre = centre_at({});
    return std::ranges::any_of(around_.bodies_in({centre, centre}), [&](std::uint32_t body) {
        return closed_all_round(centre,
                                [&](const Cast& cast) { return around_.scene().cast_at(body, cast); });
    });
}

bool Motor::is_too_tall_for(const Hull& lower) {
    const Contact contact = contact_at(*hull_, {});
    return contact.depth > overlap_to_recover && std::abs(contact.normal[1]) >= -ceiling_normal &&
           fits_as(lower);
}

std::optional<Vec3> Motor::way_round_corner(const Outcome& flight, Vec3 motion, double limit) {
    const Vec3 corner = flight.overhead_point - horizontal(flight.travel);
    if (hull_->radius - length(horizontal(corner)) > limit) return {};

    // The head is past once its widest part is level with the corner.
    const Vec3 past = horizontal(flight.travel + flight.lost) + unit_y * (corner.y - hull_->high);
    std::optional<Vec3> best;
    const auto consider = [&](Vec3 way) {
        double clear = best ? length(*best) : limit;
        if (way == Vec3{} || dot(way, motion) < -contact_tolerance || !fits(past + way * clear)) return;
        double blocked = 0;
        for (int round = 0; round < bisections; ++round) {
            const double middle = (blocked + clear) / 2;
            (fits(past + way * middle) ? clear : blocked) = middle;
        }
        best = way * clear;
    };
    consider(normalized(horizontal(flight.overhead_normal)));
    if (!best) std::ranges::for_each(compass, consider);
    return best;
}

}  // namespace gambol
