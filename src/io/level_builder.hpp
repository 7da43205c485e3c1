// Collects the parts of a level as they are read, and finds them by name.
#pragma once

#include <map>
#include <string>

#include "gambol/level.hpp"
#include "io/level_keys.hpp"

namespace gambol {

/// Of bodies, fields, zones, objects, camera volumes and nodes together. Each 256 bytes of names, custom
/// properties and points count as one more.
inline constexpr std::size_t most_level_parts = 2'000'000;

template <class Settings>
Pose pose_of(const Settings& settings) {
    return {settings.position, settings.rotation};
}
template <class Settings>
void set_pose(Settings& settings, const Pose& pose) {
    settings.position = pose.position;
    settings.rotation = pose.rotation;
}

/// Takes a body and its motion from the space of `frame` to the world.
void move_into(const Pose& frame, BodySettings& body);
/// Makes a platform go along with a body, as well as with all that it already does.
Platform mounted(Platform platform, const BodySettings& carrier);
/// Round a box, or round none.
std::optional<Box> placed_in(const Pose& frame, const std::optional<Box>& box);

/// Each call that adds refuses what any world would, while the caller still knows the place in the file.
class LevelBuilder {
public:
    explicit LevelBuilder(std::span<const ObjectType> object_types);

    Level& level() { return level_; }
    World& trial() { return trial_; }

    Status add(LevelBody body);
    /// These three take a pose in the world, and keep it in the space of the carrier.
    Status add(LevelField field);
    Status add(LevelZone zone);
    Status add(LevelObject object);
    Status add(LevelNode node);
    /// Adds a mesh file's level where a body places it. The first of its bodies stands for that body.
    Status place(const Level& part, const LevelBody& placing, const std::string& name);

    /// Counts bytes that a part takes from elsewhere, such as its template.
    Status weigh(std::size_t bytes);

    bool has_node(const std::string& name) const { return named_.contains(name); }
    /// The one node that a key names. Null if the key is missing or refused.
    const LevelNode* read_node(LevelKeys& keys, std::string_view key) const;
    /// In the space of `frame`: three numbers, or the name of a node that stands there.
    Vec3 read_point(LevelKeys& keys, std::string_view key, const Pose& frame) const;

private:
    static constexpr std::size_t bytes_per_part = 256;

    Status count(std::size_t bytes) { return weigh(bytes_per_part + bytes); }
    template <class Settings>
    void seat(Settings& settings) const;
    Status place_contents(const Level& part, const LevelBody& placing, const std::string& name,
                          std::size_t first_body);

    Level level_;
    World trial_;
    std::multimap<std::string, std::size_t> named_;
    std::size_t parts_ = 0;
};

}  // namespace gambol
