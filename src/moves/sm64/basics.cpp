// The `sm64_basics` module: the shared figures, and what every tick begins with.
#include "moves/sm64/hero.hpp"
#include "moves/sm64/moves.hpp"

namespace gambol::sm64 {
namespace {

using namespace measure;

struct BasicsModule : Basics {
    using Self = BasicsModule;

    void begin_tick(Actor& actor) const {
        sm64::Memory& kept = actor.memory(memory);
        kept.last_marks = std::exchange(kept.marks, 0);
        if (actor.grounded()) {
            read_floor(actor, kept);
        } else {
            kept.on_chute = false;
            kept.since_landing = 0;
            kept.surface = Surface::unlabelled;
            if (!actor.in_family()) kept.landing = Landing::fall;
        }
        if ((actor.struck() & ~strikes::grab) != 0) recoil(actor);
    }

    void read_floor(const Actor& actor, sm64::Memory& kept) const {
        const Touch floor = actor.ground();
        kept.surface = floor.label.surface;
        kept.since_landing = std::min(kept.since_landing + actor.dt() * rate, ticks.highest);
        kept.on_chute = floor.normal.y <= class_of(actor, kept.surface, floor.normal.y).chute &&
                        depth_in_water(actor).value_or(0) < chute_depth;
    }

    void recoil(Actor& actor) const {
        if (!actor.in_family()) return;
        Hero hero(actor, *this);
        if (hero.is_in(State::run_punch) && hero.speed < 0) return;
        if (hero.wall_at(strike_height, hero.ahead() * strike_reach, strike_margin))
            hero.set_speed(-recoil_speed);
    }

    static void declare(Declaration<Self>& module) {
        module.story("Super Mario 64, as its US release has it.",
                     "Every module of the family brings this one along. It binds the game's A, Z and B, and "
                     "sorts the floor underfoot into one of four classes by its surface. A class gives the "
                     "slope from which a floor pulls downhill, from which it is a chute that cannot be stood "
                     "on, and from which a jump up it is a steep jump.\n\n"
                     "It also holds the rules that several moves share: the stride, sliding, meeting walls "
                     "and ledges in the air, and floating. A punch or a kick that meets a wall recoils.\n\n"
                     "Within the family, each state hands over to the next by the game's own exits, and an "
                     "exit to a missing state is passed over. Priorities and triggers count only when mixing "
                     "with other families.");
        module.family("sm64");
        module.share<sm64::Memory>(&Self::memory, "sm64");
        module.link_family<state_names.size()>(&Self::links, state_names);
        module.button(&Self::jump, "jump", "jump", "The game's A: jumps and swims.");
        module.button(&Self::crouch, "crouch", "crouch", "The game's Z: crouches and pounds.");
        module.button(&Self::action, "action", "action", "The game's B: punches, kicks and dives.");
        module.before<&Self::begin_tick>();
        declare_floor(module, &Self::not_slippery, "not_slippery_", {0.9396926, 0, 0.8660254, 0, 3, 5, 0.92});
        declare_floor(module, &Self::usual, "default_", {0.9659258, 0.7880108, 0.8660254, 1.7, 2, 7, 0.92});
        declare_floor(module, &Self::slippery, "slippery_",
                      {0.9848077, 0.9396926, 0.9396926, 2.7, 0.7, 8, 0.96});
        declare_floor(module, &Self::very_slippery, "very_slippery_",
                      {0.9961947, 0.9848077, 0.9659258, 5.3, 0.2, 10, 0.98});
        declare_stride(module);
        declare_sliding(module);
        declare_ground(module);
        declare_air(module);
        declare_water(module);
    }

    static void declare_floor(Declaration<Self>& module, FloorClass Self::*group, const char* prefix,
                              const FloorClass& values) {
        using Floor = FloorClass;
        declare_figures(
            module, group, prefix,
            {{&Floor::sloped, "sloped", share, values.sloped,
              "Such a floor pulls downhill if its normal's Y is at most this."},
             {&Floor::chute, "chute", share, values.chute,
              "It cannot be stood on if its normal's Y is at most this."},
             {&Floor::steep, "steep", share, values.steep,
              "A jump up it is a steep jump if its normal's Y is at most this."},
             {&Floor::pull, "pull", gain, values.pull, "Its pull on a walk, for each unit of tilt."},
             {&Floor::grip, "grip", number, values.grip, "Multiplies the braking of a skid on it."},
             {&Floor::slide_pull, "slide_pull", gain, values.slide_pull,
              "Its pull on a slide, for each unit of tilt."},
             {&Floor::slide_keep, "slide_keep", share, values.slide_keep,
              "The share of a slide's speed that it leaves in a tick."}});
    }

