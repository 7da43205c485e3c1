#include "io/level_keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "gambol/level.hpp"
#include "gambol/wording.hpp"
#include "io/file.hpp"

namespace gambol {
namespace {

std::optional<double> number_in(const toml::node& node, double lowest, double highest) {
    const std::optional<double> value = node.is_number() ? node.value<double>() : std::nullopt;
    return value && *value >= lowest && *value <= highest ? value : std::nullopt;
}

std::optional<std::int64_t> whole_number_in(const toml::node& node, std::int64_t lowest,
                                            std::int64_t highest) {
    const std::optional<double> value =
        number_in(node, static_cast<double>(lowest), static_cast<double>(highest));
    if (!value || *value != std::floor(*value)) return {};
    return static_cast<std::int64_t>(*value);
}

std::optional<std::vector<double>> coordinates_in(const toml::node& node) {
    if (!node.is_array()) return {};
    std::vector<double> values;
    for (const toml::node& element : *node.as_array()) {
        const std::optional<double> value = number_in(element, -largest_coordinate, largest_coordinate);
        if (!value) return {};
        values.push_back(*value);
    }
    return values;
}

}  // namespace

const toml::node* LevelKeys::find(std::string_view key) {
    asked_.push_back(key);
    return table_.get(key);
}

Status LevelKeys::finish(std::string_view kind) const {
    const auto is_known = [&](std::string_view key) {
        return std::ranges::find(asked_, key) != asked_.end() || allowed_.contains(key);
    };
    // Putting them in the file's order is worth its time only to name the first that is unknown.
    if (std::all_of(table_.begin(), table_.end(),
                    [&](const auto& entry) { return is_known(entry.first.str()); }))
        return status_;
    for (const TomlEntry& entry : entries_of(table_)) {
        if (is_known(entry.key)) continue;
        std::vector<std::string> valid;
        for (const std::string_view key : asked_) {
            if (std::ranges::count(valid, key) == 0) valid.emplace_back(key);
        }
        // The prefix is left out of the comparison, since it would make every name seem near.
        std::string cause = unknown_name(kind, entry.key, valid);
        if (!prefix_.empty()) cause = error_in(in_quotes(written(entry.key)), cause).message;
        return error_at(*entry.value, cause);
    }
    return status_;
}

void LevelKeys::note(const Status& status) {
    if (status_) status_ = status;
}

void LevelKeys::refuse(std::string_view key, std::string_view cause) {
    const toml::node* value = table_.get(key);
    note(prefix_.empty() ? error_at(value != nullptr ? *value : table_, cause)
                         : error_in(written(key), cause));
}

void LevelKeys::only_with(std::string_view other, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        if (has(key) && !has(other))
            refuse(key, fmt::format("{} goes only with {}; remove it", written(key), written(other)));
    }
}

void LevelKeys::not_with(std::string_view other, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        if (has(key) && has(other))
            refuse(key, fmt::format("{} does not go with {}; remove one", written(key), written(other)));
    }
}

void LevelKeys::expect(const toml::node& value, std::string_view key, std::string_view wanted) {
    note(error_at(value, fmt::format("{} must be {}", written(key), wanted)));
}

double LevelKeys::length(std::string_view key, double fallback, double lowest) {
    return has(key) ? number(key, 1, lowest, most_amount) * scale_ : fallback;
}

std::uint32_t LevelKeys::tag(std::string_view key) {
    return static_cast<std::uint32_t>(whole_number(key, 0, std::numeric_limits<std::uint32_t>::max()));
}

int LevelKeys::priority() {
    constexpr int highest = 1'000'000;
    return static_cast<int>(whole_number("priority", -highest, highest));
}

Vec3 LevelKeys::direction(std::string_view key, Vec3 fallback) {
    if (!has(key)) return fallback;
    const Vec3 given = vector(key);
    if (gambol::length(given) >= least_amount) return normalized(given);
    expect(*find(key), key, "a direction that is not zero, such as [0, 1, 0]");
    return fallback;
}

double LevelKeys::number(std::string_view key, double fallback, double lowest, double highest) {
    const toml::node* node = find(key);
    if (node == nullptr) return fallback;
    const std::optional<double> value = number_in(*node, lowest, highest);
    if (!value)
        expect(*node, key, fmt::format("a number from {:g} to {:g}, without quotes", lowest, highest));
    return value.value_or(fallback);
}

std::int64_t LevelKeys::whole_number(std::string_view key, std::int64_t lowest, std::int64_t highest) {
    const toml::node* node = find(key);
    if (node == nullptr) return 0;
    const std::optional<std::int64_t> value = whole_number_in(*node, lowest, highest);
    if (!value) expect(*node, key, fmt::format("a whole number from {} to {}", lowest, highest));
    return value.value_or(0);
}

Vec3 LevelKeys::vector(std::string_view key) {
    const toml::node* node = find(key);
    if (node == nullptr) return {};
    const std::optional<std::vector<double>> values = coordinates_in(*node);
    if (values && values->size() == 3) return {(*values)[0], (*values)[1], (*values)[2]};
    expect(*node, key,
           fmt::format("three numbers with decimal points, such as [4, 0.5, 4], each within {:g} of 0",
                       largest_coordinate));
    return {};
}

