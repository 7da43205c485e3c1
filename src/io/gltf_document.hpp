// The JSON of a glTF, checked and cut down to what shapes a level.
#pragma once

#include <string_view>

#include "io/json.hpp"

namespace gambol {

/// Every value has the type that tinygltf expects, and each `extras` is sorted into ours and the host's.
Result<Json> read_gltf_document(std::string_view text);

}  // namespace gambol
