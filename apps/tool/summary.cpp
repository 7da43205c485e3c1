#include "summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gambol::tool {
namespace {

/// To three decimals, and never -0.
double rounded(double number) { return std::round(number * 1000) / 1000 + 0.0; }

/// As --at takes it.
std::string point(Vec3 at) { return fmt::format("{},{},{}", rounded(at.x), rounded(at.y), rounded(at.z)); }

std::string camera_line(const View& view, Vec3 feet) {
    return fmt::format("camera    {} looking along {}, {} m from the feet\n", point(view.position),
                       point(view.forward), rounded(length(view.position - feet)));
}

}  // namespace

void Summary::add_tick(const Report& report, std::span<const Event> events) {
    distance_ += length(report.position - last_.position);
    highest_ = std::max(highest_, report.position.y);
    last_ = report;
    count(states_, report.state);
    for (const Event& event : events) count(events_, event.name);
}

std::string Summary::text(const World& world, const std::optional<View>& view) const {
    return fmt::format("ticks     {} ({} s)\n", world.tick(),
                       rounded(static_cast<double>(world.tick()) / world.rate())) +
           fmt::format("start     {}\n", point(start_)) +
           fmt::format("end       {} in state {}, {}, at {} m/s\n", point(last_.position), last_.state,
                       last_.grounded ? "on the ground" : "in the air", rounded(length(last_.velocity))) +
           fmt::format("distance  {} m, at most {} m above the start\n", rounded(distance_),
                       rounded(highest_ - start_.y)) +
           fmt::format("states    {}\n", listed(states_)) + fmt::format("events    {}\n", listed(events_)) +
           (view ? camera_line(*view, last_.position) : "") +
           fmt::format("hash      {:016x}\n", world.hash());
}

void Summary::count(Tally& tally, std::string_view name) {
    const auto known = std::ranges::find(tally, name, &Tally::value_type::first);
    ++(known != tally.end() ? *known : tally.emplace_back(name, 0)).second;
}

std::string Summary::listed(const Tally& tally) {
    std::string text;
    for (const auto& [name, times] : tally)
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", name, times);
    return text.empty() ? "none" : text;
}

}  // namespace gambol::tool
