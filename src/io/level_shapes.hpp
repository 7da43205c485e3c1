// The shapes of a level file's bodies. Equal ones are built once.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "io/level_file.hpp"
#include "io/level_keys.hpp"

namespace gambol {

class LevelShapes {
public:
    /// Mesh files are found beside `file`, and add to the `doubts`.
    LevelShapes(SourceFile file, std::vector<std::string>& doubts)
        : file_(std::move(file)), doubts_(doubts) {}

    /// As a level of its own, since a glTF may hold more than triangles. Null once the keys have an error.
    const Level* read(LevelKeys& keys, MeshUse use);

private:
    struct Recipe {
        std::string name;  ///< Equal for equal shapes.
        std::function<Result<Level>()> build;
    };

    Recipe recipe_for(LevelKeys& keys, std::string_view shape, MeshUse use);

    SourceFile file_;
    std::vector<std::string>& doubts_;
    std::map<std::string, Level> built_;
    std::size_t triangles_ = 0, unshared_ = 0;
};

}  // namespace gambol
