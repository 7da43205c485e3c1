// Turning an option's text into a value. Errors start with the option's name.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "commands.hpp"
#include "gambol/moveset.hpp"

namespace gambol::tool {

Error option_error(std::string_view option, std::string_view cause);

Result<double> read_number(std::string_view option, std::string_view text, double lowest, double highest);
Result<std::uint64_t> read_count(std::string_view option, std::string_view text, std::uint64_t lowest,
                                 std::uint64_t highest);
/// Sets `count` to so many of `unit`, if the option was given.
template <class Count>
Status read_into(Count& count, std::string_view option, const std::optional<std::string>& text,
                 std::uint64_t lowest, std::uint64_t highest, std::uint64_t unit = 1) {
    if (!text) return {};
    const Result<std::uint64_t> value = read_count(option, *text, lowest, highest);
    if (!value) return value.error();
    count = static_cast<Count>(*value * unit);
    return {};
}
/// "x,y,z", times `unit`. No part of the result is further than `largest` from 0.
Result<Vec3> read_vector(std::string_view option, std::string_view text, double unit, double largest);
/// The index of `text` among the names of some kind of thing.
Result<std::size_t> read_choice(std::string_view option, std::string_view text, std::string_view kind,
                                const std::vector<std::string>& names);

/// Applies every --set.
Status assign_all(Moveset& moveset, const std::vector<std::string>& assignments,
                  std::string_view option = "--set");
/// --preset, with every --set applied.
Result<Moveset> read_moveset(const PresetOptions& options);

}  // namespace gambol::tool
