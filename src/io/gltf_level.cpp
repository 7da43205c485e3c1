// A glTF as a level. Nodes that move or act alike are merged into one body, so thousands of still ones cost
// no more than one mesh.
#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "io/gltf_animation.hpp"
#include "io/gltf_scene.hpp"
#include "io/level_file.hpp"
#include "io/mesh_file.hpp"
#include "math/box.hpp"
#include "math/keyframes.hpp"

namespace gambol {
namespace {

/// More would bury the first.
constexpr std::size_t most_doubts = 8;

/// What an object can be, besides solid. The zones are in the order of ZoneKind.
enum class Role : std::uint8_t { water, ladder, launch_pad, field, object, camera_volume, spawn, none };
constexpr std::array<std::string_view, 7> role_names{zone_names[0], zone_names[1],   zone_names[2], "field",
                                                     "object",      "camera_volume", "spawn"};

Role read_role(LevelKeys& keys) {
    Role role = Role::none;
    for (std::size_t at = 0; at < role_names.size(); ++at) {
        const std::string_view key = role_names[at];
        const bool has_kinds = static_cast<Role>(at) == Role::field || static_cast<Role>(at) == Role::object;
        if (!(has_kinds ? keys.has(key) : keys.flag(key))) continue;
        if (role != Role::none) keys.not_with(role_names[static_cast<std::size_t>(role)], {key});
        role = static_cast<Role>(at);
    }
    return role;
}

/// Whether its mesh only shows where the thing is. That of a field that pulls toward it stays solid.
bool is_marker(LevelKeys& keys, Role role) {
    if (role == Role::none || keys.flag("collision") || keys.flag("planet")) return false;
    if (role != Role::field) return role != Role::object || !keys.flag("solid");
    return keys.has_text("field") && lower_case(trimmed(keys.text("field", ""))).starts_with("parallel");
}

Box image_of(const Box& box, const Transform& transform) {
    const Vec3 centre = transform.point(lerp(box.low, box.high, 0.5)), half = (box.high - box.low) / 2;
    const Vec3 reach =
        absolute(transform.x) * half.x + absolute(transform.y) * half.y + absolute(transform.z) * half.z;
    return {centre - reach, centre + reach};
}

/// The settings of one node. They are read in two rounds, since they may name a later node.
struct Settings {
    Settings(const tinygltf::Value& extras, double scale)
        : table(settings_in(extras)), keys(table, setting_prefix, scale) {}

    toml::table table;
    LevelKeys keys;
    Role role = Role::none;
};

class GltfLevel {
public:
    GltfLevel(const GltfModel& model, const GltfScene& scene, std::map<int, NodeAnimation> animations,
              double scale, std::span<const ObjectType> object_types)
        : model_(model),
          scene_(scene),
          animations_(std::move(animations)),
          scale_(scale),
          builder_(object_types) {}

    Result<Level> read() {
        start_body({});
        shared_[{0, level_layer, true}] = 0;
        Status status = read_scene_settings();
        if (status) status = each_node(&GltfLevel::add_node);
        find_used_nodes();
        if (status) status = each_node(&GltfLevel::choose_body);
        if (status) status = build_meshes();
        if (status) status = each_node(&GltfLevel::add_role);
        if (!status) return status.error();
        if (scene_.triangle_count() == 0 && settings_.empty()) return no_triangles();
        return std::move(builder_.level());
    }

private:
    /// The triangles of a body, and the body whose motion and nature it shares: itself, or an earlier one.
    struct Group {
        MeshData triangles;
        std::size_t leader = 0;
    };

    Level& level() { return builder_.level(); }

    Status each_node(Status (GltfLevel::*visit)(std::size_t)) {
        for (std::size_t at = 0; at < scene_.nodes().size(); ++at) {
            if (const Status status = (this->*visit)(at); !status) return blame(at, status.error());
        }
        return {};
    }

    Error blame(std::size_t at, const Error& error) const {
        return within("nodes", model_.nodes, scene_.nodes()[at].index, error);
    }

    Status read_scene_settings() {
        if (model_.scenes.empty()) return {};
        const int index = std::max(model_.defaultScene, 0);
        Settings settings(model_.scenes[index].extras, scale_);
        read_level_settings(settings.keys, level());
        const Status status = settings.keys.finish("scene setting");
        return status ? status : within("scenes", model_.scenes, index, status.error());
    }

