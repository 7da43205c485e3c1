// A Jolt Physics world as gambol's source of collision:
//
//     gambol::JoltWorld jolt(physics_system);
//     gambol::World world({.host = &jolt});
//
// It is a header alone, so that it is compiled with the definitions of your own Jolt.
#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/BodyLock.h>
#include <Jolt/Physics/Collision/TransformedShape.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <type_traits>
#include <vector>

#include "gambol/host.hpp"

namespace gambol {

/// It takes no locks, so nothing may change the system while gambol runs. A body's own space is that of its
/// centre of mass.
class JoltWorld final : public HostWorld {
public:
    /// The system must outlive it.
    explicit JoltWorld(JPH::PhysicsSystem& system) : system_(&system) {}

    /// May set a body's layers, label, mass, conveyor and bounce. With no layers, characters pass through it.
    /// Sensors and soft bodies never come here.
    std::function<void(const JPH::Body&, HostBody&)> describe;

    /// Gives a label to every face of this material. Its faces' number in reports is that which is returned.
    std::uint32_t label_material(const JPH::PhysicsMaterial* material, const Label& label) {
        if (face_of(material) == 0) materials_.push_back({material, {}});
        materials_[face_of(material) - 1].label = label;
        notify_shape_changed();
        return face_of(material);
    }

    /// To call after a shape is edited in place, as by SetHeights. Any other change is seen by itself.
    void notify_shape_changed() { ++edits_; }

    /// Of a body in a report, a hit or an event. Invalid for one of gambol's own.
    static JPH::BodyID id_of(Body body) { return is_hosted(body) ? id_of(host_id(body)) : JPH::BodyID(); }

    void find_bodies(const Box& box, Sink<HostBody>& sink) const override {
        Collector collector(std::type_identity<JPH::CollideShapeBodyCollector>{}, [&](const JPH::BodyID& id) {
            const JPH::Body* body = find(id);
            if (body == nullptr || body->IsSensor() || body->IsSoftBody()) return;
            const HostBody found = host_body(*body);
            sink.take({&found, 1});
        });
        system_->GetBroadPhaseQuery().CollideAABox(to_jolt(box), collector);
    }

    void find_triangles(HostId id, const Box& box, Sink<HostTriangle>& sink) const override {
        const JPH::Body* body = find(id_of(id));
        if (body == nullptr) return;
        const JPH::AABox bounds = to_jolt(box);
        Collector collector(std::type_identity<JPH::TransformedShapeCollector>{},
                            [&](const JPH::TransformedShape& leaf) { list_triangles(leaf, bounds, sink); });
        body->GetShape()->CollectTransformedShapes(bounds, JPH::Vec3::sZero(), JPH::Quat::sIdentity(),
                                                   JPH::Vec3::sReplicate(1), {}, collector, {});
    }

    Label label(HostId /*body*/, std::uint32_t face) const override {
        return face > 0 && face <= materials_.size() ? materials_[face - 1].label : Label{};
    }

    void push(HostId id, Vec3 point, Vec3 impulse) override {
        const auto real = [](double value) { return static_cast<JPH::Real>(value); };
        system_->GetBodyInterfaceNoLock().AddImpulse(id_of(id), to_jolt(impulse),
                                                     {real(point.x), real(point.y), real(point.z)});
    }

private:
    struct Material {
        JPH::RefConst<JPH::PhysicsMaterial> material;
        Label label;
    };

    /// Passes each hit to a function.
    template <class Base, class Take>
    class Collector final : public Base {
    public:
        Collector(std::type_identity<Base> /*base*/, Take take) : take_(std::move(take)) {}
        // NOLINTNEXTLINE(readability-redundant-typename): Clang 14 needs it.
        void AddHit(const typename Base::ResultType& hit) override { take_(hit); }

    private:
        Take take_;
    };

    static JPH::BodyID id_of(HostId id) {
        return JPH::BodyID(id.index, static_cast<JPH::uint8>(id.generation));
    }

    template <class Vector>
    static Vec3 from_jolt(const Vector& a) {
        return {a.GetX(), a.GetY(), a.GetZ()};
    }
    static JPH::Vec3 to_jolt(Vec3 a) {
        return {static_cast<float>(a.x), static_cast<float>(a.y), static_cast<float>(a.z)};
    }
    static JPH::AABox to_jolt(const Box& box) { return {to_jolt(box.low), to_jolt(box.high)}; }

    const JPH::Body* find(const JPH::BodyID& id) const {
        return system_->GetBodyLockInterfaceNoLock().TryGetBody(id);
    }

    HostBody host_body(const JPH::Body& body) const {
        const JPH::Quat rotation = body.GetRotation();
        const JPH::AABox bounds = body.GetShape()->GetLocalBounds();
        const float inverse_mass = body.IsDynamic() ? body.GetMotionProperties()->GetInverseMass() : 0;
        HostBody found{
            .id = {body.GetID().GetIndex(), body.GetID().GetSequenceNumber()},
            .pose = {from_jolt(body.GetCenterOfMassPosition()),
                     {rotation.GetX(), rotation.GetY(), rotation.GetZ(), rotation.GetW()}},
            .bounds = {from_jolt(bounds.mMin), from_jolt(bounds.mMax)},
            .stamp = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(body.GetShape())) + edits_,
            .has_face_labels = !materials_.empty(),
            .mass = inverse_mass > 0 ? 1 / inverse_mass : 0};
        if (describe) describe(body, found);
        return found;
    }

    std::uint32_t face_of(const JPH::PhysicsMaterial* material) const {
        const auto found = std::ranges::find_if(
            materials_, [&](const Material& known) { return known.material == material; });
        return found != materials_.end() ? static_cast<std::uint32_t>(found - materials_.begin()) + 1 : 0;
    }

    void list_triangles(const JPH::TransformedShape& leaf, const JPH::AABox& box,
                        Sink<HostTriangle>& sink) const {
        constexpr int batch = JPH::Shape::cGetTrianglesMinTrianglesRequested;
        JPH::Shape::GetTrianglesContext context;
        std::array<JPH::Float3, std::size_t{3} * batch> corners;
        std::array<const JPH::PhysicsMaterial*, batch> materials;
        std::array<HostTriangle, batch> triangles;
        const bool labelled = !materials_.empty();
        leaf.GetTrianglesStart(context, box, JPH::RVec3::sZero());
        while (const auto count = static_cast<std::size_t>(leaf.GetTrianglesNext(
                   context, batch, corners.data(), labelled ? materials.data() : nullptr))) {
            for (std::size_t index = 0; index < count; ++index) {
                std::memcpy(triangles[index].corners.data(), &corners[3 * index],
                            sizeof HostTriangle::corners);
                triangles[index].face = labelled ? face_of(materials[index]) : 0;
            }
            sink.take({triangles.data(), count});
        }
    }

    JPH::PhysicsSystem* system_;
    std::vector<Material> materials_;
    std::uint32_t edits_ = 0;
};

}  // namespace gambol
