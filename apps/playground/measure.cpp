#include "measure.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <ctime>
#include <numeric>
#include <random>

namespace gambol::playground {
namespace {

constexpr double frame_seconds = 1.0 / 60;
constexpr std::size_t paused_frames = 600;

/// The processor's time, which other programs disturb less than the clock's.
double milliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

std::string time_frames(std::string_view name, App& app, std::size_t count,
                        const std::function<void()>& act) {
    std::vector<double> costs(count);
    for (double& cost : costs) {
        const double start = milliseconds();
        act();
        app.update(frame_seconds);
        cost = milliseconds() - start;
    }
    std::ranges::sort(costs);
    return fmt::format("{:<10}{:>8}{:>9.3f}{:>9.3f}{:>9.3f}\n", name, count,
                       std::reduce(costs.begin(), costs.end()) / static_cast<double>(count),
                       costs[count * 99 / 100], costs.back());
}

}  // namespace

std::string measure_frames(App& app, Workbench& bench, double seconds) {
    app.interface().show_everything();
    app.update(0);  // It builds the font's texture.
    std::mt19937 dice;
    const auto roll = [&] { return static_cast<double>(dice()) / static_cast<double>(std::mt19937::max()); };

    std::string table = "frames       count  mean ms   99% ms  most ms\n";
    bench.transport().play();
    table += time_frames("playing", app, static_cast<std::size_t>(std::ceil(seconds / frame_seconds)), [&] {
        if (roll() < 0.02) bench.controls.set_stick({roll() * 2 - 1, roll() * 2 - 1});
        if (roll() < 0.06) bench.controls.set_button(jump_button, roll() < 0.5);
        bench.controls.move_mouse({roll() * 4 - 2, 0});
    });

    const Ticks end = bench.session().end();
    table += time_frames("scrubbing", app, paused_frames, [&] {
        bench.transport().seek(static_cast<Ticks>(roll() * static_cast<double>(end)));
    });

    bench.transport().seek(end / 2);
    table += time_frames("retuning", app, paused_frames, [&] {
        Moveset draft = bench.tuning().draft();
        if (draft.set("motor.slope_limit", 30 + roll() * 20)) bench.edit(draft);
    });

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return table + fmt::format("most memory: {} MB\n", usage.ru_maxrss / 1024);
}

}  // namespace gambol::playground
