// Labels that are written as a glTF's extras, as Blender exports its custom properties.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gambol/collision.hpp"
#include "io/gltf_file.hpp"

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

/// A label that this version does not know is passed over, and gets one doubt however often it is used.
Result<StatedLabel> read_label(const tinygltf::Value& extras, std::vector<std::string>& doubts);

}  // namespace gambol
