// What preset files, level files and recordings share: TOML with `format = 1`, and errors that name the line.
#pragma once

#include <toml++/toml.h>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/result.hpp"

namespace gambol {

/// Parses a document and checks its `format`. Keys are lowered, so that their case does not matter.
/// `name` stands for the file in messages. Move the table and never copy it: a copy forgets its places.
Result<toml::table> parse_toml(std::string_view text, std::string_view name);

/// "file:line", or a line that far below.
std::string place_of(const toml::node& node, std::size_t below = 0);
/// "file:line: cause", or the cause alone for a value that was not parsed from a file.
Error error_at(const toml::node& node, std::string_view cause);

struct TomlEntry {
    std::string_view key;
    const toml::node* value;
};

/// A table's entries in the order of the file. The table itself iterates by name.
std::vector<TomlEntry> entries_of(const toml::table& table);

/// Refuses the first key that is not `valid`, as an "unknown <kind>", with the nearest valid names.
Status check_keys(const toml::table& table, std::string_view kind, const std::vector<std::string>& valid);

/// Visits each table that starts with [[key]], up to the first error.
Status for_each_table(const toml::table& document, std::string_view key,
                      const std::function<Status(const toml::table&)>& visit);

/// A property's value as text, so that a number, a boolean and their quoted forms cannot disagree.
Result<std::string> text_of(const toml::node& value, std::string_view key);

/// Text in quotes, on one line.
std::string toml_string(std::string_view text);
/// Text in quotes, with its own lines. Nothing if it is not UTF-8.
std::optional<std::string> toml_lines(std::string_view text);

}  // namespace gambol
