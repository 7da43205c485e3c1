#include "gambol/measure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <sstream>

#include "gambol/preset_file.hpp"
#include "options.hpp"
#include "output.hpp"

namespace gambol::tool {
namespace {

/// Of the figures to solve for, in metres and seconds.
constexpr double least_figure = 0.001, longest_distance = 10'000;

/// Each list is of names with commas between.
std::vector<std::string> names_in(const std::vector<std::string>& lists) {
    std::vector<std::string> names;
    for (const std::string& list : lists) {
        // The last comma makes an empty name at the end count as one.
        std::istringstream words(list + ',');
        for (std::string word; std::getline(words, word, ',');) names.push_back(word);
    }
    return names;
}

/// As typed, or going by the output's name, or else the first.
Result<std::size_t> choose_format(const MeasureOptions& options, const std::vector<std::string>& formats) {
    if (options.format) return read_choice("--format", *options.format, "format", formats);
    const std::string extension = std::filesystem::path(options.output).extension().string();
    for (std::size_t index = 0; index < formats.size(); ++index) {
        if (extension == '.' + formats[index]) return index;
    }
    constexpr std::array not_text{".png", ".jpg", ".jpeg", ".gif", ".pdf", ".xlsx"};
    if (std::ranges::count(not_text, extension) == 0) return std::size_t{0};
    return option_error("--output", fmt::format("it writes no {} file; its formats are {}", extension,
                                                fmt::join(formats, ", ")));
}

/// A move that only one of two presets has is shown for that one.
Result<std::vector<NamedMeasurement>> measure_all(const std::vector<std::pair<std::string, Moveset>>& presets,
                                                  const std::vector<std::string>& moves) {
    std::vector<MeasureSettings> settings(presets.size());
    for (const std::string& move : moves) {
        Status refusal;
        bool known = false;
        for (std::size_t index = presets.size(); index-- > 0;) {
            const auto trial = gambol::measure(presets[index].second, {.moves = {move}, .obstacles = false});
            if (trial) settings[index].moves.push_back(move);
            if (!trial) refusal = trial.error();
            known = known || trial;
        }
        if (!known) return option_error("--move", refusal.error().message);
    }
    std::vector<NamedMeasurement> all;
    for (std::size_t index = 0; index < presets.size(); ++index) {
        const bool has_none = !moves.empty() && settings[index].moves.empty();
        settings[index].obstacles = !has_none;
        Result<Measurement> figures = gambol::measure(presets[index].second, settings[index]);
        if (!figures) return option_error(index == 0 ? "--preset" : "--versus", figures.error().message);
        if (has_none) figures->moves.clear();
        all.push_back({presets[index].first, std::move(*figures)});
    }
    return all;
}

Result<std::string> report(const MeasureOptions& options, const Moveset& moveset) {
    if (!options.properties.empty())
        return option_error("--vary",
                            "there is nothing to solve for; add --height, --time, --rise-time or --distance");
    const Result<std::size_t> format = choose_format(options, {"table", "csv", "svg"});
    if (!format) return format.error();
    std::vector<std::pair<std::string, Moveset>> presets{{options.preset.name, moveset}};
    if (options.versus) {
        const Result<Moveset> other = load_preset(*options.versus);
        if (!other) return option_error("--versus", other.error().message);
        if (!options.preset.assignments.empty()) presets.front().first += " with --set";
        presets.emplace_back(*options.versus, *other);
    }
    const Result<std::vector<NamedMeasurement>> all = measure_all(presets, names_in(options.moves));
    if (!all) return all.error();
    return std::array{measurement_table, measurement_csv, measurement_svg}.at(*format)(*all);
}

Result<MoveGoal> read_goal(const MeasureOptions& options, const Moveset& moveset) {
    if (options.versus) return option_error("--versus", "solving is for one preset; leave the option out");
    MoveGoal goal{.properties = names_in(options.properties)};
    const std::vector<std::string> moves = names_in(options.moves);
    if (moves.size() > 1) return option_error("--move", "solving is for one move; expected a single name");
    if (!moves.empty()) goal.move = moves.front();
    if (const auto trial = gambol::measure(moveset, {.moves = {goal.move}, .obstacles = false}); !trial)
        return option_error("--move", trial.error().message);
    for (const std::string& name : goal.properties) {
        if (const Result<double> value = moveset.get(name); !value)
            return option_error("--vary", value.error().message);
    }
    for (const auto& [option, text, figure, highest] :
         {std::tuple{"--height", options.height, &goal.height, longest_distance},
          {"--distance", options.distance, &goal.distance, longest_distance},
          {"--time", options.time, &goal.time, longest_move},
          {"--rise-time", options.rise_time, &goal.rise_time, longest_move}}) {
        if (!text) continue;
        const Result<double> number = read_number(option, *text, least_figure, highest);
        if (!number) return number.error();
        *figure = *number;
    }
    return goal;
}

Result<std::string> solve_for(const MeasureOptions& options, const Moveset& moveset) {
    const std::vector<std::string> formats{"table", "set", "toml"};
    const Result<std::size_t> format = choose_format(options, formats);
    if (!format) return format.error();
    const Result<MoveGoal> goal = read_goal(options, moveset);
    if (!goal) return goal.error();
    const Result<Solution> solution = solve(moveset, *goal);
    if (!solution) return solution.error();
    if (formats[*format] == "toml") {
        return preset_text(solution->moveset, options.preset.name,
                           options.output == "-" ? "solved.toml" : options.output);
    }

    const MoveFigures& figures = solution->figures;
    std::string text =
        fmt::format("{}: height {:.3f} m, distance {:.3f} m, time {:.3f} s, rise time {:.3f} s\n",
                    figures.name, figures.height, figures.distance, figures.time, figures.rise_time);
    std::vector<std::string> assignments;
    for (const Solution::Change& change : solution->changes) {
        text += fmt::format("  {} goes from {:.5g} to {}\n", change.property, change.from, change.to);
        assignments.push_back(fmt::format("--set={}={}", change.property, change.to));
    }
    return fmt::format("{}{}\n", formats[*format] == "set" ? "" : text, fmt::join(assignments, " "));
}

}  // namespace

Status measure(const MeasureOptions& options) {
    const Result<Moveset> moveset = read_moveset(options.preset);
    if (!moveset) return moveset.error();
    for (const std::string& preset : {options.preset.name, options.versus.value_or("")}) {
        if (std::error_code unknown; std::filesystem::equivalent(options.output, preset, unknown))
            return option_error("--output",
                                preset + " is also the preset's file, and would be lost; name another");
    }
    const bool solves = options.height || options.distance || options.time || options.rise_time;
    const Result<std::string> text = solves ? solve_for(options, *moveset) : report(options, *moveset);
    if (!text) return text.error();
    Output output;
    Status status = output.open(options.output);
    if (status) status = output.write(*text);
    if (status) status = output.finish();
    return status ? status : option_error("--output", status.error().message);
}

}  // namespace gambol::tool
