// The JSON of a glTF, checked and cut down to what shapes a level.
#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

#include "gambol/result.hpp"

namespace gambol {

using Json = nlohmann::json;

/// Every value has the type that tinygltf expects, and each `extras` is sorted into ours and the host's.
Result<Json> read_gltf_document(std::string_view text);

}  // namespace gambol
