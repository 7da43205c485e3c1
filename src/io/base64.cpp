#include "io/base64.hpp"

#include <array>
#include <cstdint>

namespace gambol {
namespace {

constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t blank = 64, foreign = 65;

/// By letter.
constexpr auto values = [] {
    std::array<std::uint8_t, 256> table{};
    table.fill(foreign);
    for (std::uint8_t value = 0; const char letter : alphabet)
        table[static_cast<unsigned char>(letter)] = value++;
    table[' '] = table['\t'] = table['\r'] = table['\n'] = blank;
    return table;
}();

}  // namespace

void append_base64(std::string& text, std::string_view bytes) {
    std::size_t end = text.size();
    text.append((bytes.size() + 2) / 3 * 4, '=');
    std::uint32_t bits = 0, count = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6) text[end++] = alphabet[bits >> (count - 6) & 63U];
    }
    if (count > 0) text[end] = alphabet[bits << (6 - count) & 63U];
}

std::string from_base64(std::string_view text) {
    std::string bytes(text.size() / 4 * 3 + 2, '\0');
    char* end = bytes.data();
    std::uint32_t bits = 0, count = 0;
    for (const char letter : text) {
        const std::uint8_t value = values[static_cast<unsigned char>(letter)];
        if (value == foreign) break;
        if (value == blank) continue;
        bits = bits << 6U | value;
        count += 6;
        if (count < 8) continue;
        count -= 8;
        *end++ = static_cast<char>(bits >> count);
    }
    bytes.resize(static_cast<std::size_t>(end - bytes.data()));
    return bytes;
}

}  // namespace gambol
