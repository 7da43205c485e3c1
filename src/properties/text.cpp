#include "properties/text.hpp"

#include <algorithm>

namespace gambol {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::size_t longest_quote = 80;

bool is_lower_case(char letter) { return letter >= 'a' && letter <= 'z'; }
bool is_control(char letter) { return static_cast<unsigned char>(letter) < ' '; }
bool continues_a_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

}  // namespace

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string in_quotes(std::string_view text) {
    std::size_t kept = std::min(text.size(), longest_quote);
    while (kept > 0 && kept < text.size() && continues_a_character(text[kept])) --kept;
    std::string shown(text.substr(0, kept));
    std::replace_if(shown.begin(), shown.end(), is_control, '?');
    return "'" + shown + (kept < text.size() ? "...'" : "'");
}

bool is_snake_case(std::string_view name) {
    const auto allowed = [](char letter) {
        return is_lower_case(letter) || (letter >= '0' && letter <= '9') || letter == '_';
    };
    return !name.empty() && is_lower_case(name.front()) && std::all_of(name.begin(), name.end(), allowed);
}

std::vector<std::string> names_in(std::string_view text) {
    constexpr std::string_view separators = ", \t";
    std::vector<std::string> names;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, start);
        names.push_back(lower_case(text.substr(start, end - start)));
        start = text.find_first_not_of(separators, end);
    }
    return names;
}

}  // namespace gambol
