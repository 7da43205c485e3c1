// `gambol play`, in the program that has the window. The rest of its command line is the tool's.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <iostream>
#include <sstream>
#include <thread>

#include "explore.hpp"
#include "gambol/write_file.hpp"
#include "measure.hpp"
#include "options.hpp"
#include "output.hpp"
#include "plan.hpp"
#include "sheet.hpp"

namespace gambol::tool {
namespace {

using namespace playground;

constexpr std::uint64_t narrowest = 320, widest = 4096;
/// Where nothing waits for the display, frames are held to this many seconds.
constexpr std::chrono::duration<double> shortest_frame{1.0 / 250};

volatile std::sig_atomic_t interrupted = 0;

struct Choices {
    WindowSettings window;
    ShownParts parts;
    std::optional<Ticks> tick;
    double measured_seconds = 0;
};

Status choose_size(const PlayOptions& options, Choices& choices) {
    const std::size_t cross = options.size.find('x');
    if (cross == std::string::npos)
        return option_error("--size",
                            fmt::format("'{}' is no size; expected one such as 1280x720", options.size));
    const auto width = read_count("--size", options.size.substr(0, cross), narrowest, widest);
    const auto height = read_count("--size", options.size.substr(cross + 1), narrowest / 2, widest);
    const auto scale = options.scale ? read_number("--scale", *options.scale, 0.5, 3) : 0.0;
    if (!width || !height) return (width ? height : width).error();
    if (!scale) return scale.error();
    choices.window = {static_cast<int>(*width), static_cast<int>(*height), *scale,
                      options.screenshot || options.measure};
    return {};
}

Status choose_parts(const PlayOptions& options, Choices& choices) {
    if (!options.show) return {};
    std::vector<std::string> names;
    for (const PartLabel& part : every_part) {
        names.emplace_back(part.name);
        choices.parts.*part.shown = options.show == "all";
    }
    if (options.show == "all" || options.show == "none") return {};
    std::istringstream words(*options.show);
    for (std::string word; std::getline(words, word, ',');) {
        const auto index = read_choice("--show", word, "part", names);
        if (!index) return index.error();
        choices.parts.*every_part.at(*index).shown = true;
    }
    return {};
}

Status choose_times(const PlayOptions& options, Choices& choices) {
    const auto tick = read_count("--tick", options.tick.value_or("0"), 0, Session::longest);
    const auto seconds = read_number("--measure", options.measure.value_or("1"), 1, 14'400);
    if (!tick) return tick.error();
    if (!seconds) return seconds.error();
    if (options.tick) choices.tick = *tick;
    choices.measured_seconds = *seconds;
    return {};
}

/// An hour of play must not end in finding that its file cannot be written.
Status check_outputs(const PlayOptions& options, Choices& /*choices*/) {
    if (options.sheet && !options.screenshot)
        return option_error("--sheet", "it needs a file to go in; add --screenshot=FILE");
    std::error_code unknown;
    for (const auto& [option, path] :
         {std::pair{"--record", options.run.record}, {"--screenshot", options.screenshot}}) {
        if (!path) continue;
        FileWriter trial;
        if (const Status status = trial.open(*path); !status)
            return option_error(option, status.error().message);
    }
    if (!options.screenshot || !fs::is_regular_file(*options.screenshot, unknown)) return {};
    if (fs::path(*options.screenshot).extension() == ".png" ||
        fs::file_size(*options.screenshot, unknown) == 0)
        return {};
    return option_error("--screenshot",
                        fmt::format("{} is another kind of file, and would be lost; expected a name "
                                    "that ends in .png",
                                    *options.screenshot));
}

/// Where unsaved tuning is kept.
fs::path own_folder() {
    const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetPrefPath("", "gambol"), SDL_free);
    return folder ? folder.get() : "";
}

bool is_given(const PlayOptions& options, std::string_view option) {
    return std::ranges::count(options.run.given, option) > 0;
}

Status add_ghosts(const PlayOptions& options, Workbench& bench) {
    for (const std::string& list : options.ghosts) {
        // The last comma makes an empty name at the end count as one.
        std::istringstream names(list + ',');
        for (std::string name; std::getline(names, name, ',');) {
            if (const Status status = bench.add_ghost(name); !status)
                return option_error("--ghosts", status.error().message);
        }
    }
    return {};
}

Status explore_for(const std::string& seconds, Workbench& bench) {
    const Result<double> limit = read_number("--explore", seconds, 0, 3600);
    if (!limit) return limit.error();
    const Recording& start = bench.session().recording();
    Result<Exploration> found = explore_within(*limit, start, {});
    if (!found) return found.error();
    bench.coverage.emplace(start.level, *std::move(found));
    return {};
}

Result<std::unique_ptr<Workbench>> set_up(const PlayOptions& options, const Choices& choices) {
    RunOptions run = options.run;
    if (!is_given(options, "--level")) run.level = built_in_level_for(run.preset.name);
    Result<Plan> plan = plan_run(run);
    if (!plan) return plan.error();
    Setup setup{std::move(plan->recording), run.preset.name, run.level};
    if (plan->replays) setup.preset = setup.level = "";
    if (!options.run.input) setup.recording.ticks = choices.tick.value_or(0);
    if (!plan->replays) setup.recording.ticks = std::max(setup.recording.ticks, choices.tick.value_or(0));
    if (choices.tick > setup.recording.ticks) {
        return option_error("--tick", fmt::format("{} is past the end of {}; expected 0 to {}", *choices.tick,
                                                  *options.run.input, setup.recording.ticks));
    }
    if (!choices.window.hidden) setup.own_folder = own_folder();
    setup.record = options.run.record.value_or("");

    Result<std::unique_ptr<Workbench>> created = Workbench::create(std::move(setup));
    if (!created)
        return options.run.input ? option_error("--input", created.error().message) : created.error();
    Workbench& bench = **created;
    if (!options.edits.empty()) {
        Moveset draft = bench.tuning().draft();
        if (Status status = assign_all(draft, options.edits, "--try"); !status) return status.error();
        bench.edit(draft);
    }
    if (Status status = add_ghosts(options, bench); !status) return status.error();
    if (Status status = options.explore ? explore_for(*options.explore, bench) : Status(); !status)
        return status.error();
    if (choices.tick || options.screenshot)
        bench.transport().seek(choices.tick.value_or(bench.session().end()));
    return created;
}

Status take_picture(App& app, Window& window, Workbench& bench, const PlayOptions& options) {
    bench.update(0);
    while (bench.ghosts().are_behind()) bench.update(0);
    for (const Notice& notice : std::exchange(bench.notices, {}))
        std::cerr << "gambol: warning: " << notice.text << '\n';
    for (const auto& [topic, problem] : bench.problems) std::cerr << "gambol: warning: " << problem << '\n';
    // Panels take a frame or two to find their sizes, and the view a moment to settle.
    app.interface().is_still = true;
    for (int frame = 0; frame < 3; ++frame) app.update(1);
    if (!options.sheet) app.draw();
    Status status = options.sheet ? draw_sheet(window, bench.tuning().good()) : Status();
    if (status) status = window.save(options.screenshot.value_or(""));
    return status ? status : option_error("--screenshot", status.error().message);
}

void run_frames(App& app, Workbench& bench) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // A second signal ends a program that has hung.
        std::signal(signal, [](int caught) {
            interrupted = 1;
            std::signal(caught, SIG_DFL);
        });
    }
    bench.offer_recovery();
    using Clock = std::chrono::steady_clock;
    for (Clock::time_point last = Clock::now(); !bench.done() && interrupted == 0;) {
        std::this_thread::sleep_until(last + shortest_frame);
        const Clock::time_point now = Clock::now();
        app.update(std::chrono::duration<double>(now - std::exchange(last, now)).count());
        app.draw();
    }
}

}  // namespace

Status play(const PlayOptions& options) {
    Choices choices;
    for (const auto step : {choose_size, choose_parts, choose_times, check_outputs}) {
        if (Status status = step(options, choices); !status) return status;
    }
    const Result<std::unique_ptr<Workbench>> created = set_up(options, choices);
    if (!created) return created.error();
    if (options.check) return Window::check(choices.window);
    const Result<std::unique_ptr<Window>> window = Window::open(choices.window);
    if (!window) return window.error();

    Workbench& bench = **created;
    App app(**window, bench, choices.parts);
    Status status;
    if (options.measure) status = print(measure_frames(app, bench, choices.measured_seconds));
    if (status && options.screenshot) status = take_picture(app, **window, bench, options);
    if (!status) return status;
    if (choices.window.hidden)
        return options.run.record ? bench.write_recording(*options.run.record) : Status();

    if (!is_given(options, "--preset") && !options.run.input) bench.offer_preset();
    run_frames(app, bench);
    const Result<std::string> note = bench.close();
    if (!note) return note.error();
    if (!note->empty()) std::cerr << "gambol: " << *note << '\n';
    return {};
}

}  // namespace gambol::tool
