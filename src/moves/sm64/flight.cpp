// Head first through the air: out of a cannon, and on wings.
#include "moves/sm64/move.hpp"
#include "moves/sm64/steering.hpp"

namespace gambol::sm64 {
namespace {

/// `age` is how far into a slide's least time the landing counts as being.
void meet(Hero& hero, Met met, double crash_speed, double age) {
    if (met == Met::floor) {
        hero.memory.pitch = 0;
        hero.memory.age = age;
        hero.go_next(State::belly_slide);
    } else if (met == Met::wall) {
        hero.set_speed(-crash_speed);
        hero.crash();
    }
}

struct CannonShot : Move<CannonShot> {
    double drag, least_speed, crash_speed;

    void fly(Hero& hero) const {
        hero.mark(marks::head_first);
        hero.aim();
        const Met met = hero.air_move();
        if (met == Met::taken) return;
        const Angle pitch = met == Met::nothing ? heading_of(hero.rise(), hero.speed) : 0;
        meet(hero, met, crash_speed, 0);
        if (hero.actor.has(powers::wing_cap) && hero.rise() < 0) hero.next(State::fly);
        hero.memory.pitch = pitch;
        hero.speed -= drag * hero.pace;
        if (hero.speed < least_speed) hero.set_speed(least_speed);
    }

    static void declare(Declaration<CannonShot>& module) {
        using namespace measure;
        using Self = CannonShot;
        module.story("Super Mario 64's flight out of a cannon.",
                     "`cannon` starts it, or `World::force_state`. The body flies head first with no "
                     "control, and loses a little speed. It lands in a belly slide, and a wall bonks it. "
                     "With the wing cap, `sm64_wings` takes over at the top.");
        join_family(module);
        declare_figures(
            module,
            {{&Self::drag, "drag", gain, 0.05, "How fast the shot loses forward speed."},
             {&Self::least_speed, "least_speed", speed, 10, "The least forward speed that it keeps."},
             {&Self::crash_speed, "crash_speed", speed, 16, "The speed at which a wall throws it back."}});
        add_state<&Self::fly, &just_take_off>(
            module,
            Settings("cannon_shot", Animation::fly, airborne | attacking | flying).guarded(rank::helpless));
    }
};

struct Wings : Move<Wings> {
    double launch, spread_speed, start_speed;
    double pitch_divisor, yaw_divisor, pitch_gain, yaw_gain, reversal, steepest;
    double drag, climb_pitch, turn_drag, level_speed, slow_speed, stall_speed, fast_lift, slow_lift,
        stall_rate;
    double crash_speed, landing_age;

    void jump(Hero& hero) const { hero.leap(hero.weakened(launch), hero.speed); }

    void rise(Hero& hero) const {
        if ((hero.acts() && hero.now(State::dive)) || (hero.crouches() && hero.now(State::ground_pound)))
            return;
        if (hero.rise() < spread_speed) {
            hero.set_speed(std::max(hero.speed, start_speed));
            hero.next(State::fly);
        }
        hero.drift();
        const Met met = hero.air_move();
        if (met == Met::wall) {
            hero.glance_off();
            hero.aim();
        }
        if (met != Met::floor) return;
        hero.check_fall();
        hero.land(Landing::double_jump);
    }

    /// The turn of the nose that the speed gives by itself: up when fast, and down when slow.
    double lift(double forward) const {
        if (forward <= stall_speed) return -stall_rate;
        return (forward > slow_speed ? fast_lift : slow_lift) * (forward - level_speed);
    }

    void steer(Hero& hero) const {
        sm64::Memory& memory = hero.memory;
        const Vec2 stick = hero.on_screen();
        const double pace = hero.pace;
        memory.pitch_rate = eased(memory.pitch_rate, -std::trunc(stick.y * (hero.speed / pitch_divisor)),
                                  pitch_gain, reversal, pace);
        memory.yaw_rate = eased(memory.yaw_rate, -std::trunc(stick.x * (hero.speed / yaw_divisor)), yaw_gain,
                                reversal, pace);
        hero.turn(memory.yaw_rate);

        const double banking = turn_drag * (1 - cosine_of(added(0, memory.yaw_rate)));
        hero.speed = std::max(hero.speed - (drag + memory.pitch / climb_pitch + banking) * pace, 0.0);
        const Angle pitch = added(added(memory.pitch, lift(hero.speed) * pace), memory.pitch_rate * pace);
        memory.pitch = static_cast<Angle>(std::clamp<double>(pitch, -steepest, steepest));
    }

