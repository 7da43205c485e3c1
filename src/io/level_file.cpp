#include "io/level_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/file.hpp"
#include "io/level_parts.hpp"
#include "io/level_shapes.hpp"

namespace gambol {
namespace {

/// TOML puts a key that follows a table in that table.
Status check_level_keys_are_above(const toml::table& table, std::string_view kind) {
    for (const std::string_view key : {"spawn", "ordinary_gravity", "preset"}) {
        if (const toml::node* value = table.get(key))
            return error_at(
                *value, fmt::format("{} belongs to the level; move it above the first [[{}]]", key, kind));
    }
    return {};
}

/// The keys' own error, or else what comes of adding what they describe.
template <class Add>
Status add_if_valid(const LevelKeys& keys, std::string_view kind, const Add& add) {
    if (Status known = keys.finish(fmt::format("{} key", kind)); !known) return known;
    const Status added = add();
    return added ? added : error_at(keys.table(), added.error().message);
}

/// Reads the names, places and motions of tables, and adds what they describe.
class Placer {
public:
    explicit Placer(LevelBuilder& builder) : builder_(builder) {}

    /// A body with no mesh yet, and what carries it.
    struct Placement {
        LevelBody body;
        LevelIndex carrier;
        bool moves_itself = false;
    };

    /// `pose` and the motion are in the carrier's space, if there is one.
    Placement read_placement(LevelKeys& keys, Pose pose) {
        const LevelNode* carrier = builder_.read_node(keys, "carrier");
        const Pose frame = carrier != nullptr ? carrier->pose : Pose{};
        Placement placement{.body = {}, .carrier = carrier != nullptr ? carrier->body : std::nullopt};
        LevelBody& body = placement.body;
        body.platform = read_motion(keys, frame, builder_);
        body.platform.track = read_track(keys, pose);
        placement.moves_itself = body.platform.moves();
        set_pose(body, pose);
        move_into(frame, body);
        if (placement.carrier)
            body.platform = mounted(body.platform, builder_.level().bodies[*placement.carrier]);
        return placement;
    }

    std::string read_name(LevelKeys& keys) const {
        std::string name = keys.text("name", "");
        if (builder_.has_node(name))
            keys.refuse("name",
                        fmt::format("something else is already named {}; rename one", in_quotes(name)));
        return name;
    }

    Status add_named(LevelNode node) { return node.name.empty() ? Status{} : builder_.add(std::move(node)); }

    /// A field, zone or object that moves by itself gets a body with no mesh to carry it.
    template <class Settings>
    Status add_carried(LevelKeys& keys, std::string_view kind, Settings settings, LevelNode node) {
        node.name = read_name(keys);
        const Placement placement = read_placement(keys, pose_of(settings));
        return add_if_valid(keys, kind, [&] {
            node.pose = pose_of(placement.body);
            node.body = placement.moves_itself ? builder_.level().bodies.size() : placement.carrier;
            set_pose(settings, node.pose);
            settings.carrier_index = node.body;
            Status added = placement.moves_itself ? builder_.add(placement.body) : Status{};
            if (added) added = builder_.add(settings);
            return added ? add_named(node) : added;
        });
    }

    Status add_object(LevelKeys& keys) {
        std::optional<LevelObject> object = read_object(keys, "type", nullptr, builder_);
        if (!object) return keys.status();
        object->name = keys.text("name", "");
        const bool solid = keys.flag("solid");
        Level& level = builder_.level();
        Status added = add_carried(keys, "object", *object, {.object = level.objects.size()});
        return added && solid ? add_solid(keys, level.objects.back()) : added;
    }

    Status add_solid(const LevelKeys& keys, LevelObject& object) {
        Level& level = builder_.level();
        Result<LevelBody> body = solid_of(object, level.object_types);
        if (!body) return error_at(keys.table(), "solid: " + body.error().message);
        if (object.carrier_index) {
            move_into(pose_of(level.bodies[*object.carrier_index]), *body);
            body->platform = mounted({}, level.bodies[*object.carrier_index]);
        }
        object.body_index = level.bodies.size();
        return builder_.add(*std::move(body));
    }

private:
    LevelBuilder& builder_;
};

class LevelReader {
public:
    explicit LevelReader(const SourceFile& file)
        : builder_(file.object_types()), shapes_(file, builder_.level().doubts) {}