    static void declare_stride(Declaration<Self>& module) {
        declare_figures<Self, Stride>(
            module, &Self::stride, "stride_",
            {{&Stride::acceleration, "acceleration", gain, 1.1, "How fast a walk gains speed from rest."},
             {&Stride::resistance, "resistance", divisor, 43,
              "The speed, divided by this, is taken off that gain."},
             {&Stride::easing, "easing", gain, 1, "How fast a walk slows toward the stick's speed."},
             {&Stride::easing_floor, "easing_floor", share, 0.95,
              "It slows so only where the normal's Y is at least this."},
             {&Stride::top_speed, "top_speed", speed, 48, "The fastest walk, even downhill."},
             {&Stride::turn_rate, "turn_rate", turning, 2048, "How fast a walk turns toward the stick."}});
    }

    static void declare_sliding(Declaration<Self>& module) {
        declare_figures<Self, Sliding>(
            module, &Self::sliding, "slide_",
            {{&Sliding::steering, "steering", share, 0.05,
              "The radians by which a full stick bends a slide in a tick."},
             {&Sliding::push, "push", share, 0.02,
              "What a full stick along a slide adds to the share of speed that it keeps."},
             {&Sliding::back_share, "back_share", share, 0.5,
              "The share of that which a stick against a slow slide takes off."},
             {&Sliding::back_speed, "back_speed", divisor, 200,
              "The speed, divided by this, adds to that share."},
             {&Sliding::swing, "swing", turning, 512, "How fast the body swings into line with a slide."},
             {&Sliding::top_speed, "top_speed", speed, 100, "The fastest slide."},
             {&Sliding::crash_speed, "crash_speed", speed, 16,
              "A wall knocks down a slide or a brake that is faster than this."},
             {&Sliding::bounce_keep, "bounce_keep", share, 0.9,
              "The share of its speed that a slide keeps off a chute's wall."},
             {&Sliding::least_bounce, "least_bounce", speed, 4, "The least speed off such a wall."}});
    }

    static void declare_water(Declaration<Self>& module) {
        declare_figures<Self, Buoyancy>(
            module, &Self::water, "water_",
            {{&Buoyancy::float_depth, "float_depth", distance, 80,
              "How far below the surface the feet float."},
             {&Buoyancy::entry_depth, "entry_depth", distance, 100,
              "Feet that are deeper than this start to swim."},
             {&Buoyancy::shallow_depth, "shallow_depth", distance, 480,
              "Above this depth the body rises by itself."},
             {&Buoyancy::lift, "lift", speed, 1.25, "How fast it rises there."},
             {&Buoyancy::idle_sink, "idle_sink", speed, 2, "How fast an idle body sinks, deeper down."},
             {&Buoyancy::metal_sink, "metal_sink", speed, 18, "How fast a metal body sinks."},
             {&Buoyancy::drag, "drag", gain, 1, "How fast a plunge loses forward speed."},
             {&Buoyancy::rise_gain, "rise_gain", gain, 2, "How fast the water brakes a plunge's fall."},
             {&Buoyancy::sink_gain, "sink_gain", gain, 1, "How fast it brakes a rise."},
             {&Buoyancy::levelling, "levelling", turning, 512, "How fast a plunging body levels out."}});
    }

