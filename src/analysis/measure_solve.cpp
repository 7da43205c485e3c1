// Solving backwards, by Newton's method on measured figures. Both properties and figures are taken as
// logarithms: a jump's laws are nearly powers, which makes them nearly straight lines.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "gambol/measure.hpp"
#include "gambol/wording.hpp"

namespace gambol {
namespace {

using Numbers = std::vector<double>;

constexpr double height_tolerance = 1e-3;  ///< In metres.
/// Some games round their speeds, so that heights come in steps. Where no step gains, this share will do.
constexpr double rough_share = 0.005;
/// A property is nudged by this factor each way. Times come in whole ticks, so less might show nothing.
constexpr double nudge = 1.1;
/// A property that changes no figure by this share of its own change has no say.
constexpr double least_sensitivity = 0.02;
/// The most that a logarithm moves in one step, since the slopes hold only nearby.
constexpr double longest_step = 0.7;
/// Keeps a step finite where the properties cannot move the figures apart.
constexpr double damping = 1e-4;
/// Values have at most this many digits, so that what is printed is just what was measured.
constexpr int most_digits = 5;
constexpr int most_steps = 30, most_halvings = 4;
/// Of the most sensitive properties, and of the sets of them that are tried.
constexpr std::size_t most_candidates = 10, most_sets = 8;

struct Target {
    std::string_view name, unit;
    double MoveFigures::*figure;
    double value = 0;
};

/// A number that may change.
struct Knob {
    std::string name;
    double lowest = 0, highest = 0;
    Numbers slopes{};  ///< Of each target's logarithm, by its own.
};

struct Trial {
    Moveset moveset;
    MoveFigures figures;
    Numbers misses{};  ///< The logarithm of each target over its figure.
    double miss = 0;   ///< The sum of their squares.
    bool hits = true, roughly_hits = true;
};

double rounded(double value, int digits = most_digits) {
    const double scale = std::pow(10, digits - 1 - std::floor(std::log10(std::abs(value))));
    return std::round(value * scale) / scale;
}

double inner(const Numbers& a, const Numbers& b) {
    double sum = 0;
    for (std::size_t index = 0; index < a.size(); ++index) sum += a[index] * b[index];
    return sum;
}

void take_away(Numbers& from, const Numbers& other, double share) {
    for (std::size_t index = 0; index < from.size(); ++index) from[index] -= share * other[index];
}

/// The volume that the knobs' slopes span: large if they are strong, and act in different ways.
double leverage(const std::vector<Knob>& knobs) {
    std::vector<Numbers> square;
    double volume = 1;
    for (const Knob& knob : knobs) {
        Numbers rest = knob.slopes;
        for (const Numbers& other : square) take_away(rest, other, inner(rest, other) / inner(other, other));
        volume *= std::sqrt(inner(rest, rest));
        if (volume == 0) break;
        square.push_back(std::move(rest));
    }
    return volume;
}

/// The damped least-squares step for each knob, by Gauss-Jordan elimination of the normal equations.
Numbers newton_step(const std::vector<Knob>& knobs, const Numbers& misses) {
    std::vector<Numbers> rows;
    for (const Knob& knob : knobs) {
        Numbers& row = rows.emplace_back();
        for (const Knob& other : knobs)
            row.push_back(inner(knob.slopes, other.slopes) + (&knob == &other ? damping : 0));
        row.push_back(inner(knob.slopes, misses));
    }
    for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) {
        for (Numbers& row : rows) {
            if (&row != &rows[pivot]) take_away(row, rows[pivot], row[pivot] / rows[pivot][pivot]);
        }
    }
    Numbers step;
    for (std::size_t index = 0; index < rows.size(); ++index)
        step.push_back(rows[index].back() / rows[index][index]);
    return step;
}

class Solver {
public:
    Solver(std::string move, std::vector<Target> targets, double rate)
        : move_(std::move(move)), targets_(std::move(targets)), rate_(rate) {}

