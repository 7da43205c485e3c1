// The faces round one body, as the motor asks about them. It keeps the cache filled for each question.
//
// Positions here are local: turned so that the body's up is +Y, and counted from an anchor near it. The
// anchor follows from the body's position alone, so floats are accurate and never depend on the cache's past.
#pragma once

#include <algorithm>

#include "motor/probes.hpp"

namespace gambol {

/// Names a face of the scene, with its normal turned to face up.
struct FaceKey {
    Float3 normal{0, 1, 0};
    std::uint32_t body = no_body, face = 0;
};

class Surroundings {
public:
    Surroundings(const Scene& scene, const Filter& filter, FaceCache& cache, Workspace& workspace)
        : scene_(&scene), filter_(filter), cache_(&cache), workspace_(&workspace) {}

    const Scene& scene() const { return *scene_; }
    const Filter& filter() const { return filter_; }

    bool sees_one_way() const { return scene_->has_one_way(); }

    bool any_body_in(const Box& world_box) const {
        scene_->find_bodies(world_box, filter_, workspace_->bodies);
        return !workspace_->bodies.empty();
    }

    /// Picks the anchor for a body at this place in the world, and returns the place in local terms.
    Vec3 enter(Vec3 position, const Quat& rotation) {
        const Pose space{{nearest_anchor(position.x), nearest_anchor(position.y), nearest_anchor(position.z)},
                         rotation};
        if (!(space == cache_->space())) cache_->set_space(space);
        turned_ = rotation.w != 1 || rotation.x != 0 || rotation.y != 0 || rotation.z != 0;
        return turned_ ? to_local(space, position) : position - space.position;
    }
    Vec3 leave(Vec3 local) const {
        return turned_ ? to_world(cache_->space(), local) : cache_->space().position + local;
    }

    /// How far the body is going in this tick, so that the cache can reach ahead.
    void expect(Vec3 travel) { ahead_ = travel; }

    Survey survey(const Hull& hull, const Column& column) {
        cover(column.x, column.z, hull.wall.radius, column.bottom,
              std::max(column.top, column.highest) + hull.height);
        return gambol::survey(scene_->instruction_set(), cache_->faces(), hull, column);
    }
    /// For a column that has just been surveyed.
    Ledge ledge(const Column& column, float reach) const {
        return find_ledge(scene_->instruction_set(), cache_->faces(), column, reach);
    }
    /// The survey's floor alone, under any point.
    Survey floor(const Hull& hull, const Column& column) {
        cover(column.x, column.z, 0, column.bottom, column.top);
        return gambol::survey(scene_->instruction_set(), cache_->faces(), hull, column);
    }
    Contact contact(const Hull& hull, Vec3 feet, Seek seek = Seek::support, double reach = 0) {
        cover(feet.x, feet.z, hull.wall.radius + (seek == Seek::wall ? reach : 0), feet.y - reach,
              feet.y + hull.height);
        return find_contact(scene_->instruction_set(), cache_->faces(), hull, to_floats(feet), seek,
                            static_cast<float>(reach));
    }

    /// Of a face in the last answer.
    FaceKey key(std::uint32_t place) const {
        const FaceGroup& group = cache_->faces().groups[place / group_size];
        const std::size_t lane = place % group_size;
        const float side = group.normal[1][lane] < 0 ? -1 : 1;
        return {{group.normal[0][lane] * side + 0.0F, group.normal[1][lane] * side + 0.0F,
                 group.normal[2][lane] * side + 0.0F},
                group.body[lane] & ~FaceGroup::one_way_bit,
                group.face[lane]};
    }

private:
    /// Anchors are 32 m apart. Adding and removing a number this large rounds to that spacing.
    static double nearest_anchor(double coordinate) {
        constexpr double rounder = 0x1.8p57;
        return (coordinate + rounder) - rounder;
    }

    void cover(double x, double z, double radius, double bottom, double top) {
        // The kernels' own rounding, and their tolerance, must not reach a face outside the box.
        constexpr double margin = 10 * contact_tolerance;
        const double reach = radius + margin;
        const Box box{{x - reach, bottom - margin, z - reach}, {x + reach, top + margin, z + reach}};
        if (!cache_->covers(box)) cache_->fill(*scene_, filter_, box, ahead_, *workspace_);
    }

    const Scene* scene_;
    Filter filter_;
    FaceCache* cache_;
    Workspace* workspace_;
    Vec3 ahead_;
    bool turned_ = false;
};

}  // namespace gambol
