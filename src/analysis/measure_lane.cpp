#include "measure_lane.hpp"

#include <algorithm>

namespace gambol::measuring {
namespace {

/// The side of the two cubes that make every scene, in metres: minutes of the fastest preset's run.
constexpr double block_side = 16384;
/// How long each way of the stick is tried, in seconds.
constexpr double trial_time = 0.25;
/// The sine of the angle within which two runs are along one line.
constexpr double in_line = 0.01;

}  // namespace

Lane::Lane(const Moveset& moveset) : world_({.rate = moveset.scale().rate}), body_(moveset.body()) {}

Result<Lane> Lane::lay(const Moveset& moveset) {
    Lane lane(moveset);
    if (const Status status = lane.build(moveset); !status) return status.error();
    lane.find_the_way();
    return lane;
}

Status Lane::build(const Moveset& moveset) {
    const Mesh block = *Mesh::box({block_side, block_side, block_side});
    floor_ = *world_.add_body({.mesh = block, .position = unit_y * (-block_side / 2)});
    other_ = *world_.add_body({.mesh = block, .position = unit_y * (-2 * block_side)});
    // In a world with no field, `surface_gravity` would take the blocks for planets. This one is out of
    // reach.
    const Result<Field> field = world_.add_field({.position = unit_y * (-4 * block_side), .range = 1});
    if (!field) return field.error();
    const Result<Character> hero = world_.add_character({.moveset = moveset});
    if (!hero) return hero.error();
    hero_ = *hero;
    start_ = save();
    return {};
}

void Lane::find_the_way() {
    const auto travel = [&](Vec2 stick) {
        Sample last = restart();
        for (std::size_t tick = 0; tick < ticks_in(trial_time); ++tick) last = step({.move = stick});
        return horizontal(last.position);
    };
    const Vec3 by_y = travel(ahead), by_x = travel({1, 0});
    const double farthest = std::max(length(by_x), length(by_y));
    side_on_ = farthest > 0 && length(cross(by_x, by_y)) < in_line * farthest * farthest;
    runs_by_x_ = side_on_ && length(by_x) > length(by_y);
    const double facing = side_on_ ? heading(runs_by_x_ ? by_x : by_y) : 0;
    to_world_ = rotation_about(unit_y, facing);

    make_level();
    restart();
    world_.teleport(hero_, {}, facing);
    step({});
    start_ = save();
}

void Lane::put(Body block, double middle, double top) {
    world_.teleport_body(block, {rotate(to_world_, {0, top - block_side / 2, middle}), to_world_});
}

void Lane::make_level() {
    put(floor_, 0, 0);
    put(other_, 0, -2 * block_side);
}

void Lane::make_gap(double sense, double near_edge, double far_edge) {
    put(floor_, sense * (near_edge - block_side / 2), 0);
    put(other_, sense * (far_edge + block_side / 2), 0);
}

void Lane::make_ledge(double sense, double face, double height) {
    put(floor_, 0, 0);
    put(other_, sense * (face + block_side / 2), height);
}

Sample Lane::step(Input input) {
    // A first-person player looks the way that they go.
    if (body_.facing == MotorSettings::view && !side_on_)
        input.view_heading = heading({input.move.x, 0, input.move.y});
    if (runs_by_x_) input.move = {input.move.y, -input.move.x};
    world_.set_input(hero_, input);
    world_.step();
    return sample();
}

bool Lane::has_entered(std::string_view state) const {
    const Result<Explanation> tick = world_.explanation(hero_);
    return tick && std::ranges::count(tick->switches, state, &Explanation::Switch::to) > 0;
}

Snapshot Lane::save() const {
    Snapshot snapshot;
    world_.save(hero_, snapshot);
    return snapshot;
}

Sample Lane::restore(const Snapshot& snapshot) {
    world_.restore(hero_, snapshot);
    return sample();
}

Sample Lane::sample() const {
    const Report report = *world_.report(hero_);
    return {rotate(inverse(to_world_), report.position), report.grounded, report.state, report.traits,
            report.state_ticks};
}

std::size_t Lane::ticks_in(double seconds) const {
    return static_cast<std::size_t>(std::max(std::round(seconds * rate()), 1.0));
}

double Lane::speed(const Sample& from, const Sample& to) const {
    return length(horizontal(to.position - from.position)) * rate();
}

}  // namespace gambol::measuring