    /// Nothing if the move fails or lacks a figure.
    std::optional<Trial> play(const Moveset& moveset) const {
        Result<Measurement> measured = measure(moveset, {.moves = {move_}, .obstacles = false});
        if (!measured || measured->moves.empty() || !measured->moves.front().ends) return {};
        Trial trial{moveset, std::move(measured->moves.front())};
        for (const Target& target : targets_) {
            const double figure = trial.figures.*target.figure;
            if (figure <= 0) return {};
            const double error = std::abs(figure - target.value);
            const bool hit = error <= tolerance(target, trial.figures);
            trial.hits = trial.hits && hit;
            trial.roughly_hits =
                trial.roughly_hits && (hit || (target.unit == "m" && error <= rough_share * figure));
            trial.misses.push_back(std::log(target.value / figure));
        }
        trial.miss = inner(trial.misses, trial.misses);
        return trial;
    }

    void feel(Knob& knob, const Trial& at) const {
        const double value = *at.moveset.get(knob.name);
        const auto nudged = [&](double factor) {
            Moveset moveset = at.moveset;
            turn(moveset, knob, factor);
            return play(moveset).value_or(at);
        };
        const Trial up = nudged(nudge);
        // Most properties have nothing to do with the move, and one side is enough to show that.
        const bool is_idle =
            up.misses == at.misses && *up.moveset.get(knob.name) != value && knob.slopes.empty();
        const Trial down = is_idle ? at : nudged(1 / nudge);
        const double span = std::log(*up.moveset.get(knob.name) / *down.moveset.get(knob.name));
        knob.slopes.clear();
        for (std::size_t index = 0; index < targets_.size(); ++index)
            knob.slopes.push_back(span != 0 ? (down.misses[index] - up.misses[index]) / span : 0);
    }

    /// Gives the trial that hits, or else the nearest.
    Trial descend(std::vector<Knob> knobs, Trial at) const {
        for (int step = 0; step < most_steps && !at.hits; ++step) {
            for (Knob& knob : knobs) feel(knob, at);
            std::optional<Trial> next = improve(knobs, at);
            if (!next) break;
            at = std::move(*next);
        }
        return at;
    }

    /// Drops the digits that a hit does not need.
    Trial tidy(const std::vector<Knob>& knobs, Trial hit) const {
        for (const Knob& knob : knobs) {
            for (int digits = 1; digits < most_digits; ++digits) {
                Moveset moveset = hit.moveset;
                if (!moveset.set(knob.name, rounded(*moveset.get(knob.name), digits))) continue;
                std::optional<Trial> trial = play(moveset);
                if (!trial || !trial->hits) continue;
                hit = std::move(*trial);
                break;
            }
        }
        return hit;
    }

    /// The sets of as many knobs as there are targets, the most promising first, and last all that have a
    /// say.
    std::vector<std::vector<Knob>> choose(std::vector<Knob> knobs, const Trial& at) const {
        for (Knob& knob : knobs) feel(knob, at);
        const auto strength = [](const Knob& knob) { return leverage({knob}); };
        std::erase_if(knobs, [&](const Knob& knob) { return strength(knob) < least_sensitivity; });
        std::ranges::stable_sort(knobs, std::greater(), strength);
        if (knobs.size() > most_candidates) knobs.resize(most_candidates);

        std::vector<std::vector<Knob>> sets;
        const auto size = static_cast<int>(std::min(targets_.size(), knobs.size()));
        for (unsigned members = 1; members < 1U << knobs.size(); ++members) {
            if (std::popcount(members) != size) continue;
            std::vector<Knob>& set = sets.emplace_back();
            for (std::size_t index = 0; index < knobs.size(); ++index) {
                if ((members >> index & 1U) != 0) set.push_back(knobs[index]);
            }
        }
        std::ranges::stable_sort(sets, std::greater(), leverage);
        if (sets.size() > most_sets) sets.resize(most_sets);
        if (knobs.size() > targets_.size()) sets.push_back(knobs);
        return sets;
    }

private:
    double tolerance(const Target& target, const MoveFigures& figures) const {
        if (target.figure == &MoveFigures::height) return height_tolerance;
        const double half_tick = 0.5 / rate_;
        return target.figure == &MoveFigures::distance ? half_tick * figures.distance / figures.time
                                                       : half_tick;
    }

