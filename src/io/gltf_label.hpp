// Settings that are written as a glTF's extras, as Blender exports its custom properties.
#pragma once

#include "io/gltf_file.hpp"
#include "io/level_parts.hpp"

namespace gambol {

/// Those that start with `gambol_`, as a level file's keys.
toml::table settings_in(const tinygltf::Value& extras);

/// For a mesh or a material, which can state nothing else. `kind` says which.
Result<StatedLabel> label_in(const tinygltf::Value& extras, std::string_view kind);

}  // namespace gambol
