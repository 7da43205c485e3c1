#include "exploration_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace gambol::tool {
namespace {

using Kind = Discovery::Kind;

/// Of each kind, so many are listed. The rest have only their scripts.
constexpr std::size_t most_listed = 20;

/// In the order of Kind.
constexpr std::array kind_names{"route", "exit", "trap", "crossing", "object", "suspect"};
constexpr std::string_view heading_start = "# The character ";

std::string place_text(Vec3 place) { return fmt::format("{:.2f},{:.2f},{:.2f}", place.x, place.y, place.z); }

std::string object_text(const LevelObject& object) {
    return fmt::format("{}{}{} at {}{}", object.type, object.name.empty() ? "" : " ", object.name,
                       place_text(object.position), object.carrier_index ? " on its carrier" : "");
}

std::string finding_text(const Discovery& finding, const Recording& start) {
    const std::string time =
        fmt::format(", after {:.1f} s", static_cast<double>(finding.script.rows.back().tick) / start.rate);
    const std::string place = place_text(finding.position);
    switch (finding.kind) {
        case Kind::route:
            return "arrives at " + place + time;
        case Kind::exit:
            return "falls out from " + place + time;
        case Kind::trap:
        case Kind::suspect:
            return fmt::format("{} stuck at {}{}, among {} cell{}",
                               finding.kind == Kind::trap ? "is" : "may be", place, time, finding.cells,
                               finding.cells == 1 ? "" : "s");
        case Kind::crossing:
            return "passes through a face at " + place + time;
        case Kind::object:
            return "reaches " + object_text(start.level.objects[finding.object.value_or(0)]) + time;
    }
    return {};
}

std::string_view ending_text(Exploration::Ending ending, bool interrupted) {
    constexpr std::array texts{"on arriving", "as it had long found nothing new", "at its limit of ticks",
                               "at its limit of memory", "at its limit of time"};
    return interrupted && ending == Exploration::Ending::stopped ? "when it was interrupted"
                                                                 : texts.at(static_cast<std::size_t>(ending));
}

std::string list_text(std::string_view title, const std::vector<std::string>& lines) {
    if (lines.empty()) return fmt::format("{}: none found\n", title);
    std::string text = fmt::format("{}: {}\n", title, lines.size());
    for (std::size_t line = 0; line < std::min(lines.size(), most_listed); ++line)
        text += "  " + lines[line] + "\n";
    return lines.size() > most_listed ? text + fmt::format("  and {} more\n", lines.size() - most_listed)
                                      : text;
}

std::string route_text(const Recording& start, const Exploration& found) {
    if (found.ending == Exploration::Ending::arrived)
        return "Route: it " + finding_text(found.findings.front(), start) + "\n";
    return fmt::format("Route: none found, which does not show that there is none. It came nearest at {}\n",
                       place_text(found.nearest.value_or(found.start)));
}

std::string findings_text(const ExploreOptions& options, const Recording& start, const Exploration& found) {
    const std::vector<std::string> names = script_names(found);
    const auto list = [&](std::string_view title, Kind kind) {
        std::vector<std::string> lines;
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (found.findings[index].kind == kind)
                lines.push_back((options.findings ? names[index] + ": " : "") +
                                finding_text(found.findings[index], start));
        }
        return list_text(title, lines);
    };
    const auto count_of = [&](Kind kind) {
        return static_cast<std::size_t>(std::ranges::count(found.findings, kind, &Discovery::kind));
    };
    std::string text = list("Ways out of the level", Kind::exit);
    if (count_of(Kind::trap) > 0 || count_of(Kind::suspect) == 0)
        text += list("Places with no way found back", Kind::trap);
    if (count_of(Kind::suspect) > 0)
        text += list("Places with no way back so far, which need a longer search", Kind::suspect);
    if (const std::size_t begun = found.open_questions - count_of(Kind::suspect); begun > 0)
        text += fmt::format("Places that it had only begun to explore: {}\n", begun);
    if (options.audit) text += list("Moves through a face", Kind::crossing);
    if (const std::size_t count = start.level.objects.size(); count > 0) {
        text += fmt::format("Objects reached: {} of {}\n", count - found.unreached_objects.size(), count);
        if (options.findings && count_of(Kind::object) > 0)
            text += list("Scripts that reach them", Kind::object);
        std::vector<std::string> lines;
        for (const std::size_t object : found.unreached_objects)
            lines.push_back(object_text(start.level.objects[object]));
        if (!lines.empty()) text += list_text("Objects with no way found to them", lines);
    }
    if (found.more_findings > 0)
        text += fmt::format("{} findings past the first {} of their kind are left out.\n",
                            found.more_findings, Exploration::most_findings);
    text += "What it did not find may still be possible.\n";
    if (found.findings.empty()) return text;
    return text + (options.findings ? "To replay a finding, give its script as --input to run or play, with "
                                      "the same preset, level and start.\n"
                                    : "To save a script that replays each finding, add --findings=FOLDER.\n");
}

}  // namespace

std::vector<std::string> script_names(const Exploration& found) {
    std::array<int, kind_names.size()> counts{};
    std::vector<std::string> names;
    for (const Discovery& finding : found.findings) {
        const auto kind = static_cast<std::size_t>(finding.kind);
        names.push_back(fmt::format("{}_{}.csv", kind_names.at(kind), ++counts.at(kind)));
    }
    return names;
}

std::string script_heading(const Discovery& finding, const Recording& start) {
    std::string text = finding_text(finding, start);
    // A spreadsheet would cut it into cells at its commas.
    std::ranges::replace_if(
        text, [](char letter) { return letter == '\n' || letter == '\r' || letter == ','; }, ' ');
    return fmt::format("{}{}\n", heading_start, text);
}

bool is_a_finding(const std::filesystem::path& path) {
    const std::string name = path.filename().string();
    const auto names_it = [&](const char* kind) {
        return name == fmt::format("{}_{}.csv", kind, std::strtoul(&name[name.find('_') + 1], nullptr, 10));
    };
    std::string line;
    return std::ranges::any_of(kind_names, names_it) && std::getline(std::ifstream(path), line) &&
           line.starts_with(heading_start);
}

std::string map_text(const CoverageMap& map) {
    return fmt::format("Map: {:g} pixels a metre, with x = {:g} and {} = {:g} at its top left\n",
                       1 / map.metres_a_pixel, map.corner.x, map.from_the_side ? 'y' : 'z', map.corner.y);
}

std::string exploration_text(const ExploreOptions& options, const Recording& start, const Exploration& found,
                             double seconds, bool interrupted) {
    return fmt::format(
               "Played {} ticks ({:.1f} hours) in {:.1f} s from {}, and stopped {}.\nStood in {} cells of 1 "
               "m.\n",
               found.ticks, static_cast<double>(found.ticks) / start.rate / 3600, seconds,
               place_text(found.start), ending_text(found.ending, interrupted), found.cells.size()) +
           (options.to ? route_text(start, found) : findings_text(options, start, found));
}

}  // namespace gambol::tool
