// A Jolt world with a character in it.
#pragma once

#include "gambol/jolt.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>

#include "gambol/world.hpp"
#include "physics.hpp"

namespace gambol {

inline JPH::Vec3 to_jolt(Vec3 a) {
    return {static_cast<float>(a.x), static_cast<float>(a.y), static_cast<float>(a.z)};
}
inline JPH::Quat to_jolt(Quat q) {
    return JPH::Quat(JPH::Vec4(to_jolt(Vec3{q.x, q.y, q.z}), static_cast<float>(q.w)));
}

inline JPH::Ref<JPH::Shape> box_shape(Vec3 size) { return new JPH::BoxShape(to_jolt(size * 0.5), 0); }

inline JPH::TriangleList triangles_of(const Mesh& mesh) {
    JPH::TriangleList triangles;
    for (std::uint32_t face = 0; face < mesh.triangle_count(); ++face) {
        const auto [a, b, c] = mesh.triangle(face);
        triangles.emplace_back(to_jolt(a), to_jolt(b), to_jolt(c));
    }
    return triangles;
}

inline JPH::Ref<JPH::Shape> shape_of(const Mesh& mesh) {
    return JPH::MeshShapeSettings(triangles_of(mesh)).Create().Get();
}

struct Started {
    Started() { start_jolt(); }
};

struct Yard : Started {
    Physics physics;
    JoltWorld jolt{physics.system};
    World world{{.host = &jolt}};
    Character hero;

    JPH::BodyID add_box(Vec3 size, Vec3 position, float mass = 0) {
        return physics.add(box_shape(size), to_jolt(position), mass);
    }
    void add_floor() { add_box({60, 1, 60}, {0, -0.5, 0}); }
    void start(Vec3 position, std::string_view name = "plain") {
        hero = *world.add_character({.moveset = *preset(name), .position = position});
    }

    /// Says how many of the event came.
    int run(int ticks, const Input& input = {}, std::string_view event_name = {}) {
        int count = 0;
        world.set_input(hero, input);
        for (; ticks > 0; --ticks) {
            physics.step(1 / world.rate());
            world.step();
            for (const Event& event : world.events()) count += event.name == event_name ? 1 : 0;
        }
        return count;
    }

    Report report() const { return *world.report(hero); }
    Vec3 place_of(JPH::BodyID body) {
        const JPH::RVec3 place = physics.bodies().GetPosition(body);
        return {place.GetX(), place.GetY(), place.GetZ()};
    }
};

}  // namespace gambol
