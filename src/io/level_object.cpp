// The keys of an object.
#include "io/level_parts.hpp"
#include "properties/text.hpp"

namespace gambol {
namespace {

void read_sizes(LevelKeys& keys, LevelObject& object) {
    const auto read = [&](std::string_view key, std::optional<double>& size, double least) {
        if (keys.has(key)) size = keys.length(key, 1, least);
    };
    read("radius", object.radius, least_amount);
    read("height", object.height, least_amount);
    read("hurt_radius", object.hurt_radius, 0);
    read("hurt_height", object.hurt_height, 0);
    read("down", object.down, 0);
    object.scale = keys.number("scale", 1, least_amount, most_amount);
    if (keys.has("box")) object.box = keys.offset("box");
    keys.not_with("box", {"radius", "height", "down", "scale"});
}

void read_power(LevelKeys& keys, LevelObject& object) {
    if (!keys.has("power")) return;
    const Result<Powers> power = powers_named(keys.text("power", ""));
    if (!power) keys.refuse("power", power.error().message);
    if (object.type != "cap" && object.type != "power_up")
        keys.refuse("power", "only a cap or a power_up has a power; remove it");
    object.power = power ? *power : 0;
}

}  // namespace

std::optional<LevelObject> read_object(LevelKeys& keys, std::string_view key, const Extent* extent,
                                       LevelBuilder& builder) {
    if (!keys.has(key)) keys.refuse(key, "an object needs a type, such as \"coin\"");
    const Result<const ObjectType*> type = find_object_type(keys.text(key, ""), builder.level().object_types);
    if (!type) {
        keys.refuse(key, type.error().message);
        return {};
    }
    LevelObject object{{.type = lower_case(trimmed(keys.text(key, ""))),
                        .tag = keys.tag("tag"),
                        .automatic = keys.flag("automatic", true)}};
    read_sizes(keys, object);
    read_power(keys, object);
    if (keys.has("value"))
        object.value =
            static_cast<int>(keys.whole_number("value", 0, static_cast<std::int64_t>(most_amount)));
    object.traits = keys.choices("traits", "trait", {object_trait_names.begin(), object_trait_names.end()});
    if (keys.has("target")) object.target = builder.read_point(keys, "target", {});

    if (extent == nullptr) {
        set_pose(object, keys.pose());
        keys.not_with("rotation", {"facing"});
        if (keys.has("facing"))
            object.rotation = rotation_about(unit_y, keys.number("facing", 0, -most_amount, most_amount));
    } else if ((*type)->is_volume && !object.box && !object.radius && !object.height) {
        set_pose(object, extent->pose);
        object.box = extent->size;
    }
    return object;
}

Result<LevelBody> solid_of(const LevelObject& object, std::span<const ObjectType> own_types) {
    // The box is narrow enough to be touched at its corners, and reaches as far into the cylinder at each
    // end.
    constexpr double side_in_radii = 4.0 / 3;
    const ObjectShape& usual = (*find_object_type(object.type, own_types))->shape;
    const double side = side_in_radii * object.radius.value_or(usual.radius) * object.scale;
    const double height =
        (object.height.value_or(usual.height) - 2 * object.down.value_or(usual.down)) * object.scale;
    const Result<Mesh> mesh = Mesh::box({side, height, side});
    if (!mesh) return mesh.error();
    return LevelBody{{.mesh = *mesh,
                      .position = to_world(pose_of(object), unit_y * (height / 2)),
                      .rotation = object.rotation}};
}

}  // namespace gambol
