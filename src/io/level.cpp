#include "gambol/level.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "gambol/wording.hpp"
#include "io/level_file.hpp"
#include "io/mesh_file.hpp"

namespace gambol {
namespace {

/// Room for a hundred thousand bodies, or a height field of two million samples.
constexpr std::size_t largest_level_file = 16 * megabyte;

struct BuiltIn {
    std::string_view name, text;
};
constexpr std::array built_in{
#include "levels.inc"
};
constexpr auto names = [] {
    std::array<std::string_view, built_in.size()> all;
    std::ranges::transform(built_in, all.begin(), &BuiltIn::name);
    return all;
}();

constexpr std::string_view kinds =
    "a level is built in, or is an .obj, .gltf, .glb or .toml file, or a Tiled map (.tmx or .tmj)";

Result<Level> read_level(const SourceFile& file) {
    if (is_mesh_file(file.path()) || is_tiled_file(file.path()))
        return level_of_mesh(file, 1, MeshUse::whole_level);
    const std::string name = file.path().string();
    const bool is_toml = extension_of(file.path()) == ".toml";
    const Result<Bytes> bytes = file.read(largest_level_file);
    if (bytes && is_binary(**bytes) && !is_toml) {
        return Error{fmt::format("{}: gambol does not read this format; {}", name, kinds)};
    }
    const Result<std::string_view> text = bytes ? text_in(**bytes, name) : bytes.error();
    Result<Level> level = text ? parse_level(*text, file) : text.error();
    if (level || is_toml) return level;
    return Error{fmt::format("{} (it was read as a level file; {})", level.error().message, kinds)};
}

}  // namespace

std::span<const std::string_view> built_in_levels() { return names; }

std::string_view built_in_level_for(std::string_view preset) {
    const auto is_side_on = [](std::string_view name) {
        const Result<Moveset> moveset = gambol::preset(name);
        return moveset && moveset->get("plane.right");
    };
    const std::string wanted = lower_case(preset);
    std::string_view found, side_on;
    for (const auto& [name, text] : built_in) {
        const Result<toml::table> document = parse_toml(text, name);
        // Of several made for one preset, its own is the one that bears its name.
        if (document && (*document)["preset"] == wanted && (found.empty() || name == wanted)) found = name;
        if (document && is_side_on((*document)["preset"].value_or(std::string()))) side_on = name;
    }
    if (found.empty() && is_side_on(wanted)) return side_on;
    return found.empty() ? "course" : found;
}

Result<Level> level_from(std::span<const Source> sources) {
    SourceStore store(sources);
    Result<Level> level = read_level({store, path_from({}, sources.front().name)});
    if (level) level->sources.assign(sources.begin(), sources.end());
    return level;
}

Result<Level> load_level(const std::filesystem::path& name_or_path, const LevelOptions& options) {
    const std::string name = name_or_path.string();
    for (const BuiltIn& level : built_in) {
        if (level.name != lower_case(name)) continue;
        return level_from(std::array{Source{.name = fmt::format("{}.toml", level.name),
                                            .bytes = std::make_shared<const std::string>(level.text)}});
    }
    SourceStore store(options);
    const SourceFile file(store, name_or_path);
    std::error_code unknown;
    if (!file.exists() && !name_or_path.has_extension() && !name_or_path.has_parent_path() &&
        !std::filesystem::exists(name_or_path, unknown)) {
        return Error{
            fmt::format("{} ({})", unknown_name("level", name, {names.begin(), names.end()}), kinds)};
    }
    Result<Level> level = read_level(file);
    if (level) level->sources = store.take();
    return level;
}

Result<const LevelNode*> find_node(const Level& level, std::string_view name) {
    const auto found = std::ranges::find(level.nodes, name, &LevelNode::name);
    if (found != level.nodes.end() && !name.empty()) return &*found;
    // Comparing with more would be slow, and listing them of no use.
    constexpr std::size_t most_suggested = 1000, longest_message = 300;
    std::vector<std::string> known;
    for (const LevelNode& node : level.nodes) {
        if (!node.name.empty() && known.size() < most_suggested) known.push_back(node.name);
    }
    const std::string message = known.empty() ? "" : unknown_name("name", name, known);
    if (!message.empty() && message.size() <= longest_message) return Error{message};
    return Error{fmt::format("nothing is named {}", in_quotes(name))};
}

bool has_own_gravity(const Level& level) {
    return !level.fields.empty() || std::ranges::any_of(level.bodies, &BodySettings::planet);
}

}  // namespace gambol
