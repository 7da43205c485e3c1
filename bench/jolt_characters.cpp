// Jolt's CharacterVirtual as a controller of the workload, with the size and speeds of the `plain` preset.
#include <Jolt/Jolt.h>

#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/StateRecorder.h>

#include <cstring>
#include <map>

#include "gambol/jolt.hpp"
#include "physics.hpp"
#include "wander.hpp"

namespace gambol::bench {
namespace {

constexpr float tick_length = 1.0F / 60, gravity = 20, run_speed = 6, jump_speed = 8;
constexpr float height = 1.6F, radius = 0.3F, step_height = 0.3F, ground_snap = 0.3F, slope_limit = 45;

JPH::Vec3 to_jolt(Vec3 a) {
    return {static_cast<float>(a.x), static_cast<float>(a.y), static_cast<float>(a.z)};
}

/// Jolt tells an inner edge from a ledge by shared vertices, so those in one place must be one.
JPH::RefConst<JPH::Shape> mesh_shape(const MeshData& welded) {
    JPH::VertexList vertices;
    JPH::IndexedTriangleList triangles;
    for (std::size_t first = 0; first < welded.positions.size(); first += 3) {
        vertices.emplace_back(welded.positions[first], welded.positions[first + 1],
                              welded.positions[first + 2]);
    }
    for (std::size_t first = 0; first < welded.indices.size(); first += 3) {
        triangles.emplace_back(welded.indices[first], welded.indices[first + 1], welded.indices[first + 2],
                               0);
    }
    JPH::MeshShapeSettings settings(std::move(vertices), std::move(triangles));
    settings.mMaxTrianglesPerLeaf = 4;  // Its fastest to query.
    const JPH::ShapeSettings::ShapeResult shape = settings.Create();
    if (shape.HasError()) abort_with({std::string("Jolt: ").append(shape.GetError())});
    return shape.Get();
}

MeshData weld(const MeshData& mesh) {
    MeshData welded;
    welded.positions = mesh.positions;
    std::map<std::array<float, 3>, std::uint32_t> first_at;
    for (const std::size_t index : mesh.indices) {
        const std::array place{mesh.positions[3 * index], mesh.positions[3 * index + 1],
                               mesh.positions[3 * index + 2]};
        welded.indices.push_back(first_at.try_emplace(place, index).first->second);
    }
    return welded;
}

void add_level(Physics& physics, const MeshData& welded) {
    physics.add(mesh_shape(welded), JPH::RVec3::sZero());
    physics.system.OptimizeBroadPhase();
}

/// Characters by place, since Jolt's own list tests every pair.
class Grid {
public:
    explicit Grid(std::size_t characters) : buckets_(std::bit_ceil(4 * characters)) {}

    void insert(JPH::CharacterVirtual* character) { bucket(character->GetPosition()).push_back(character); }
    void remove(JPH::CharacterVirtual* character) { std::erase(bucket(character->GetPosition()), character); }

    void gather(JPH::Vec3 position, JPH::Array<JPH::CharacterVirtual*>& found) {
        found.clear();
        for (const int x : {-1, 0, 1}) {
            for (const int z : {-1, 0, 1}) {
                for (JPH::CharacterVirtual* other : bucket(position, x, z)) {
                    const JPH::Vec3 apart = (other->GetPosition() - position).Abs();
                    if (apart.GetX() < reach && apart.GetZ() < reach) found.push_back(other);
                }
            }
        }
    }

private:
    /// Two radii, and what Jolt moves and looks ahead in a tick.
    static constexpr float reach = 1.1F;

    std::vector<JPH::CharacterVirtual*>& bucket(JPH::Vec3 position, int x_offset = 0, int z_offset = 0) {
        const auto cell = [](float place, int offset) {
            return static_cast<std::size_t>(static_cast<std::int64_t>(std::floor(place / reach)) + offset);
        };
        constexpr std::size_t row = 7919;  // A prime, which spreads the rows over the buckets.
        return buckets_[(cell(position.GetX(), x_offset) * row + cell(position.GetZ(), z_offset)) &
                        (buckets_.size() - 1)];
    }

    std::vector<std::vector<JPH::CharacterVirtual*>> buckets_;
};

/// A plain buffer, which is faster than the string stream that Jolt ships.
class Recorder final : public JPH::StateRecorder {
public:
    void clear() { written_ = read_ = 0; }
    std::size_t size() const { return written_; }

    void WriteBytes(const void* data, std::size_t count) override {
        if (written_ + count > bytes_.size()) bytes_.resize(written_ + count);
        std::memcpy(&bytes_[written_], data, count);
        written_ += count;
    }
    void ReadBytes(void* data, std::size_t count) override {
        std::memcpy(data, &bytes_[read_], count);
        read_ += count;
    }
    bool IsEOF() const override { return read_ > written_; }
    bool IsFailed() const override { return false; }

private:
    std::vector<std::byte> bytes_;
    std::size_t written_ = 0, read_ = 0;
};

class JoltCharacters {
public:
    JoltCharacters(const Workload& workload, const MeshData& welded, JPH::TempAllocator& scratch)
        : scratch_(&scratch) {
        if (workload.mode == Mode::crowd) grid_.emplace(workload.starts.size());
        add_level(physics_, welded);
        update_.mStickToFloorStepDown = {0, -ground_snap, 0};
        update_.mWalkStairsStepUp = {0, step_height, 0};
    }

