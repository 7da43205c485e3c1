// A quick pass over TOML before toml++ sees it, for the texts on which that is slow or runs out of stack.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "gambol/result.hpp"

namespace gambol {

struct ScannedToml {
    /// With each long, plain string cut down to its line breaks, so that every line keeps its number.
    std::string text;
    /// What those strings held, by the line of their opening quotes.
    std::map<std::size_t, std::string_view> long_strings;
};

/// `name` stands for the file in messages.
Result<ScannedToml> scan_toml(std::string_view text, std::string_view name);

}  // namespace gambol
