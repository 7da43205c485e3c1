// The faces round one body, as the motor asks about them. It keeps the cache filled for each question.
//
// Positions here are local: turned so that the body's up is +Y, and counted from an anchor near it. The
// anchor follows from the body's position alone, so floats are accurate and never depend on the cache's past.
#pragma once

#include <algorithm>
#include <cstring>

#include "motor/probes.hpp"

namespace gambol {

/// Names a face of the scene, with its normal turned to face up.
struct FaceKey {
    Float3 normal{0, 1, 0};
    Body body{};
    std::uint32_t face = 0;
};

class Surroundings {
public:
    Surroundings(const Scene& scene, const Filter& filter, FaceCache& cache, Workspace& workspace)
        : scene_(&scene), filter_(filter), cache_(&cache), workspace_(&workspace) {}

    const Scene& scene() const { return *scene_; }
    const Filter& filter() const { return filter_; }

    GAMBOL_INLINE bool is_one_way(const FaceKey& key) const {
        return scene_->has_one_way() && scene_->holds(key.body) &&
               scene_->label(key.body.index, key.face).one_way;
    }

    /// Valid until the next question.
    std::span<const std::uint32_t> bodies_in(const Box& world_box) const {
        scene_->find_bodies(world_box, filter_, workspace_->bodies);
        return workspace_->bodies;
    }

    /// Picks the anchor for a body at this place in the world, and returns the place in local terms.
    GAMBOL_INLINE Vec3 enter(const Vec3& position, const Quat& rotation) {
        const Pose& space = cache_->space();
        Vec3 offset = position - space.position;
        const bool same_anchor =
            std::max({std::abs(offset.x), std::abs(offset.y), std::abs(offset.z)}) < anchor_spacing / 2;
        // Comparing the bits is quicker, and set_space compares the values.
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
        const bool same_rotation = std::memcmp(&rotation, &space.rotation, sizeof rotation) == 0;
        if (!same_anchor || !same_rotation) {
            cache_->set_space(
                {{nearest_anchor(position.x), nearest_anchor(position.y), nearest_anchor(position.z)},
                 rotation});
            offset = position - space.position;
        }
        return cache_->turned() ? rotate(inverse(rotation), offset) : offset;
    }
    GAMBOL_INLINE Vec3 leave(Vec3 local) const {
        return cache_->turned() ? to_world(cache_->space(), local) : cache_->space().position + local;
    }

    /// How far the body is going in this tick, so that the cache can reach ahead.
    GAMBOL_INLINE void expect(Vec3 travel) { ahead_ = travel; }

    GAMBOL_INLINE void survey(const Hull& hull, const Column& column, Survey& answer) {
        cover(column.x, column.z, hull.radius, column.bottom,
              std::max(column.top, column.highest) + hull.height);
        // A jump over open ground needs no kernel.
        if (cache_->faces().top < column.lowest - margin) {
            answer.floor = nowhere;
            answer.ledge_near = false;
            answer.finding = Finding::in_the_air;
            return;
        }
        gambol::survey(scene_->instruction_set(), cache_->faces(), hull, column, answer);
    }
    Ledge ledge(const Hull& hull, const Column& column, float reach) {
        cover(column.x, column.z, hull.radius, column.lowest, std::max(column.top, column.lowest));
        return find_ledge(scene_->instruction_set(), cache_->faces(), column, reach);
    }
    Floor floor(const Column& column) {
        cover(column.x, column.z, 0, column.bottom, column.top);
        Floor answer{};
        find_floor(scene_->instruction_set(), cache_->faces(), column, answer);
        return answer;
    }
    GAMBOL_INLINE Contact contact(const Hull& hull, Vec3 feet, Seek seek = Seek::support, double reach = 0) {
        cover(feet.x, feet.z, hull.radius + (seek == Seek::wall ? reach : 0), feet.y - reach,
              feet.y + hull.height);
        Contact answer{};
        find_contact(scene_->instruction_set(), cache_->faces(), hull, to_floats(feet), seek,
                     static_cast<float>(reach), answer);
        return answer;
    }

    /// Of a face in the last answer.
    GAMBOL_INLINE void read_key(std::uint32_t place, FaceKey& key) const {
        const FaceGroup& group = cache_->faces().groups[place / group_size];
        const std::size_t lane = place % group_size;
        const float side = std::copysign(1.0F, group.normal[1][lane] + 0.0F);
        for (std::size_t axis = 0; axis < 3; ++axis)
            key.normal[axis] = group.normal[axis][lane] * side + 0.0F;
        key.body = scene_->handle(group.body[lane] & ~FaceGroup::one_way_bit);
        key.face = group.face[lane];
    }
    GAMBOL_INLINE FaceKey key(std::uint32_t place) const {
        FaceKey key;
        read_key(place, key);
        return key;
    }

private:
    static constexpr double anchor_spacing = 32;

    /// Adding and removing a number this large rounds to the spacing.
    static double nearest_anchor(double coordinate) {
        constexpr double rounder = 0x1.8p52 * anchor_spacing;
        return (coordinate + rounder) - rounder;
    }

    /// The kernels' own rounding, and their tolerance, must not reach a face outside the box.
    static constexpr double margin = 10 * contact_tolerance;

    GAMBOL_INLINE void cover(double x, double z, double radius, double bottom, double top) {
        const double reach = radius + margin;
        Box box{{x - reach, bottom - margin, z - reach}, {x + reach, top + margin, z + reach}};
        if (!cache_->covers(box)) cache_->fill(*scene_, filter_, Box{box}, Vec3{ahead_}, *workspace_);
    }

    const Scene* scene_;
    Filter filter_;
    FaceCache* cache_;
    Workspace* workspace_;
    Vec3 ahead_;
};

}  // namespace gambol
