// The `sonic_basics` module: the rules that several moves share, water, and the body between their states.
#include "moves/sonic/runner.hpp"

namespace gambol::sonic {
namespace {

struct BasicsModule : Basics {
    using Self = BasicsModule;

    void cross_surface(Actor& actor, bool enters) const {
        const Runner body(actor, *this);
        const Vec3 velocity = body.velocity();
        actor.emit(enters ? events::splashed : events::left_water, length(actor.velocity()));
        if (enters)
            return body.set_velocity({body.rounded_down(velocity.x * entry_run),
                                      -body.rounded_down(-velocity.y * entry_fall),
                                      body.rounded_down(velocity.z * entry_run)});
        if (velocity.y <= exit_boost_below) body.set_rise(std::min(2 * velocity.y, exit_rise));
    }

    void note_conditions(Actor& actor, sonic::Memory& kept) const {
        const bool wet = is_under_water(actor, actor.height() / 2), shod = actor.has(powers::speed_shoes);
        const bool super = has_super && actor.has(powers::super);
        if (wet != kept.wet && kept.begun && actor.in_family()) cross_surface(actor, wet);
        const bool wetted = wet != kept.wet, shoes_changed = shod != kept.shod;
        if (wetted || shoes_changed || super != kept.super) {
            const bool counts_wet = wet && (wetted || !shoes_changed || shoes_stack);
            kept.condition =
                shod && (shoes_changed || shoes_stack) ? Condition::shoes : condition_of(counts_wet, super);
        }
        kept.wet = wet;
        kept.shod = shod;
        kept.super = super;
        kept.begun = true;
    }

    void begin_tick(Actor& actor) const {
        sonic::Memory& kept = actor.memory(memory);
        kept.jumping = false;
        kept.burst = Burst::none;
        note_conditions(actor, kept);
    }

    /// Any other family's state has the body upright and whole.
    void end_tick(Actor& actor) const {
        const Runner body(actor, *this);
        body.memory.was_down = body.down();
        body.memory.was_up = body.up();
        if (!actor.in_family() && std::exchange(body.memory.ball, false)) actor.regrow();
        if (!actor.in_family()) body.stand_upright();
        if (body.memory.ball) actor.strike(strikes::ball);
    }

    static void declare_ground(Declaration<Self>& module) {
        using namespace measure;
        declare_by_condition<Self>(module, &Self::top, "top", speed, {6, 3, 12, 10, 5},
                                   "The fastest that the stick alone makes it go.");
        module.choice(
            &Self::slip, "slip", {"lets_go", "slides", "locks"},
            "Too slow on a slope: it falls off any that is not level, slides down the gentler ones, or "
            "loses control and falls only off walls.");
        module.flag(&Self::snaps_by_speed, "snaps_by_speed", true,
                    "Whether a slow run follows the ground down less far than a fast one.");
        declare_figures(
            module,
            {{&Self::slip_speed, "slip_speed", speed, 2.5, "Slower than this, it slips on a slope."},
             {&Self::lock_ticks, "lock_ticks", ticks, 30, "How long the stick does nothing after a slip."},
             {&Self::slip_push, "slip_push", speed, 0.5, "The push downhill that starts a slide."},
             {&Self::slide_angle, "slide_angle", angle, 24,
              "It slides or locks on ground steeper than this."},
             {&Self::drop_angle, "drop_angle", angle, 48,
              "It falls off ground steeper than this, and does not slide."},
             {&Self::snap, "snap", distance, 14, "The furthest that it follows the ground down in a tick."},
             {&Self::snap_margin, "snap_margin", distance, 4,
              "By speed, it follows this much further than it goes."},
             {&Self::refused_turn, "refused_turn", angle, 32,
              "A change of the ground's angle of this or more in a tick does not count. 0 refuses none."},
             {&Self::upright_angle, "upright_angle", angle, 25,
              "The body stays upright on ground up to this steep, and stands square to any steeper."},
             {&Self::hug_speed, "hug_speed", speed, 0,
              "From this speed it stands square to gentle ground too. With 0 it never does."}});
        module.property(&Self::reverse_angle,
                        {"reverse_angle", Unit::angle, 135, 90, 180,
                         "In free 3D, a stick further than this from the run brakes, and does not turn."});
    }

