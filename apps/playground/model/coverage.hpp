// An exploration, laid over its level.
#pragma once

#include "gambol/explore.hpp"
#include "render/renderer.hpp"

namespace gambol::playground {

class Coverage {
public:
    Coverage(const Level& level, Exploration found);

    /// A cross in each cell before the camera that was stood in, and a post at each finding.
    void add_lines(const World& world, const View& view, float scale, std::vector<Line>& lines) const;

private:
    std::vector<GridCell> cells_;
    std::vector<MapMark> marks_;
};

}  // namespace gambol::playground
