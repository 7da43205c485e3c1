// The line that a runner goes along, the ground's angle on it, and how the stick turns it.
#include <numbers>

#include "moves/sonic/runner.hpp"

namespace gambol::sonic {
namespace {

/// The cosines of how far the body may be from square to its ground. On steep ground it follows each facet.
/// Over hills it is turned less often, as each turn costs a new look at the level.
constexpr double steep_slack = 0.9999, gentle_slack = 0.985;

struct Sines {
    Sines() {
        for (std::size_t step = 0; step < exact.size(); ++step) {
            exact[step] = sine(static_cast<double>(step) * degrees_in_a_step);
            cut[step] = std::trunc(exact[step] * 256) / 256;
        }
    }

    /// The games' own table is cut toward zero, to a 256th.
    std::array<double, 256> exact{}, cut{};
};

const Sines& sines() {
    static const Sines made;
    return made;
}

double exact_sine(int angle) { return sines().exact[static_cast<std::uint8_t>(angle)]; }

/// From -127 to 128.
int wrapped(int angle) { return static_cast<std::uint8_t>(angle + half_turn - 1) - (half_turn - 1); }

/// The angle with this sine, overhead or not. The games use no odd one. It is seldom far from `guess`.
int even_angle(double sine, bool overhead, int guess) {
    int angle = std::abs(guess) > quarter_turn ? wrapped(half_turn - guess) : guess;
    while (angle < quarter_turn && sine >= exact_sine(angle + 1)) angle += 2;
    while (angle > -quarter_turn && sine < exact_sine(angle - 1)) angle -= 2;
    return overhead ? wrapped(half_turn - angle) : angle;
}

}  // namespace

double Runner::sine() const { return sines().cut[static_cast<std::uint8_t>(memory.angle)]; }
double Runner::cosine() const { return sines().cut[static_cast<std::uint8_t>(memory.angle + quarter_turn)]; }

void Runner::feel_ground() {
    const Vec3 normal = actor.ground_normal();
    if (std::exchange(normal_, normal) != normal) find_way();
}

void Runner::find_way() {
    const Vec3 ahead = body_up_ == unit_y ? level_ : rotate(actor.lean(), level_);
    const double into = dot(ahead, normal_);
    if (into == 0) {
        way_ = ahead;
        return;
    }
    // Those two are unit, and at right angles.
    const double square = dot(body_up_, normal_), scale = 1 / std::sqrt(square * square + into * into);
    way_ = ahead * (square * scale) - body_up_ * (into * scale);
}

void Runner::take_heading(double heading) {
    const int side = facing();
    memory.heading = heading;
    level_ = actor.side_on ? actor.side_on->way : direction(heading);
    face(side);
    find_way();
}

Vec3 Runner::right() const {
    if (actor.side_on || body_up_ == unit_y) return level_;
    const bool is_vertical = length_squared(horizontal(way_)) < level_aside * level_aside;
    return normalized(is_vertical ? horizontal(normal_) * -way_.y
                                  : horizontal(way_) * (normal_.y < 0 ? -1 : 1));
}

int Runner::true_angle() const { return even_angle(way_.y, normal_.y < 0, memory.angle); }

int Runner::steepness() const {
    if (actor.side_on || normal_ == unit_y) return memory.angle;
    const int steps = even_angle(length(horizontal(normal_)), normal_.y < 0, std::abs(memory.angle));
    return memory.angle < 0 ? wrapped(-steps) : steps;
}

void Runner::note_angle() const {
    int angle = true_angle();
    if (basics.refused_turn > 0 && std::abs(wrapped(angle - memory.angle)) >= basics.refused_turn)
        angle = wrapped((memory.angle + 2 * half_turn + quarter_turn / 2) / quarter_turn * quarter_turn);
    memory.angle = static_cast<std::int16_t>(angle);
}

/// The least Y of a normal on which it stands upright. A slow body does so on any floor, or its head would
/// prop it against a wall at the slope's foot.
double Runner::upright_normal() const {
    if (std::abs(speed) < basics.slip_speed || memory.rough > 0)
        return gambol::cosine(actor.motor().slope_limit);
    if (basics.hug_speed > 0 && std::abs(speed) >= basics.hug_speed) return gentle_slack;
    return exact_sine(quarter_turn - static_cast<int>(basics.upright_angle));
}

void Runner::lean_to_ground() {
    const Vec3 normal = actor.side_on && normal_ != unit_y
                            ? normalized(level_ * dot(normal_, level_) + unit_y * normal_.y, unit_y)
                            : normal_;
    const Vec3 wanted = normal.y >= gentle_slack || normal.y >= upright_normal() ? unit_y : normal;
    const double slack = normal.y < steep_normal ? steep_slack : gentle_slack;
    if (wanted == body_up_ || (wanted != unit_y && dot(wanted, body_up_) >= slack) ||
        !actor.set_body_up(wanted))
        return;
    body_up_ = actor.body_up();
    normal_ = actor.ground_normal();
    find_way();
}

/// With no line given, free 3D takes the facing's.
void Runner::aim_along(Vec3 line) {
    normal_ = actor.ground_normal();
    body_up_ = actor.body_up();
    const Vec3 own = horizontal(rotate(inverse(actor.lean()), line));
    const bool has_line = length_squared(own) * basics.grain > level_aside;
    memory.heading =
        actor.side_on ? actor.side_on->right : rightward(has_line ? heading(own) : actor.facing());
    take_heading(memory.heading);
    memory.angle = static_cast<std::int16_t>(true_angle());
}

void Runner::derive() {
    const Vec3 given = velocity();
    aim_along(given);
    speed = nearest(dot(given, way_));
    lean_to_ground();
    set_velocity(right() * nearest(dot(given, right())) + unit_y * nearest(given.y));
    actor.claim();
}

/// A path, a platform or a planet may have turned it since the last tick.
void Runner::take_line() {
    if (actor.disturbed()) return derive();
    normal_ = actor.ground_normal();
    body_up_ = actor.body_up();
    take_heading(actor.side_on  ? actor.side_on->right
                 : facing() > 0 ? actor.facing()
                                : wrap_angle(actor.facing() + 180));
    note_angle();
}

void Runner::turn(double degrees) {
    // Less is only the rounding of a turn that has ended.
    constexpr double least_turn = 1e-9;
    if (std::abs(degrees) < least_turn) return;
    take_heading(wrap_angle(memory.heading + degrees));
    memory.angle = static_cast<std::int16_t>(true_angle());
}

/// Adds a speed to the left of the line, which turns to follow.
void Runner::bend(double aside) {
    if (aside == 0) return;
    const double sense = speed < 0 ? -1 : 1;
    turn(arc_tangent(aside * sense, std::abs(speed)));
    speed = sense * std::sqrt(speed * speed + aside * aside);
}

void Runner::read_stick(double grip) {
    const Intent& intent = actor.intent();
    if (!intent.moving()) return;
    if (!actor.side_on || intent.guided) effort = on_grid(length(intent.move));
    if (actor.side_on) {
        push = pad_of(actor);
    } else if (speed == 0) {
        if (memory.lock == 0 && grip > 0) turn(angle_difference(memory.heading, rightward(intent.heading)));
        push = std::abs(angle_difference(memory.heading, intent.heading)) <= 90 ? 1 : -1;
    } else {
        const double off = angle_difference(memory.heading + (speed < 0 ? 180 : 0), intent.heading);
        push = std::abs(off) <= basics.reverse_angle ? sign_of(speed) : -sign_of(speed);
        const double most = std::min(grip / std::abs(speed) * (180 / std::numbers::pi) * pace,
                                     actor.motor().turn_rate * actor.dt());
        if (memory.lock == 0 && push == sign_of(speed)) turn(std::clamp(off, -most, most));
    }
    // Friction alone would carry a walk to a point far past it.
    if (intent.guided && speed * push > figure(basics.top) * effort) push = -push;
}

bool Runner::take_ground(double grip) {
    if (!actor.grounded() && !actor.walk({}, {.skims = true}).grounded) {
        actor.finish_now();
        return false;
    }
    take_line();
    take_lock();
    read_stick(grip);
    return true;
}

}  // namespace gambol::sonic
