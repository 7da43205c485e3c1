#include "presets/preset_keys.hpp"

#include "properties/values.hpp"

namespace gambol {
namespace {

Property scale_property(std::string_view key) {
    if (key == "rate") return {.lowest = lowest_rate, .highest = highest_rate};
    if (key == "pinned_rate") return {.kind = PropertyKind::flag};
    return {.unit = Unit::length, .lowest = shortest_length_unit, .highest = longest_length_unit};
}

}  // namespace

const std::vector<std::string>& top_level_keys() {
    static const std::vector<std::string> keys{"format", "extends",     "remove",
                                               "rate",   "pinned_rate", "length_unit"};
    return keys;
}

bool is_scale_key(std::string_view key) {
    return key == "rate" || key == "pinned_rate" || key == "length_unit";
}

Status set_scale_key(Moveset& moveset, std::string_view key, std::string_view text) {
    const Result<double> value = read_value(scale_property(key), key, text);
    if (!value) return value.error();
    Scale scale = moveset.scale();
    if (key == "rate") scale.rate = *value;
    if (key == "pinned_rate") scale.pinned = *value != 0;
    if (key == "length_unit") scale.length_unit = *value;
    return moveset.set_scale(scale);
}

}  // namespace gambol