    Status add_node(std::size_t at) {
        const SceneNode& source = scene_.nodes()[at];
        const tinygltf::Value& extras = model_.nodes[source.index].extras;
        LevelNode node{.name = model_.nodes[source.index].name, .pose = source.transform.pose()};
        if (const std::optional<Box> own = scene_.bounds_of(source)) {
            for (const Transform& instance : source.instances) {
                const Box box = image_of(*own, source.transform * instance);
                node.bounds = merged(node.bounds.value_or(box), box);
            }
        }
        for (const auto& [key, value] : member(extras, host_properties).Get<tinygltf::Value::Object>())
            node.extras[key] = value.Get<std::string>();
        if (member(extras, our_properties).Size() > 0) settings_.try_emplace(at, extras, scale_);
        used_.push_back(node.bounds || settings_.contains(at));
        return builder_.add(std::move(node));
    }

    /// A keyframed node with nothing in or under it, such as a bone or a camera, needs no body.
    void find_used_nodes() {
        for (std::size_t at = used_.size(); at-- > 0;) {
            if (const LevelIndex parent = scene_.nodes()[at].parent; parent && used_[at])
                used_[*parent] = true;
        }
    }

    std::size_t start_body(LevelBody body, LevelIndex leader = {}) {
        groups_.push_back({{}, leader.value_or(groups_.size())});
        level().bodies.push_back(std::move(body));
        return groups_.size() - 1;
    }

    std::shared_ptr<const Track> track_of(std::size_t at) {
        const SceneNode& node = scene_.nodes()[at];
        const auto found = animations_.find(node.index);
        if (found == animations_.end() || !used_[at]) return nullptr;
        auto track = own_track(found->second, scene_.space_of(node), level().nodes[at].pose);
        for (const std::string& doubt : found->second.doubts) {
            if (level().doubts.size() < most_doubts) level().doubts.push_back(blame(at, {doubt}).message);
        }
        return track;
    }

    Status choose_body(std::size_t at) {
        const LevelIndex parent = scene_.nodes()[at].parent;
        const std::size_t inherited = parent ? level().nodes[*parent].body.value_or(0) : 0;
        LevelNode& node = level().nodes[at];
        node.body = inherited;
        std::shared_ptr<const Track> track = track_of(at);
        const auto found = settings_.find(at);
        if (!track && found == settings_.end()) return {};

        const LevelBody above = level().bodies[inherited];
        LevelBody body = above;
        set_pose(body, node.pose);
        body.conveyor = rotate(inverse(body.rotation) * above.rotation, above.conveyor);
        body.platform = {};
        const bool separate = found != settings_.end() && read_body(found->second, body);
        if (found != settings_.end() && !found->second.keys.status()) return found->second.keys.status();
        body.platform.track = std::move(track);
        if (!separate && !body.platform.moves()) {
            node.body = shared_body(groups_[inherited].leader, body);
            return {};
        }
        body.platform = mounted(body.platform, above);
        if (Status added = builder_.add(std::move(body)); !added) return added;
        node.body = groups_.size();
        groups_.push_back({{}, groups_.size()});
        shared_[{*node.body, level().bodies.back().layers, level().bodies.back().visible}] = *node.body;
        return {};
    }

    /// True if it cannot share a body, even when it stands still.
    bool read_body(Settings& settings, LevelBody& body) {
        LevelKeys& keys = settings.keys;
        const bool was_planet = body.planet;
        settings.role = read_role(keys);
        read_label(keys);
        read_nature(keys, body);
        body.platform = read_motion(keys, {}, builder_);
        return (settings.role == Role::object && keys.flag("solid")) || keys.flag("separate") ||
               keys.flag("planet") || keys.has("conveyor") || keys.has("bounce") ||
               (was_planet && !body.planet && body.layers != 0);
    }

    /// The one that goes with `leader`, and is as solid and as visible as `like`.
    std::size_t shared_body(std::size_t leader, const LevelBody& like) {
        const auto [entry, is_new] = shared_.try_emplace({leader, like.layers, like.visible});
        if (!is_new) return entry->second;
        LevelBody body = level().bodies[leader];
        body.layers = like.layers;
        body.visible = like.visible;
        body.planet = like.planet;
        return entry->second = start_body(std::move(body), leader);
    }

    Status build_meshes() {
        for (std::size_t at = 0; at < scene_.nodes().size(); ++at) {
            const auto found = settings_.find(at);
            if (found != settings_.end() && is_marker(found->second.keys, found->second.role)) continue;
            const std::size_t body = level().nodes[at].body.value_or(0);
            const Transform into = transform_of(seen_from(pose_of(level().bodies[body]), {}));
            if (Status status = scene_.append(scene_.nodes()[at], into, groups_[body].triangles); !status)
                return status;
        }
        for (std::size_t body = 0; body < groups_.size(); ++body) {
            const MeshData data = std::move(groups_[body].triangles);
            const Result<Mesh> mesh = Mesh::from_triangles(data.positions, data.indices, data.labels);
            if (!mesh) return mesh.error();
            level().bodies[body].mesh = *mesh;
        }
        return {};
    }

