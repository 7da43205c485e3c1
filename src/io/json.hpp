// What the readers of JSON share.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "gambol/result.hpp"

namespace gambol {

using Json = nlohmann::json;

/// An error gives the line and the cause.
Result<Json> parse_json(std::string_view text);
/// A game's own property, for LevelNode::extras. One that nests too deeply is "null".
std::string extra_text(const Json& value);

}  // namespace gambol
