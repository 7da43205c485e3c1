// Three jumps, each higher than the last if it follows the landing promptly.
#include "moves/modern/leap.hpp"

namespace gambol {
namespace {

struct JumpChain {
    double standing_speed, running_speed, second_standing_speed, second_running_speed, third_speed;
    double gravity, third_gravity, slow_run, fast_run, hold_time, window, third_share, third_angle;
    Button button;
    StateLink first, second;

    struct Memory {
        double facing = 0;              ///< At the last jump.
        std::int32_t jumps = 0;         ///< Of the chain so far: 0, 1 or 2.
        std::int32_t straight = 0;      ///< Whether the second went the way of the first.
        std::int32_t landed_ticks = 0;  ///< Since the last landed, that tick included.
        std::int32_t weightless_ticks = 0;
    };

    bool goes_straight(const Actor& actor, const Memory& memory) const {
        return within(actor.facing(), memory.facing, third_angle);
    }

    static Answer can_start_second(const Actor& actor, const Memory& memory) {
        return once(actor.may_jump() && memory.jumps == 1);
    }

    Answer can_start_third(const Actor& actor, const Memory& memory) const {
        return once(actor.may_jump() && memory.jumps == 2 && memory.straight != 0 &&
                    goes_straight(actor, memory) && level_speed(actor) >= third_share * actor.run_speed());
    }

    void launch(Actor& actor, Memory& memory, int jumps, double speed, double pull) const {
        memory = {actor.facing(), jumps, goes_straight(actor, memory) ? 1 : 0, 0, actor.ticks_in(hold_time)};
        take_off(actor, horizontal(actor.velocity()), speed, {.gravity = pull});
    }

    double by_pace(const Actor& actor, double standing, double running) const {
        return standing + (running - standing) * share_between(level_speed(actor), slow_run, fast_run);
    }

    void enter_first(Actor& actor, Memory& memory) const {
        launch(actor, memory, 1, by_pace(actor, standing_speed, running_speed), gravity);
    }
    void enter_second(Actor& actor, Memory& memory) const {
        launch(actor, memory, 2, by_pace(actor, second_standing_speed, second_running_speed), gravity);
    }
    void enter_third(Actor& actor, Memory& memory) const {
        launch(actor, memory, 0, third_speed, third_gravity);
    }

    void fly(Actor& actor, Memory& memory, double pull) const {
        resume_flight(actor, {.gravity = pull});
        if (memory.weightless_ticks > 0) actor.gravity_scale = 0;
        actor.continue_flight();
        const bool sustained = actor.held(button) && !actor.last_move().hit_ceiling;
        memory.weightless_ticks = sustained ? std::max(memory.weightless_ticks - 1, 0) : 0;
    }

    void rise(Actor& actor, Memory& memory) const {
        fly(actor, memory, gravity);
        if (actor.velocity().y <= 0) actor.finish();
    }
    void somersault(Actor& actor, Memory& memory) const { fly(actor, memory, third_gravity); }

    /// A ceiling, another move in the air or a late jump breaks the chain.
    void watch(Actor& actor, Memory& memory) const {
        if (memory.jumps == 0) return;
        if (actor.grounded() || memory.landed_ticks > 0) ++memory.landed_ticks;
        const Animation look = actor.animation();
        const bool plain = actor.in_state(first) || actor.in_state(second) || look == Animation::fall ||
                           look == Animation::run || look == Animation::idle;
        if (!plain || actor.last_move().hit_ceiling || memory.landed_ticks > actor.ticks_in(window))
            memory.jumps = 0;
    }

    double progress(const AnimationState& state) const {
        return state.seconds / (hold_time + 2 * third_speed / third_gravity);
    }

    /// Full jumps at a run. The button is let go just before each landing.
    static std::vector<Cue> demonstration(int jumps) {
        std::vector<Cue> cues = after_run_up({});
        for (const double seconds : {0.65, 0.68, 1.1}) {
            if (jumps-- == 0) break;
            cues.push_back({.seconds = seconds, .move = {0, 1}, .buttons = {"button"}});
            cues.push_back({.seconds = 0.1, .move = {0, 1}});
        }
        return cues;
    }

    static void declare(Declaration<JumpChain>& module) {
        module.story(
            "Super Mario Odyssey's single, double and triple jump.",
            "The first two jumps rise faster out of a run. In all three, holding the button keeps gravity "
            "off for up to `hold_time`. A jump within `window` of a landing is the next of the chain. The "
            "third is a somersault, and needs a full run and each jump within `third_angle` of the last.\n\n"
            "A ceiling, a late press or any other move breaks the chain. The air-movement module steers.");
        declare_launches(module);
        declare_rules(module);
        module.button(&JumpChain::button, "button", "jump", "The button that jumps.");
        module.link(&JumpChain::first, "first_jump");
        module.link(&JumpChain::second, "second_jump");
        module.after<&JumpChain::watch>();
        module
            .state<&JumpChain::rise>(
                leap_settings("first_jump", rank::first_jump, Animation::rise, demonstration(1)))
            .can_start<&when_footed>()
            .enter<&JumpChain::enter_first>();
        module
            .state<&JumpChain::rise>(
                leap_settings("second_jump", rank::later_jump, Animation::rise, demonstration(2)))
            .can_start<&can_start_second>()
            .enter<&JumpChain::enter_second>();
        module
            .state<&JumpChain::somersault>(
                leap_settings("third_jump", rank::later_jump, Animation::flip, demonstration(3)))
            .can_start<&JumpChain::can_start_third>()
            .enter<&JumpChain::enter_third>()
            .progress<&JumpChain::progress>();
    }

    static void declare_launches(Declaration<JumpChain>& module) {
        module.property(&JumpChain::standing_speed,
                        game::speed("standing_speed", 17, "The first jump's upward speed, up to slow_run."));
        module.property(&JumpChain::running_speed,
                        game::speed("running_speed", 19.5, "The same, from fast_run on."));
        module.property(
            &JumpChain::second_standing_speed,
            game::speed("second_standing_speed", 19.5, "The second jump's upward speed, up to slow_run."));
        module.property(&JumpChain::second_running_speed,
                        game::speed("second_running_speed", 21, "The same, from fast_run on."));
        module.property(&JumpChain::third_speed,
                        game::speed("third_speed", 25, "The third jump's upward speed."));
        module.property(&JumpChain::gravity,
                        game::acceleration("gravity", 1.5, "The pull during the first two."));
        module.property(&JumpChain::third_gravity,
                        game::acceleration("third_gravity", 1, "The pull during the third."));
    }

    static void declare_rules(Declaration<JumpChain>& module) {
        module.property(&JumpChain::slow_run,
                        game::speed("slow_run", 3, "The ground speed from which jumps get higher."));
        module.property(&JumpChain::fast_run,
                        game::speed("fast_run", 14, "The ground speed at which they are highest."));
        module.property(&JumpChain::hold_time,
                        game::duration("hold_time", 10, "How long holding the button keeps gravity off."));
        module.property(&JumpChain::window,
                        game::duration("window", 10, "How soon after a landing the next jump must come."));
        module.property(&JumpChain::third_share, {"third_share", Unit::none, 0.99, 0, 10,
                                                  "The share of the full run that the third jump needs."});
        module.property(&JumpChain::third_angle,
                        game::angle("third_angle", 45,
                                    "How far each jump may turn from the last, on the way to the third."));
    }
};

}  // namespace

Module jump_chain_module() {
    return make_module<JumpChain>(
        "jump_chain", "Jumps higher with speed, and higher again on a prompt second and third jump.");
}

}  // namespace gambol
