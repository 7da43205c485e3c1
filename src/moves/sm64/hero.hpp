// The character in the game's terms, for the length of one hook, with the pieces that its states are made of.
//
// A state checks its exits in order, changes its speed, moves, and then reacts to what the move met. An exit
// returns true once it has switched, and false if the moveset lacks its state, so that any move can be
// removed.
#pragma once

#include "gambol/event.hpp"
#include "moves/sm64/basics.hpp"

namespace gambol::sm64 {

struct Floor {
    Vec3 normal;
    const FloorClass& kind;

    double tilt() const { return length(horizontal(normal)); }
    Angle downhill() const { return heading_of(normal); }
    bool is_sloped() const { return normal.y <= kind.sloped; }
    bool is_chute() const { return normal.y <= kind.chute; }
};

/// What a move met. After `taken`, a ledge, lava or a fall has the body, and the state must do no more.
enum class Met : std::uint8_t { nothing, wall, floor, taken };

/// What the usual air states differ in.
struct AirRules {
    enum Attack : std::uint8_t { none, dive, kick_or_dive };
    Landing landing;
    Attack attack;
    bool pounds, grabs_ledges;
};

class Hero : public Limbs {
public:
    Hero(Actor& acting, const Basics& figures)
        : Limbs(acting), basics(figures), memory(acting.memory(figures.memory)), speed(memory.speed) {
        if (acting.disturbed()) derive();
    }

    const Basics& basics;
    Memory& memory;
    double& speed;

    // ---- Input

    bool jumps() const { return actor.pressed(basics.jump); }
    bool crouches() const { return actor.pressed(basics.crouch); }
    bool acts() const { return actor.pressed(basics.action); }
    bool holds_jump() const { return actor.held(basics.jump); }
    bool holds_crouch() const { return actor.held(basics.crouch); }
    bool holds_back() const { return std::abs(off()) > basics.back_angle; }
    double wanted_speed() const { return basics.run_speed * strength(); }

    // ---- States

    bool is_in(State state) const { return actor.in_state(basics.link(state)); }
    bool has(State state) const { return actor.can_enter(basics.link(state)); }
    /// The state runs in this tick too.
    bool now(State state) { return actor.hand_over_now(basics.link(state)); }
    /// It first runs on the next.
    bool next(State state) { return actor.hand_over(basics.link(state)); }
    /// These two fall back to the ground or air role's state if the moveset lacks this one.
    bool go_now(State state);
    void go_next(State state);
    bool fall_now();
    /// Counts one of the state's own ticks.
    double tick_clock() { return memory.clock += pace; }
    void mark(Marks marks) { memory.marks |= marks; }
    bool marked(Marks marks) const { return (memory.last_marks & marks) != 0; }

    // ---- Speed

    void aim() { set_level(ahead() * speed); }
    void set_speed(double value) {
        speed = value;
        aim();
    }
    void stop_rising() { set_rise(std::min(rise(), 0.0)); }
    /// Reflects the facing in the normal of the wall that the last move met.
    void mirror() { face(2 * wall_ - facing()); }
    Angle wall() const { return wall_; }

    // ---- ground.cpp

    Floor floor() const {
        Vec3 normal = actor.ground_normal();
        return {normal, basics.class_of(actor, memory.surface, normal.y)};
    }
    bool faces_downhill() const { return apart(floor().downhill(), facing()) < quarter_turn; }
    void slope_pull();
    /// True if it has stopped.
    bool skid(double braking);
    void friction(double keep);
    void gain_stride(double target, double top_speed);
    void stride(double target);
    /// True if it has stopped, which it does below this speed.
    bool slide(double least_speed);

    void stand();
    /// Stands, and after this many ticks goes on to a state.
    void stand_for(double ticks, State then);
    Met ground_move(State off_the_edge = State::fall);
    /// The move of a slide, and what a wall does to it.
    void slide_move(State stopped, State off_the_edge = State::fall);
    /// Off the wall, on to its back.
    void knock_down(Blow blow);

    bool leaves_floor() { return !actor.grounded() && fall_now(); }
    bool starts_slide() { return memory.on_chute && now(slide_state()); }
    State slide_state() const { return faces_downhill() ? State::butt_slide : State::belly_slip; }
    bool slips() {
        return memory.on_chute && (faces_downhill() || speed <= -basics.slip_speed) && starts_slide();
    }
    bool falls_off_cliff();
    bool takes_plain_exit();
    /// This jump, or the first one if the moveset lacks it.
    bool jump(State state);
    /// The same, except that up a steep floor it is the steep jump.
    bool guarded_jump(State state);
    bool attacks();
    bool sweeps(State state);

    // ---- air.cpp

    /// What entering any air state does. It keeps the velocity.
    void take_off(const FlightLimits& limits = {});
    /// What a squashed body makes of a jump's upward speed.
    double weakened(double upward) const { return memory.squashed ? upward * basics.squashed_share : upward; }
    /// Takes off at these speeds, and reports a jump.
    void leap(double upward, double forward, const FlightLimits& limits = {});
    /// One tick of the air-movement module's steering.
    void drift();
    /// The move, and then gravity.
    Met air_move(bool grabs_ledges = false);
    void fly_as_usual(const AirRules& rules);
    /// Has a long fall hurt, whatever state follows.
    void check_fall(bool forward = false);
    void land(Landing landing);
    /// Goes straight to the wait after a landing.
    void come_to_rest(Landing landing);
    /// Leaves the ground that it has just met, at a share of its fall.
    void bounce(double share);
    void crash(Blow blow = Blow::back);
    /// Off the wall and away from it, at the same speed.
    void glance_off();
    /// The same, but backward and no longer rising.
    void recoil_off();
    bool is_long_in_the_air(double ticks) const;

    // ---- walls.cpp

    /// The first wall that a ball meets on a level way from the axis.
    std::optional<Hit> wall_at(double height, Vec3 way, double radius = 0) const;
    /// The first face on the way down between two heights, this far from the axis.
    std::optional<Hit> face_below(Vec3 aside, double top, double bottom) const;
    bool meets_tall_wall(Vec3 normal) const;
    bool grabs_ledge(Vec3 normal);
    /// Puts the feet on a floor that is in sight, as a ledge's is.
    bool step_on(const Hit& top);

private:
    void derive();
    int strides_in(Vec3 way) const;
    /// One sub-step of a flight. Returns how far it went.
    Vec3 fly_step(Vec3 step);
    Met meet_wall(const Touch& wall, bool grabs_ledges);
    /// The wall that the last motor call met, or else one that the body rests against and is not leaving.
    std::optional<Touch> touched_wall() {
        return actor.last_move().hit_wall || memory.by_wall ? feel_wall() : std::nullopt;
    }
    std::optional<Touch> feel_wall();

    Angle wall_ = 0;
};

}  // namespace gambol::sm64
