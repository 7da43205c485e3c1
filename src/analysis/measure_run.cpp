// Running: the speed, and what it takes to reach it, to stop and to turn round.
#include <algorithm>
#include <utility>

#include "measure_lane.hpp"

namespace gambol::measuring {
namespace {

/// A speed is steady once it has not grown for this many seconds. It is the mean of those, since some
/// movesets' speed goes up and down about its limit.
constexpr double steady_time = 1;
/// The share of the steady speed that counts as all of it, since some only ever come near to it.
constexpr double full_share = 0.999;
/// A run-up goes on for this many seconds at full speed, since some moves ask for a run that has lasted.
constexpr double settling_time = 0.25;
/// In degrees. Turns that add up to a half circle may fall short of it by rounding.
constexpr double half_turn = 180 - 1e-6;

RunFigures speed_up(Lane& lane) {
    std::vector<Sample> path{lane.restart()};
    const std::size_t steady_ticks = lane.ticks_in(steady_time);
    double fastest = 0;
    std::size_t since_gain = 0;
    while (since_gain < steady_ticks && path.size() <= lane.ticks_in(longest_move)) {
        path.push_back(lane.step({.move = ahead}));
        const double speed = lane.speed(path[path.size() - 2], path.back());
        since_gain = speed > fastest + creep ? 0 : since_gain + 1;
        if (since_gain == 0) fastest = speed;
    }
    const double steady =
        lane.speed(path[path.size() - 1 - steady_ticks], path.back()) / static_cast<double>(steady_ticks);
    if (steady < creep) return {};
    if (since_gain < steady_ticks) return {.speed = steady};
    std::size_t tick = 1;
    while (tick + 1 < path.size() && lane.speed(path[tick - 1], path[tick]) < full_share * steady) ++tick;
    return {steady, Stretch{length(horizontal(path[tick].position)), lane.seconds_in(tick)}};
}

std::optional<Stretch> stop(Lane& lane, const Sample& start) {
    Sample last = start;
    for (std::size_t tick = 0; tick < lane.ticks_in(longest_move); ++tick) {
        const Sample now = lane.step({});
        if (lane.speed(last, now) < creep)
            return Stretch{length(horizontal(now.position - start.position)), lane.seconds_in(tick)};
        last = now;
    }
    return {};
}

std::optional<Stretch> turn_round(Lane& lane, const Sample& start) {
    Sample last = start;
    double turned = 0;
    for (std::size_t tick = 1; tick <= lane.ticks_in(longest_move); ++tick) {
        const Vec3 square = direction(turned + 90);
        const Sample now = lane.step({.move = {square.x, square.z}});
        if (lane.speed(last, now) > creep)
            turned += angle_difference(turned, heading(now.position - last.position));
        if (turned >= half_turn) {
            return Stretch{std::max(now.position.x, last.position.x) - start.position.x,
                           lane.seconds_in(tick)};
        }
        last = now;
    }
    return {};
}

std::size_t best_run_up(Lane& lane, const RunFigures& run) {
    const std::size_t least = lane.ticks_in(run.run_up ? run.run_up->time + settling_time : longest_move);
    std::size_t best = least;
    double fastest = 0;
    Sample last = lane.restart();
    for (std::size_t tick = 1; tick < least + lane.ticks_in(run.run_up ? steady_time : 0); ++tick) {
        const Sample now = lane.step({.move = ahead});
        const double speed = lane.speed(std::exchange(last, now), now);
        if (tick < least || speed < fastest + creep) continue;
        fastest = speed;
        best = tick;
    }
    return best;
}

}  // namespace

Run measure_run(Lane& lane) {
    RunFigures figures = speed_up(lane);
    if (figures.speed == 0) return {};
    const std::size_t run_up_ticks = best_run_up(lane, figures);
    lane.restart();
    for (std::size_t tick = 0; tick < run_up_ticks; ++tick) lane.step({.move = ahead});
    const Snapshot running = lane.save();
    figures.stop = stop(lane, lane.restore(running));
    if (!lane.is_side_on()) figures.turn = turn_round(lane, lane.restore(running));
    return {figures, run_up_ticks};
}

}  // namespace gambol::measuring
