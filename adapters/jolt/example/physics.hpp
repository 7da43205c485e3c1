// The set-up that every program with Jolt has. Nothing here is gambol's.
#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

/// To call before making any shape.
inline void start_jolt() {
    if (JPH::Factory::sInstance != nullptr) return;
    JPH::RegisterDefaultAllocator();
    JPH::Factory::sInstance = new JPH::Factory;
    JPH::RegisterTypes();
}

/// A system with one layer. Call start_jolt() first.
class Physics {
public:
    explicit Physics(JPH::uint most_bodies = 1024) {
        layers_.MapObjectToBroadPhaseLayer(0, JPH::BroadPhaseLayer(0));
        system.Init(most_bodies, 0, most_bodies, most_bodies, layers_, every_broad_layer_, every_pair_);
    }

    /// With a mass in kg it is loose.
    JPH::BodyID add(const JPH::Shape* shape, JPH::RVec3 position, float mass = 0,
                    JPH::Quat rotation = JPH::Quat::sIdentity()) {
        JPH::BodyCreationSettings body(shape, position, rotation,
                                       mass > 0 ? JPH::EMotionType::Dynamic : JPH::EMotionType::Static, 0);
        body.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
        body.mMassPropertiesOverride.mMass = mass;
        body.mFriction = 0.5F;
        return bodies().CreateAndAddBody(body, JPH::EActivation::Activate);
    }

    JPH::BodyInterface& bodies() { return system.GetBodyInterface(); }
    void step(double seconds) { system.Update(static_cast<float>(seconds), 1, &scratch_, &jobs_); }

private:
    JPH::BroadPhaseLayerInterfaceTable layers_{1, 1};
    JPH::ObjectVsBroadPhaseLayerFilter every_broad_layer_;
    JPH::ObjectLayerPairFilter every_pair_;
    JPH::TempAllocatorMalloc scratch_;
    JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};

public:
    JPH::PhysicsSystem system;  ///< Last, since it refers to the layers.
};
