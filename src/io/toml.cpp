#include "io/toml.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gambol/wording.hpp"
#include "io/file.hpp"
#include "io/toml_scan.hpp"

namespace gambol {
namespace {

constexpr int file_format = 1;

Status lower_keys(toml::table& table) {
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    const auto has_capital = [&](const auto& entry) {
        return std::ranges::any_of(entry.first.str(), is_capital);
    };
    if (std::none_of(table.begin(), table.end(), has_capital)) return {};
    for (const TomlEntry& entry : entries_of(table)) {
        const std::string key(entry.key), lowered = lower_case(key);
        if (lowered == key) continue;
        toml::node& value = *table.get(key);
        if (table.contains(lowered)) {
            return error_at(value, fmt::format("{} is also written {}; spell it one way", in_quotes(key),
                                               in_quotes(lowered)));
        }
        table.insert(lowered, std::move(value));
        table.erase(key);
    }
    return {};
}

/// Lowers every key, and puts back the long strings that the scan took out.
Status complete(toml::node& node, const ScannedToml& scanned) {
    if (toml::value<std::string>* text = node.as_string()) {
        // Shorter strings may start on the same line.
        const toml::source_region& source = node.source();
        const auto found = scanned.long_strings.find(source.begin.line);
        if (found != scanned.long_strings.end() && source.end.line > source.begin.line + 1)
            text->get() = found->second;
    } else if (toml::array* array = node.as_array()) {
        for (toml::node& element : *array) {
            if (Status status = complete(element, scanned); !status) return status;
        }
    } else if (toml::table* table = node.as_table()) {
        for (auto& entry : *table) {
            if (Status status = complete(entry.second, scanned); !status) return status;
        }
        return lower_keys(*table);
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

bool is_control(char letter) { return static_cast<unsigned char>(letter) < ' ' || letter == '\x7F'; }

/// For double quotes. The `kept` control characters stay as they are.
std::string escaped(std::string_view text, std::string_view kept) {
    std::string result;
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') result += '\\';
        if (!is_control(letter) || kept.find(letter) != std::string_view::npos) {
            result += letter;
        } else {
            result += letter == '\r' ? "\\r" : fmt::format("\\u{:04X}", static_cast<int>(letter));
        }
    }
    return result;
}

}  // namespace

Result<toml::table> parse_toml(std::string_view text, std::string_view name) {
    const Result<ScannedToml> scanned = scan_toml(text, name);
    if (!scanned) return scanned.error();
    toml::parse_result parsed = toml::parse(scanned->text, name);
    if (!parsed) {
        const toml::parse_error& error = parsed.error();
        return Error{fmt::format("{}:{}: not valid TOML: {}{}", name, error.source().begin.line,
                                 error.description(), hint_for(error, text))};
    }
    toml::table document = std::move(parsed).table();
    if (Status status = complete(document, *scanned); !status) return status.error();
    if (Status status = check_format(document, name); !status) return status.error();
    return document;
}

std::string place_of(const toml::node& node, std::size_t below) {
    const toml::source_region& source = node.source();
    return fmt::format("{}:{}", source.path ? *source.path : "", source.begin.line + below);
}

Error error_at(const toml::node& node, std::string_view cause) {
    return node.source().path ? error_in(place_of(node), cause) : Error{std::string(cause)};
}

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

Status for_each_table(const toml::table& document, std::string_view key,
                      const std::function<Status(const toml::table&)>& visit) {
    const toml::node* list = document.get(key);
    if (list == nullptr) return {};
    const std::string cure = fmt::format("start each {0} with [[{0}]], in double brackets", key);
    if (!list->is_array()) return error_at(*list, cure);
    for (const toml::node& element : *list->as_array()) {
        if (!element.is_table()) return error_at(element, cure);
        if (Status status = visit(*element.as_table()); !status) return status;
    }
    return {};
}

Result<std::string> text_of(const toml::node& value, std::string_view key) {
    if (const auto* text = value.as_string()) return text->get();
    if (const auto* flag = value.as_boolean()) return fmt::to_string(flag->get());
    if (const auto* whole = value.as_integer()) return fmt::to_string(whole->get());
    if (const auto* number = value.as_floating_point()) return fmt::to_string(number->get());
    return Error{fmt::format("{}: expected one value: a number, true, false, or text such as \"20 m/s^2\"",
                             in_quotes(key))};
}

std::string toml_string(std::string_view text) { return '"' + escaped(text, {}) + '"'; }

std::optional<std::string> toml_lines(std::string_view text) {
    if (is_binary(text)) return {};
    const auto needs_escape = [](char letter) {
        return is_control(letter) && letter != '\n' && letter != '\t';
    };
    const bool literal = text.find("'''") == std::string_view::npos && !text.ends_with('\'') &&
                         std::ranges::none_of(text, needs_escape);
    std::string lines =
        literal ? fmt::format("'''\n{}'''", text) : fmt::format("\"\"\"\n{}\"\"\"", escaped(text, "\n\t"));
    const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    if (!is_ascii && !toml::parse("text = " + lines)) return {};
    return lines;
}

}  // namespace gambol
