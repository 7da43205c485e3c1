#include "measure.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "model/pacing.hpp"

namespace gambol::playground {
namespace {

constexpr std::size_t paused_frames = 600;

std::string time_frames(std::string_view name, std::size_t count, const std::function<void()>& frame) {
    std::vector<double> milliseconds(count);
    for (double& cost : milliseconds) cost = 1000 * processor_seconds(frame);
    std::ranges::sort(milliseconds);
    return fmt::format("frames={} count={} mean_ms={:.3f} p99_ms={:.3f} max_ms={:.3f}\n", name, count,
                       std::reduce(milliseconds.begin(), milliseconds.end()) / static_cast<double>(count),
                       milliseconds[count * 99 / 100], milliseconds.back());
}

}  // namespace

std::string measure_frames(App& app, Workbench& bench, double seconds) {
    app.interface().show_everything();
    app.update(0);  // It builds the font's texture.
    Fidgeter user;
    const auto frame_after = [&](void (Fidgeter::*act)(Workbench&)) {
        return [&, act] {
            (user.*act)(bench);
            app.update(paced_frame);
        };
    };
    const auto played = static_cast<std::size_t>(std::ceil(seconds / paced_frame));
    std::string lines = time_frames("playing", played, frame_after(&Fidgeter::play));
    lines += time_frames("scrubbing", paused_frames, frame_after(&Fidgeter::scrub));
    lines += time_frames("tuning", paused_frames, frame_after(&Fidgeter::tune));

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return lines + fmt::format("memory_mb={}\n", usage.ru_maxrss / 1024);
}

}  // namespace gambol::playground
