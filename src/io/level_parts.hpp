// The readers of a level's parts, for the tables of a level file and the objects of a glTF alike. Each
// records its errors in the keys.
#pragma once

#include "io/level_builder.hpp"

namespace gambol {

/// The parts of a label that a node, mesh or material states.
struct StatedLabel {
    std::optional<Surface> surface;
    std::optional<bool> one_way, see_through;
    std::optional<std::uint32_t> tag;

    /// `inherited`, with these parts replaced.
    Label over(Label inherited) const {
        return {surface.value_or(inherited.surface), one_way.value_or(inherited.one_way),
                see_through.value_or(inherited.see_through), tag.value_or(inherited.tag)};
    }
};

/// The box that an object of a glTF fills, in the world. A level file's table has none, and says it in keys.
struct Extent {
    Pose pose;  ///< Of its centre.
    Vec3 size;
    bool has_mesh = false;
    double scale = 1;  ///< That of the whole file.
};

StatedLabel read_label(LevelKeys& keys);
/// The layer that `path` names, if it is given.
std::optional<Layers> read_path(LevelKeys& keys);
/// All but a body's mesh, label, place and motion. What the keys leave out stays as it is.
void read_nature(LevelKeys& keys, LevelBody& body);
/// Travel, spin and orbit, in the space of `frame`.
Platform read_motion(LevelKeys& keys, const Pose& frame, LevelBuilder& builder);
/// A level file's keyframes, which move `start` to the first of them. Null if there are none.
std::shared_ptr<const Track> read_track(LevelKeys& keys, Pose& start);

const std::vector<std::string>& field_shape_names();
/// `key` holds the shape. None if that is missing or unknown.
std::optional<LevelField> read_field(LevelKeys& keys, std::string_view key, const Extent* object);

/// In the order of ZoneKind.
inline constexpr std::array<std::string_view, 4> zone_names{"water", "ladder", "launch_pad", "path"};
LevelZone read_zone(LevelKeys& keys, ZoneKind kind, const Extent* object, LevelBuilder& builder);

/// `key` holds the type. None if that is missing or unknown. A glTF's object is left where it is, unless it
/// is a volume that fills its extent.
std::optional<LevelObject> read_object(LevelKeys& keys, std::string_view key, const Extent* extent,
                                       LevelBuilder& builder);
/// All that an [[object]] table says: the object, its motion and its solid.
Status add_object_table(LevelKeys& keys, LevelBuilder& builder);
/// A box that stands in an object's cylinder.
Result<LevelBody> solid_of(const LevelObject& object, std::span<const ObjectType> own_types);

CameraVolumeSettings read_camera_volume(LevelKeys& keys, const Extent* object, LevelBuilder& builder);

/// What belongs to the level as a whole, but for its spawn.
void read_level_settings(LevelKeys& keys, Level& level);

}  // namespace gambol