    static void turn(Moveset& moveset, const Knob& knob, double factor) {
        const double value = std::clamp(rounded(*moveset.get(knob.name) * factor), knob.lowest, knob.highest);
        // A value that is refused leaves the moveset as it was, which is no improvement.
        [[maybe_unused]] const Status status = moveset.set(knob.name, value);
    }

    std::optional<Trial> improve(const std::vector<Knob>& knobs, const Trial& at) const {
        const Numbers step = newton_step(knobs, at.misses);
        double share = longest_step / std::max(std::sqrt(inner(step, step)), longest_step);
        for (int halving = 0; halving <= most_halvings; ++halving, share /= 2) {
            Moveset moveset = at.moveset;
            for (std::size_t index = 0; index < knobs.size(); ++index)
                turn(moveset, knobs[index], std::exp(step[index] * share));
            std::optional<Trial> next = play(moveset);
            if (next && (next->hits || next->miss < at.miss)) return next;
        }
        return {};
    }

    std::string move_;
    std::vector<Target> targets_;
    double rate_;
};

Result<std::vector<Target>> targets_of(const MoveGoal& goal, double rate) {
    const std::array<std::pair<Target, std::optional<double>>, 4> all{{
        {{"height", "m", &MoveFigures::height}, goal.height},
        {{"distance", "m", &MoveFigures::distance}, goal.distance},
        {{"time", "s", &MoveFigures::time}, goal.time},
        {{"rise time", "s", &MoveFigures::rise_time}, goal.rise_time},
    }};
    std::vector<Target> targets;
    for (auto [target, value] : all) {
        if (!value) continue;
        if (!std::isfinite(*value) || *value <= 0)
            return Error{fmt::format("the {} is {}; expected a number above 0", target.name, *value)};
        target.value = target.unit == "s" ? std::max(std::round(*value * rate), 1.0) / rate : *value;
        targets.push_back(target);
    }
    if (targets.empty()) return Error{"nothing to solve for; expected a height, a distance or a time"};
    return targets;
}

/// Every number that can be scaled. Unless they are named, the body's are left alone, and so are those at an
/// end of their range, where a rule is usually off.
Result<std::vector<Knob>> knobs_of(const Moveset& moveset, const std::vector<std::string>& named) {
    std::vector<Knob> knobs;
    for (const Module& module : moveset.modules().subspan(named.empty() ? 1 : 0)) {
        for (const ModuleDefinition::Field& field : module->fields) {
            const Property& property = field.property;
            const std::string name = module->name + '.' + property.name;
            if (!named.empty() && std::ranges::count(named, name) == 0) continue;
            if (property.kind != PropertyKind::number) continue;
            const double value = *moveset.get(name);
            const bool is_inside = value > property.lowest && value < property.highest;
            if (value != 0 && (is_inside || !named.empty()))
                knobs.push_back({name, property.lowest, property.highest});
        }
    }
    for (const std::string& name : named) {
        if (const Result<double> value = moveset.get(name); !value) return value.error();
        if (std::ranges::count(knobs, name, &Knob::name) == 0)
            return Error{fmt::format(
                "{} cannot be scaled; expected a number, set to a first guess other than 0", name)};
    }
    return knobs;
}

/// Such as "a height of 2 m and a time of 0.8 s": of the figures, or with none of the targets themselves.
std::string wording_of(const std::vector<Target>& targets, const MoveFigures* figures = nullptr) {
    std::vector<std::string> parts;
    parts.reserve(targets.size());
    for (const Target& target : targets) {
        parts.push_back(fmt::format("a {} of {:.4g} {}", target.name,
                                    figures != nullptr ? figures->*target.figure : target.value,
                                    target.unit));
    }
    return fmt::format("{}", fmt::join(parts, " and "));
}

/// Whether one way of meeting the targets is clearly better than another at leaving the other figures alone.
bool is_gentler(const MoveFigures& one, const MoveFigures& other, const MoveFigures& before,
                const std::vector<Target>& targets) {
    constexpr double clear_gain = 0.05;  // As a logarithm: more than the rounding to whole ticks.
    double gain = 0;
    for (const auto figure : {&MoveFigures::height, &MoveFigures::distance, &MoveFigures::time}) {
        if (std::ranges::count(targets, figure, &Target::figure) > 0 || before.*figure <= 0) continue;
        gain += std::abs(std::log(other.*figure / before.*figure)) -
                std::abs(std::log(one.*figure / before.*figure));
    }
    return gain > clear_gain;
}

Solution solution_of(const Moveset& original, const std::vector<Knob>& knobs, Trial trial) {
    Solution solution{.moveset = trial.moveset, .figures = std::move(trial.figures)};
    for (const Knob& knob : knobs)
        solution.changes.push_back({knob.name, *original.get(knob.name), *trial.moveset.get(knob.name)});
    return solution;
}

Error failure(const std::vector<Target>& targets, const Solution& nearest) {
    std::vector<std::string> values;
    values.reserve(nearest.changes.size());
    for (const Solution::Change& change : nearest.changes)
        values.push_back(fmt::format("{}={}", change.property, change.to));
    return {fmt::format(
        "found no tuning that gives {} {}; the nearest gives {}, with {}. Ask for other figures, or name "
        "other properties to vary",
        nearest.figures.name, wording_of(targets), wording_of(targets, &nearest.figures),
        fmt::join(values, " "))};
}

}  // namespace

