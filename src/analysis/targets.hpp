// A level's objects, by place, to tell which ones a body touches. That needs no module that meets them.
#pragma once

#include <vector>

#include "cell_set.hpp"
#include "gambol/recording.hpp"

namespace gambol::exploring {

/// A path layer is solid only to a character that is on that path.
inline constexpr Layers solid_layers = ~(first_path_layer | second_path_layer);

/// In the world, at the start.
Vec3 place_of(const Level& level, const LevelObject& object);

/// Whether a character has got to a point: see arrival_reach.
bool is_at(Vec3 point, const Report& character, const World& world);

class Targets {
public:
    Targets(const Replay& replay, const MotorSettings& body);

    /// Those that a body with its feet in this cell may touch, beside the roaming ones.
    std::span<const std::uint32_t> near(const GridCell& cell) const;
    /// Those that are carried, or are too large for the grid.
    std::span<const std::uint32_t> roaming() const { return roaming_; }
    bool touches(const ObjectReport& object, const Report& character) const;
    /// Its place in the level's list, unless it was added in play.
    LevelIndex index_of(Object object) const;

private:
    MotorSettings body_;
    std::vector<Object> objects_;
    KeyTable<std::uint32_t> list_at_;
    std::vector<std::vector<std::uint32_t>> lists_;
    std::vector<std::uint32_t> roaming_;
};

}  // namespace gambol::exploring
