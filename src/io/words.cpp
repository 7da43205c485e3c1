#include "io/words.hpp"

#include <fast_float/fast_float.h>
#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "properties/text.hpp"

namespace gambol {

std::optional<double> decimal_in(std::string_view text, char decimal_mark) {
    const char* const end = text.data() + text.size();
    double number = 0;
    const auto [rest, failure] = fast_float::from_chars_advanced(
        text.data(), end, number, fast_float::parse_options(fast_float::general, decimal_mark));
    if (failure != std::errc() || rest != end || !std::isfinite(number)) return std::nullopt;
    return number;
}

void append_number(std::string& text, double number) {
    // These two are about half of the numbers in a trace.
    if (number == 1 || (number == 0 && !std::signbit(number))) return text.push_back(number == 1 ? '1' : '0');
    // The longest double, such as -2.2250738585072014e-308, has 24 characters.
    std::array<char, 32> digits{};
    const char* const end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), number);
    text.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

std::string key_of(std::string_view name) {
    std::string key = lower_case(trimmed(name));
    std::ranges::replace_if(
        key, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    return key;
}

}  // namespace gambol
