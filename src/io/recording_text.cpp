// Writing a recording.
#include <fmt/format.h>

#include <cmath>

#include "gambol/gambol.hpp"
#include "io/base64.hpp"
#include "io/mesh_file.hpp"
#include "io/number_rows.hpp"
#include "io/preset_table.hpp"
#include "io/recording_format.hpp"
#include "io/toml_scan.hpp"

namespace gambol {
namespace {

/// A line of base64 then has 120 letters.
constexpr std::size_t bytes_in_a_line = 90;

/// With a point or an exponent, since TOML's whole numbers have no -0.
std::string number_text(double number) {
    const std::string text = fmt::to_string(number);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string vector_text(Vec3 vector) {
    return fmt::format("[{}, {}, {}]", number_text(vector.x), number_text(vector.y), number_text(vector.z));
}

std::string place_text(const Recording::Place& place) {
    return fmt::format("position = {}\nfacing = {}\n", vector_text(place.position),
                       number_text(place.facing));
}

Status check_size(const Recording& recording) {
    if (recording.ticks > most_ticks) {
        return Error{fmt::format("the recording has {} ticks; the limit is {}", recording.ticks, most_ticks)};
    }
    if (recording.level.sources.empty()) {
        return Error{"the level has no sources to record; read it with load_level(), and keep them"};
    }
    std::size_t size = 0;
    for (const Source& source : recording.level.sources) {
        if (source.bytes == nullptr) return error_in(source.name, "this source of the level has no bytes");
        size += source.bytes->size();
    }
    return size <= largest_recording ? Status() : too_large("the recording", largest_recording);
}

Status append_head(std::string& text, const Recording& recording) {
    text += fmt::format(
        "# A gambol recording. To replay it: gambol run --input=<this file>\n"
        "format = 1\nversion = {}\nrate = {}\nticks = {}\n",
        toml_string(version()), recording.rate, recording.ticks);
    if (recording.surface != Surface::unlabelled) {
        text += fmt::format("surface = {}\n", toml_string(name_of(recording.surface)));
    }
    text += fmt::format("\n[start]\n{}velocity = {}\n", place_text(recording.start),
                        vector_text(recording.velocity));
    if (!recording.state.empty()) text += fmt::format("state = {}\n", toml_string(recording.state));

    if (recording.powers != 0) text += fmt::format("powers = {}\n", toml_string(names_of(recording.powers)));

    const Result<std::string> table = moveset_table(recording.moveset, {}, Omit::nothing, "moveset.");
    if (!table) return table.error();
    text += "\n[moveset]\n" + *table;
    return {};
}

Status append_changes(std::string& text, const Recording& recording) {
    Moveset before = recording.moveset;
    std::uint64_t tick = 1;
    std::size_t movesets = 0;
    for (const Recording::Change& change : recording.changes) {
        if (change.tick < tick) {
            return Error{
                fmt::format("a change at tick {} comes after tick {}; expected them in order, from 1",
                            change.tick, tick)};
        }
        // No replay has tried these, and none will make them.
        if (change.tick > recording.ticks) break;
        tick = change.tick;
        text += fmt::format("\n[[change]]\ntick = {}\n", tick);
        if (change.teleport) text += place_text(*change.teleport);
        if (!change.moveset) continue;
        movesets += weight_of(*change.moveset);
        if (movesets > most_moveset_changes) return too_many_changes();
        const Result<std::string> table =
            moveset_table(*change.moveset, before, Omit::inherited, "change.moveset.");
        if (!table) return table.error();
        text += "[change.moveset]\n" + *table;
        before = *change.moveset;
    }
    // Only changes can take a recording past the limits of its TOML.
    const Result<ScannedToml> readable = scan_toml(text, "the recording");
    return readable ? Status() : readable.error();
}

Status append_input(std::string& text, const Recording& recording) {
    RowWriter rows(input_header);
    for (const Script::Row& row : recording.script.rows) {
        if (const Status added = rows.add(row.tick, cells_of(row.input)); !added) {
            return error_in("the input", added.error().message);
        }
    }
    text += "\n# A row holds until the next. An empty cell repeats the one above it.\n[input]\nrows = '''\n";
    text += rows.text();
    text += "'''\n";
    return {};
}

Status append_checks(std::string& text, const Recording& recording) {
    Result<Replay> replay = start_replay(recording, false);
    if (!replay) return replay.error();
    const auto ticks_in_a_second = static_cast<std::uint64_t>(std::ceil(replay->world.rate()));
    RowWriter rows(check_header);
    for (std::uint64_t tick = 1; tick <= recording.ticks; ++tick) {
        if (Status status = prepare_tick(recording, *replay); !status) return status;
        replay->world.step();
        if (tick % ticks_in_a_second != 0 && tick != recording.ticks) continue;
        if (Status added = rows.add(tick, cells_of(*replay->world.motion(replay->character))); !added)
            return added;
    }
    text += fmt::format("\n# Where the character was after these ticks.\n[checks]\nrows = '''\n{}'''\n",
                        rows.text());
    return {};
}

void append_binary(std::string& text, std::string_view bytes) {
    text += fmt::format("size = {}\nbase64 = '''\n", bytes.size());
    for (std::size_t at = 0; at < bytes.size(); at += bytes_in_a_line) {
        append_base64(text, bytes.substr(at, bytes_in_a_line));
        text += '\n';
    }
    text += "'''\n";
}

Status append_files(std::string& text, const Recording& recording) {
    const Result<std::vector<Source>> sources = without_absolute_names(recording.level.sources);
    if (!sources) return sources.error();
    text += "\n# The level's own file, and then those that it names.";
    for (const Source& source : *sources) {
        if (!toml_lines(source.name)) return error_in(source.name, "the file's name is not UTF-8; rename it");
        text += fmt::format("\n[[file]]\nname = {}\n", toml_string(source.name));
        if (const std::optional<std::string> lines = toml_lines(*source.bytes)) {
            text.append("text = ").append(*lines) += '\n';
        } else {
            append_binary(text, *source.bytes);
        }
    }
    return {};
}

}  // namespace

Result<std::string> recording_text(const Recording& recording) {
    if (const Status status = check_size(recording); !status) return status.error();
    std::string text;
    for (const auto append : {append_head, append_changes, append_input, append_checks, append_files}) {
        if (const Status status = append(text, recording); !status) return status.error();
    }
    if (text.size() > largest_recording) return too_large("the recording", largest_recording);
    return text;
}

}  // namespace gambol
