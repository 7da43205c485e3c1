// Plunging into water, swimming, and leaping out.
#include "moves/sm64/move.hpp"
#include "moves/sm64/steering.hpp"
#include "moves/sm64/water.hpp"

namespace gambol::sm64 {
namespace {

/// The memory's `extra` is the power that well-timed strokes have added to the speed limit.
struct Swim : Move<Swim> {
    double entry_keep, entry_rise_keep, plunge_ticks, deep_end_speed, knock_ticks;
    double yaw_stick, yaw_gain, reversal, pitch_stick, nose_down_rate, nose_up_rate, steepest;
    double ceiling_rate, wall_rate;
    double top_speed, power, power_step, fast_drag, idle_drag;
    double stroke_ticks, early_ticks, early_push, late_tick, late_push;
    double kick_speed, kick_gain, kick_drag, glide_ticks, glide_drag, rhythm_tick;
    double punch_speed, punch_gain, punch_ticks;
    double leap_margin, leap_stick, leap_launch, leap_speed;

    // ---- Entering

    Answer can_plunge(const Actor& actor) const {
        if ((actor.traits() & (submerged | intangible)) != 0) return Answer::no;
        return depth_in_water(actor).value_or(0) > basics->water.entry_depth ? Answer::yes : Answer::no;
    }

    /// The memory's `phase` is 1 if it came head first.
    void enter_water(Hero& hero) const {
        hero.actor.emit(events::splashed, length(hero.actor.velocity()), unit_y);
        hero.actor.set_grounded(false);
        // A body that came in through the surface starts just below it. One that came from the side stays
        // deep.
        const double sunk = depth_in_water(hero.actor).value_or(0) - basics->water.entry_depth;
        if (sunk > 0 && sunk <= basics->water.entry_depth)
            hero.actor.fly(unit_y * hero.metres(sunk), {.skims = true});
        hero.speed *= entry_keep;
        hero.set_rise(hero.rise() * entry_rise_keep);
        hero.memory.phase = hero.marked(marks::head_first) ? 1 : 0;
        if (hero.memory.phase == 0) hero.memory.pitch = 0;
    }

    void plunge(Hero& hero) const {
        if (surfaces(hero)) return;
        const double end_rise = is_shallow(hero) ? 0 : -deep_end_speed;
        if (!settle(hero).floor && hero.count() < plunge_ticks && hero.rise() < end_rise) return;
        if (hero.actor.has(powers::metal_cap) && hero.next(State::metal_fall)) return;
        hero.next(hero.memory.phase == 1 || hero.holds_jump() ? State::swim_kick : State::swim_idle);
    }

    void reel(Hero& hero) const {
        if (surfaces(hero)) return;
        settle(hero);
        if (hero.count() >= knock_ticks) hero.next(State::swim_idle);
    }

    // ---- Swimming

    bool leaves(Hero& hero) const {
        return surfaces(hero) || (hero.actor.has(powers::metal_cap) && hero.now(State::metal_fall)) ||
               (hero.acts() && hero.now(State::swim_punch));
    }

    bool leaps(Hero& hero) const {
        if (!hero.jumps() || hero.memory.pitch < 0 || hero.on_screen().y >= -leap_stick) return false;
        return depth_in_water(hero.actor).value_or(0) <= basics->water.float_depth + leap_margin &&
               hero.now(State::water_jump);
    }

    Brushed swim(Hero& hero, double limit) const {
        sm64::Memory& memory = hero.memory;
        const Vec2 stick = hero.on_screen();
        memory.yaw_rate =
            eased(memory.yaw_rate, -std::trunc(yaw_stick * stick.x), yaw_gain, reversal, hero.pace);
        hero.turn(memory.yaw_rate);
        const double pitching = (memory.pitch < 0 ? nose_down_rate : nose_up_rate) * hero.pace;
        memory.pitch =
            static_cast<Angle>(move_toward(memory.pitch, -std::trunc(pitch_stick * stick.y), pitching));
        hero.speed = std::clamp(hero.speed, 0.0, top_speed);
        if (hero.speed > limit) hero.speed -= fast_drag * hero.pace;
        hero.set_level(hero.ahead() * (hero.speed * cosine_of(memory.pitch)));
        hero.set_rise(hero.speed * sine_of(memory.pitch) + lift_for(hero));
        return water_move(hero);
    }

    /// A swimmer under way is steered round what it meets.
    void swim_on(Hero& hero) const {
        const Brushed met = swim(hero, power + hero.memory.extra);
        Angle& pitch = hero.memory.pitch;
        if (met.floor) {
            pitch = std::max(pitch, heading_of(-dot(met.floor_normal, hero.ahead()), met.floor_normal.y));
        } else if (met.ceiling) {
            pitch = static_cast<Angle>(move_toward(pitch, -steepest, ceiling_rate * hero.pace));
        } else if (met.wall && hero.on_screen().y == 0) {
            pitch = static_cast<Angle>(
                move_toward(pitch, pitch > 0 ? steepest : -steepest, wall_rate * hero.pace));
        }
    }

