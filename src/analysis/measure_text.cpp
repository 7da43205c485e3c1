// Measurements as a table to read, and as CSV.
#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "measure_names.hpp"

namespace gambol {
namespace {

using namespace measuring;

/// In characters: the six figures of one preset.
constexpr std::size_t block_width = 49;

struct RunRow {
    std::string_view name, label;
    std::optional<Stretch> RunFigures::*stretch;
};
constexpr std::array<RunRow, 3> run_rows{{{"run_up", "to full speed", &RunFigures::run_up},
                                          {"stop", "to a stop", &RunFigures::stop},
                                          {"turn", "turning circle", &RunFigures::turn}}};

std::string cell(std::optional<double> figure) { return figure ? fmt::format("{:.2f}", *figure) : "-"; }

std::string block(const std::array<std::string, 6>& cells) {
    return fmt::format("{:>7} {:>8} {:>7} {:>7} {:>7} {:>7}", cells[0], cells[1], cells[2], cells[3],
                       cells[4], cells[5]);
}

std::string move_block(const MoveFigures* move) {
    if (move == nullptr) return {};
    return block({cell(move->height), cell(move->distance), move->ends ? cell(move->time) : "endless",
                  cell(move->peak), cell(move->gap), cell(move->ledge)});
}

std::string stretch_block(const std::optional<Stretch>& stretch) {
    return stretch ? block({"", cell(stretch->distance), cell(stretch->time)}) : block({"", "-", "-"});
}

std::string csv_number(std::optional<double> figure) { return figure ? fmt::format("{:.4f}", *figure) : ""; }

std::string csv_text(std::string_view text) {
    std::string clean = printable(text);
    // A spreadsheet would take it for a formula.
    const std::size_t first = clean.find_first_not_of(' ');
    if (first != std::string::npos && first == clean.find_first_of("=+-@")) clean = fmt::format("'{}", clean);
    if (clean.find_first_of(",\"") == std::string::npos) return clean;
    std::string quoted(csv_write(nullptr, 0, clean.data(), clean.size()), '\0');
    csv_write(quoted.data(), quoted.size(), clean.data(), clean.size());
    return quoted;
}

}  // namespace

std::string measurement_table(std::span<const NamedMeasurement> measurements) {
    const std::vector<std::string> names = move_names(measurements);
    std::size_t label_width = run_rows.back().label.size();
    for (const std::string& name : names) label_width = std::max(label_width, name.size());

    std::string text;
    const auto add_line = [&](std::string_view label, const auto& block_of) {
        text += fmt::format("{:{}}", label, label_width);
        for (const NamedMeasurement& each : measurements) {
            const std::size_t width = std::max(block_width, width_of(printable(each.name)) + 1);
            text += fmt::format("{}{:{}}", &each == measurements.data() ? " " : " |", block_of(each), width);
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    };
    using Each = const NamedMeasurement&;
    add_line("", [](Each each) { return ' ' + printable(each.name); });
    add_line("move", [](Each) { return block({"height", "distance", "time", "peak", "gap", "ledge"}); });
    for (const std::string& name : names)
        add_line(name, [&](Each each) { return move_block(find_move(each.figures, name)); });
    text += '\n';
    add_line("full speed", [](Each each) { return fmt::format("{:16.2f} m/s", each.figures.run.speed); });
    for (const RunRow& row : run_rows) {
        const auto has_it = [&](Each each) { return (each.figures.run.*row.stretch).has_value(); };
        if (std::ranges::any_of(measurements, has_it))
            add_line(row.label, [&](Each each) { return stretch_block(each.figures.run.*row.stretch); });
    }

    text +=
        "\nMetres and seconds. Height, distance and time count from where the move begins; peak from the "
        "floor.\nThe stick is held straight on, so steering or a chain of moves may clear more than a gap or "
        "a ledge here.\n";
    for (const NamedMeasurement& each : measurements) {
        if (each.figures.unreached.empty()) continue;
        text += fmt::format("No demonstration reaches these in {}: {}.\n", printable(each.name),
                            fmt::join(each.figures.unreached, ", "));
    }
    return text;
}

std::string measurement_csv(std::span<const NamedMeasurement> measurements) {
    std::string text = "move,height,distance,time,rise_time,peak,gap,ledge,speed,ends,state,preset\n";
    for (const NamedMeasurement& each : measurements) {
        const std::string preset = csv_text(each.name);
        for (const MoveFigures& move : each.figures.moves) {
            text += fmt::format("{},{:.4f},{:.4f},{:.4f},{:.4f},{:.4f},{},{},,{:d},{},{}\n",
                                csv_text(move.name), move.height, move.distance, move.time, move.rise_time,
                                move.peak, csv_number(move.gap), csv_number(move.ledge), move.ends,
                                csv_text(move.state), preset);
        }
        for (const RunRow& row : run_rows) {
            const std::optional<Stretch>& stretch = each.figures.run.*row.stretch;
            if (!stretch) continue;
            text += fmt::format("{},0,{:.4f},{:.4f},0,0,,,{:.4f},1,,{}\n", row.name, stretch->distance,
                                stretch->time, each.figures.run.speed, preset);
        }
    }
    return text;
}

}  // namespace gambol
