// Puts the hazard scenes in Jolt.
#include "jolt/yard.hpp"

#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>

#include <map>

#include "hazards/rig/engine.hpp"

namespace gambol::hazards {
namespace {

/// Jolt rounds a mesh to 21 bits of its bounds, which would leave bumps in a wall that shares one with a wide
/// floor. Pieces leave cracks in their place, as a level of tiles has.
JPH::Ref<JPH::Shape> in_pieces(const Mesh& mesh) {
    constexpr std::size_t most_faces = 64;
    constexpr float widest = 32;
    JPH::StaticCompoundShapeSettings settings;
    JPH::TriangleList piece;
    JPH::AABox bounds;
    const auto finish_piece = [&] {
        settings.AddShape(JPH::Vec3::sZero(), JPH::Quat::sIdentity(), new JPH::MeshShapeSettings(piece));
        piece.clear();
    };
    for (const JPH::Triangle& triangle : triangles_of(mesh)) {
        JPH::AABox own;
        own.Encapsulate(triangle);
        bounds.Encapsulate(own);
        if (piece.size() == most_faces || (!piece.empty() && bounds.GetSize().ReduceMax() > widest)) {
            finish_piece();
            bounds = own;
        }
        piece.push_back(triangle);
    }
    finish_piece();
    return settings.Create().Get();
}

class JoltEngine final : public Engine, Started {
public:
    explicit JoltEngine(std::span<const BodySettings> bodies)
        : physics_(static_cast<JPH::uint>(bodies.size()) + 4) {
        for (const BodySettings& body : bodies) {
            ids_.push_back(
                physics_.add(cached_shape(body.mesh), to_jolt(body.position), 0, to_jolt(body.rotation)));
            physics_.bodies().SetUserData(ids_.back(), body.label.one_way ? 1 : 0);
        }
        jolt_.describe = [](const JPH::Body& body, HostBody& found) {
            found.label.one_way = body.GetUserData() != 0;
        };
    }

    HostWorld& host() override { return jolt_; }
    void move(std::size_t body, const Pose& pose) override {
        physics_.bodies().SetPositionAndRotation(ids_[body], to_jolt(pose.position), to_jolt(pose.rotation),
                                                 JPH::EActivation::DontActivate);
    }

private:
    /// A stage is played many times, and Jolt is slow to build its meshes.
    static JPH::Ref<JPH::Shape> cached_shape(const Mesh& mesh) {
        static std::map<const void*, std::pair<Mesh, JPH::Ref<JPH::Shape>>> shapes;
        auto& [kept, shape] = shapes[mesh.tree()];
        if (shape == nullptr) std::tie(kept, shape) = std::pair(mesh, in_pieces(mesh));
        return shape;
    }

    Physics physics_;
    JoltWorld jolt_{physics_.system};
    std::vector<JPH::BodyID> ids_;
};

[[maybe_unused]] const auto chosen =
    make_engine = [](std::span<const BodySettings> bodies) -> std::unique_ptr<Engine> {
    return std::make_unique<JoltEngine>(bodies);
};

}  // namespace
}  // namespace gambol::hazards
