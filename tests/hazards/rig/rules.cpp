#include "hazards/rig/rules.hpp"

#include <algorithm>

namespace gambol::hazards {
namespace {

constexpr double deepest_overlap = 0.01;
/// What a tick may move unexplained: a few times the depth of a touch.
constexpr double slack = 5e-4;
/// A move shorter than this is staying put.
constexpr double least_move = 1e-4;

/// Bounds on another moveset: the speed that it gains in a tick, its jump, and its shift round a corner.
constexpr double loose_gain = 4, loose_jump = 16, loose_shift_in_radii = 0.5;

/// So many changes within so many ticks of steady input are no longer the ground's doing.
constexpr std::size_t steady_window = 12;
constexpr int most_reversals = 3, most_flag_changes = 3;
/// Further apart than this, in metres, two places in rubble are different situations.
constexpr double same_place = 0.1;
/// Even at the top of a jump, a body in the air moves further than this in this long.
constexpr double hang_distance = 0.005, hang_seconds = 0.25;

using Verdict = std::optional<Fault>;

Verdict at_most(double value, double limit, const char* kind) {
    if (value <= limit) return {};
    return Fault{kind, fmt::format("{} exceeds {}", value, limit)};
}

Figure figure_of(const Sample& sample, const Build& build, const Pose& space = {}) {
    return {build, to_local(space, sample.position), rotate(inverse(space.rotation), sample.up),
            sample.height};
}

class Judge {
public:
    Judge(std::span<const Sample> path, const Circumstances& circumstances)
        : path_(path),
          before_(path[path.size() - 2]),
          after_(path.back()),
          given_(circumstances),
          stage_(*circumstances.stage),
          build_(stage_.build),
          move_(rotate(inverse(before_.frame), after_.move)),
          old_velocity_(rotate(inverse(before_.frame), before_.velocity)),
          velocity_(rotate(inverse(after_.frame), after_.velocity)),
          flew_(!before_.grounded && !after_.grounded && !after_.landing) {
        const Control& control = after_.control;
        const bool in_air = !before_.grounded || control.jump;
        const double kept = length(horizontal(old_velocity_));
        across_ = control.drive != Vec3{} || !in_air ? length(control.drive) : kept;
        // Steering does not take away a slide that a steep face has begun.
        const bool deflected = length(horizontal(before_.velocity - before_.control.drive)) > slack;
        if (!before_.grounded && old_velocity_.y < 0 && deflected)
            across_ = std::hypot(length(control.drive), kept);
        if (!given_.plain) across_ = recent_speed() + loose_gain;
        across_ += given_.push_speed;
        const double launch = given_.plain ? (control.jump ? jump_speed : 0) : loose_jump;
        rise_ = std::max(old_velocity_.y, launch) + given_.push_speed;
        const double fall = -old_velocity_.y + (given_.plain ? gravity * given_.dt : loose_gain);
        speed_ = length({across_, std::max(rise_, fall), 0});
        if (!given_.plain && (control.jump || old_velocity_.y > 0))
            shift_ = loose_shift_in_radii * build_.radius;
        sideways_ = (in_air ? speed_ : across_) * given_.dt + shift_ + slack;
        // On the ground a body follows the slope, and may take a step at every half radius.
        const double steps = build_.step * (1 + 2 * sideways_ / build_.radius);
        upward_ = (in_air ? speed_ : given_.push_speed) * given_.dt +
                  sideways_ * tangent(build_.slope_limit) + steps;
    }

    Verdict finite() const {
        if (is_finite(after_.position + after_.velocity + after_.up + after_.forward +
                      after_.ground_normal)) {
            return {};
        }
        return Fault{"an output is not finite", {}};
    }

    Verdict solid() const {
        if (after_.move != Vec3{} || after_.height != before_.height || path_.size() == 2) {
            if (auto fault = solid_against(stage_.fixed, {}, {})) return fault;
        }
        for (std::size_t index = 0; index < stage_.parts.size(); ++index) {
            const Stage::Part& part = stage_.parts[index];
            if (part.one_way) continue;
            if (auto fault =
                    solid_against(part.oracle, given_.parts_before[index], given_.parts_after[index])) {
                return fault;
            }
        }
        return {};
    }

