// Finds a place to start in a level that names none. Rays dropped through the level find the places where
// the body can stand, and the one with the fewest drawbacks wins. Where gravity is never down, the faces
// are tried instead.
#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "collision/box_tree.hpp"
#include "collision/tree_walk.hpp"
#include "gambol/level.hpp"
#include "math/box.hpp"

namespace gambol {
namespace {

/// Rays fall on a grid of this many lines each side of the middle. More fall on a sample of the faces, since
/// a grid misses small platforms that are far apart.
constexpr int grid_reach = 16;
constexpr std::size_t sampled_faces = 512;
constexpr std::size_t most_storeys = 32;
/// Each stage of the search ends once its rays have passed this many bodies, which takes some tenths of a
/// second. Only a level that is many bodies deep gets so far.
constexpr std::size_t most_bodies_passed = 500'000;
/// Faces may lie over one another in one mesh too. Past this many near a ray, each group counts as a body.
constexpr std::size_t ordinary_groups = 256;
/// A field with no range is summed at every place. This many take as long as passing a body.
constexpr std::size_t fields_per_body = 16;
/// In metres: how far a probe keeps off the face that it starts from.
constexpr double margin = 0.01;
/// A place is open if the floor goes on for this many body heights all round.
constexpr double open_reach = 1;
constexpr int open_directions = 8;

// Drawbacks, where 1 is the way from the middle to a corner.
constexpr double rare_height_cost = 0.5;  ///< Little else is at this height, as on top of a wall.
constexpr double roof_cost = 1;           ///< There is a room beneath it.
constexpr double ledge_cost = 2;          ///< It is open in no direction.
constexpr double slope_cost = 1;          ///< For all of the normal's height that is lost.
constexpr double inside_cost = 4;         ///< Under or on the back of a face: probably inside a solid.
constexpr double moving_cost = 4;
constexpr double zone_cost = 4;  ///< In water, on a ladder or on a launch pad.

struct Place {
    Vec3 feet;
    double cost;
};

Box bounds_of(const BodySettings& body) {
    return moved(rotated(body.mesh.bounds(), body.rotation), body.position);
}

bool is_solid(const BodySettings& body) {
    return body.mesh.triangle_count() > 0 && (body.layers & CharacterSettings{}.collides_with) != 0;
}

/// Whether it is a 2D shape that has been drawn out evenly from z = 0.
bool is_extruded(const Mesh& mesh) {
    const double front = mesh.bounds().high.z;
    for (std::uint32_t face = 0; face < mesh.triangle_count(); ++face) {
        for (const Vec3 corner : mesh.triangle(face)) {
            if (std::abs(corner.z) != front) return false;
        }
    }
    return true;
}

/// Whether it is a 2D level, which is played at z = 0.
bool is_flat(const Level& level) {
    std::set<const MeshTree*> seen;
    return std::ranges::all_of(level.bodies, [&](const BodySettings& body) {
        if (!is_solid(body)) return true;
        if (body.position.z != 0 || body.rotation.x != 0 || body.rotation.y != 0) return false;
        return !seen.insert(body.mesh.tree()).second || is_extruded(body.mesh);
    });
}

/// A search of a mesh's tree that only counts the groups of faces near a box.
struct GroupCount {
    Box box;
    std::size_t groups = 0;

    std::uint32_t cull(const Node& node, Lanes& entry) const {
        entry.fill(0);
        std::uint32_t lanes = 0;
        for (std::uint32_t lane = 0; lane < group_size; ++lane) {
            const Box child{{node.low[0][lane], node.low[1][lane], node.low[2][lane]},
                            {node.high[0][lane], node.high[1][lane], node.high[2][lane]}};
            if (overlaps(child, box)) lanes |= 1U << lane;
        }
        return lanes;
    }
    std::uint32_t cull(const Leaf& /*leaf*/, Lanes& /*entry*/) {
        ++groups;
        return 0;
    }
    static float reach() { return 0; }
    static void test(std::uint32_t /*face*/) {}
};

/// What a cast within this box may cost on a body, in plain bodies.
std::size_t cost_of_passing(const BodySettings& body, const Box& swept) {
    if (body.mesh.triangle_count() <= ordinary_groups * group_size) return 1;
    GroupCount count{rotated(moved(swept, -body.position), inverse(body.rotation))};
    walk(*body.mesh.tree(), count);
    return count.groups > ordinary_groups ? count.groups : 1;
}

bool is_boundless(const FieldSettings& field) {
    return !field.range && field.shape != FieldShape::parallel_box &&
           field.shape != FieldShape::parallel_cylinder;
}

class SpawnFinder {
public:
    /// The level has a solid body.
    SpawnFinder(const Level& level, const Moveset& moveset, const World& world, const LevelHandles& added)
        : level_(level),
          world_(world),
          radius_(moveset.body().radius),
          height_(moveset.body().height),
          step_(moveset.body().step_height),
          walkable_(cosine(moveset.body().slope_limit)),
          bounds_(bounds_of(*std::ranges::find_if(level.bodies, is_solid))),
          flat_(is_flat(level)) {
        if (has_own_gravity(level))
            feels_ = GravityQuery{.surfaces = static_cast<bool>(moveset.get("surface_gravity.reach"))};
        boundless_fields_ = static_cast<std::size_t>(std::ranges::count_if(level.fields, is_boundless));
        for (std::size_t at = 0; at < added.bodies.size(); ++at) {
            const BodySettings& body = level.bodies[at];
            if (!is_solid(body)) continue;
            const Box bounds = bounds_of(body);
            bounds_ = merged(bounds_, bounds);
            boxes_.insert(bounds, static_cast<std::uint32_t>(at));
            moves_[added.bodies[at].index] = body.platform.moves();
        }
        for (std::uint32_t at = 0; at < added.zones.size(); ++at) {
            const ZoneSettings& zone = level.zones[at];
            const Pose pose = *world.pose(added.zones[at]);
            const Box own =
                zone.shape == ZoneShape::sphere ? grown({}, zone.radius) : Box{zone.size / -2, zone.size / 2};
            zones_.insert(moved(rotated(own, pose.rotation), pose.position), at);
        }
        middle_ = lerp(bounds_.low, bounds_.high, 0.5);
    }

