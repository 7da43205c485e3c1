// The keyframes of a glTF's nodes.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "gambol/platform.hpp"
#include "io/gltf_transform.hpp"

namespace gambol {

/// In all the channels of a file.
inline constexpr std::size_t most_keyframes = 4'000'000;

struct NodeAnimation {
    Track track;  ///< In the space of the node's parent. What never changes is left out.
    std::vector<std::string> doubts;
};

/// By the index of the node. Every animation plays at once, and each loops by itself. It also puts the
/// model's nodes at their first keyframes, which is where the level starts.
Result<std::map<int, NodeAnimation>> start_animations(GltfModel& model, const SourceFile& file);

/// The same motion in the space of `start`, the node's pose in the world. `parent` is from its parent's
/// space to the world. Null if it never moves.
std::shared_ptr<const Track> own_track(NodeAnimation& animation, const Transform& parent, const Pose& start);

}  // namespace gambol