    /// An Empty fills what Blender draws for it as a cube: 1 m each way from its origin, times its scale.
    Extent extent_of(std::size_t at) {
        const SceneNode& node = scene_.nodes()[at];
        const std::optional<Box> own = scene_.bounds_of(node);
        const Box box = own.value_or(grown(Box{}, 1));
        const Transform& transform = node.transform;
        const Vec3 size = box.high - box.low;
        return {{transform.point(lerp(box.low, box.high, 0.5)), level().nodes[at].pose.rotation},
                {size.x * length(transform.x), size.y * length(transform.y), size.z * length(transform.z)},
                own.has_value(),
                scale_};
    }

    Status add_role(std::size_t at) {
        const auto found = settings_.find(at);
        if (found == settings_.end()) return {};
        LevelKeys& keys = found->second.keys;
        const Role role = found->second.role;
        if (role == Role::none) return keys.finish("setting");
        const std::string_view name = role_names[static_cast<std::size_t>(role)];
        LevelNode& node = level().nodes[at];
        const Extent extent = extent_of(at);
        if (role == Role::field) {
            std::optional<LevelField> field = read_field(keys, name, &extent);
            if (!field) return keys.status();
            node.field = level().fields.size();
            return add_carried(keys, name, *std::move(field), node);
        }
        if (role < Role::field) {
            node.zone = level().zones.size();
            return add_carried(keys, name, read_zone(keys, static_cast<ZoneKind>(role), &extent, builder_),
                               node);
        }
        if (role == Role::object) return add_object(keys, node, extent);
        if (role == Role::spawn) {
            if (level().spawn) keys.refuse(name, "another object is the spawn; keep one");
            level().spawn = node.pose.position;
            level().facing = heading(rotate(node.pose.rotation, unit_z));
        } else {
            if (level().bodies[node.body.value_or(0)].platform.moves())
                keys.refuse(name, "a camera volume cannot move; keep it and its parents still");
            node.camera_volume = level().camera_volumes.size();
            level().camera_volumes.push_back(read_camera_volume(keys, &extent, builder_));
        }
        return keys.finish(fmt::format("{} setting", name));
    }

    Status add_object(LevelKeys& keys, LevelNode& node, const Extent& extent) {
        std::optional<LevelObject> object = read_object(keys, "object", &extent, builder_);
        if (!object) return keys.status();
        if (!object->box || keys.has("box")) set_pose(*object, node.pose);
        object->name = node.name;
        if (keys.flag("solid")) object->body_index = node.body;
        node.object = level().objects.size();
        return add_carried(keys, "object", *std::move(object), node);
    }

    template <class Carried>
    Status add_carried(LevelKeys& keys, std::string_view name, Carried carried, const LevelNode& node) {
        if (Status known = keys.finish(fmt::format("{} setting", name)); !known) return known;
        if (const std::size_t leader = groups_[node.body.value_or(0)].leader; leader != 0)
            carried.carrier_index = leader;
        const Status added = builder_.add(std::move(carried));
        return added ? added : error_in(keys.written(name), added.error().message);
    }

    const GltfModel& model_;
    const GltfScene& scene_;
    std::map<int, NodeAnimation> animations_;
    double scale_;
    LevelBuilder builder_;
    std::map<std::size_t, Settings> settings_;  ///< These two are by a node's place in the scene.
    std::vector<bool> used_;
    std::vector<Group> groups_;  ///< By body.
    std::map<std::tuple<std::size_t, Layers, bool>, std::size_t> shared_;
};

Result<Level> level_of_model(GltfModel& model, const SourceFile& file, double scale) {
    Result<std::map<int, NodeAnimation>> animations = start_animations(model, file);
    if (!animations) return animations.error();
    GltfScene scene(model);
    if (Status status = scene.lay_out(scale); !status) return status.error();
    if (Status status = file.spend(scene.unpacked_bytes()); !status) return status.error();
    return GltfLevel(model, scene, *std::move(animations), scale, file.object_types()).read();
}

}  // namespace

Result<Level> level_of_gltf(const SourceFile& file, double scale) {
    Result<GltfModel> model = open_gltf(file);
    if (!model) return model.error();
    Result<Level> level = level_of_model(*model, file, scale);
    if (!level) return error_in(file.path().string(), level.error().message);
    return level;
}

}  // namespace gambol
