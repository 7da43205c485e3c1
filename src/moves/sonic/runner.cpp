// A runner's figures, buttons and body.
#include "moves/sonic/runner.hpp"

namespace gambol::sonic {
namespace {

/// A stick pushed this far counts as a D-pad's press: across, and up or down.
constexpr double pad_across = 0.3, pad_along = 0.6;

}  // namespace

bool is_down(const Actor& actor, const Basics& basics) {
    return actor.held(basics.down) || (actor.side_on && actor.side_on->climb < -pad_along);
}

bool is_up(const Actor& actor, const Basics& basics) {
    return actor.held(basics.up) || (actor.side_on && actor.side_on->climb > pad_along);
}

bool has_just_looked(const Actor& actor, const Basics& basics) {
    const Memory& kept = actor.memory(basics.memory);
    return (is_down(actor, basics) && !kept.was_down) || (is_up(actor, basics) && !kept.was_up);
}

int pad_of(const Actor& actor) {
    const double across = dot(actor.intent().move, actor.side_on->way);
    return std::abs(across) > pad_across || actor.intent().guided ? sign_of(across) : 0;
}

double Runner::figure(const ByCondition& figures) const {
    const bool stacks =
        basics.shoes_stack && memory.wet && memory.condition == Condition::shoes && figures.dry > 0;
    return stacks ? figures.shoes * figures.water / figures.dry : figures.in(memory.condition);
}

double Runner::lasting_figure(const ByCondition& figures) const {
    const Condition condition = condition_of(memory.wet, memory.super);
    return figures.in(condition == Condition::dry && memory.shod ? Condition::shoes : condition);
}

Vec3 Runner::velocity() const {
    const Vec3 own = actor.velocity() * (1 / (unit_ * rate));
    return {on_grid(own.x), on_grid(own.y), on_grid(own.z)};
}

void Runner::curl() const {
    if (!std::exchange(memory.ball, true) || actor.height() > actor.motor().crouch_height)
        actor.resize(actor.motor().crouch_height);
}

bool Runner::uncurl() const {
    if (actor.height() < actor.motor().height && !actor.resize(actor.motor().height)) return false;
    memory.ball = false;
    return true;
}

/// Off a floor the feet stay where they are. Off a wall or a ceiling they move just clear of it, or in a
/// tight place to under its middle.
void Runner::stand_upright() const {
    const Vec3 normal = actor.body_up();
    if (normal == unit_y) return;
    const MotorSettings& motor = actor.motor();
    const double centre = normal.y < 0 ? actor.height() - motor.radius : motor.radius;
    const bool is_floor = normal.y >= gambol::cosine(motor.slope_limit);
    const Vec3 ahead = horizontal(rotate(actor.lean(), direction(actor.facing())));
    const bool stands =
        actor.set_body_up(unit_y, is_floor ? Vec3{} : normal * (motor.radius - centre * normal.y)) ||
        actor.set_body_up(unit_y, (normal - unit_y) * (actor.height() / 2)) ||
        actor.set_body_up(unit_y, normal * (actor.height() / 2));
    if (!stands) return;
    if (!actor.side_on && ahead != Vec3{}) actor.set_facing(heading(ahead));
}

void Runner::burst(Burst kind, std::string_view name) const {
    memory.burst = kind;
    const double size = actor.grounded() ? std::abs(speed) : length(velocity());
    actor.emit(events::sped_off, metres(size) * rate, {}, {}, name);
}

}  // namespace gambol::sonic
