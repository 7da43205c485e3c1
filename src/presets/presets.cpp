// The built-in presets, from the table that cmake/presets.cmake makes of presets/*.toml.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <mutex>

#include "gambol/moveset.hpp"
#include "gambol/wording.hpp"
#include "presets/preset_keys.hpp"

namespace gambol {
namespace {

/// A line of a preset file. A top-level key has no module, and a line that names a module has no key.
struct Row {
    std::string_view preset, module, key, value;
};

constexpr auto rows = std::to_array<Row>({
#include "preset_rows.inc"
});

Status apply_row(Moveset& moveset, const Row& row) {
    if (row.key.empty()) {
        const auto module = find_module(row.module);
        return module ? moveset.add(*module) : module.error();
    }
    if (!row.module.empty()) return moveset.set(fmt::format("{}.{}", row.module, row.key), row.value);
    if (row.key == "format" || row.key == "extends") return {};
    if (row.key == "remove") return moveset.remove(row.value);
    if (is_scale_key(row.key)) return set_scale_key(moveset, row.key, row.value);
    return Error{unknown_name("key", row.key, top_level_keys())};
}

Result<std::size_t> index_of(std::string_view name) {
    const auto names = built_in_presets();
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return Error{unknown_name("preset", name, {names.begin(), names.end()})};
    return static_cast<std::size_t>(found - names.begin());
}

/// The preset and those that it extends, the furthest last.
Result<std::vector<std::string_view>> ancestry_of(std::string_view name) {
    std::vector<std::string_view> ancestry{name};
    while (ancestry.size() <= built_in_presets().size()) {
        // NOLINTNEXTLINE(*-qualified-auto): an array's iterator is no pointer in Emscripten or MSVC.
        const auto extends = std::ranges::find_if(rows, [&](const Row& row) {
            return row.preset == ancestry.back() && row.module.empty() && row.key == "extends";
        });
        if (extends == rows.end()) return ancestry;
        if (const auto known = index_of(extends->value); !known) return known.error();
        ancestry.push_back(extends->value);
    }
    return Error{fmt::format("preset {} extends itself; expected a chain that ends", name)};
}

Result<Moveset> build(std::string_view name) {
    auto ancestry = ancestry_of(name);
    if (!ancestry) return ancestry.error();
    Moveset moveset;
    for (; !ancestry->empty(); ancestry->pop_back()) {
        for (const Row& row : rows) {
            if (row.preset != ancestry->back()) continue;
            if (const Status status = apply_row(moveset, row); !status) {
                return Error{fmt::format("preset {}: {}", row.preset, status.error().message)};
            }
        }
    }
    return moveset;
}

}  // namespace

std::span<const std::string_view> built_in_presets() {
    static const auto names = [] {
        std::vector<std::string_view> found;
        for (const Row& row : rows) {
            if (found.empty() || found.back() != row.preset) found.push_back(row.preset);
        }
        return found;
    }();
    return names;
}

Result<Moveset> preset(std::string_view name) {
    // Each is built once, so that all its characters share one program, and only when it is first wanted.
    struct Built {
        std::once_flag once;
        Result<Moveset> moveset = Error{};
    };
    static std::vector<Built> presets(built_in_presets().size());
    const auto index = index_of(name);
    if (!index) return index.error();
    Built& built = presets[*index];
    std::call_once(built.once, [&] { built.moveset = build(name); });
    return built.moveset;
}

}  // namespace gambol