    Verdict explained() const {
        if (auto fault = at_most(length(horizontal(move_)), sideways_, "pushed sideways")) return fault;
        return at_most(std::abs(move_.y), upward_, "moved too far up or down");
    }

    Verdict ballistic() const {
        if (!flew_) return {};
        Verdict fault = at_most(move_.y, rise_ * given_.dt + slack, "lifted in the air");
        if (!fault) fault = at_most(length(move_), speed_ * given_.dt + shift_ + slack, "flew too far");
        if (fault && !passed_ground()) return fault;
        // A ceiling that turns a flight downward also gives gravity a longer drop to work on.
        const double deeper =
            move_.y < (old_velocity_.y - gravity * given_.dt) * given_.dt ? gravity * given_.dt / 2 : 0;
        return at_most(length(velocity_), speed_ + deeper + slack / given_.dt, "gained speed in the air");
    }

    Verdict honest() const {
        if (!given_.plain) return {};
        const double allowed = given_.push_speed + slack / given_.dt, pull = gravity * given_.dt;
        const Vec3 achieved = move_ / given_.dt;
        Verdict fault = at_most(length(horizontal(velocity_ - achieved)), allowed,
                                "the horizontal velocity is not the one achieved");
        if (!fault && flew_) {
            fault = at_most(std::abs(velocity_.y), std::abs(achieved.y) + pull + allowed,
                            "blocked vertical speed is saved up");
        }
        // A ceiling takes the speed into it at once, although part of the tick was flown at that speed.
        const bool slowed = fault && !(before_.grounded && after_.grounded) &&
                            length(velocity_) <= length(achieved) + pull + allowed;
        return slowed && stage_.fixed.overhead(figure_of(after_, build_), length(move_)) ? std::nullopt
                                                                                         : fault;
    }

    Verdict supported() const {
        if (!after_.grounded || after_.move == Vec3{} || !stage_.parts.empty()) return {};
        if (stage_.fixed.near_legs(figure_of(after_, build_))) return {};
        return Fault{"grounded on nothing", {}};
    }

    Verdict at_rest() const {
        const bool idle = before_.grounded && before_.control == after_.control && !before_.interrupted &&
                          after_.control.drive == Vec3{} && !after_.control.jump && path_.size() > 2;
        if (!idle || given_.push_speed > 0 || before_.move != Vec3{} || before_.velocity != Vec3{}) return {};
        if (after_.move == Vec3{} && after_.grounded) return {};
        if (!given_.plain && recent_speed() > 0) return {};  // It has only just arrived.
        return Fault{"stirred at rest", {}};
    }

    Verdict steady() const {
        if (given_.push_speed > 0) return {};
        int reversals = 0, flag_changes = 0, state_returns = 0;
        for (std::size_t age = 1; age <= steady_window && age + 1 < path_.size(); ++age) {
            const Sample &earlier = path_[path_.size() - age - 1], &later = path_[path_.size() - age];
            if (earlier.control != later.control || earlier.interrupted) break;
            // Further back the situation was another, unless the flag has changed on every tick since.
            const bool far = length(earlier.position - after_.position) > same_place;
            if (far && static_cast<std::size_t>(flag_changes) + 1 < age) break;
            flag_changes += earlier.grounded != later.grounded ? 1 : 0;
            // A run of different states is a sequence. Only one that comes back is a flicker.
            const bool returns = std::ranges::any_of(
                path_.last(age), [&](const Sample& since) { return since.state == earlier.state; });
            state_returns += earlier.state != later.state && returns ? 1 : 0;
            reversals += reverses(earlier.move, later.move) ? 1 : 0;
        }
        if (auto fault = at_most(flag_changes, most_flag_changes, "grounded flickers")) return fault;
        if (auto fault = at_most(state_returns, most_flag_changes - 1, "the state flickers")) return fault;
        return at_most(reversals, most_reversals, "jitters back and forth");
    }

