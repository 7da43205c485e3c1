#include "gambol/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "properties/text.hpp"

namespace gambol {
namespace {

// No valid name is this long, so comparing more of a wrong one would only cost time.
constexpr std::size_t longest_compared = 128;
constexpr std::size_t most_suggestions = 4;
// A fragment shorter than this is inside too many names to be a hint.
constexpr std::size_t shortest_fragment = 3;

/// The fewest insertions, deletions and replacements that turn one text into the other.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

/// The valid names that are fewest slips away, or failing that, those that hold the name.
std::vector<std::string> nearest_names(std::string_view name, const std::vector<std::string>& valid) {
    const std::string wanted = lower_case(name.substr(0, longest_compared));
    std::size_t fewest = std::clamp<std::size_t>(wanted.size() / 2, 1, 3);
    std::vector<std::string> misspelt;
    std::vector<std::string> longer;
    for (const std::string& candidate : valid) {
        const std::string lower = lower_case(candidate);
        const std::size_t slips = edit_distance(wanted, lower);
        if (slips < fewest) misspelt.clear();
        if (slips <= fewest) misspelt.push_back(candidate);
        fewest = std::min(fewest, slips);
        if (wanted.size() >= shortest_fragment && lower.find(wanted) != std::string::npos) {
            longer.push_back(candidate);
        }
    }
    return misspelt.empty() ? longer : misspelt;
}

}  // namespace

std::string list_of(const std::vector<std::string>& names) {
    if (names.size() < 2) return names.empty() ? std::string() : names.front();
    return fmt::format("{} or {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

std::string unknown_name(std::string_view kind, std::string_view name,
                         const std::vector<std::string>& valid) {
    const std::string unknown = fmt::format("unknown {} {}", kind, in_quotes(name));
    if (valid.empty()) return unknown + "; there are none";
    const std::vector<std::string> nearest = nearest_names(name, valid);
    if (nearest.empty() || nearest.size() > most_suggestions) return unknown + "; expected " + list_of(valid);
    return unknown + "; did you mean " + list_of(nearest) + "?";
}

}  // namespace gambol
