#include "io/gltf_label.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "gambol/level.hpp"
#include "gambol/wording.hpp"
#include "io/file.hpp"

namespace gambol {
namespace {

/// More would bury the first.
constexpr std::size_t most_doubts = 8;

/// Blender stores a property as whatever was typed, and exports True as 1.
std::string as_text(const tinygltf::Value& value) {
    if (value.IsString()) return lower_case(value.Get<std::string>());
    return value.IsBool() ? fmt::format("{}", value.Get<bool>())
                          : fmt::format("{}", value.GetNumberAsDouble());
}

Status set_part(StatedLabel& label, const std::string& key, const tinygltf::Value& value) {
    const std::string text = as_text(value);
    if (key == "gambol_surface") {
        const Result<Surface> surface = surface_named(text);
        if (!surface) return surface.error();
        label.surface = *surface;
    } else if (key == "gambol_one_way" || key == "gambol_see_through") {
        const bool on = text == "true" || text == "1";
        (key == "gambol_one_way" ? label.one_way : label.see_through) = on;
        if (on || text == "false" || text == "0") return {};
        return Error{fmt::format("{} is not true, false, 1 or 0", in_quotes(text))};
    } else {
        constexpr std::uint32_t highest = std::numeric_limits<std::uint32_t>::max();
        const double tag = value.IsNumber() ? value.GetNumberAsDouble() : -1;
        if (tag < 0 || tag > highest || tag != std::floor(tag)) {
            return Error{fmt::format("it must be a whole number from 0 to {}", highest)};
        }
        label.tag = static_cast<std::uint32_t>(tag);
    }
    return {};
}

}  // namespace

Result<StatedLabel> read_label(const tinygltf::Value& extras, std::vector<std::string>& doubts) {
    StatedLabel label;
    for (const std::string& key : extras.Keys()) {
        const std::vector<std::string> known{"gambol_surface", "gambol_one_way", "gambol_see_through",
                                             "gambol_tag"};
        if (std::ranges::find(known, key) != known.end()) {
            const Status status = set_part(label, key, extras.Get(key));
            if (!status) return error_in(key, status.error().message);
        } else if (doubts.size() < most_doubts) {
            const std::string doubt = "passed over an " + unknown_name("label", key, known);
            if (std::ranges::find(doubts, doubt) == doubts.end()) doubts.push_back(doubt);
        }
    }
    return label;
}

}  // namespace gambol