    Verdict not_hanging() const {
        const auto ticks = static_cast<std::size_t>(hang_seconds / given_.dt);
        if (path_.size() <= ticks) return {};
        const bool hangs = std::ranges::all_of(path_.last(ticks), [&](const Sample& sample) {
            return !sample.grounded && length(sample.position - after_.position) < hang_distance;
        });
        return hangs ? Verdict({"hangs in the air", {}}) : std::nullopt;
    }

private:
    static bool reverses(Vec3 first, Vec3 second) {
        return dot(first, second) < 0 && std::min(length(first), length(second)) > least_move &&
               dot(first, second) < -length(first) * length(second) / 2;
    }

    /// A moveset may give back the speed that a wall took a moment ago.
    double recent_speed() const {
        double fastest = 0;
        for (const Sample& sample :
             path_.first(path_.size() - 1).last(std::min(steady_window, path_.size() - 1)))
            fastest = std::max(fastest, length(sample.velocity));
        return fastest;
    }

    /// Whether a flight may have been over a step, or along a floor, on its way.
    bool passed_ground() const {
        Figure figure = figure_of(after_, build_);
        const int places = 1 + static_cast<int>(length(move_) / build_.radius);
        for (int place = 0; place <= places; ++place) {
            figure.feet = lerp(before_.position, after_.position, static_cast<double>(place) / places);
            if (stage_.fixed.near_legs(figure, build_.slope_limit)) return true;
            for (std::size_t index = 0; index < stage_.parts.size(); ++index) {
                Figure local = figure;
                local.feet = to_local(given_.parts_after[index], figure.feet);
                if (stage_.parts[index].oracle.near_legs(local, build_.slope_limit)) return true;
            }
        }
        return false;
    }

    Verdict solid_against(const Oracle& oracle, const Pose& was, const Pose& is) const {
        const Figure from = figure_of(before_, build_, was), to = figure_of(after_, build_, is);
        const double radius = std::min(from.radius(), to.radius()), waist = build_.step + radius;
        // A long move bends round what it meets, so its chord alone proves nothing.
        if (!oracle.connected(from.at(waist), to.at(waist), sideways_ + upward_, radius)) {
            return Fault{"passed through a face", {}};
        }
        // The feet's chord cuts the top of whatever they rode over, by no more than this.
        const double cut = sideways_ * std::max(1.0, tangent(build_.slope_limit)) + deepest_overlap;
        if (cut < waist && oracle.crossing(from.at(cut), to.at(cut))) {
            return Fault{"the feet passed through a face", {}};
        }
        return at_most(oracle.overlap(to), deepest_overlap, "overlap");
    }

    std::span<const Sample> path_;
    const Sample &before_, &after_;
    const Circumstances& given_;
    const Stage& stage_;
    const Build& build_;
    Vec3 move_, old_velocity_, velocity_;  ///< In the character's frame.
    bool flew_;                            ///< In the air from the tick's start to its end.
    double across_, rise_, speed_;         ///< The most that was asked for, in m/s.
    double shift_ = 0;                     ///< Round a corner.
    double sideways_, upward_;             ///< The longest move that this explains.
};

}  // namespace

std::optional<Fault> judge(std::span<const Sample> path, const Circumstances& circumstances) {
    const Judge judge(path, circumstances);
    if (auto fault = judge.finite(); fault || circumstances.excused) return fault;
    for (const auto rule : {&Judge::solid, &Judge::explained, &Judge::ballistic, &Judge::supported,
                            &Judge::at_rest, &Judge::steady, &Judge::not_hanging, &Judge::honest}) {
        Verdict fault = (judge.*rule)();
        if (!fault) continue;
        if (path.back().height > path[path.size() - 2].height) fault->kind += ", on standing up";
        return fault;
    }
    return {};
}

bool snagged(const Sample& last, const Stage& stage) {
    return last.grounded && last.control.drive != Vec3{} && length(last.move) < least_move &&
           stage.fixed.way_ahead(figure_of(last, stage.build), last.control.drive);
}

}  // namespace gambol::hazards
