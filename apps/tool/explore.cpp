// gambol explore: runs the search under a clock and Ctrl-C, and saves what it finds.
#include "explore.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <csignal>

#include "exploration_text.hpp"
#include "options.hpp"
#include "output.hpp"
#include "plan.hpp"
#include "png.hpp"

namespace gambol::tool {
namespace {

namespace fs = std::filesystem;

constexpr double default_seconds = 60, longest_seconds = 1e7;
constexpr std::uint64_t most_explored_ticks = 1'000'000'000'000'000, megabyte = 1 << 20;
/// The search itself gets this share of the time, and looking into traps the rest.
constexpr double search_share = 0.85;

volatile std::sig_atomic_t interrupted = 0;

/// A second one ends the program at once.
void catch_interruptions() {
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int caught) {
            interrupted = 1;
            std::signal(caught, SIG_DFL);
        });
    }
}

double seconds_since(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Shows progress on standard error: in place on a terminal, and elsewhere a line now and then.
class Clock {
public:
    Clock(double search_seconds, double seconds) : search_seconds_(search_seconds), seconds_(seconds) {}
    Clock(const Clock&) = delete;
    Clock& operator=(const Clock&) = delete;
    ~Clock() {
        if (in_place_ && shown_ > 0) fmt::print(stderr, "\r\033[K");
    }

    bool goes_on(const ExploreProgress& progress) {
        const double now = seconds_since(start_);
        if (now - shown_ >= (in_place_ ? 0.25 : 5)) {
            shown_ = now;
            fmt::print(stderr, "{}{:.0f} s: {} cells, {:.1f} million ticks, {} MB{}{}",
                       in_place_ ? "\r\033[K" : "", now, progress.cells,
                       static_cast<double>(progress.ticks) / 1e6, progress.bytes / megabyte,
                       progress.looks_into_traps ? ", looking into traps" : "", in_place_ ? "" : "\n");
        }
        return interrupted == 0 && now < (progress.looks_into_traps ? seconds_ : search_seconds_);
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    double search_seconds_, seconds_, shown_ = 0;
    bool in_place_ = isatty(STDERR_FILENO) != 0;
};

Result<ExploreSettings> read_settings(const ExploreOptions& options) {
    ExploreSettings settings{.audits = options.audit};
    for (const Status& status :
         {read_into(settings.seed, "--seed", options.seed, 0, most_explored_ticks),
          read_into(settings.ticks, "--ticks", options.ticks, 1, most_explored_ticks),
          read_into(settings.threads, "--threads", options.threads, 1, 64),
          read_into(settings.memory, "--memory", options.memory, 8, megabyte, megabyte)}) {
        if (!status) return status.error();
    }
    if (options.script && !options.to)
        return option_error(
            "--script", "it is for the route to a point; give --to=x,y,z, or --findings=FOLDER for the rest");
    return settings;
}

/// A node's name, or else numbers.
Status aim(const std::string& text, const Level& level, ExploreSettings& settings) {
    const Result<const LevelNode*> node = find_node(level, text);
    if (node) {
        settings.to_node = text;
        return {};
    }
    if (text.find(',') == std::string::npos && !level.nodes.empty())
        return option_error("--to", node.error().message + "; or give x,y,z");
    const Result<Vec3> to = read_vector("--to", text, 1, largest_coordinate / 2);
    if (!to) return to.error();
    settings.to = *to;
    return {};
}

/// Found out now, and not after a long search.
Status check_outputs(const ExploreOptions& options) {
    if (options.map && fs::path(*options.map).extension() != ".png")
        return option_error(
            "--map",
            fmt::format("'{}' is no name for the picture; expected one that ends in .png", *options.map));
    for (const auto& [option, path] : {std::pair{"--script", options.script}, {"--map", options.map}}) {
        if (!path || path == "-") continue;
        if (Status status = protect_sources(option, *path, options.run); !status) return status;
        if (const Status status = FileWriter().open(*path); !status)
            return option_error(option, status.error().message);
    }
    std::error_code cause;
    if (options.findings) fs::create_directories(*options.findings, cause);
    return cause ? option_error("--findings", fmt::format("{}: {}", *options.findings, cause.message()))
                 : Status{};
}

/// Gives the line that says where it is.
Result<std::string> write_map(const Level& level, const Exploration& found, const std::string& path) {
    const Result<CoverageMap> map = draw_coverage(level, found);
    if (!map) return map.error();
    if (Status status = write_file(path, png_of(map->width, map->height, map->pixels)); !status)
        return status.error();
    return map_text(*map);
}

/// Those of an earlier search would pass for this one's.
void remove_findings(const fs::path& folder) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (is_a_finding(entry.path())) fs::remove(entry.path(), ignored);
    }
}

Status save_scripts(const ExploreOptions& options, const Recording& start, const Exploration& found) {
    if (options.findings) remove_findings(*options.findings);
    const std::vector<std::string> names = script_names(found);
    for (std::size_t index = 0; index < names.size(); ++index) {
        const Discovery& finding = found.findings[index];
        const std::string text = script_heading(finding, start) + script_text(finding.script, start.moveset);
        Status status =
            options.findings ? write_file(fs::path(*options.findings) / names[index], text) : Status{};
        if (status && options.script && finding.kind == Discovery::Kind::route)
            status = options.script == "-" ? print(text) : write_file(*options.script, text);
        if (!status) return status;
    }
    return {};
}

}  // namespace

Result<Exploration> explore_within(double seconds, const Recording& start, ExploreSettings settings) {
    Clock clock(settings.to || !settings.to_node.empty() ? seconds : seconds * search_share, seconds);
    settings.at = start.start.position;
    settings.facing = start.start.facing;
    settings.powers = start.powers;
    settings.goes_on = [&](const ExploreProgress& progress) { return clock.goes_on(progress); };
    catch_interruptions();
    return gambol::explore(start.level, start.moveset, settings);
}

Result<bool> explore(const ExploreOptions& options) {
    Result<ExploreSettings> settings = read_settings(options);
    if (!settings) return settings.error();
    const Result<double> seconds = options.seconds
                                       ? read_number("--seconds", *options.seconds, 0, longest_seconds)
                                   : options.ticks ? longest_seconds
                                                   : default_seconds;
    if (!seconds) return seconds.error();
    const auto began = std::chrono::steady_clock::now();
    const Result<Plan> plan = plan_run(options.run);
    if (!plan) return plan.error();
    if (const Status status = check_outputs(options); !status) return status.error();
    const Recording& start = plan->recording;
    for (const std::string& doubt : start.level.doubts) warn(doubt);
    if (const Status status = options.to ? aim(*options.to, start.level, *settings) : Status{}; !status)
        return status.error();

    const Result<Exploration> found = explore_within(*seconds - seconds_since(began), start, *settings);
    if (!found) return found.error();
    std::string text = exploration_text(options, start, *found, seconds_since(began), interrupted != 0);
    if (const Status status = save_scripts(options, start, *found); !status) return status.error();
    if (options.map) {
        const Result<std::string> line = write_map(start.level, *found, *options.map);
        if (!line) return line.error();
        text += *line;
    }
    if (options.script == "-") {
        fmt::print(stderr, "{}", text);
    } else if (const Status status = print(text); !status) {
        return status.error();
    }
    return !options.to || found->ending == Exploration::Ending::arrived;
}

}  // namespace gambol::tool
