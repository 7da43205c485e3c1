// Reading a recording.
#include <fmt/format.h>

#include <limits>

#include "io/base64.hpp"
#include "io/level_keys.hpp"
#include "io/number_rows.hpp"
#include "io/preset_table.hpp"
#include "io/recording_format.hpp"
#include "io/sources.hpp"

namespace gambol {
namespace {

using Names = std::vector<std::string>;

/// Refuses a table that lacks a `needed` key, or has one that is not even `optional`.
Status check_table(const toml::node& node, std::string_view kind, const Names& needed, Names optional = {}) {
    if (!node.is_table()) return error_at(node, fmt::format("expected the table [{}]", kind));
    optional.insert(optional.end(), needed.begin(), needed.end());
    if (Status known = check_keys(*node.as_table(), fmt::format("{} key", kind), optional); !known)
        return known;
    for (const std::string& key : needed) {
        if (node.as_table()->contains(key)) continue;
        return error_at(node, fmt::format("the {} has no '{}'; the file may have been cut short", kind, key));
    }
    return {};
}

Recording::Place place_from(LevelKeys& keys) {
    constexpr double any = std::numeric_limits<double>::max();
    return {keys.vector("position"), keys.number("facing", 0, -any, any)};
}

Result<Source> source_from(const toml::table& table) {
    const bool is_text = table.contains("text");
    const Status known =
        check_table(table, "file", is_text ? Names{"name", "text"} : Names{"name", "size", "base64"});
    if (!known) return known.error();
    LevelKeys keys(table);
    std::string bytes = keys.text(is_text ? "text" : "base64", "");
    if (!is_text) {
        bytes = from_base64(bytes);
        const std::int64_t size = keys.whole_number("size", 0, largest_recording);
        if (size != std::ssize(bytes)) {
            keys.refuse("base64", fmt::format("the data is damaged: it holds {} bytes, and size is {}",
                                              bytes.size(), size));
        }
    }
    Source source{.name = keys.text("name", ""),
                  .bytes = std::make_shared<const std::string>(std::move(bytes))};
    if (!keys.status()) return keys.status().error();
    return source;
}

class RecordingReader {
public:
    RecordingReader(const toml::table& document, std::span<const Module> own)
        : document_(document), own_(own) {}

    Result<Recording> read() {
        using Self = RecordingReader;
        for (const auto part : {&Self::read_head, &Self::read_start, &Self::read_movesets, &Self::read_input,
                                &Self::read_checks, &Self::read_level}) {
            if (const Status status = (this->*part)(); !status) return status.error();
        }
        return std::move(recording_);
    }

private:
    Status read_head() {
        Status known =
            check_table(document_, "recording",
                        {"format", "version", "rate", "ticks", "start", "moveset", "input", "file"},
                        {"surface", "change", "checks"});
        if (!known) return known;
        LevelKeys keys(document_);
        recording_.version = keys.text("version", "");
        recording_.rate = keys.number("rate", recording_.rate, lowest_rate, highest_rate);
        recording_.ticks = static_cast<std::uint64_t>(keys.whole_number("ticks", 0, most_ticks));
        recording_.surface = keys.surface("surface");
        return keys.status();
    }

    Status read_start() {
        const toml::node& start = *document_.get("start");
        if (Status known =
                check_table(start, "start", {"position", "facing"}, {"velocity", "state", "powers"});
            !known)
            return known;
        LevelKeys keys(*start.as_table());
        recording_.start = place_from(keys);
        recording_.velocity = keys.vector("velocity");
        recording_.state = keys.text("state", "");
        const Result<Powers> powers = powers_named(keys.text("powers", ""));
        if (!powers) keys.refuse("powers", powers.error().message);
        recording_.powers = powers ? *powers : 0;
        return keys.status();
    }

    Status read_movesets() {
        if (Status status = change_moveset(*document_.get("moveset")); !status) return status;
        recording_.moveset = moveset_;
        return for_each_table(document_, "change",
                              [&](const toml::table& change) { return read_change(change); });
    }

    Status change_moveset(const toml::node& node) {
        const toml::table* table = node.as_table();
        if (table == nullptr) return error_at(node, "expected the table [moveset]");
        if (const toml::node* extends = table->get("extends")) {
            return error_at(*extends, "a recording's moveset extends nothing; write its modules out");
        }
        Assembly assembly(moveset_, own_, place_of(node));
        if (Status status = assembly.apply(*table); !status) return status;
        const Result<Moveset> moveset = assembly.finish({});
        if (!moveset) return moveset.error();
        moveset_ = *moveset;
        return {};
    }

    Status read_change(const toml::table& table) {
        const bool teleports = table.contains("position") || table.contains("facing");
        Status known = check_table(
            table, "change", teleports ? Names{"tick", "position", "facing"} : Names{"tick"}, {"moveset"});
        if (!known) return known;
        const std::uint64_t earliest = recording_.changes.empty() ? 1 : recording_.changes.back().tick;
        Recording::Change& change = recording_.changes.emplace_back();
        LevelKeys keys(table);
        change.tick = static_cast<std::uint64_t>(
            keys.whole_number("tick", static_cast<std::int64_t>(earliest), most_ticks));
        if (teleports) change.teleport = place_from(keys);
        if (const toml::node* moveset = table.get("moveset")) {
            if (Status status = change_moveset(*moveset); !status) return status;
            change.moveset = moveset_;
            movesets_ += weight_of(moveset_);
            if (movesets_ > most_moveset_changes) return error_at(table, too_many_changes().message);
        }
        return keys.status();
    }

    Status read_table(std::string_view key, std::string_view header, const RowVisitor& visit) const {
        const toml::node* table = document_.get(key);
        if (table == nullptr) return {};
        if (Status known = check_table(*table, key, {"rows"}); !known) return known;
        return read_rows(*table->as_table()->get("rows"), header, visit);
    }

    Status read_input() {
        recording_.script.has_turn = recording_.script.has_view = true;
        return read_table("input", input_header, [&](std::uint64_t tick, std::span<const double> cells) {
            const Result<Input> input = input_from(cells);
            if (!input) return Status(input.error());
            recording_.script.rows.push_back({tick, *input});
            return Status();
        });
    }

    Status read_checks() {
        return read_table("checks", check_header, [&](std::uint64_t tick, std::span<const double> cells) {
            recording_.checks.push_back({tick, motion_from(cells)});
            return Status();
        });
    }

    Status read_level() {
        std::vector<Source> sources;
        Status status = for_each_table(document_, "file", [&](const toml::table& table) {
            Result<Source> source = source_from(table);
            if (!source) return Status(source.error());
            sources.push_back(*std::move(source));
            return Status();
        });
        if (!status) return status;
        Result<Level> level =
            sources.empty() ? Error{"expected the level's own [[file]]"} : level_from(sources);
        if (!level) return error_at(*document_.get("file"), level.error().message);
        recording_.level = *std::move(level);
        return {};
    }

    const toml::table& document_;
    std::span<const Module> own_;
    Recording recording_;
    Moveset moveset_;  ///< After the changes so far.
    std::size_t movesets_ = 0;
};

Result<toml::table> read_document(const std::filesystem::path& path) {
    const Result<std::string> text = read_text(path, largest_recording);
    return text ? parse_toml(*text, path.string()) : text.error();
}

}  // namespace

Result<Recording> load_recording(const std::filesystem::path& path, std::span<const Module> own) {
    const Result<toml::table> document = read_document(path);
    return document ? RecordingReader(*document, own).read() : document.error();
}

bool is_recording_file(const std::filesystem::path& path) { return extension_of(path) == ".gambol"; }

}  // namespace gambol
