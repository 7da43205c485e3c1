#include "options.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "gambol/preset_file.hpp"
#include "gambol/wording.hpp"

namespace gambol::tool {
namespace {

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// The finite number that fills the text. Never -0.
std::optional<double> number_in(std::string_view text) {
    text = trimmed(text);
    // fast_float takes no plus sign.
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    const char* const end = text.data() + text.size();
    double number = 0;
    const auto [rest, failure] = fast_float::from_chars(text.data(), end, number);
    if (failure != std::errc() || rest != end || !std::isfinite(number)) return std::nullopt;
    return number + 0.0;
}

Error refusal(std::string_view option, std::string_view text, std::string_view cause,
              std::string_view accepted) {
    return option_error(option, fmt::format("'{}' {}; expected {}", text, cause, accepted));
}

Status assign(Moveset& moveset, std::string_view assignment, std::string_view option) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        return refusal(option, assignment, "has no value", "module.property=value, such as motor.height=1.5");
    }
    const std::string_view property = trimmed(assignment.substr(0, equals));
    const std::string_view module = property.substr(0, property.find('.'));
    if (find_module(module) && std::ranges::count(moveset.modules(), module, &ModuleDefinition::name) == 0) {
        return option_error(option,
                            fmt::format("the preset lacks the module {0}; to add it, write a preset file "
                                        "that extends this one and has the line [{0}]",
                                        module));
    }
    // The quotes of a preset file's value may have come through the shell.
    std::string_view value = trimmed(assignment.substr(equals + 1));
    if (value.size() > 1 && value.starts_with('"') && value.ends_with('"'))
        value = value.substr(1, value.size() - 2);
    const Status status = moveset.set(property, value);
    return status ? status : option_error(option, status.error().message);
}

}  // namespace

Error option_error(std::string_view option, std::string_view cause) {
    return {fmt::format("{}: {}", option, cause)};
}

Result<double> read_number(std::string_view option, std::string_view text, double lowest, double highest) {
    const std::optional<double> number = number_in(text);
    if (number && *number >= lowest && *number <= highest) return *number;
    return refusal(option, text, number ? "is out of range" : "is not a finite number",
                   fmt::format("a number from {} to {}", lowest, highest));
}

Result<std::uint64_t> read_count(std::string_view option, std::string_view text, std::uint64_t lowest,
                                 std::uint64_t highest) {
    const std::optional<double> number = number_in(text);
    const bool whole = number && *number == std::floor(*number);
    if (whole && *number >= static_cast<double>(lowest) && *number <= static_cast<double>(highest)) {
        return static_cast<std::uint64_t>(*number);
    }
    return refusal(option, text, whole ? "is out of range" : "is not a whole number",
                   fmt::format("a whole number from {} to {}", lowest, highest));
}

Result<Vec3> read_vector(std::string_view option, std::string_view text, double unit, double largest) {
    if (std::ranges::count(text, ',') != 2) {
        return refusal(option, text, "is not three numbers", "x,y,z with decimal points, such as 8,10,-20.5");
    }
    std::array<double, 3> parts{};
    for (double& part : parts) {
        const std::size_t end = std::min(text.find(','), text.size());
        const Result<double> number =
            read_number(option, text.substr(0, end), -largest / unit, largest / unit);
        if (!number) return number.error();
        part = *number * unit;
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return Vec3{parts[0], parts[1], parts[2]};
}

Result<std::size_t> read_choice(std::string_view option, std::string_view text, std::string_view kind,
                                const std::vector<std::string>& names) {
    const auto found = std::ranges::find(names, text);
    if (found == names.end()) return option_error(option, unknown_name(kind, text, names));
    return static_cast<std::size_t>(found - names.begin());
}

Status assign_all(Moveset& moveset, const std::vector<std::string>& assignments, std::string_view option) {
    // A fault that the preset already had is left for load_preset(), which knows its line.
    const bool worked = static_cast<bool>(moveset.check());
    for (const std::string& assignment : assignments) {
        if (Status status = assign(moveset, assignment, option); !status) return status;
    }
    const Status status = moveset.check();
    return worked && !status ? option_error(option, status.error().message) : Status();
}

Result<Moveset> read_moveset(const PresetOptions& options) {
    Status assigned;
    Result<Moveset> moveset = load_preset(options.name, {}, [&](Moveset& loaded) {
        return assigned = assign_all(loaded, options.assignments);
    });
    return moveset || !assigned ? moveset : option_error("--preset", moveset.error().message);
}

}  // namespace gambol::tool
