#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>

#include "commands.hpp"
#include "gambol/description.hpp"
#include "gambol/level.hpp"
#include "options.hpp"
#include "output.hpp"

namespace gambol::tool {
namespace {

std::string describe_absent_modules(const Moveset& moveset) {
    std::string text;
    for (const Module& module : built_in_modules()) {
        if (moveset.holds(module)) continue;
        text += fmt::format("  {}: {}\n", module->name, module->summary);
    }
    return text.empty() ? text : "\nOther modules that a preset file can add:\n" + text;
}

/// The place changes nothing here. It is taken so that one set of options serves both describe and run.
Status check_place(const DescribeOptions& options) {
    if (options.at) {
        if (const auto at = read_vector("--at", *options.at, 1, largest_coordinate); !at) return at.error();
    }
    if (!options.level) return {};
    const Result<Level> level = load_level(*options.level, {.keep_sources = false});
    return level ? Status() : option_error("--level", level.error().message);
}

/// The chosen preset is listed too, or takes the place of the built-in one that --set has changed.
Manual manual_with(const std::string& name, const Moveset& moveset) {
    Manual manual = built_in_manual();
    const auto same = std::ranges::find(manual.presets, name, &Manual::Preset::name);
    (same != manual.presets.end() ? *same : manual.presets.emplace_back()) = {name, moveset};
    return manual;
}

Status print_page(const std::string& name, const Manual& manual) {
    const Result<Module> module = find_module(name);
    return module ? print(*module_page(*module, manual)) : option_error("--module", module.error().message);
}

/// Every page starts with the same line, which tells it from a file of the user's.
Status write_pages(const std::filesystem::path& folder, const Manual& manual) {
    std::map<std::filesystem::path, std::string> pages{{folder / "README.md", module_index(manual)}};
    for (const Module& module : manual.modules)
        pages[folder / (module->name + ".md")] = *module_page(module, manual);
    for (const auto& [path, page] : pages) {
        if (std::string line;
            std::getline(std::ifstream(path), line) && !line.starts_with(page.substr(0, page.find('\n'))))
            return Error{
                fmt::format("{} is no module's page, and would be lost; name another folder", path.string())};
    }
    std::error_code cause;
    std::filesystem::create_directories(folder, cause);
    if (cause) return Error{fmt::format("cannot make the folder '{}': {}", folder.string(), cause.message())};
    for (const auto& [path, page] : pages) {
        if (Status status = write_file(path, page); !status) return status;
    }
    return {};
}

}  // namespace

Status describe(const DescribeOptions& options) {
    const Result<Moveset> moveset = read_moveset(options.preset);
    if (!moveset) return moveset.error();
    if (Status status = check_place(options); !status) return status;
    if (options.module && options.pages)
        return option_error("--module",
                            "it prints one page, and --pages saves them all; give one of the two");
    if (options.module) return print_page(*options.module, manual_with(options.preset.name, *moveset));
    if (options.pages) {
        const Status status = write_pages(*options.pages, manual_with(options.preset.name, *moveset));
        return status ? status : option_error("--pages", status.error().message);
    }
    const Scale scale = moveset->scale();
    const std::string text = fmt::format(
        "preset: {}\nrate: {} ticks a second{}\nlength unit: {} m\nbuttons: {}\n", options.preset.name,
        scale.rate, scale.pinned ? ", pinned" : "", scale.length_unit, fmt::join(moveset->buttons(), ", "));
    return print(text + describe_modules(*moveset) + describe_absent_modules(*moveset));
}

}  // namespace gambol::tool
