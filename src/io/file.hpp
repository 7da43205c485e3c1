// Reading a whole file.
#pragma once

#include <cstddef>
#include <filesystem>
#include <istream>
#include <string>
#include <string_view>

#include "gambol/result.hpp"
#include "properties/text.hpp"

namespace gambol {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

/// Refuses a file of more than `most_bytes`. Errors start with the path.
Result<std::string> read_bytes(const std::filesystem::path& path, std::size_t most_bytes);

/// The same for UTF-8 text, less its byte order mark. Refuses binary data and UTF-16.
Result<std::string> read_text(const std::filesystem::path& path, std::size_t most_bytes);
Result<std::string> read_text(std::istream& stream, std::string_view name, std::size_t most_bytes);

/// "place: cause".
Error error_in(std::string_view place, std::string_view cause);

/// The file that another in `folder` names. Backslashes count as slashes, as they do on Windows.
std::filesystem::path path_from(const std::filesystem::path& folder, std::string name);

/// A piece of a file, made short and printable for a message.
std::string excerpt(std::string_view text);

}  // namespace gambol
