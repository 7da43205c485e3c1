// The bodies of a world. It is all that the motor knows of the level.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "collision/box_tree.hpp"
#include "collision/change_map.hpp"
#include "collision/gather.hpp"
#include "collision/host_faces.hpp"
#include "collision/zones.hpp"
#include "gambol/collision.hpp"
#include "gambol/host.hpp"

namespace gambol {

inline constexpr std::uint32_t no_body = FaceGroup::one_way_bit - 1;

/// Which bodies a query sees.
struct Filter {
    Layers layers = all_layers;
    std::uint32_t only = no_body;
    bool only_still = false;  ///< Leaves out those that moved in this tick.
};

struct SceneBody {
    Mesh mesh{};
    Pose pose{}, previous{};  ///< After this tick's motion, and before it.
    Box bounds{};             ///< Round both poses.
    Layers layers = 0;
    Label label{};
    bool planet = false;
    std::uint32_t generation = 0;  ///< Odd while the body lives.
    BoxTree::Proxy proxy = 0;
    Vec3 conveyor{};
    double bounce = 0;

    Box own_bounds{};
    bool hosted = false;  ///< Its triangles are the host's, and so are these three.
    std::uint32_t stamp = 0;
    bool has_face_labels = false;
    double mass = 0;

    bool has_faces() const { return hosted || mesh.tree() != nullptr; }
    bool has_one_way() const {
        return label.one_way || has_face_labels || (mesh.tree() != nullptr && mesh.tree()->has_one_way);
    }
    bool moved() const { return !(pose == previous); }
};

/// Room for a query's work, so that a tick need not allocate. One thread uses it at a time.
struct Workspace {
    /// Above what a large body meets in a detailed level. Beyond it, the lists grow once.
    static constexpr std::size_t usual_faces = 640, usual_bodies = 64;

    Workspace() {
        overflow.reserve(usual_faces / group_size);
        overflow_bounds.reserve(usual_faces / group_size);
        bodies.reserve(usual_bodies);
        pushers.reserve(usual_bodies);
        objects.reserve(usual_bodies);
    }

    FaceList found{usual_faces};
    std::vector<FaceGroup> overflow;
    std::vector<GroupBounds> overflow_bounds;
    std::vector<std::uint32_t> bodies, pushers, objects;
    HostFaces host_faces;
};

/// Gathered triangles are cut off this far from the origin of their space, along each axis.
inline constexpr double gather_extent = 64;

class Scene {
public:
    Scene(InstructionSet set, const HostWorld* host) : instruction_set_(set), host_(host) {}

    Body add(const Mesh& mesh, const Pose& pose, Layers layers, const Label& label, bool planet);
    /// Takes the index that body_of gives, which must be free.
    void add(const HostBody& given);
    void remove(std::uint32_t index);
    void set_poses(std::uint32_t index, const Pose& previous, const Pose& pose);
    void set_layers(std::uint32_t index, Layers layers);
    void set_effects(std::uint32_t index, Vec3 conveyor, double bounce);
    /// For a body of the host's. Characters near it look again, if that is not its last stamp.
    void set_stamp(std::uint32_t index, std::uint32_t stamp) {
        if (std::exchange(bodies_[index].stamp, stamp) != stamp) changes_.mark(bodies_[index].bounds);
    }
    void shift(Vec3 offset);

    Zone add_zone(const ZoneSettings& settings);
    void remove_zone(Zone zone) { zones_.remove(zone); }
    void move_zone(Zone zone, const Pose& pose);
    const Zones& zones() const { return zones_; }
    /// What it holds or once held, so that a module sees the last of a kind go.
    Features features() const { return features_; }
    void note_features(Features features) { features_ |= features; }
    /// The pose of a body; for none, the world's own.
    Pose space_of(Body body) const { return holds(body) ? bodies_[body.index].pose : Pose{}; }

    bool holds(Body body) const {
        return body.index < bodies_.size() && bodies_[body.index].generation == body.generation &&
               body.generation % 2 == 1;
    }

    /// It holds the body, and the body is not the host's, which come and go as characters near them.
    bool owns(Body body) const { return holds(body) && !bodies_[body.index].hosted; }

    const SceneBody& operator[](std::uint32_t index) const { return bodies_[index]; }
    Body handle(std::uint32_t index) const { return {index, bodies_[index].generation}; }
    /// The face's own label, filled in from its body's.
    Label label(std::uint32_t index, std::uint32_t face) const;

    /// False only if it never had such a face.
    bool has_one_way() const { return has_one_way_; }
    bool has_see_through() const { return has_see_through_; }
    bool has_host() const { return host_ != nullptr; }
    bool has_loose_bodies() const { return has_loose_bodies_; }
    const ChangeMap& changes() const { return changes_; }
    InstructionSet instruction_set() const { return instruction_set_; }

    /// The bodies whose bounds meet a box, by rising index.
    void find_bodies(const Box& box, const Filter& filter, std::vector<std::uint32_t>& bodies) const;

    /// Leaves in `workspace.found` the triangles near a box of some space, as floats in that space, by body
    /// and then by face. A triangle's figures depend on the space alone, never on the box. True if any may be
    /// one-way.
    bool gather(const Pose& space, const Box& box, const Filter& filter, Workspace& workspace) const;

    /// Ties go to the lowest body.
    std::optional<Hit> cast(const Cast& cast, bool only_planets = false, Status* left_out = nullptr) const;
    std::optional<Hit> cast_at(std::uint32_t index, const Cast& cast, FaceSet piece = {}) const;
    /// The nearest point within reach, with its normal toward `point`.
    std::optional<Hit> nearest(Vec3 point, double reach, Layers layers, bool only_planets) const;
    std::optional<Hit> nearest_at(std::uint32_t index, Vec3 point, double reach, Layers layers,
                                  FaceSet piece = {}) const;

private:
    void take_in(std::uint32_t index, SceneBody body);
    std::optional<Hit> cast_at_host(const Cast& cast, Vec3 end, Status* left_out) const;
    Hit in_world(std::uint32_t index, const Hit& hit) const;
    struct Window;
    void gather_body(std::uint32_t index, const Window& window, Vec3 origin, const Box& box,
                     Workspace& workspace) const;

    std::vector<SceneBody> bodies_;
    std::vector<std::uint32_t> free_;
    std::uint32_t next_index_ = 0;
    BoxTree tree_;
    ChangeMap changes_;
    InstructionSet instruction_set_;
    const HostWorld* host_;
    bool has_one_way_ = false, has_see_through_ = host_ != nullptr, has_loose_bodies_ = false;
    Features features_ = 0;
    Zones zones_;
};

}  // namespace gambol