    Result<Level> read(const toml::table& document) {
        LevelKeys keys(document);
        keys.has("format");
        each(keys, "body", [&](LevelKeys& body) { return add_body(body); });
        each(keys, "field", [&](LevelKeys& field) { return add_field(field); });
        for (std::size_t kind = 0; kind < zone_names.size(); ++kind)
            each(keys, zone_names[kind], [&](LevelKeys& zone) { return add_zone(zone, kind); });
        each(keys, "object", [&](LevelKeys& object) { return placer_.add_object(object); });
        each(keys, "camera_volume", [&](LevelKeys& volume) { return add_volume(volume); });

        // These come last, to override what a glTF says.
        Level& level = builder_.level();
        read_level_settings(keys, level);
        if (keys.has("spawn")) {
            level.spawn = builder_.read_point(keys, "spawn", {});
            level.facing = 0;
        }
        level.facing = keys.number("facing", level.facing, -most_amount, most_amount);
        if (Status known = keys.finish("key"); !known) return known.error();
        return std::move(level);
    }

private:
    template <class Add>
    static void each(LevelKeys& document, std::string_view kind, const Add& add) {
        if (!document.has(kind) || !document.status()) return;
        document.note(for_each_table(document.table(), kind, [&](const toml::table& table) {
            if (Status above = check_level_keys_are_above(table, kind); !above) return above;
            LevelKeys keys(table);
            return add(keys);
        }));
    }

    Status add_body(LevelKeys& keys) {
        const std::string name = placer_.read_name(keys);
        LevelBody body = placer_.read_placement(keys, keys.pose()).body;
        body.label = read_label(keys).over({});
        read_nature(keys, body);
        const Level* part = shapes_.read(keys, body.planet ? MeshUse::planet : MeshUse::part);
        return add_if_valid(keys, "body", [&] {
            const Pose pose = pose_of(body);
            const Status named =
                placer_.add_named({.name = name,
                                   .pose = pose,
                                   .bounds = placed_in(pose, part->bodies.front().mesh.bounds()),
                                   .body = builder_.level().bodies.size()});
            return named ? builder_.place(*part, body, name) : named;
        });
    }

    Status add_field(LevelKeys& keys) {
        const std::optional<LevelField> field = read_field(keys, "shape", nullptr);
        if (!field) return keys.status();
        const std::string kind = field_shape_names()[static_cast<std::size_t>(field->shape)] + " field";
        return placer_.add_carried(keys, kind, *field, {.field = builder_.level().fields.size()});
    }

    Status add_zone(LevelKeys& keys, std::size_t kind) {
        return placer_.add_carried(keys, zone_names[kind],
                                   read_zone(keys, static_cast<ZoneKind>(kind), nullptr, builder_),
                                   {.zone = builder_.level().zones.size()});
    }

    Status add_volume(LevelKeys& keys) {
        const std::string name = placer_.read_name(keys);
        const CameraVolumeSettings volume = read_camera_volume(keys, nullptr, builder_);
        return add_if_valid(keys, "camera volume", [&] {
            std::vector<CameraVolumeSettings>& volumes = builder_.level().camera_volumes;
            volumes.push_back(volume);
            return placer_.add_named(
                {.name = name, .pose = pose_of(volume), .camera_volume = volumes.size() - 1});
        });
    }

    LevelBuilder builder_;
    Placer placer_{builder_};
    LevelShapes shapes_;
};

}  // namespace

Status add_object_table(LevelKeys& keys, LevelBuilder& builder) { return Placer(builder).add_object(keys); }

void read_level_settings(LevelKeys& keys, Level& level) {
    level.ordinary_gravity = keys.flag("ordinary_gravity", level.ordinary_gravity);
    level.preset = keys.text("preset", level.preset);
}

Result<Level> parse_level(std::string_view text, const SourceFile& file) {
    const std::string name = file.path().string();
    const Result<toml::table> document = parse_toml(text, name);
    if (!document) return document.error();
    Result<Level> level = LevelReader(file).read(*document);
    if (level && level->bodies.empty()) {
        level->doubts.push_back(
            fmt::format("{}: there are no bodies, so nothing to stand on; add a [[body]]", name));
    }
    return level;
}

}  // namespace gambol