    Vec3 find() {
        drop_grid();
        // Only the grid's places are spread evenly enough to tell how much floor each height has.
        std::map<double, double> floors;
        double widest = 1;
        for (const Place& place : places_) widest = std::max(widest, ++floors[storey(place.feet)]);
        sample_faces([&](Vec3 centre, Vec3 /*normal*/) { drop(centre); });
        if (places_.empty() && feels_) return place_on_a_face();
        for (Place& place : places_)
            place.cost += rare_height_cost * (1 - floors[storey(place.feet)] / widest);
        std::ranges::stable_sort(places_, {}, &Place::cost);
        return best_place();
    }

private:
    double storey(Vec3 feet) const { return std::floor(feet.y / height_ + 0.5); }

    bool stage_is_spent() const { return bodies_passed_ > most_bodies_passed; }

    Place nowhere() const {
        return {{middle_.x, bounds_.high.y + margin, middle_.z}, std::numeric_limits<double>::max()};
    }

    /// For a body that stands on ground with this normal. Where nothing pulls, it keeps the up that it starts
    /// with.
    Vec3 up_at(Vec3 feet, Vec3 normal) {
        if (!feels_) return unit_y;
        bodies_passed_ += boundless_fields_ / fields_per_body;
        const Result<Pull> pull = world_.gravity_at(feet + normal * (height_ / 2), *feels_);
        return pull ? normalized(-pull->direction, unit_y) : unit_y;
    }

    /// The drawbacks that do not depend on which way is up.
    double unrest(const Hit& ground) {
        const Vec3 centre = ground.point + ground.normal * (height_ / 2);
        const Box body = grown({centre, centre}, height_ / 2);
        bool in_zone = false;
        zones_.query([&](const Box& box) { return !in_zone && overlaps(box, body); },
                     [&](std::uint32_t /*zone*/) { in_zone = true; });
        return (in_zone ? zone_cost : 0) + (moves_[ground.body.index] ? moving_cost : 0);
    }

    /// Either side of a face will do, as inside a ball with an inverse field.
    Vec3 place_on_a_face() {
        Place best = nowhere();
        const double reach = std::max(length(bounds_.high - middle_), height_);
        sample_faces([&](Vec3 centre, Vec3 normal) {
            for (const Vec3 side : {normal, -normal}) {
                if (stage_is_spent()) return;
                const std::optional<Hit> ground = cast(centre + side * margin, centre - side * margin);
                const Vec3 up = up_at(centre, side);
                if (!ground || !can_stand(*ground, up)) continue;
                const double cost = length(centre - middle_) / reach + slope_cost * (1 - dot(side, up)) +
                                    (ground->back ? inside_cost : 0) + unrest(*ground);
                if (cost < best.cost) best = {centre, cost};
            }
        });
        return best.feet;
    }

    /// Tries the places in order, until none can be better for being open.
    Vec3 best_place() {
        bodies_passed_ = 0;
        Place best = nowhere();
        for (const Place& place : places_) {
            if (place.cost >= best.cost || stage_is_spent()) break;
            const double cost = place.cost + ledge_cost * (1 - openness(place.feet));
            if (cost < best.cost) best = {place.feet, cost};
        }
        return best.feet;
    }

    std::optional<Hit> cast(Vec3 from, Vec3 to, double radius = 0) {
        const Box swept = grown(merged(Box{from, from}, Box{to, to}), radius);
        boxes_.query(
            [&](const Box& box) { return overlaps(box, swept); },
            [&](std::uint32_t body) { bodies_passed_ += cost_of_passing(level_.bodies[body], swept); });
        // One-way faces stop only what comes down on them.
        const auto hit = world_.cast({from, to, radius, CharacterSettings{}.collides_with, to.y < from.y});
        return hit ? *hit : std::nullopt;
    }