Result<Solution> solve(const Moveset& moveset, const MoveGoal& goal) {
    const Result<std::vector<Target>> targets = targets_of(goal, moveset.scale().rate);
    if (!targets) return targets.error();
    const Result<std::vector<Knob>> knobs = knobs_of(moveset, goal.properties);
    if (!knobs) return knobs.error();
    const Result<Measurement> before = measure(moveset, {.moves = {goal.move}, .obstacles = false});
    if (!before) return before.error();

    const std::string move = before->moves.empty() ? goal.move : before->moves.front().name;
    const Solver solver(move, *targets, moveset.scale().rate);
    const std::optional<Trial> start = solver.play(moveset);
    if (!start) {
        return Error{
            fmt::format("as it is tuned, {} fails, never ends, or has a figure of 0, so there is nowhere to "
                        "start from; expected a move that has the figures that are asked for",
                        move)};
    }
    std::optional<Solution> best, nearest;
    double least_miss = 0;
    for (const std::vector<Knob>& set :
         goal.properties.empty() ? solver.choose(*knobs, *start) : std::vector<std::vector<Knob>>{*knobs}) {
        const Trial trial = solver.descend(set, *start);
        if (trial.roughly_hits &&
            (!best || is_gentler(trial.figures, best->figures, start->figures, *targets)))
            best = solution_of(moveset, set, solver.tidy(set, trial));
        // Two figures all but settle the third, so there is little to choose by.
        if (best && targets->size() > 1) break;
        if (nearest && trial.miss >= least_miss) continue;
        nearest = solution_of(moveset, set, trial);
        least_miss = trial.miss;
    }
    if (best) return *best;
    if (nearest) return failure(*targets, *nearest);
    return Error{fmt::format("no property changes those figures of {}, which has {}", move,
                             wording_of(*targets, &start->figures))};
}

}  // namespace gambol
