#include "io/json.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gambol {
namespace {

/// Writing JSON out recurses, so a game's properties may nest only this deep.
constexpr int deepest_extra = 32;

/// Each can take 80 bytes of memory. No Tiled map that is within its own limits has so many.
constexpr std::ptrdiff_t most_values = 70'000'000;

bool has_too_many_values(std::string_view text) {
    const auto starts_value = [](char letter) { return letter == ',' || letter == '[' || letter == '{'; };
    return std::ssize(text) > most_values && std::ranges::count_if(text, starts_value) > most_values;
}

bool nests_within(const Json& value, int depth) {
    if (!value.is_structured()) return true;
    return depth > 0 && std::all_of(value.begin(), value.end(),
                                    [&](const Json& inner) { return nests_within(inner, depth - 1); });
}

}  // namespace

Result<Json> parse_json(std::string_view text) {
    if (has_too_many_values(text))
        return Error{fmt::format("it has too many values; the limit is {}", most_values)};
    try {
        return Json::parse(text);
    } catch (const Json::exception& failure) {
        // Leaves out the library's code before the cause, and its quotation of the file after it.
        std::string_view cause = failure.what();
        cause = cause.substr(cause.find(']') + 2);
        constexpr std::size_t longest_cause = 160;
        return Error{std::string(cause.substr(0, std::min(cause.find("; last read"), longest_cause)))};
    }
}

std::string extra_text(const Json& value) {
    return nests_within(value, deepest_extra) ? value.dump(-1, ' ', false, Json::error_handler_t::replace)
                                              : "null";
}

}  // namespace gambol