Quat LevelKeys::rotation(std::string_view key) {
    const Vec3 degrees = vector(key);
    return rotation_about(unit_y, degrees.y) * rotation_about(unit_x, degrees.x) *
           rotation_about(unit_z, degrees.z);
}

bool LevelKeys::flag(std::string_view key, bool fallback) {
    const toml::node* node = find(key);
    if (node == nullptr) return fallback;
    if (node->is_boolean()) return node->value_or(fallback);
    // Blender stores a property as whatever was typed, and exports True as 1.
    const Result<std::string> typed = text_of(*node, key);
    const std::string word = typed && !prefix_.empty() ? lower_case(*typed) : "";
    if (word == "true" || word == "1") return true;
    if (word == "false" || word == "0") return false;
    expect(*node, key, prefix_.empty() ? "true or false, without quotes" : "true, false, 1 or 0");
    return fallback;
}

std::optional<std::size_t> LevelKeys::index_of(std::string_view name, std::string_view key,
                                               std::string_view kind, const std::vector<std::string>& names) {
    const auto found = std::ranges::find(names, lower_case(trimmed(name)));
    if (found != names.end()) return found - names.begin();
    refuse(key, unknown_name(kind, name, names));
    return {};
}

std::optional<std::size_t> LevelKeys::choice(std::string_view key, std::string_view kind,
                                             const std::vector<std::string>& names) {
    if (!has(key)) return {};
    if (has_text(key)) return index_of(text(key, ""), key, kind, names);
    expect(*find(key), key, list_of(names) + ", as text in quotes");
    return {};
}

std::uint32_t LevelKeys::choices(std::string_view key, std::string_view kind,
                                 const std::vector<std::string>& names) {
    std::string all;
    if (const toml::array* list = has(key) ? find(key)->as_array() : nullptr) {
        for (const toml::node& element : *list) {
            if (!element.is_string()) expect(element, key, "a list of names in quotes");
            all += element.value_or(std::string()) + ',';
        }
    } else {
        all = text(key, "");
    }
    std::uint32_t mask = 0;
    for (std::size_t start = 0; start < all.size();) {
        const std::size_t end = std::min(all.find(',', start), all.size());
        if (const auto index = index_of(all.substr(start, end - start), key, kind, names))
            mask |= 1U << *index;
        start = end + 1;
    }
    return mask;
}

std::vector<Vec3> LevelKeys::points(std::string_view key) {
    const toml::node* node = find(key);
    if (node == nullptr) return {};
    std::vector<double> numbers = coordinates_in(*node).value_or(std::vector<double>());
    bool valid = node->is_array();
    if (valid && numbers.empty()) {
        for (const toml::node& element : *node->as_array()) {
            const std::vector<double> row = coordinates_in(element).value_or(std::vector<double>());
            valid = valid && row.size() == 3;
            numbers.insert(numbers.end(), row.begin(), row.end());
        }
    }
    if (!valid || numbers.size() % 3 != 0) expect(*node, key, "points, such as [[0, 0, 0], [4, 1, 0]]");
    std::vector<Vec3> all;
    for (std::size_t at = 0; at + 2 < numbers.size(); at += 3)
        all.push_back(Vec3{numbers[at], numbers[at + 1], numbers[at + 2]} * scale_);
    return all;
}

std::string LevelKeys::text(std::string_view key, std::string_view fallback) {
    const toml::node* node = find(key);
    if (node == nullptr) return std::string(fallback);
    if (!node->is_string()) expect(*node, key, "a name in quotes");
    return std::string(node->value_or(fallback));
}

Surface LevelKeys::surface(std::string_view key) {
    if (!has(key)) return Surface::unlabelled;
    const Result<Surface> named = surface_named(text(key, "default"));
    if (!named) refuse(key, named.error().message);
    return named ? *named : Surface::unlabelled;
}

std::uint32_t LevelKeys::bits(std::string_view key, std::uint32_t fallback) {
    constexpr std::string_view wanted = "a list of numbers from 0 to 31, such as [0, 4]";
    const toml::node* node = find(key);
    if (node == nullptr) return fallback;
    if (!node->is_array()) {
        expect(*node, key, wanted);
        return fallback;
    }
    std::uint32_t mask = 0;
    for (const toml::node& element : *node->as_array()) {
        const std::optional<std::int64_t> bit = whole_number_in(element, 0, 31);
        if (!bit) expect(element, key, wanted);
        mask |= 1U << bit.value_or(0);
    }
    return mask;
}

std::vector<double> LevelKeys::rows(std::string_view key, std::size_t& columns) {
    constexpr std::string_view wanted = "rows of numbers, such as [[0, 0.5], [1, 0]]";
    std::vector<double> all;
    const toml::array* list = table_.get_as<toml::array>(key);
    if (list == nullptr) {
        if (has(key)) expect(*table_.get(key), key, wanted);
        return all;
    }
    for (const toml::node& row : *list) {
        const std::optional<std::vector<double>> values = coordinates_in(row);
        if (!values) expect(row, key, wanted);
        if (!values || values->empty()) continue;
        if (all.empty()) columns = values->size();
        if (values->size() != columns) {
            expect(row, key,
                   fmt::format("rows of one length; this one has {} numbers and the first has {}",
                               values->size(), columns));
        }
        all.insert(all.end(), values->begin(), values->end());
    }
    return all;
}

}  // namespace gambol
