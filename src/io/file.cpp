#include "io/file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace gambol {
namespace {

constexpr std::size_t block_size = std::size_t{64} << 10;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

Result<std::string> read_stream(std::istream& stream, std::string_view name, std::size_t most_bytes) {
    std::string bytes;
    std::string block(block_size, '\0');
    while (stream) {
        stream.read(block.data(), block_size);
        const auto count = static_cast<std::size_t>(stream.gcount());
        if (count > most_bytes - bytes.size()) return too_large(name, most_bytes);
        bytes.append(block, 0, count);
    }
    if (stream.bad()) return Error{fmt::format("{}: the file cannot be read to its end", name)};
    return bytes;
}

}  // namespace

Error too_large(std::string_view name, std::size_t most_bytes) {
    return {fmt::format("{}: the file is too large; the limit is {} MB", name, most_bytes / megabyte)};
}

Result<std::string> read_bytes(const std::filesystem::path& path, std::size_t most_bytes) {
    const std::string name = path.string();
    std::error_code unknown;
    if (std::filesystem::is_directory(path, unknown)) {
        return Error{fmt::format("{}: this is a folder; name a file", name)};
    }
    // A pipe has no size, and meets the limit as it is read.
    const std::uintmax_t size = std::filesystem::file_size(path, unknown);
    if (!unknown && size > most_bytes) return too_large(name, most_bytes);

    std::ifstream stream(path, std::ios::binary);
    if (!stream) {
        return Error{fmt::format("{}: cannot open it: {}", name, std::generic_category().message(errno))};
    }
    return read_stream(stream, name, most_bytes);
}

std::uint32_t word_at(std::string_view bytes, std::size_t at) {
    std::uint32_t word = 0;
    for (std::size_t byte = 4; byte-- > 0;) word = word << 8U | static_cast<unsigned char>(bytes[at + byte]);
    return word;
}

bool is_binary(std::string_view bytes) { return bytes.find('\0') != std::string_view::npos; }

Result<std::string> as_text(Result<std::string> bytes, std::string_view name) {
    if (!bytes) return bytes;
    if (is_binary(*bytes)) {
        return Error{fmt::format("{}: the file is binary or UTF-16; save it as UTF-8 text", name)};
    }
    if (bytes->starts_with(byte_order_mark)) bytes->erase(0, byte_order_mark.size());
    return bytes;
}

Result<std::string> read_text(const std::filesystem::path& path, std::size_t most_bytes) {
    return as_text(read_bytes(path, most_bytes), path.string());
}

Result<std::string> read_text(std::istream& stream, std::string_view name, std::size_t most_bytes) {
    return as_text(read_stream(stream, name, most_bytes), name);
}

Error error_in(std::string_view place, std::string_view cause) {
    return {fmt::format("{}: {}", place, cause)};
}

std::filesystem::path path_from(const std::filesystem::path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    return folder / std::u8string(name.begin(), name.end());
}

std::string utf8_of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

}  // namespace gambol
