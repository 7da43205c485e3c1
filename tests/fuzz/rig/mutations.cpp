#include "fuzz/rig/mutations.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

namespace gambol::fuzz {
namespace {

// clang-format off
constexpr std::array awkward_numbers{
    "0", "1", "-1", "2", "3", "0.5", "-0.0", "31", "32", "64", "90", "180", "255", "360", "1000", "65535", "65536",
    "0.001", "1e-6", "1e-9", "1e-40", "1e-300", "5e-324", "1e6", "-1e6", "999999999", "1e9", "-1e9", "1e15", "1e30",
    "3e38", "1e308", "-1e308", "1e999", "nan", "inf", "-inf", "2147483647", "2147483648", "-2147483648",
    "4294967295", "4294967296", "9223372036854775807", "-9223372036854775808", "18446744073709551615"};
constexpr std::array odd_values{"", "\"\"", "[]", "{}", "[[]]", "[0]", "[{}]", "true", "false", "null", "\"0\"", "7"};
constexpr std::array<double, 22> awkward_figures{
    0, 1, -1, 0.5, 2, 90, 180, -360, 1000, -1000, 1e6, -9e6, 1e-8, 1e-200, 5e-324, 3e9, -3e9, 5e14, -5e14, 1e300,
    std::numeric_limits<double>::infinity(), std::numeric_limits<double>::quiet_NaN()};
constexpr std::array<std::int32_t, 12> awkward_counts{
    0, 1, -1, 2, 3, 33, 1000, 65535, 0x3FFFFFFF, -0x3FFFFFFF, 0x7FFFFFFF, -0x7FFFFFFF - 1};
// clang-format on

template <class List>
auto any_of(const List& list, Dice& dice) {
    return list[dice.below(list.size())];
}

struct Stretch {
    std::size_t start = 0, size = 0;
};

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool in_number(char letter) { return is_digit(letter) || letter == '.' || letter == '-'; }
bool in_word(char letter) { return letter == '_' || ((letter | ' ') >= 'a' && (letter | ' ') <= 'z'); }
bool in_line(char letter) { return letter != '\n'; }

/// A whole run of such letters, at or after a random place.
Stretch any_run(std::string_view text, bool (*belongs)(char), Dice& dice) {
    std::size_t start = dice.below(text.size() + 1);
    while (start < text.size() && !belongs(text[start])) ++start;
    while (start > 0 && belongs(text[start - 1])) --start;
    std::size_t end = start;
    while (end < text.size() && belongs(text[end])) ++end;
    return {start, end - start};
}

/// What follows a key: all within brackets or quotes, or else up to a comma.
Stretch any_value(std::string_view text, Dice& dice) {
    const std::size_t sign = text.find_first_of("=:", dice.below(text.size() + 1));
    if (sign == std::string_view::npos) return {};
    std::size_t end = sign + 1;
    for (int depth = 0; end < text.size(); ++end) {
        const char letter = text[end];
        depth += letter == '[' || letter == '{' ? 1 : letter == ']' || letter == '}' ? -1 : 0;
        if (depth < 0 || (depth == 0 && (letter == ',' || letter == '\n'))) break;
    }
    return {sign + 1, end - sign - 1};
}

template <class Value>
void overwrite(std::string& bytes, std::size_t first, Value value, Dice& dice) {
    if (bytes.size() < first + sizeof value) return;
    const std::size_t place = dice.below((bytes.size() - first) / sizeof value);
    std::memcpy(&bytes[first + place * sizeof value], &value, sizeof value);
}

}  // namespace

void mutate_text(std::string& text, std::string_view other, Dice& dice) {
    const auto of_other = [&](Stretch run) { return std::string(other.substr(run.start, run.size)); };
    const auto put = [&](Stretch run, const std::string& fresh) { text.replace(run.start, run.size, fresh); };
    const std::uint32_t kind = dice.below(10);
    const Stretch run = kind < 5   ? any_run(text, in_number, dice)
                        : kind < 7 ? any_value(text, dice)
                                   : any_run(text, kind == 7 ? in_word : in_line, dice);
    if (kind < 5) return put(run, any_of(awkward_numbers, dice));
    if (kind == 5) return put(run, any_of(odd_values, dice));
    if (kind == 6) return put(run, of_other(any_value(other, dice)));
    if (kind == 7) return put(run, of_other(any_run(other, in_word, dice)));
    if (kind == 8) return put(run, "");
    put({run.start, 0}, of_other(any_run(other, in_line, dice)) + '\n');
}

void mutate_figures(std::string& bytes, std::string_view other, Dice& dice, std::size_t first) {
    const std::uint32_t kind = dice.below(10);
    const double figure = any_of(awkward_figures, dice);
    const std::int32_t count = any_of(awkward_counts, dice);
    if (kind < 4) return overwrite(bytes, first, figure, dice);
    if (kind == 4) return overwrite(bytes, first, static_cast<float>(std::clamp(figure, -3e38, 3e38)), dice);
    if (kind < 7) return overwrite(bytes, first, count, dice);
    if (kind < 9)
        return overwrite(bytes, first, static_cast<std::uint8_t>(dice.below(kind == 7 ? 8 : 256)), dice);
    // The same place in another input holds a figure that is right, but for another moment.
    const std::size_t common = std::min(bytes.size(), other.size());
    if (common <= first) return;
    const std::size_t start = first + std::size_t{8} * (dice.below(common - first) / 8);
    const std::string piece(other.substr(start, std::min<std::size_t>(8 << dice.below(5), common - start)));
    bytes.replace(start, piece.size(), piece);
}

}  // namespace gambol::fuzz
