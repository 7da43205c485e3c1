// Catching a ledge, hanging from it, and leaving it by a climb, a jump or a drop. No place is remembered: a
// hang finds its ledge afresh on every tick, and a climb keeps only the distances left, so a platform or a
// turning frame spoils neither.
#include "moves/modern/ledge_finding.hpp"
#include "moves/modern/walls.hpp"

namespace gambol {
namespace {

/// In metres: a ledge that a standing jump falls short of, and still catches.
constexpr double demonstration_ledge = 4;

struct LedgeGrab : Leap {
    double reach, steepest, facing_angle, hang_depth, pull_speed, least_hang, climb_time, forward_speed;
    Button drop_button;
    StateLink climbing, jumping, dropping;

    struct Memory {
        Vec3 normal = unit_y;  ///< Of the top, with its body and face.
        Body body{};
        std::uint64_t face = 0;
        Climb left{};
        double climb_speed = 0;
        double dropped = 0;  ///< Since it let go.
    };

    /// The body touches a wall at its middle, and reaches up from there. It steps onto anything much lower.
    LedgeLimits limits(const Actor& actor) const {
        const double middle = actor.motor().height / 2;
        return {std::min(middle, depth(actor)) / 2, middle + reach, cosine(steepest + angle_rounding)};
    }

    double depth(const Actor& actor) const { return hang_depth * actor.motor().height; }

    /// It must have room to hang clear of the ground, and to climb.
    Answer can_grab(const Actor& actor) const {
        if (actor.held(drop_button)) return Answer::no;
        const std::optional<Vec3> inward = wall_ahead(actor, facing_angle);
        if (!inward || pushes_along(actor, -*inward)) return Answer::no;
        const std::optional<Hit> top = find_top(actor, *inward, limits(actor));
        if (!top || top->point.y < actor.motor().height / 2) return Answer::no;
        const double sag = std::max(depth(actor) - top->point.y, 0.0);
        return yes_if(higher_than(actor, sag + actor.motor().step_height) &&
                      plan_climb(actor, *inward, *top, limits(actor)));
    }

    static void grab(Actor& actor) {
        if (const std::optional<Vec3> inward = into_wall(actor)) {
            actor.set_facing(heading(*inward));
            actor.set_velocity({});
            actor.fly(*inward * actor.leniency.wall_reach);
        }
    }

    static void hold(Actor& actor, const Memory& memory) {
        actor.set_velocity({});
        actor.hold_on({memory.normal, memory.body, static_cast<std::uint32_t>(memory.face)});
    }

    /// Looks for the ledge, and remembers what to hold.
    std::optional<Hit> feel(const Actor& actor, Memory& memory) const {
        const std::optional<Hit> top = find_top(actor, direction(actor.facing()), limits(actor));
        if (top) memory = {top->normal, top->body, top->face};
        return top;
    }

    bool plan(const Actor& actor, Memory& memory) const {
        const std::optional<Hit> top = feel(actor, memory);
        const std::optional<Climb> climb =
            top ? plan_climb(actor, direction(actor.facing()), *top, limits(actor)) : std::nullopt;
        if (!climb) return false;
        memory.left = *climb;
        memory.climb_speed = (climb->rise + climb->advance) / std::max(climb_time, actor.dt());
        return true;
    }

    /// Does what the player asks, if that is to jump or to drop.
    bool leaves(Actor& actor) const {
        if (actor.pressed(button)) {
            actor.consume(button);
            return actor.hand_over_now(jumping);
        }
        if (!actor.pressed(drop_button) && !pushes_along(actor, -direction(actor.facing()))) return false;
        actor.consume(drop_button);
        return actor.hand_over_now(dropping);
    }

    void hang(Actor& actor, Memory& memory) const {
        const std::optional<Hit> top = feel(actor, memory);
        if (!top) return drop_now(actor);
        if (leaves(actor)) return;
        // In metres. Without it, rounding would stir a body at rest.
        constexpr double settled = 1e-3;
        const double step = std::min(pull_speed * actor.dt(), actor.motor().radius / 2);
        const double off = top->point.y - depth(actor);
        if (std::abs(off) > settled) actor.place(unit_y * std::clamp(off, -step, step));
        hold(actor, memory);
        const bool rested = actor.state_ticks() + 1 >= actor.ticks_in(least_hang);
        if (rested && pushes_along(actor, direction(actor.facing())) && plan(actor, memory))
            actor.hand_over(climbing);
    }

    void drop_now(Actor& actor) const { actor.hand_over_now(dropping); }

    static void forget_climb(Actor& /*actor*/, Memory& memory) { memory.climb_speed = 0; }

    /// It goes by the motor, so whatever has come into its way since the plan stops it.
    void climb(Actor& actor, Memory& memory) const {
        if (memory.climb_speed == 0 && !plan(actor, memory)) return drop_now(actor);
        if (actor.pressed(button) && leaves(actor)) return;
        const double step = memory.climb_speed * actor.dt();
        const double rise = std::min(step, memory.left.rise);
        const double advance = std::min(step - rise, memory.left.advance);
        memory.left = {memory.left.rise - rise, memory.left.advance - advance};
        actor.set_velocity({});
        double made = 0;
        if (rise > 0) made += actor.fly(unit_y * rise).travel.y;
        if (advance > 0) made += length(actor.fly(direction(actor.facing()) * advance).travel);

        if (made < (rise + advance) / 2) {
            actor.hand_over(dropping);
            return;
        }
        hold(actor, memory);
        // In metres. A climb lasts a whole number of ticks, and rounding must not add one.
        constexpr double arrived = 1e-6;
        if (memory.left.advance > arrived) return;
        actor.fly(unit_y * -(actor.motor().radius / 2));
        actor.finish();
    }

