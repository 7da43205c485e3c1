#include "io/level_keys.hpp"

#include <fmt/format.h>

#include <optional>

#include "gambol/level.hpp"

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

void LevelKeys::refuse(std::string_view key, std::string_view cause) {
    if (status_) status_ = error_at(*table_.get(key), cause);
}

void LevelKeys::expect(const toml::node& value, std::string_view key, std::string_view wanted) {
    if (status_) status_ = error_at(value, fmt::format("{} must be {}", key, wanted));
}

double LevelKeys::number(std::string_view key, double fallback, double lowest, double highest) {
    const toml::node* node = table_.get(key);
    if (node == nullptr) return fallback;
    const std::optional<double> value = number_in(*node, lowest, highest);
    if (!value)
        expect(*node, key, fmt::format("a number from {:g} to {:g}, without quotes", lowest, highest));
    return value.value_or(fallback);
}

std::int64_t LevelKeys::whole_number(std::string_view key, std::int64_t lowest, std::int64_t highest) {
    const toml::node* node = table_.get(key);
    if (node == nullptr) return 0;
    const std::optional<std::int64_t> value = whole_number_in(*node, lowest, highest);
    if (!value) expect(*node, key, fmt::format("a whole number from {} to {}", lowest, highest));
    return value.value_or(0);
}

Vec3 LevelKeys::vector(std::string_view key) {
    const toml::node* node = table_.get(key);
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

bool LevelKeys::flag(std::string_view key) {
    const toml::node* node = table_.get(key);
    if (node == nullptr) return false;
    if (!node->is_boolean()) expect(*node, key, "true or false, without quotes");
    return node->value_or(false);
}

std::string LevelKeys::text(std::string_view key, std::string_view fallback) {
    const toml::node* node = table_.get(key);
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
    const toml::node* node = table_.get(key);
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

std::vector<float> LevelKeys::rows(std::string_view key, std::size_t& columns) {
    constexpr std::string_view wanted = "rows of numbers, such as [[0, 0.5], [1, 0]]";
    std::vector<float> all;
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
        for (const double value : *values) all.push_back(static_cast<float>(value));
    }
    return all;
}

}  // namespace gambol