    void fly(Hero& hero) const {
        hero.mark(marks::head_first);
        if (hero.crouches() && hero.now(State::ground_pound)) {
            hero.memory.phase = 1;
            return;
        }
        if (!hero.actor.has(powers::wing_cap) && hero.fall_now()) return;
        steer(hero);
        hero.set_level(hero.ahead() * (hero.speed * cosine_of(hero.memory.pitch)));
        hero.set_rise(hero.speed * sine_of(hero.memory.pitch));
        meet(hero, hero.air_move(), crash_speed, landing_age);
    }

    static void declare(Declaration<Wings>& module) {
        module.story(
            "Super Mario 64's wing cap.",
            "With the `wing_cap` power, the third jump of a chain rises at `launch`, and the wings spread "
            "near its top. The stick then flies as on a screen: up dives, down climbs, and sideways turns. A "
            "dive gains speed and a climb spends it. The nose rises by itself above `level_speed`, and sinks "
            "below it.\n\n"
            "Crouch pounds, the ground gives a belly slide, and a wall bonks. It falls when the power ends.");
        join_family(module);
        declare_flight(module);
        add_state<&Wings::rise, &Wings::jump>(module, Settings("wing_jump", Animation::flip, airborne));
        add_state<&Wings::fly, &just_take_off>(
            module, Settings("fly", Animation::fly, airborne | attacking | flying).guarded(rank::helpless));
    }

    static void declare_flight(Declaration<Wings>& module) {
        using namespace measure;
        declare_figures(
            module,
            {{&Wings::launch, "launch", speed, 82, "The upward speed of a third jump with the wing cap."},
             {&Wings::spread_speed, "spread_speed", speed, 4,
              "The wings spread once the rise is slower than this."},
             {&Wings::start_speed, "start_speed", speed, 32, "The least speed at which flight starts."},
             {&Wings::pitch_divisor, "pitch_divisor", divisor, 5,
              "The stick times the speed, over this, is the rate of pitch that it asks for."},
             {&Wings::yaw_divisor, "yaw_divisor", divisor, 4, "The same for the rate of turn."},
             {&Wings::pitch_gain, "pitch_gain", number, 32,
              "The steps a tick by which the rate of pitch grows in a tick."},
             {&Wings::yaw_gain, "yaw_gain", number, 16, "The same for the rate of turn."},
             {&Wings::reversal, "reversal", number, 64,
              "The steps a tick that either loses in a tick, with the stick not for it."},
             {&Wings::steepest, "steepest", angle, 10922, "The steepest climb or dive."},
             {&Wings::drag, "drag", gain, 0.1, "How fast level flight loses speed."},
             {&Wings::climb_pitch, "climb_pitch", divisor, 8192,
              "The pitch, in steps, that costs a unit of speed in a tick, or downward gives it."},
             {&Wings::turn_drag, "turn_drag", gain, 0.5, "How fast turning loses speed."},
             {&Wings::level_speed, "level_speed", speed, 32,
              "The nose rises by itself above this speed, and sinks below it."},
             {&Wings::slow_speed, "slow_speed", speed, 16, "At this speed and below, it sinks by slow_lift."},
             {&Wings::stall_speed, "stall_speed", speed, 4, "At this speed and below, the flight stalls."},
             {&Wings::fast_lift, "fast_lift", number, 6,
              "The steps by which the nose turns in a tick, for each unit of speed off level_speed."},
             {&Wings::slow_lift, "slow_lift", number, 10, "The same, in slow flight."},
             {&Wings::stall_rate, "stall_rate", turning, 1024, "How fast the nose drops in a stall."},
             {&Wings::crash_speed, "crash_speed", speed, 16, "The speed at which a wall throws it back."},
             {&Wings::landing_age, "landing_age", ticks, 8,
              "How much sooner than a dive's its slide may end."}});
    }
};

}  // namespace

Module cannon_shot_module() {
    return make_module<CannonShot>("sm64_cannon_shot",
                                   "Flies out of a cannon with no control, and on wings from its top.");
}
Module wings_module() {
    return make_module<Wings>("sm64_wings", "With the wing cap, a third jump takes off into flight.");
}

}  // namespace gambol::sm64
