#include "camera/boom.hpp"

#include <algorithm>

namespace gambol {
namespace {

/// A share of the line that changes by less than this has only been rounded.
constexpr double share_rounding = 1e-9;
/// This near to its full length, as a share, the line is taken whole.
constexpr double full_share = 1 - 1e-6;

/// Something that hides the pivot is looked for at this many times to come, to tell a wall from a post.
constexpr int forecasts = 3;

/// A camera with no room by the pivot looks for some at this many places along its line.
constexpr int places_tried = 32;

}  // namespace

struct Boom::Line {
    double share = 1;  ///< How much of it is wanted in this tick.
    Vec3 start{}, way{};
    double obstacle = 0;  ///< The share at which the sphere is stopped, or `share`.

    Vec3 at(double part) const { return start + way * part; }
    bool blocked() const { return obstacle < share; }
};

bool Boom::survey(const Scenery& scenery, Vec3 wanted_pivot, Vec3 end, Line& line) {
    const auto reach_from = [&](Vec3 start) {
        pivot = line.start = start;
        line.way = end - start;
        return scenery.reach(start, line.at(line.share));
    };
    std::optional<Hit> hit = reach_from(wanted_pivot);
    if (hit && hit->distance == 0) {
        const std::optional<Vec3> clear = scenery.clear_place(wanted_pivot);
        if (!clear) return false;
        hit = reach_from(*clear);
    }
    line.obstacle = hit && hit->distance > 0 ? hit->distance / length(line.way) : hit ? 0 : line.share;
    return true;
}

void Boom::settle(const Scenery& scenery, Vec3 wanted_pivot, Vec3 end, bool buried) {
    reach_freely(wanted_pivot, end);
    Line line;
    if (buried || !survey(scenery, wanted_pivot, end, line)) return drift(scenery, end);
    share = line.obstacle;
    position = line.at(share);
}

bool Boom::extend(const Lens& lens, const Scenery& scenery, Vec3 wanted_pivot, Vec3 end, bool buried) {
    Line line{share};
    if (share < 1) {
        wait = std::max(wait - lens.dt, 0.0);
        const double step = std::min((1 - share) * (1 - lens.back_out.keep),
                                     lens.return_speed * lens.dt / length(end - wanted_pivot));
        if (wait < share_rounding) line.share = share + step < full_share ? share + step : 1;
    }
    Vec3 last_pivot = std::exchange(pivot, wanted_pivot);
    if (buried || !survey(scenery, wanted_pivot, end, line)) {
        drift(scenery, end);
        return false;
    }

    std::optional<double> beyond;
    if (line.blocked()) beyond = stay_beyond(scenery, line);
    if (beyond && !can_wait_for_sight(lens, scenery, line.at(*beyond), pivot - last_pivot)) beyond.reset();
    if (!beyond) passing = hidden = 0;

    const double next = beyond.value_or(line.obstacle);
    if (next < share - share_rounding) wait = lens.return_delay + lens.dt;
    const bool leapt = !beyond && line.blocked() && (share - next) * length(line.way) > 2 * scenery.radius;
    share = next;
    position = line.at(share);
    return leapt;
}

/// Something that has only come between the camera and the pivot need not move the camera. This gives the
/// share at which it can stay on the far side, if it gets there without passing through anything.
std::optional<double> Boom::stay_beyond(const Scenery& scenery, const Line& line) const {
    const double whole = length(line.way);
    const double inner = share - (scenery.radius + length(line.at(share) - position)) / whole;
    if (!(inner > line.obstacle)) return {};
    if (!scenery.reach(position, line.at(line.share))) return line.share;

    // It is against something as well, so it comes at that from the pivot's side.
    if (!scenery.passes(position, line.at(inner))) return {};
    const std::optional<Hit> hit = scenery.reach(line.at(inner), line.at(line.share));
    return hit ? inner + hit->distance / whole : line.share;
}

bool Boom::can_wait_for_sight(const Lens& lens, const Scenery& scenery, Vec3 next, Vec3 pivot_travel) {
    const std::optional<Hit> screen = scenery.ray(next, pivot);
    const bool is_new = passing == 0 || (screen && hidden == 0);
    passing += lens.dt;
    hidden = screen ? hidden + lens.dt : 0;
    if (hidden > lens.sight_time + share_rounding) return false;
    // A body that is met from behind has run over the camera. There is no telling where one will go.
    if (screen && scenery.scene[screen->body.index].moved()) return !screen->back;
    if (!is_new) return true;

    // What will still be in the way when the time is up is not worth waiting for.
    for (int forecast = 1; forecast <= forecasts; ++forecast) {
        const double ticks = lens.sight_time / lens.dt * forecast / forecasts;
        const std::optional<Hit> hit =
            scenery.ray(next + (next - position) * ticks, pivot + pivot_travel * ticks);
        if (!hit || scenery.scene[hit->body.index].moved()) return true;
    }
    return false;
}

/// With no room at the pivot, staying clear counts for more than sight.
void Boom::drift(const Scenery& scenery, Vec3 end) {
    std::optional<Vec3> from = scenery.clear_place(position);
    for (int place = 0; !from && place < places_tried; ++place)
        from = scenery.clear_place(end + (end - pivot) * (static_cast<double>(place) / places_tried));
    if (!from) return;
    const std::optional<Hit> hit = scenery.reach(*from, end);
    position = hit ? move_toward(*from, end, hit->distance) : end;
    const double whole = length(end - pivot);
    share = whole > 0 ? std::min(length(position - pivot) / whole, 1.0) : 1;
}

}  // namespace gambol