    static void declare_ground(Declaration<Self>& module) {
        constexpr Measure few{Unit::none, "", 1, 1, 16};
        declare_figures(
            module,
            {{&Self::run_speed, "run_speed", speed, 32, "The speed that a full stick asks for."},
             {&Self::back_angle, "back_angle", angle, 18204,
              "A stick further than this from the facing is held back."},
             {&Self::sub_steps, "sub_steps", few, 4, "The parts in which a tick's move is made."},
             {&Self::crawl_floor, "crawl_floor", share, 0.5,
              "A crawl grips any default floor whose normal's Y is above this."},
             {&Self::chute_depth, "chute_depth", distance, 40, "No floor is a chute under this much water."},
             {&Self::slip_speed, "slip_speed", speed, 1,
              "A walk up a chute slips once it goes backward this fast."},
             {&Self::cliff_floor, "cliff_floor", share, 0.2923717,
              "A floor whose normal's Y is below this pushes the body off."},
             {&Self::cliff_speed, "cliff_speed", speed, 16, "The speed of that push."},
             {&Self::dive_speed, "dive_speed", speed, 29, "An attack from a run this fast is a dive."},
             {&Self::dive_stick, "dive_stick", share, 0.75,
              "A dive from a run needs a stick longer than this."},
             {&Self::dive_hop, "dive_hop", speed, 20, "The upward speed of a dive from the ground."},
             {&Self::glancing_angle, "glancing_angle", angle, 5462,
              "A walk ignores a wall within this of parallel."},
             {&Self::strike_height, "strike_height", distance, 80, "How high a blow meets a wall."},
             {&Self::strike_reach, "strike_reach", distance, 50, "How far ahead a blow lands."},
             {&Self::strike_margin, "strike_margin", distance, 5, "A wall this near that point is hit."},
             {&Self::recoil_speed, "recoil_speed", speed, 48,
              "The speed at which hitting a wall throws the body back."}});
    }

    static void declare_air(Declaration<Self>& module) {
        declare_figures(module, {{&Self::landing_tolerance, "landing_tolerance", distance, 0.01,
                                  "A fall that ends this near a floor has landed."},
                                 {&Self::air_dive_speed, "air_dive_speed", speed, 28,
                                  "An attack from a jump faster than this is a dive, and else a kick."},
                                 {&Self::squashed_share, "squashed_share", share, 0.5,
                                  "The share of a jump's launch that a squashed body has."},
                                 {&Self::airborne_ticks, "airborne_ticks", ticks, 30,
                                  "A slide that is in the air for longer than this becomes a fall."},
                                 {&Self::airborne_height, "airborne_height", distance, 500,
                                  "It does so only further than this above the floor."},
                                 {&Self::head_on_angle, "head_on_angle", angle, 8192,
                                  "A flight meets a wall only within this of head-on."},
                                 {&Self::wall_hit_speed, "wall_hit_speed", speed, 16,
                                  "A jump faster than this rebounds from a wall, and can kick off it."},
                                 {&Self::low_sensor, "low_sensor", distance, 30,
                                  "A ledge has a wall this far above the feet."},
                                 {&Self::high_sensor, "high_sensor", distance, 150,
                                  "A ledge has no wall this far above the feet."},
                                 {&Self::ledge_inset, "ledge_inset", distance, 10,
                                  "How far in from a ledge's edge the feet count as being."},
                                 {&Self::lowest_ledge, "lowest_ledge", distance, 100,
                                  "A ledge is caught if it is more than this above the feet."},
                                 {&Self::highest_ledge, "highest_ledge", distance, 238,
                                  "A ledge is caught if it is at most this above the feet."}});
    }
};

}  // namespace

const FloorClass& Basics::class_of(const Actor& actor, Surface surface, double level) const {
    if (surface == Surface::not_slippery) return not_slippery;
    if (surface == Surface::slippery) return slippery;
    if (surface == Surface::very_slippery) return very_slippery;
    return level > crawl_floor && actor.in_state(link(State::crawl)) ? not_slippery : usual;
}

std::optional<double> depth_in_water(const Actor& actor) {
    if (actor.has(powers::underwater)) return largest_coordinate;
    const std::optional<Water> water = actor.water();
    // A body whose head alone is in water, from below, is not yet in it.
    if (!water || water->bottom > actor.height() / 2) return {};
    return Senses(actor).units(water->surface);
}

const Module& basics_module() {
    static const Module module = make_module<BasicsModule>(
        "sm64_basics", "The buttons, the floor classes and the other figures that the sm64 moves share.");
    return module;
}

}  // namespace gambol::sm64