    void add_power(Hero& hero) const {
        hero.memory.extra = std::min(hero.memory.extra + power_step, top_speed - power);
    }

    void idle(Hero& hero) const {
        if (leaves(hero)) return;
        hero.memory.extra = 0;
        if (hero.jumps() && hero.now(State::swim_stroke)) return;
        hero.speed -= idle_drag * hero.pace;
        swim(hero, power);
    }

    static void begin_stroke(Hero& hero) {
        hero.memory.clock = 0;
        hero.memory.phase = 0;
    }

    /// The memory's `phase` is 1 after a press that came too soon, which starts the stroke again.
    void stroke(Hero& hero) const {
        if (leaves(hero)) return;
        const double tick = hero.tick_clock();
        if ((tick >= stroke_ticks && hero.now(State::swim_kick)) || leaps(hero)) return;
        if (tick <= early_ticks) hero.speed += early_push * hero.pace;
        if (tick >= late_tick) hero.speed += late_push * hero.pace;
        if (hero.jumps() && !hero.is_first_tick() && tick <= early_ticks) hero.memory.phase = 1;
        if (tick >= late_tick && hero.memory.phase == 1) {
            begin_stroke(hero);
            hero.tick_clock();
            hero.memory.extra = 0;
        }
        swim_on(hero);
    }

    void kick(Hero& hero) const {
        if (leaves(hero)) return;
        if (!hero.holds_jump()) {
            if (hero.is_first_tick()) add_power(hero);
            hero.now(State::swim_glide);
            return;
        }
        hero.speed = approach(hero.speed, kick_speed, kick_gain * hero.pace, kick_drag * hero.pace);
        hero.memory.extra = 0;
        swim_on(hero);
    }

    void glide(Hero& hero) const {
        if (leaves(hero) || (hero.count() >= glide_ticks && hero.now(State::swim_idle)) || leaps(hero))
            return;
        if (hero.count() >= rhythm_tick) {
            if (hero.holds_jump() && hero.count() < rhythm_tick + 1) add_power(hero);
            if (hero.holds_jump() && hero.now(State::swim_stroke)) return;
            hero.memory.extra = 0;
        }
        hero.speed -= glide_drag * hero.pace;
        swim_on(hero);
    }

    void punch(Hero& hero) const {
        if (surfaces(hero)) return;
        if (hero.speed < punch_speed) hero.speed += punch_gain * hero.pace;
        swim(hero, power);
        if (hero.count() >= punch_ticks) hero.next(State::swim_idle);
    }

    // ---- Leaving

    void leap(Hero& hero) const {
        hero.set_rise(leap_launch);
        hero.take_off();
        hero.actor.emit(events::left_water, length(hero.actor.velocity()), unit_y);
    }

    void fly(Hero& hero) const {
        if (hero.speed < leap_speed) hero.set_speed(leap_speed);
        const Met met = hero.air_move(true);
        if (met == Met::floor) hero.land(Landing::jump);
        if (met == Met::wall) hero.set_speed(leap_speed);
    }

    static void declare(Declaration<Swim>& module) {
        module.story("Super Mario 64's swimming.",
                     "Feet deeper than `sm64_basics.water_entry_depth` plunge in. The stick then steers as "
                     "on a screen: up dives, down climbs, and sideways turns. A press of jump is a stroke, "
                     "holding it is a steady flutter kick, and action punches. Each stroke that comes on the "
                     "glide's `rhythm_tick` raises the speed that the water allows, up to `top_speed`.\n\n"
                     "Near the surface the body floats up by itself. There, jump with the stick pulled down "
                     "leaps out.");
        join_family(module);
        declare_steering(module);
        declare_strokes(module);
        const auto swimming = [](const char* name, Animation look = Animation::swim, Traits more = 0) {
            return Settings(name, look, airborne | submerged | hands_full | more).guarded(rank::in_water);
        };
        add_state<&Swim::plunge, &Swim::enter_water>(module, swimming("plunge").starts(rank::plunge))
            .can_start<&Swim::can_plunge>();
        add_state<&Swim::idle>(module, swimming("swim_idle"));
        add_state<&Swim::stroke, &begin_stroke>(module, swimming("swim_stroke"));
        add_state<&Swim::kick>(module, swimming("swim_kick"));
        add_state<&Swim::glide>(module, swimming("swim_glide"));
        add_state<&Swim::punch>(module, swimming("swim_punch"));
        add_state<&Swim::reel>(module, swimming("swim_knock", Animation::hurt, invulnerable));
        add_state<&Swim::fly, &Swim::leap>(module, Settings("water_jump", Animation::rise, airborne));
    }

