// Reading a whole file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <istream>
#include <string>
#include <string_view>

#include "gambol/result.hpp"
#include "properties/text.hpp"

namespace gambol {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

Error too_large(std::string_view name, std::size_t most_bytes);
Error not_a_plain_file(const std::filesystem::path& path);

/// Refuses a file of more than `most_bytes`. Errors start with the path.
Result<std::string> read_bytes(const std::filesystem::path& path, std::size_t most_bytes);

/// Four bytes, the lowest first.
std::uint32_t word_at(std::string_view bytes, std::size_t at);

/// Also true of UTF-16.
bool is_binary(std::string_view bytes);
/// UTF-8 text, less its byte order mark. Refuses what is binary.
Result<std::string_view> text_in(std::string_view bytes, std::string_view name);

/// Reads the bytes, as text.
Result<std::string> read_text(const std::filesystem::path& path, std::size_t most_bytes);
Result<std::string> read_text(std::istream& stream, std::string_view name, std::size_t most_bytes);

/// "place: cause".
Error error_in(std::string_view place, std::string_view cause);

/// The file that another in `folder` names. Backslashes count as slashes, as they do on Windows.
std::filesystem::path path_from(const std::filesystem::path& folder, std::string name);
/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);
/// With slashes, as a file would name it.
std::string utf8_of(const std::filesystem::path& path);

}  // namespace gambol