    void jump(Actor& actor) const {
        take_off(actor, direction(actor.facing()) * forward_speed, speed, {.gravity = gravity});
    }

    /// The wall takes the forward speed until the feet are over it, so that is given afresh.
    void rise(Actor& actor) const {
        if (actor.velocity().y <= 0) return fly_to_apex(actor, {.gravity = gravity});
        const Vec3 ahead = direction(actor.facing());
        const Vec3 level = horizontal(actor.velocity());
        coast(actor, level + ahead * std::max(forward_speed - dot(level, ahead), 0.0), {.gravity = gravity});
    }

    static void let_go(Actor& actor, Memory& memory) {
        memory.dropped = 0;
        actor.launch({});
        actor.begin_flight();
    }

    /// Until the ledge is out of reach, or it would be caught again at once.
    void drop(Actor& actor, Memory& memory) const {
        actor.continue_flight();
        memory.dropped += length(actor.last_move().travel);
        const double out_of_reach = limits(actor).highest - depth(actor);
        if (memory.dropped > out_of_reach || actor.last_move().travel.y >= 0) actor.finish();
    }

    double climbed(const AnimationState& state) const { return state.seconds / climb_time; }

    static StateSettings settings(std::string name, Traits traits, Animation animation,
                                  std::initializer_list<Cue> cues) {
        return {.name = std::move(name),
                .priority = rank::ledge_grab,
                .running_priority = traits == airborne ? rank::cap_throw : rank::helpless,
                .traits = traits,
                .animation = animation,
                .demonstration = after_jump_at_wall(cues),
                .demonstration_wall = demonstration_ledge};
    }

    static void declare(Declaration<LedgeGrab>& module) {
        module.story("Super Mario Odyssey's ledge grab.",
                     "Fall facing a ledge, and the body hangs from it. The stick toward the wall climbs "
                     "after `least_hang`, and `button` leaps up, with `speed` and `gravity`. Crouch or the "
                     "stick away lets go.\n\n"
                     "A ledge needs no markup. It is a top no steeper than `steepest`, up to `reach` above "
                     "the body's middle, over a wall within 20 degrees of upright. The body must have room "
                     "to hang clear of the ground, and to rise and stand with its axis over the top. It "
                     "counts as grounded while it hangs or climbs, and a moving platform carries it.");
        declare_figures(module);
        module.button(&LedgeGrab::drop_button, "drop_button", "crouch",
                      "The button that lets go. No ledge is caught while it is held.");
        module.works_with(facing_by_states);
        module.link(&LedgeGrab::climbing, "ledge_climb");
        module.link(&LedgeGrab::jumping, "ledge_jump");
        module.link(&LedgeGrab::dropping, "let_go");
        const Cue wait{.seconds = 0.5};
        module.state<&LedgeGrab::hang>(settings("ledge_hang", 0, Animation::hang, {wait, wait}))
            .can_start<&LedgeGrab::can_grab>()
            .enter<&grab>();
        module
            .state<&LedgeGrab::climb>(
                settings("ledge_climb", 0, Animation::climb, {wait, {.seconds = 0.3, .move = {0, 1}}, wait}))
            .leave<&forget_climb>()
            .progress<&LedgeGrab::climbed>();
        module
            .state<&LedgeGrab::rise>(settings("ledge_jump", airborne, Animation::rise,
                                              {wait, {.seconds = 0.8, .buttons = {"button"}}}))
            .enter<&LedgeGrab::jump>();
        module
            .state<&LedgeGrab::drop>(settings("let_go", airborne, Animation::fall,
                                              {wait, {.seconds = 0.1, .buttons = {"drop_button"}}, wait}))
            .enter<&let_go>();
    }

    static void declare_figures(Declaration<LedgeGrab>& module) {
        declare_leap(module, 20, 1.5);
        module.property(&LedgeGrab::forward_speed,
                        game::speed("forward_speed", 3, "The speed onto the top in a jump from a hang."));
        module.property(&LedgeGrab::reach,
                        game::distance("reach", 120, "How far above the body's middle a top is caught."));
        module.property(&LedgeGrab::steepest,
                        {"steepest", Unit::angle, 43, 0, 80, "The steepest top that is caught."});
        module.property(
            &LedgeGrab::facing_angle,
            game::angle("facing_angle", 60, "How far from straight at the wall the body may face."));
        module.property(&LedgeGrab::hang_depth,
                        {"hang_depth", Unit::none, 0.7, 0.3, 1,
                         "How far below the top the feet hang, in heights of the body."});
        module.property(&LedgeGrab::pull_speed,
                        game::speed("pull_speed", 16, "How fast the body settles there."));
        module.property(
            &LedgeGrab::least_hang,
            game::duration("least_hang", 15, "How long it hangs before a stick toward the wall climbs."));
        module.property(&LedgeGrab::climb_time,
                        game::duration("climb_time", 24, "How long the climb takes."));
    }
};

}  // namespace

Module ledge_grab_module() {
    return make_module<LedgeGrab>("ledge_grab",
                                  "Catches the top of a wall in a fall, and climbs or jumps onto it.");
}

}  // namespace gambol