    void drop_grid() {
        const Vec3 cell = (bounds_.high - bounds_.low) / (2 * grid_reach + 1);
        std::vector<Vec3> offsets;
        for (int row = -grid_reach; row <= grid_reach; ++row) {
            for (int column = -grid_reach; column <= grid_reach; ++column) {
                offsets.push_back({column * cell.x, 0, row * cell.z});
            }
        }
        // From the middle outward, in case the stage ends early.
        std::ranges::stable_sort(offsets, {}, [](Vec3 offset) { return dot(offset, offset); });
        for (const Vec3 offset : offsets) drop(middle_ + offset);
    }

    template <class Visit>
    void sample_faces(const Visit& visit) {
        bodies_passed_ = 0;
        std::size_t faces = 0, next = 0;
        for (const BodySettings& body : level_.bodies)
            faces += is_solid(body) ? body.mesh.triangle_count() : 0;
        const std::size_t stride = faces / sampled_faces + 1;
        for (const BodySettings& body : level_.bodies) {
            if (!is_solid(body)) continue;
            for (; next < body.mesh.triangle_count(); next += stride) {
                const auto [a, b, c] = body.mesh.triangle(static_cast<std::uint32_t>(next));
                visit(to_world({body.position, body.rotation}, (a + b + c) / 3),
                      rotate(body.rotation, normalized(cross(b - a, c - a))));
            }
            next -= body.mesh.triangle_count();
        }
    }

    /// Adds the places on the vertical line through a point.
    void drop(Vec3 point) {
        if (stage_is_spent()) return;
        if (flat_) point.z = 0;
        std::vector<Hit> hits;
        for (double top = bounds_.high.y + height_; hits.size() < most_storeys && !stage_is_spent();) {
            const std::optional<Hit> hit =
                cast({point.x, top, point.z}, {point.x, bounds_.low.y - height_, point.z});
            if (!hit) break;
            hits.push_back(*hit);
            top = hit->point.y - margin;
        }
        const double reach = std::max(length(horizontal(bounds_.high - middle_)), height_);
        const auto room_between = [&](const Hit& above, const Hit& below) {
            return !below.back && above.point.y - below.point.y >= height_;
        };
        for (auto hit = hits.begin(); hit != hits.end(); ++hit) {
            const Vec3 up = up_at(hit->point, hit->normal);
            if (hit->normal.y < walkable_ || !can_stand(*hit, up)) continue;
            // A ceiling faces down, and so a falling ray meets its back.
            const bool inside = hit->back || (hit != hits.begin() && !hit[-1].back && !hit[-1].label.one_way);
            const bool roof = std::adjacent_find(hit, hits.end(), room_between) != hits.end();
            const double cost = length(horizontal(hit->point - middle_)) / reach +
                                slope_cost * (1 - hit->normal.y) + (roof ? roof_cost : 0) +
                                (inside ? inside_cost : 0) + unrest(*hit);
            places_.push_back({hit->point, cost});
        }
    }

    bool can_stand(const Hit& ground, Vec3 up) {
        const double flatness = dot(ground.normal, up);
        if (flatness < walkable_) return false;
        const double low = radius_ / flatness + margin, high = std::max(height_ - radius_, low + margin);
        return !cast(ground.point + up * low, ground.point + up * high, radius_);
    }

    /// The share of directions in which there is no wall and no drop nearby.
    double openness(Vec3 feet) {
        const double reach = open_reach * height_, rise = step_ + reach / 2;
        const Vec3 head = feet + unit_y * std::min(rise, height_ - margin);
        int open = 0;
        for (int turn = 0; turn < open_directions; ++turn) {
            const Vec3 out = head + direction(360.0 * turn / open_directions) * reach;
            if (cast(head, out)) continue;
            const std::optional<Hit> floor = cast(out, {out.x, feet.y - rise, out.z});
            if (floor && floor->normal.y >= walkable_) ++open;
        }
        return static_cast<double>(open) / open_directions;
    }

    const Level& level_;
    const World& world_;
    double radius_, height_, step_, walkable_;
    Box bounds_;
    Vec3 middle_;
    bool flat_;
    std::map<std::uint32_t, bool> moves_;  ///< By the index of a body's handle.
    std::vector<Place> places_;
    BoxTree boxes_;  ///< Of the bodies, to count those that a ray passes.
    BoxTree zones_;
    std::optional<GravityQuery> feels_;  ///< None where gravity is always down.
    std::size_t bodies_passed_ = 0, boundless_fields_ = 0;
};

}  // namespace

Result<Vec3> find_spawn(const Level& level, const Moveset& moveset) {
    if (level.spawn || std::ranges::none_of(level.bodies, is_solid)) return level.spawn.value_or(Vec3{});
    World world;
    const Result<LevelHandles> added = add_level(world, level);
    if (!added) return added.error();
    return SpawnFinder(level, moveset, world, *added).find();
}

}  // namespace gambol
