// A level's objects, by place, to tell which ones a body touches where no event will say so.
#pragma once

#include <vector>

#include "cell_set.hpp"
#include "gambol/recording.hpp"

namespace gambol::exploring {

class Targets {
public:
    Targets(const Replay& replay, const Level& level, const Moveset& moveset);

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