    static void declare_air(Declaration<Self>& module) {
        using namespace measure;
        module.choice(&Self::landing, "landing", {"by_angle", "fastest"},
                      "What a landing on a slope keeps: the run or the fall by the angle of the flight, or "
                      "whichever is faster.");
        module.flag(&Self::keeps_ball, "keeps_ball", false,
                    "Whether a ball that lands on a ceiling rolls on.");
        declare_figures(
            module,
            {{&Self::steep_landing, "landing_speed", speed, 15.75,
              "The most of a fall that a steep slope turns into a run."},
             {&Self::entry_run, "water_entry_run", share, 0.5,
              "The share of horizontal speed left on entering water."},
             {&Self::entry_fall, "water_entry_fall", share, 0.25, "That of vertical speed."},
             {&Self::exit_rise, "water_exit_rise", speed, 16, "Leaving water doubles a rise, up to this."},
             {&Self::exit_boost_below, "water_exit_boost_below", speed, 1000,
              "A faster rise than this is not doubled."}});
    }

    static void declare(Declaration<Self>& module) {
        module.story(
            "The Sonic games from the first to Sonic Mania. The defaults are Sonic 2's.",
            "Every module of the family brings this one along. On the ground the body has one speed along a "
            "line, and follows the ground up walls and round loops. Slower than `slip_speed` it slips, by "
            "the rule that `slip` names. A landing on a slope turns the fall into a run, by `landing`.\n\n"
            "Most of the family's figures have five properties: dry, under water, in speed shoes, super, and "
            "super under water. The body is under water when its middle is in a water zone. The powers "
            "`speed_shoes`, `super` and `underwater` come from `World::grant`, and the first two also from a "
            "power-up.\n\n"
            "With `plane` the line is the plane's. Without it the stick turns the line, and the same rules "
            "hold along it.");
        module.family("sonic");
        module.share<sonic::Memory>(&Self::memory, "sonic");
        module.before<&Self::begin_tick>();
        module.after<&Self::end_tick>();
        module.button(&Self::jump, "jump", "jump", "Jumps, and charges.");
        module.button(&Self::down, "down", "crouch", "Crouches and rolls. Side on, so does the stick.");
        module.button(&Self::up, "up", "action", "Looks up. Side on, so does the stick.");
        module.property(&Self::grain,
                        {"grain", Unit::none, 256, 1, 1 << 24,
                         "Speeds are rounded down to one part in this many of a pixel a tick."});
        module.flag(&Self::steers_first, "steers_first", false,
                    "Whether a tick on the ground steers before it jumps or rolls, and then always moves.");
        module.flag(&Self::pulls_first, "pulls_first", false,
                    "Whether a tick in the air has its gravity before its move.");
        module.flag(&Self::has_super, "has_super", true, "Whether the super power changes its speeds.");
        module.flag(&Self::shoes_stack, "shoes_stack", false,
                    "Whether water slows speed shoes. Off, the later of the two counts alone.");
        declare_ground(module);
        declare_air(module);
        module.link(&Self::idle, "idle");
        module.link(&Self::run, "run");
        module.link(&Self::roll, "roll", "sonic");
        module.link(&Self::leap, "jump", "sonic");
        module.link(&Self::locked_leap, "roll_jump", "sonic");
    }
};

}  // namespace

Property property_in(std::size_t condition, const char* name, const Measure& measure,
                     const ByCondition& values, const char* meaning) {
    constexpr std::array prefixes{"", "water_", "shoes_", "super_", "super_water_"};
    const std::array meanings{meaning, "The same under water.", "The same in speed shoes.",
                              "The same when super.", "The same when super, under water."};
    return property_of(std::string(prefixes[condition]) + name, measure,
                       values.*ByCondition::fields[condition], meanings[condition]);
}

const Module& basics_module() {
    static const Module module = make_module<BasicsModule>(
        "sonic_basics", "What the classic Sonic moves share: top speed, slopes, landings and water.");
    return module;
}

}  // namespace gambol::sonic