    static void declare_steering(Declaration<Swim>& module) {
        using namespace measure;
        constexpr Measure pitching{Unit::none, "", 1, 0, 256};
        declare_figures(
            module,
            {{&Swim::entry_keep, "entry_keep", share, 0.25,
              "The share of its forward speed that a body keeps on entering water."},
             {&Swim::entry_rise_keep, "entry_rise_keep", share, 0.5, "The share of its fall that it keeps."},
             {&Swim::plunge_ticks, "plunge_ticks", ticks, 21, "The longest that a plunge lasts."},
             {&Swim::deep_end_speed, "deep_end_speed", speed, 5,
              "In deep water, a plunge ends once it sinks no faster than this."},
             {&Swim::knock_ticks, "knock_ticks", ticks, 51, "How long a blow leaves a swimmer drifting."},
             {&Swim::yaw_stick, "yaw_stick", number, 10,
              "The steps a tick of turn that each of the stick's 64 counts asks for."},
             {&Swim::yaw_gain, "yaw_gain", number, 16,
              "The steps a tick by which the rate of turn grows in a tick."},
             {&Swim::reversal, "reversal", number, 64,
              "The steps a tick that it loses in a tick, with the stick not for it."},
             {&Swim::pitch_stick, "pitch_stick", pitching, 252,
              "The steps of pitch that each of the stick's 64 counts asks for."},
             {&Swim::nose_down_rate, "nose_down_rate", turning, 256,
              "How fast the pitch changes while the nose is down."},
             {&Swim::nose_up_rate, "nose_up_rate", turning, 512, "How fast it changes otherwise."},
             {&Swim::steepest, "steepest", angle, 16128,
              "The furthest that a wall or a ceiling tips a swimmer."},
             {&Swim::ceiling_rate, "ceiling_rate", turning, 256, "How fast a ceiling tips it down."},
             {&Swim::wall_rate, "wall_rate", turning, 512, "How fast a wall tips it further from level."},
             {&Swim::leap_margin, "leap_margin", distance, 1.5,
              "How far below floating a leap out still works."},
             {&Swim::leap_stick, "leap_stick", number, 60,
              "How far the stick must be pulled down for one, of 64."},
             {&Swim::leap_launch, "leap_launch", speed, 42, "The upward speed of that leap."},
             {&Swim::leap_speed, "leap_speed", speed, 15, "Its least speed forward."}});
    }

    static void declare_strokes(Declaration<Swim>& module) {
        using namespace measure;
        declare_figures(
            module,
            {{&Swim::top_speed, "top_speed", speed, 28, "The fastest swim."},
             {&Swim::power, "power", speed, 16, "The speed above which the water drags."},
             {&Swim::power_step, "power_step", speed, 1, "How much each well-timed stroke raises that."},
             {&Swim::fast_drag, "fast_drag", gain, 0.5, "That drag."},
             {&Swim::idle_drag, "idle_drag", gain, 2, "How fast an idle swimmer stops."},
             {&Swim::stroke_ticks, "stroke_ticks", ticks, 14, "The tick on which a stroke ends."},
             {&Swim::early_ticks, "early_ticks", ticks, 5,
              "How long its first push lasts, during which another press is too soon."},
             {&Swim::early_push, "early_push", gain, 0.5, "That first push."},
             {&Swim::late_tick, "late_tick", ticks, 9, "The tick on which its main push begins."},
             {&Swim::late_push, "late_push", gain, 1.5, "That main push."},
             {&Swim::kick_speed, "kick_speed", speed, 12, "The speed of a flutter kick, with jump held."},
             {&Swim::kick_gain, "kick_gain", gain, 0.1, "How fast that is gained."},
             {&Swim::kick_drag, "kick_drag", gain, 0.15, "How fast more speed is lost."},
             {&Swim::glide_ticks, "glide_ticks", ticks, 16,
              "The tick on which the glide after a stroke ends."},
             {&Swim::glide_drag, "glide_drag", gain, 0.25, "How fast it loses speed."},
             {&Swim::rhythm_tick, "rhythm_tick", ticks, 8,
              "The first tick of it for another stroke, which is then well timed."},
             {&Swim::punch_speed, "punch_speed", speed, 7, "A punch in water speeds a slower swimmer up."},
             {&Swim::punch_gain, "punch_gain", gain, 1, "How fast it does so."},
             {&Swim::punch_ticks, "punch_ticks", ticks, 32, "How long it lasts."}});
    }
};

}  // namespace

Module swim_module() {
    return make_module<Swim>("sm64_swim", "Plunges into water, swims by timed strokes, and leaps out.");
}

}  // namespace gambol::sm64
