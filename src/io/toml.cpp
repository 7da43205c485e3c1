#include "io/toml.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gambol/wording.hpp"
#include "io/file.hpp"

namespace gambol {
namespace {

constexpr int file_format = 1;

/// toml++ limits the nesting of values but not of dotted keys, and recurses over both.
constexpr int most_key_parts = 64;

Status check_key_depth(std::string_view text, std::string_view name) {
    int line = 1, parts = 1;
    char closer = 0;  // What ends the string or comment that the scan is in.
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '\n') {
            ++line;
            parts = 1;
            closer = 0;
        } else if (closer != 0) {
            if (letter == closer) closer = 0;
            if (letter == '\\' && closer == '"') ++at;
        } else if (letter == '"' || letter == '\'' || letter == '#') {
            closer = letter == '#' ? '\n' : letter;
        } else if (letter == ',') {
            parts = 1;
        } else if (letter == '.' && ++parts > most_key_parts) {
            return Error{
                fmt::format("{}:{}: a key can have at most {} dotted parts, and values need commas "
                            "between them",
                            name, line, most_key_parts)};
        }
    }
    return {};
}

Status lower_keys(toml::node& node) {
    if (toml::array* array = node.as_array()) {
        for (toml::node& element : *array) {
            if (Status status = lower_keys(element); !status) return status;
        }
    }
    toml::table* table = node.as_table();
    if (table == nullptr) return {};
    for (const TomlEntry& entry : entries_of(*table)) {
        const std::string key(entry.key), lowered = lower_case(key);
        toml::node& value = *table->get(key);
        if (Status status = lower_keys(value); !status) return status;
        if (lowered == key) continue;
        if (table->contains(lowered)) {
            return error_at(value, fmt::format("{} is also written {}; spell it one way", in_quotes(key),
                                               in_quotes(lowered)));
        }
        table->insert(lowered, std::move(value));
        table->erase(key);
    }
    return {};
}

Status check_format(const toml::table& document, std::string_view name) {
    const toml::node* format = document.get("format");
    if (format == nullptr) {
        return Error{
            fmt::format("{}:1: 'format' is missing; start the file with format = {}", name, file_format)};
    }
    if (format->is_number() && format->value<double>() == file_format) return {};
    return error_at(
        *format, fmt::format("this version of gambol reads only format = {}, without quotes", file_format));
}

/// Lines count from 1.
std::string_view line_of(std::string_view text, std::size_t number) {
    for (; number > 1; --number) text.remove_prefix(text.find('\n') + 1);
    return text.substr(0, text.find('\n'));
}

/// What follows `key =` on a line, if TOML takes it only in quotes.
std::string_view unquoted_text(std::string_view line) {
    line = line.substr(0, line.find('#'));
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos || line.find_first_of("\"'[{") != std::string_view::npos) return {};
    const std::string_view value = trimmed(line.substr(equals + 1));
    return toml::parse(fmt::format("key = {}", value)) ? std::string_view() : value;
}

/// A cure for the commonest slips, or nothing.
std::string hint_for(const toml::parse_error& error, std::string_view text) {
    if (error.description().find("escape sequence") != std::string_view::npos) {
        return "; write a path with / or in 'single quotes'";
    }
    const std::string_view value = unquoted_text(line_of(text, error.source().begin.line));
    if (value.empty()) return {};
    return "; a value that is not a bare number, true or false goes in quotes, as in " + in_quotes(value);
}

}  // namespace

Result<toml::table> parse_toml(std::string_view text, std::string_view name) {
    if (Status status = check_key_depth(text, name); !status) return status.error();
    toml::parse_result parsed = toml::parse(text, name);
    if (!parsed) {
        const toml::parse_error& error = parsed.error();
        return Error{fmt::format("{}:{}: not valid TOML: {}{}", name, error.source().begin.line,
                                 error.description(), hint_for(error, text))};
    }
    toml::table document = std::move(parsed).table();
    if (Status status = lower_keys(document); !status) return status.error();
    if (Status status = check_format(document, name); !status) return status.error();
    return document;
}

std::string place_of(const toml::node& node) {
    const toml::source_region& source = node.source();
    return fmt::format("{}:{}", source.path ? *source.path : "", source.begin.line);
}

Error error_at(const toml::node& node, std::string_view cause) { return error_in(place_of(node), cause); }

std::vector<TomlEntry> entries_of(const toml::table& table) {
    std::vector<TomlEntry> entries;
    for (const auto& [key, value] : table) entries.push_back({key.str(), &value});
    std::ranges::stable_sort(entries, [](const TomlEntry& a, const TomlEntry& b) {
        return a.value->source().begin < b.value->source().begin;
    });
    return entries;
}

Status check_keys(const toml::table& table, std::string_view kind, const std::vector<std::string>& valid) {
    for (const TomlEntry& entry : entries_of(table)) {
        if (std::ranges::find(valid, entry.key) == valid.end()) {
            return error_at(*entry.value, unknown_name(kind, entry.key, valid));
        }
    }
    return {};
}

}  // namespace gambol
