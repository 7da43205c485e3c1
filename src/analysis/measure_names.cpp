#include "measure_names.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace gambol::measuring {
namespace {

bool continues(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

/// The bytes in the first character, or 0 unless it is one that XML allows and that is seen.
std::size_t first_length(std::string_view text) {
    constexpr std::array<unsigned, 5> lowest{0, 0, 0xA0, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) return lead >= ' ' && lead != 0x7F ? 1 : 0;
    if (length == 1 || length >= lowest.size() || length > text.size()) return 0;
    unsigned code = lead & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if (!continues(byte)) return 0;
        code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    const bool reserved =
        (code >= 0xD800 && code <= 0xDFFF) || code == 0xFFFE || code == 0xFFFF || code > 0x10FFFF;
    return code >= lowest.at(length) && !reserved ? length : 0;
}

}  // namespace

std::string printable(std::string_view text) {
    std::string clean;
    while (!text.empty()) {
        const std::size_t length = first_length(text);
        clean += length > 0 ? text.substr(0, length) : "?";
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return clean;
}

std::size_t width_of(std::string_view text) {
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, continues));
}

std::vector<std::string> move_names(std::span<const NamedMeasurement> measurements) {
    std::vector<std::string> names;
    for (const NamedMeasurement& measurement : measurements) {
        for (const MoveFigures& move : measurement.figures.moves) {
            if (std::ranges::count(names, move.name) == 0) names.push_back(move.name);
        }
    }
    return names;
}

const MoveFigures* find_move(const Measurement& measurement, std::string_view name) {
    const auto found = std::ranges::find(measurement.moves, name, &MoveFigures::name);
    return found != measurement.moves.end() ? &*found : nullptr;
}

}  // namespace gambol::measuring