    void add(Vec3 position) {
        JPH::CharacterVirtualSettings settings;
        settings.mShape = capsule_;
        settings.mShapeOffset = {0, height / 2, 0};
        settings.mSupportingVolume = {JPH::Vec3::sAxisY(), -radius};
        settings.mMaxSlopeAngle = JPH::DegreesToRadians(slope_limit);
        settings.mBackFaceMode = JPH::EBackFaceMode::IgnoreBackFaces;
        runners_.push_back({new JPH::CharacterVirtual(&settings, to_jolt(position), JPH::Quat::sIdentity(),
                                                      &physics_.system)});
        if (!grid_) return;
        runners_.back().body->SetCharacterVsCharacterCollision(&neighbours_);
        grid_->insert(runners_.back().body);
    }

    void set_input(std::size_t character, Vec2 stick, bool jump) {
        runners_[character].drive = to_jolt({stick.x, 0, stick.y}) * run_speed;
        runners_[character].jump = jump;
    }

    void step() {
        for (std::size_t character = 0; character < runners_.size(); ++character) step_alone(character);
    }

    void step_alone(std::size_t character) {
        JPH::CharacterVirtual& body = *runners_[character].body;
        if (grid_) {
            grid_->remove(&body);
            grid_->gather(body.GetPosition(), neighbours_.mCharacters);
        }
        body.SetLinearVelocity(runners_[character].next_velocity());
        body.ExtendedUpdate(tick_length, {0, -gravity, 0}, update_, {}, {}, {}, {}, *scratch_);
        if (grid_) grid_->insert(&body);
    }

    Feet feet(std::size_t character) const {
        const JPH::Vec3 position = runners_[character].body->GetPosition();
        return {{position.GetX(), position.GetY(), position.GetZ()}, runners_[character].grounded()};
    }

    void respawn(std::size_t character, Vec3 position) {
        JPH::CharacterVirtual& body = *runners_[character].body;
        if (grid_) grid_->remove(&body);
        body.SetPosition(to_jolt(position));
        body.SetLinearVelocity(JPH::Vec3::sZero());
        neighbours_.mCharacters.clear();
        body.RefreshContacts({}, {}, {}, {}, *scratch_);
        if (grid_) grid_->insert(&body);
    }

    std::size_t save_and_restore(std::size_t character) {
        recorder_.clear();
        runners_[character].body->SaveState(recorder_);
        runners_[character].body->RestoreState(recorder_);
        return recorder_.size();
    }

private:
    /// Jolt leaves gravity, jumps and slopes to the game.
    struct Runner {
        JPH::Ref<JPH::CharacterVirtual> body;
        JPH::Vec3 drive = JPH::Vec3::sZero();
        bool jump = false;

        bool grounded() const {
            return body->GetGroundState() == JPH::CharacterBase::EGroundState::OnGround &&
                   body->GetLinearVelocity().GetY() <= 0;
        }

        JPH::Vec3 next_velocity() const {
            const auto with_lift = [&](float lift) {
                return drive + JPH::Vec3(0, lift - gravity * tick_length, 0);
            };
            if (!grounded()) return with_lift(body->GetLinearVelocity().GetY());
            // Each tick moves at its mean speed, so that the apex is exact.
            if (jump) return with_lift(jump_speed + gravity * tick_length / 2);
            // Jolt slides the velocity along the slope. Uphill, this adds what that takes from its flat part.
            const JPH::Vec3 normal = body->GetGroundNormal();
            if (normal.GetY() < body->GetCosMaxSlopeAngle())
                return with_lift(0);  // Wedged between steep faces.
            const JPH::Vec3 downhill(normal.GetX(), 0, normal.GetZ());
            return with_lift(0) +
                   downhill * (std::min(drive.Dot(downhill), 0.0F) / JPH::Square(normal.GetY()));
        }
    };

    Physics physics_{1};
    JPH::TempAllocator* scratch_;
    JPH::RefConst<JPH::Shape> capsule_ = new JPH::CapsuleShape(height / 2 - radius, radius);
    JPH::CharacterVirtual::ExtendedUpdateSettings update_;
    JPH::CharacterVsCharacterCollisionSimple neighbours_;
    std::optional<Grid> grid_;
    std::vector<Runner> runners_;
    Recorder recorder_;
};

}  // namespace

Figures measure_jolt(const Workload& workload) {
    constexpr std::size_t scratch_bytes = 1 << 22;
    start_jolt();
    JPH::TempAllocatorImpl scratch(scratch_bytes);
    const MeshData welded = weld(workload.mesh);
    return measure(workload, [&] { return JoltCharacters(workload, welded, scratch); });
}

Figures measure_in_jolt(Workload workload, const Moveset& moveset, std::string_view instruction_set) {
    start_jolt();
    Physics physics(1);
    add_level(physics, weld(workload.mesh));
    JoltWorld host(physics.system);
    workload.host = &host;
    workload.level.reset();
    return measure_gambol(workload, moveset, instruction_set);
}

}  // namespace gambol::bench
