#include "io/markdown.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "properties/text.hpp"

namespace gambol::markdown {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_alphanumeric(char letter) {
    return is_digit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

bool is_name(std::string_view text) {
    const auto fits = [](char letter) {
        return is_alphanumeric(letter) || std::string_view("_.:-").find(letter) != std::string_view::npos;
    };
    return !text.empty() && std::ranges::all_of(text, fits);
}

bool is_markup(std::string_view text, std::size_t at) {
    // Within a word, an underscore starts no emphasis.
    if (text[at] == '_')
        return at == 0 || at + 1 == text.size() || !is_alphanumeric(text[at - 1]) ||
               !is_alphanumeric(text[at + 1]);
    return std::string_view("\\`*[]<>|&~#$").find(text[at]) != std::string_view::npos;
}

/// Keeps a line from starting a list or a rule, and ends it as a paragraph.
std::string as_paragraph(std::string_view text) {
    const std::size_t mark = std::min(text.find_first_not_of("0123456789"), text.size());
    const bool is_mark = text.find_first_of(mark == 0 ? "-+" : ".)", mark) == mark;
    return fmt::format("{}{}{}\n\n", text.substr(0, mark), is_mark ? "\\" : "", text.substr(mark));
}

}  // namespace

std::string escaped(std::string_view text) {
    std::string safe;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_markup(text, at)) safe += '\\';
        safe += static_cast<unsigned char>(text[at]) < ' ' ? ' ' : text[at];
    }
    return safe;
}

std::string code(std::string_view text) { return is_name(text) ? fmt::format("`{}`", text) : escaped(text); }

std::string line(std::string_view text, const NameStyle& style) {
    std::string done;
    for (;;) {
        const std::size_t open = text.find('`');
        const std::size_t close = open == std::string_view::npos ? open : text.find('`', open + 1);
        if (close == std::string_view::npos) return std::string(trimmed(done + escaped(text)));
        const std::string_view name = text.substr(open + 1, close - open - 1);
        // Straight after an exclamation mark, a link would be a picture.
        const bool styled = is_name(name) && !text.substr(0, open).ends_with('!');
        done += styled ? escaped(text.substr(0, open)) + style(name) : escaped(text.substr(0, close + 1));
        text.remove_prefix(close + 1);
    }
}

std::string paragraphs(std::string_view text, const NameStyle& style) {
    std::string done;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find("\n\n"), text.size());
        if (const std::string words = line(text.substr(0, end), style); !words.empty())
            done += as_paragraph(words);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return done;
}

std::string table_head(std::initializer_list<std::string_view> cells) {
    std::string text = table_row(cells) + '|';
    for (std::size_t left = cells.size(); left > 0; --left) text += "---|";
    return text + '\n';
}

std::string table_row(std::initializer_list<std::string_view> cells) {
    std::string text = "|";
    for (const std::string_view cell : cells) text += cell.empty() ? " |" : fmt::format(" {} |", cell);
    return text + '\n';
}

}  // namespace gambol::markdown
