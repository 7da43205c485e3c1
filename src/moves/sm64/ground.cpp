// The pieces that ground states are made of.
#include "moves/sm64/hero.hpp"

namespace gambol::sm64 {
namespace {

/// Friction ends a motion that is slower than this, in units a tick.
constexpr double standstill = 1;

/// The turn from a slide's course to the facing, swung toward whichever of none and a half turn is nearer.
Angle swung(Angle turn, double step) {
    if (turn == -quarter_turn) return turn;
    const double line = std::abs(turn) <= quarter_turn ? 0 : std::copysign(half_turn, turn);
    return static_cast<Angle>(move_toward(turn, line, step));
}

}  // namespace

// ---- Speed

void Hero::slope_pull() {
    if (const Floor under = floor(); under.is_sloped())
        speed += under.kind.pull * under.tilt() * pace * (faces_downhill() ? 1 : -1);
    memory.course = facing();
    aim();
}

bool Hero::skid(double braking) {
    speed = move_toward(speed, 0, braking * floor().kind.grip * pace);
    const bool stopped = speed == 0;
    slope_pull();
    return stopped;
}

void Hero::friction(double keep) {
    slope_pull();
    if (floor().is_sloped()) return;
    speed *= paced(keep);
    if (std::abs(speed) < standstill) set_speed(0);
}

void Hero::gain_stride(double target, double top_speed) {
    const Stride& figures = basics.stride;
    if (speed <= 0) {
        speed += figures.acceleration * pace;
    } else if (speed <= target) {
        speed += (figures.acceleration - speed / figures.resistance) * pace;
    } else if (actor.ground_normal().y >= figures.easing_floor) {
        speed -= figures.easing * pace;
    }
    speed = std::min(speed, top_speed);
    turn_to_stick(figures.turn_rate);
}

void Hero::stride(double target) {
    gain_stride(target, basics.stride.top_speed);
    slope_pull();
}

bool Hero::slide(double least_speed) {
    const Sliding& figures = basics.sliding;
    const Floor under = floor();
    const Angle aside = want() - memory.course;
    double push = cosine_of(aside) * strength();
    if (push < 0 && speed >= 0) push *= figures.back_share + speed / figures.back_speed;

    const Vec3 before = level();
    const double bend = figures.steering * strength() * sine_of(aside) * pace;
    const double x = before.x + bend * before.z;
    Vec3 after = normalized(Vec3{x, 0, before.z - bend * x}) * length(before);
    after += along(under.downhill()) * (under.kind.slide_pull * under.tilt() * pace);
    after = after * paced(std::max(under.kind.slide_keep + figures.push * push, 0.0));
    set_level(after);

    memory.course = heading_of(after);
    const Angle turn = swung(wrapped(facing() - memory.course), figures.swing * pace);
    face(memory.course + turn);
    speed = length(after) * (std::abs(turn) > quarter_turn ? -1 : 1);
    const bool stopped = !under.is_sloped() && std::abs(speed) < least_speed;
    if (stopped) set_speed(0);
    return stopped;
}

// ---- Moving

void Hero::stand() {
    speed = 0;
    actor.set_velocity({});
    actor.walk({});
}

void Hero::stand_for(double ticks, State then) {
    stand();
    if (count() >= ticks) go_next(then);
}

/// A wall slides a move in proportion to its length, so a slow push at one needs no more sub-steps than make
/// each as long as a run's.
int Hero::strides_in(Vec3 way) const {
    if (way == Vec3{}) return 1;
    const double share = memory.by_wall ? length(way) * pace / basics.run_speed : 1;
    return static_cast<int>(share < 1 ? 1 + share * basics.sub_steps : basics.sub_steps);
}

Met Hero::ground_move(State off_the_edge) {
    actor.set_velocity(horizontal(actor.velocity()));
    const int steps = strides_in(level());
    const Vec3 step = actor.velocity() * (actor.dt() / steps);
    Vec3 travel;
    int made = 0;
    do {
        travel += actor.walk(step * actor.ground_normal().y).travel;
    } while (++made < steps && actor.grounded());
    actor.sum_up(travel);

    const Moved& last = actor.last_move();
    if (!last.grounded) {
        // With no switch, the character falls back by itself, and may still use its coyote time.
        if (off_the_edge != State::fall) next(off_the_edge);
        return Met::taken;
    }
    const std::optional<Touch> wall = touched_wall();
    if (!wall && !last.hit_ceiling) return Met::nothing;
    memory.surface = actor.ground().label.surface;
    wall_ = heading_of(wall ? wall->normal : -step);
    return std::abs(apart(wall_, facing()) - quarter_turn) <= basics.glancing_angle ? Met::nothing
                                                                                    : Met::wall;
}

void Hero::slide_move(State stopped, State off_the_edge) {
    const Sliding& figures = basics.sliding;
    const Met met = ground_move(off_the_edge);
    set_level(move_toward({}, level(), figures.top_speed));
    if (met != Met::wall) return;
    if (floor().is_chute()) {
        memory.course = wrapped(2 * wall_ - memory.course + half_turn);
        set_level(along(memory.course) *
                  std::max(figures.bounce_keep * length(level()), figures.least_bounce));
    } else if (speed > figures.crash_speed) {
        knock_down(Blow::slide);
    } else {
        set_speed(0);
        go_next(stopped);
    }
}

void Hero::knock_down(Blow blow) {
    actor.emit(events::bonked, metres_a_second(speed), along(wall_));
    mirror();
    set_speed(-speed);
    go_next(State::knockdown);
    memory.blow = blow;
}

// ---- Exits

bool Hero::falls_off_cliff() {
    if (actor.ground_normal().y >= basics.cliff_floor) return false;
    const bool forward = faces_downhill();
    face(floor().downhill() + (forward ? 0 : half_turn));
    set_speed(forward ? basics.cliff_speed : -basics.cliff_speed);
    return fall_now();
}

bool Hero::takes_plain_exit() {
    return (jumps() && now(State::jump)) || leaves_floor() || (steers() && go_now(State::walk)) ||
           starts_slide();
}

bool Hero::jump(State state) {
    const bool weak = memory.squashed && state == State::double_jump;
    return (!weak && now(state)) || now(State::jump);
}

bool Hero::guarded_jump(State state) {
    const Floor under = floor();
    return (under.normal.y <= under.kind.steep && !faces_downhill() && now(State::steep_jump)) || jump(state);
}

bool Hero::attacks() {
    if (!acts()) return false;
    const bool dives = speed >= basics.dive_speed && strength() > basics.dive_stick * basics.dive_stick;
    return (dives && now(State::dive)) || now(State::run_punch);
}

bool Hero::sweeps(State state) {
    if (!now(state)) return false;
    memory.stage = Stage::sweep;
    return true;
}

}  // namespace gambol::sm64
