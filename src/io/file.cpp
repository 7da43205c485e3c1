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

/// `size` is what it is thought to hold.
Result<std::string> read_stream(std::istream& stream, std::string_view name, std::size_t most_bytes,
                                std::size_t size) {
    std::string bytes;
    // Asking for one more byte than there is finds the end.
    for (std::size_t wanted = size + 1; stream; wanted = block_size) {
        const std::size_t start = bytes.size();
        bytes.resize(start + std::min(wanted, most_bytes - start));
        stream.read(bytes.data() + start, static_cast<std::streamsize>(bytes.size() - start));
        bytes.resize(start + static_cast<std::size_t>(stream.gcount()));
        if (bytes.size() < most_bytes) continue;
        if (stream.peek() != std::istream::traits_type::eof()) return too_large(name, most_bytes);
        break;
    }
    if (stream.bad()) return Error{fmt::format("{}: the file cannot be read to its end", name)};
    return bytes;
}

Result<std::string> as_text(Result<std::string> bytes, std::string_view name) {
    const Result<std::string_view> text = bytes ? text_in(*bytes, name) : bytes.error();
    if (!text) return text.error();
    bytes->erase(0, bytes->size() - text->size());
    return bytes;
}

}  // namespace

Error too_large(std::string_view name, std::size_t most_bytes) {
    return {fmt::format("{}: the file is too large; the limit is {} MB", name, most_bytes / megabyte)};
}

Error not_a_plain_file(const std::filesystem::path& path) {
    return error_in(path.string(), "this is a pipe or a device; one file can name only another plain file");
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
    return read_stream(stream, name, most_bytes, unknown ? block_size - 1 : static_cast<std::size_t>(size));
}

std::uint32_t word_at(std::string_view bytes, std::size_t at) {
    std::uint32_t word = 0;
    for (std::size_t byte = 4; byte-- > 0;) word = word << 8U | static_cast<unsigned char>(bytes[at + byte]);
    return word;
}

bool is_binary(std::string_view bytes) { return bytes.find('\0') != std::string_view::npos; }

Result<std::string_view> text_in(std::string_view bytes, std::string_view name) {
    if (is_binary(bytes)) {
        return Error{fmt::format("{}: the file is binary or UTF-16; save it as UTF-8 text", name)};
    }
    return bytes.substr(bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

Result<std::string> read_text(const std::filesystem::path& path, std::size_t most_bytes) {
    return as_text(read_bytes(path, most_bytes), path.string());
}

Result<std::string> read_text(std::istream& stream, std::string_view name, std::size_t most_bytes) {
    return as_text(read_stream(stream, name, most_bytes, block_size - 1), name);
}

Error error_in(std::string_view place, std::string_view cause) {
    return {fmt::format("{}: {}", place, cause)};
}

std::filesystem::path path_from(const std::filesystem::path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    return folder / std::u8string(name.begin(), name.end());
}

std::string extension_of(const std::filesystem::path& path) { return lower_case(path.extension().string()); }

std::string utf8_of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

}  // namespace gambol
