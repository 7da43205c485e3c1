// Gaps and ledges. The input of a take stays as it is, and the obstacle moves, so the timing is the best that
// a player could have. Every figure is one that the character got over.
#include <algorithm>

#include "measure_takes.hpp"

namespace gambol::measuring {
namespace {

/// In metres: where bisection stops, and how near to a floor's height the feet are on it.
constexpr double precision = 1e-3;
/// In seconds. The floor may end this long before take-off, for coyote time.
constexpr double longest_grace = 0.5;
/// In seconds. A try goes on for this long after the take would have ended, to climb from a hang.
constexpr double climbing_time = 2.5;
/// In heights of the body. No hands reach further, so a fall this deep has failed.
constexpr double longest_reach = 2;
/// An obstacle is tried at this many places in each round, and each round looks closer at the best so far.
constexpr int places = 8, rounds = 3;
/// Sizes beyond the first that fails are tried, in this many steps.
constexpr int sizes = 64;

/// The last value that passes, on the way from one that does to one that does not.
template <class Test>
double bisect(double passing, double failing, const Test& passes) {
    while (std::abs(failing - passing) > precision) {
        const double middle = (passing + failing) / 2;
        (passes(middle) ? passing : failing) = middle;
    }
    return passing;
}

/// Plays the end of a take again and again.
class Tries {
public:
    Tries(Lane& lane, const Take& take) : lane_(lane), take_(take) {
        first_ = take.take_off - std::min(take.take_off, lane.ticks_in(longest_grace));
        // The run-up of a move that turns back lies where the obstacle will be.
        while (take.along(first_) > take.along(take.take_off) + precision) ++first_;
        lane.restart();
        for (std::size_t tick = 0; tick < first_; ++tick) lane.step(take.inputs[tick]);
        start_ = lane.save();
    }
    Tries(const Tries&) = delete;
    Tries& operator=(const Tries&) = delete;
    ~Tries() { lane_.make_level(); }

    /// Where the tries start.
    double start() const { return take_.along(first_); }

    /// Whether take-off and the move still come when they should, from a floor that ends here.
    bool takes_off(double edge) {
        lane_.make_gap(take_.sense, edge, edge + take_.reach() + longest_reach * lane_.body().height);
        lane_.restore(start_);
        for (std::size_t tick = first_; tick <= take_.begin; ++tick) {
            if (departs(tick, lane_.step(take_.inputs[tick]))) return false;
        }
        return true;
    }

    bool crosses(double edge, double width) {
        lane_.make_gap(take_.sense, edge, edge + width);
        return arrives(edge + width, 0);
    }

    bool mounts(double face, double height) {
        lane_.make_ledge(take_.sense, face, height);
        return arrives(face, height);
    }

private:
    /// Whether a tick that should take off or begin the move has started something else.
    bool departs(std::size_t tick, const Sample& now) const {
        return (tick == take_.take_off || tick == take_.begin) && now.state != take_.path[tick + 1].state;
    }

    /// Whether the feet come to stand beyond an edge of this height. The button that began a move may also be
    /// the one that refuses a ledge, so it is tried let go too.
    bool arrives(double edge, double height) {
        const std::size_t end = take_.inputs.size(), top = take_.top(take_.begin + 1);
        const bool holds_more = top < end && take_.inputs[top].held() > Input{.jump = true}.held();
        return arrives(edge, height, end) || (holds_more && arrives(edge, height, top));
    }

    /// From `end` on, it only pushes onward.
    bool arrives(double edge, double height, std::size_t end) {
        lane_.restore(start_);
        const Input onward{.move = {0, take_.sense}};
        for (std::size_t tick = first_; tick < take_.inputs.size() + lane_.ticks_in(climbing_time); ++tick) {
            const Sample now = lane_.step(tick < end ? take_.inputs[tick] : onward);
            if (departs(tick, now)) return false;
            const double above = now.position.y - height;
            if (now.grounded && above > -precision && take_.sense * now.position.z >= edge) return true;
            if (tick <= take_.begin) continue;
            const bool back_down = now.grounded && height > precision && now.position.y < precision;
            if (back_down || now.position.y < -longest_reach * lane_.body().height) return false;
        }
        return false;
    }

    Lane& lane_;
    const Take& take_;
    std::size_t first_ = 0;
    Snapshot start_;
};

/// The largest obstacle that passes, at the best place from `first` to `last`. `likely` is tried first, so
/// that most other places are ruled out by one try.
template <class Test>
std::optional<double> largest(double first, double last, double likely, double too_large,
                              const Test& passes) {
    double best = 0, best_place = likely;
    const auto try_at = [&](double place) {
        if (place < first || place > last || (best > 0 && !passes(place, best + precision))) return;
        const double size = bisect(best, too_large, [&](double tried) { return passes(place, tried); });
        if (size > best) best_place = place;
        best = size;
    };
    try_at(likely);
    // A move may fail at one size and pass at a larger, as when it hits a wall that it would catch further
    // on.
    for (int step = 1; step < sizes; ++step) {
        const double size = too_large * (sizes - step) / sizes;
        if (size <= best) break;
        if (passes(likely, size)) best = size;
    }
    double from = first, span = last - first;
    for (int round = 0; round < rounds; ++round) {
        for (int place = 0; place <= places; ++place) try_at(from + span * place / places);
        from = best_place - span / places;
        span *= 2.0 / places;
    }
    return best > 0 ? std::optional(best) : std::nullopt;
}

}  // namespace

std::optional<double> widest_gap(Lane& lane, const Take& take) {
    Tries tries(lane, take);
    const double safe = take.along(take.take_off);
    // Leaving late gains ground but loses height, so the earliest edge is not always the best.
    const double earliest =
        bisect(safe, tries.start() - lane.body().radius, [&](double edge) { return tries.takes_off(edge); });
    const double too_wide = safe - earliest + 1.5 * take.reach() + longest_reach * lane.body().height;
    return largest(earliest, safe, earliest, too_wide,
                   [&](double edge, double width) { return tries.crosses(edge, width); });
}

std::optional<double> highest_ledge(Lane& lane, const Take& take) {
    Tries tries(lane, take);
    const double nearest = take.along(take.take_off) + lane.body().radius + precision;
    const double at_the_top = std::max(take.along(take.top(take.take_off)), nearest);
    const double too_high = take.peak() + longest_reach * lane.body().height;
    return largest(nearest, nearest + take.reach(), at_the_top, too_high,
                   [&](double face, double height) { return tries.mounts(face, height); });
}

}  // namespace gambol::measuring
