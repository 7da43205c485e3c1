#include "gambol/in_memory.hpp"

#include <fmt/core.h>

#include <charconv>

#include "io/preset_table.hpp"
#include "io/sources.hpp"
#include "properties/text.hpp"

namespace gambol {
namespace {

/// After this come a count of files, and each one's name and bytes. A name or bytes are "length:content".
constexpr std::string_view pack_title = "gambol level 1\n";

std::optional<std::size_t> take_number(std::string_view& bytes) {
    std::size_t number = 0;
    const auto [end, fault] = std::from_chars(bytes.data(), bytes.data() + bytes.size(), number);
    bytes.remove_prefix(static_cast<std::size_t>(end - bytes.data()));
    if (fault != std::errc() || !bytes.starts_with(':')) return {};
    bytes.remove_prefix(1);
    return number;
}

std::optional<std::string> take_piece(std::string_view& bytes) {
    const std::optional<std::size_t> length = take_number(bytes);
    if (!length || *length > bytes.size()) return {};
    std::string piece(bytes.substr(0, *length));
    bytes.remove_prefix(*length);
    return piece;
}

/// None if the block is damaged.
std::vector<Source> sources_in(std::string_view bytes) {
    if (!bytes.starts_with(pack_title)) return {};
    bytes.remove_prefix(pack_title.size());
    std::vector<Source> sources;
    for (std::size_t left = take_number(bytes).value_or(0); left > 0; --left) {
        std::optional<std::string> name = take_piece(bytes);
        std::optional<std::string> content = take_piece(bytes);
        if (!name || !content) return {};
        sources.push_back(
            {.name = *std::move(name), .bytes = std::make_shared<const std::string>(*std::move(content))});
    }
    return bytes.empty() ? sources : std::vector<Source>();
}

}  // namespace

Result<std::string> pack_level(const Level& level) {
    if (level.sources.empty())
        return Error{"the level has no sources to pack; read it with load_level(), and keep them"};
    const Result<std::vector<Source>> sources = without_absolute_names(level.sources);
    if (!sources) return sources.error();
    std::string bytes = fmt::format("{}{}:", pack_title, sources->size());
    for (const Source& source : *sources)
        bytes +=
            fmt::format("{}:{}{}:", source.name.size(), source.name, source.bytes->size()) + *source.bytes;
    return bytes;
}

Result<Level> unpack_level(std::string_view bytes) {
    const std::vector<Source> sources = sources_in(bytes);
    if (sources.empty()) return Error{"the bytes are not a packed level, or are not all of one"};
    return level_from(sources);
}

Result<Moveset> parse_preset(std::string_view text, std::span<const Module> own) {
    const std::string name = "the preset";
    const Result<toml::table> document = parse_toml(text, name);
    if (!document) return document.error();
    const toml::node* extends = document->get("extends");
    const Result<Moveset> base =
        extends != nullptr ? preset(lower_case(extends->value_or(std::string()))) : Moveset();
    if (!base) return error_at(*extends, "extends: " + base.error().message);
    Assembly assembly(*base, own, name);
    if (const Status status = assembly.apply(*document); !status) return status.error();
    return assembly.finish({});
}

}  // namespace gambol
