#include "io/tiled_cells.hpp"

#include <fmt/format.h>
#include <zstd.h>

#include <charconv>
#include <limits>

#define ZLIB_CONST
#include <zlib.h>

#include "gambol/wording.hpp"
#include "io/base64.hpp"

namespace gambol {
namespace {

using Cells = std::vector<std::uint32_t>;

constexpr std::size_t bytes_per_cell = 4;

Error bad_cell(std::size_t index) {
    return {fmt::format("cell {} of the data is not a tile's id", index + 1)};
}

Result<Cells> cells_of_list(const Json::array_t& list) {
    Cells cells;
    for (const Json& cell : list) {
        if (!cell.is_number_unsigned() ||
            cell.get<std::uint64_t>() > std::numeric_limits<std::uint32_t>::max())
            return bad_cell(cells.size());
        cells.push_back(cell.get<std::uint32_t>());
    }
    return cells;
}

Result<Cells> cells_of_csv(std::string_view text) {
    constexpr std::string_view separators = ", \t\r\n";
    Cells cells;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        const auto [rest, failure] =
            std::from_chars(&text[at], text.data() + text.size(), cells.emplace_back());
        if (failure != std::errc{}) return bad_cell(cells.size() - 1);
        at = text.find_first_not_of(separators, static_cast<std::size_t>(rest - text.data()));
    }
    return cells;
}

/// From zlib or gzip. False unless it fills `bytes` exactly.
bool inflate_into(std::string& bytes, const std::string& packed) {
    constexpr int either_header = 32;
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) return false;
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

Result<std::string> unpacked(std::string packed, std::string_view compression, std::size_t count) {
    if (compression.empty()) return packed;
    if (compression != "zlib" && compression != "gzip" && compression != "zstd")
        return Error{unknown_name("compression", compression, {"zlib", "gzip", "zstd"})};
    std::string bytes(count * bytes_per_cell, '\0');
    if (compression == "zstd"
            ? ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()) == bytes.size()
            : inflate_into(bytes, packed))
        return bytes;
    return Error{fmt::format("the {} data is damaged, or does not hold {} cells", compression, count)};
}

Result<Cells> cells_of_base64(std::string_view text, std::string_view compression, std::size_t count) {
    const Result<std::string> bytes = unpacked(from_base64(text), compression, count);
    if (!bytes) return bytes.error();
    Cells cells(bytes->size() / bytes_per_cell);
    for (std::size_t at = 0; at < cells.size(); ++at) cells[at] = word_at(*bytes, at * bytes_per_cell);
    return cells;
}

Result<Cells> decoded(const TiledFields& layer, const TiledFields& chunk, std::size_t count) {
    if (chunk.has("data") && chunk.find("data")->is_array()) return cells_of_list(chunk.list("data"));
    const std::string_view encoding = layer.text("encoding"), text = chunk.text("data");
    if (encoding == "base64") return cells_of_base64(text, layer.text("compression"), count);
    if (encoding.empty() || encoding == "csv") return cells_of_csv(text);
    return Error{unknown_name("encoding", encoding, {"csv", "base64"})};
}

}  // namespace

Cells read_cells(const TiledFields& layer, const TiledFields& chunk, std::size_t count) {
    Result<Cells> cells = decoded(layer, chunk, count);
    if (cells && cells->size() == count) return *std::move(cells);
    chunk.refuse(
        cells ? fmt::format("the data holds {} cells, but width times height is {}", cells->size(), count)
              : cells.error().message);
    return {};
}

}  // namespace gambol
