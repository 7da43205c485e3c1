// The ground pound, the jump out of its landing, and the dive out of its wind-up.
#include "moves/modern/leap.hpp"

namespace gambol {
namespace {

/// No pound follows a dive in one flight, or the two would climb for ever.
constexpr const char* dive_block = "dive";

struct GroundPound {
    double least_height, wind_up, speed, recovery;
    Button button;
    StateLink landing;
    Shared<OncePerFlight> dive;

    Answer can_start(const Actor& actor) const {
        return yes_if(!actor.memory(dive).used && higher_than(actor, least_height));
    }

    static void enter(Actor& actor) { actor.launch({}); }

    void run(Actor& actor) const {
        if (actor.state_ticks() >= actor.ticks_in(wind_up)) return plunge(actor, speed, landing);
        actor.set_velocity({});
        actor.move_in_air();
    }

    /// The tick of the impact is the first of the recovery.
    void recover(Actor& actor) const {
        if (actor.state_ticks() + 1 >= actor.ticks_in(recovery)) return actor.finish_now();
        actor.set_velocity({});
        actor.move_on_ground();
    }

    /// A dive that is switched off in mid-flight no longer clears its own mark.
    void refresh(Actor& actor) const { actor.memory(dive).refresh(actor); }

    double winding(const AnimationState& state) const { return wind_up > 0 ? state.seconds / wind_up : 1; }
    double recovering(const AnimationState& state) const { return state.seconds / recovery; }

    static void declare(Declaration<GroundPound>& module) {
        module.story(
            "Super Mario Odyssey's ground pound.",
            "Press the button at least `least_height` above the ground. The body hangs still for `wind_up`, "
            "drops at `speed`, reports `pounded`, and cannot walk for `recovery`. A `dive` can leave it in "
            "the air, and a `ground_pound_jump` or a `roll` on the ground.\n\n"
            "No pound follows a dive in one flight, or the two would climb for ever.");
        module.property(&GroundPound::least_height,
                        game::distance("least_height", 40, "How far above the ground it can start."));
        module.property(&GroundPound::wind_up,
                        game::duration("wind_up", 24, "How long the body hangs still first."));
        module.property(&GroundPound::speed, game::speed("speed", 45, "The speed of the drop."));
        module.property(&GroundPound::recovery,
                        game::duration("recovery", 24, "How long after the impact it cannot move."));
        module.button(&GroundPound::button, "button", "crouch", "The button that pounds.");
        module.link(&GroundPound::landing, "pound_landing");
        module.share(&GroundPound::dive, dive_block);
        module.after<&GroundPound::refresh>();
        const std::vector<Cue> cues = after_jump({{.seconds = 0.1, .buttons = {"button"}}, {.seconds = 1}});
        module
            .state<&GroundPound::run>({.name = "ground_pound",
                                       .priority = rank::pound,
                                       .traits = airborne | attacking | pounding | hands_full,
                                       .animation = Animation::pound,
                                       .trigger = "button",
                                       .demonstration = cues})
            .can_start<&GroundPound::can_start>()
            .enter<&enter>()
            .progress<&GroundPound::winding>();
        module
            .state<&GroundPound::recover>({.name = "pound_landing",
                                           .priority = rank::prone,
                                           .traits = pounding,
                                           .animation = Animation::land,
                                           .demonstration = cues})
            .progress<&GroundPound::recovering>();
    }
};

struct GroundPoundJump : Leap {
    double earliest, latest;
    Button crouch;
    StateLink landing;

    struct Memory {
        int since_impact = 0;  ///< In ticks, as the next tick sees it; 0 if there was none lately.
    };

    void watch(Actor& actor, Memory& memory) const {
        if (actor.last_move().landed && (present(landing) ? actor.in_state(landing) : actor.held(crouch))) {
            memory.since_impact = 1;
        } else if (memory.since_impact > 0) {
            const bool open = actor.may_jump() && memory.since_impact < actor.ticks_in(latest);
            memory.since_impact = open ? memory.since_impact + 1 : 0;
        }
    }

    Answer can_start(const Actor& actor, const Memory& memory) const {
        return once(memory.since_impact > 0 && memory.since_impact >= actor.ticks_in(earliest) &&
                    actor.may_jump());
    }

    void enter(Actor& actor) const {
        take_off(actor, horizontal(actor.velocity()), speed, {.gravity = gravity});
    }
    void run(Actor& actor) const { fly_to_apex(actor, {.gravity = gravity}); }
    double turning(const AnimationState& state) const { return 2 * progress(state); }

    static void declare(Declaration<GroundPoundJump>& module) {
        module.story("Super Mario Odyssey's ground pound jump.",
                     "Jump from `earliest` to `latest` after the impact of a `ground_pound`. The "
                     "air-movement module steers the flight. In a moveset with no pound, any landing with "
                     "crouch held counts as the impact.");
        declare_leap(module, 40, 1.5);
        module.property(&GroundPoundJump::earliest,
                        game::duration("earliest", 5, "How soon after the impact it can start."));
        module.property(&GroundPoundJump::latest,
                        game::duration("latest", 30, "How late after the impact it still can."));
        module.button(&GroundPoundJump::crouch, "crouch_button", "crouch",
                      "With no ground pound, a landing with this button held is the impact.");
        module.link(&GroundPoundJump::landing, "pound_landing");
        module.after<&GroundPoundJump::watch>();
        module
            .state<&GroundPoundJump::run>(
                leap_settings("ground_pound_jump", rank::pound_jump, Animation::spin,
                              after_jump({{.seconds = 0.85, .buttons = {"crouch_button"}},
                                          {.seconds = 1.1, .buttons = {"button"}}})))
            .can_start<&GroundPoundJump::can_start>()
            .enter<&GroundPoundJump::enter>()
            .progress<&GroundPoundJump::turning>();
    }
};

struct Dive : CommittedLeap {
    Button crouch;
    StateLink pound;
    Shared<OncePerFlight> dive;

    Answer can_start(const Actor& actor) const {
        if (present(pound)) return once(actor.in_state(pound));
        return once(!actor.grounded() && actor.held(crouch) && !actor.memory(dive).used);
    }

    void enter(Actor& actor, Memory& memory) const { commit(actor, memory, actor.facing(), top_speed); }

    void run(Actor& actor, Memory& memory) const {
        actor.memory(dive).used = true;
        fly(actor, memory);
    }

    void refresh(Actor& actor) const { actor.memory(dive).refresh(actor); }

    static void declare(Declaration<Dive>& module) {
        module.story("Super Mario Odyssey's dive.",
                     "Press the button during a `ground_pound`. In a moveset with none, press it in the air "
                     "with crouch held, once in a flight. The body leaves along its facing at `top_speed`, "
                     "with a small rise.\n\n"
                     "The flight is committed: the body does not turn, and the stick only speeds, brakes or "
                     "bends it. With `bonk` it rebounds from a wall.");
        declare_leap(module, 28, 2, "action");
        declare_steering(module, {0, 0.5, 0.125, 2.5, 20});
        module.button(&Dive::crouch, "crouch_button", "crouch",
                      "With no ground pound, the button that must be held in the air.");
        module.link(&Dive::pound, "ground_pound");
        module.share(&Dive::dive, dive_block);
        module.after<&Dive::refresh>();
        StateSettings settings =
            leap_settings("dive", rank::dive, Animation::dive,
                          after_jump({{.seconds = 0.2, .buttons = {"crouch_button"}},
                                      {.seconds = 0.1, .buttons = {"crouch_button", "button"}},
                                      {.seconds = 1}}));
        settings.running_priority = rank::prone;
        settings.traits |= attacking;
        module.state<&Dive::run>(settings)
            .can_start<&Dive::can_start>()
            .enter<&Dive::enter>()
            .progress<&Dive::progress>();
    }
};

}  // namespace

Module ground_pound_module() {
    return make_module<GroundPound>("ground_pound", "Stops in the air, and drops straight down.");
}

Module ground_pound_jump_module() {
    return make_module<GroundPoundJump>("ground_pound_jump", "Jumps very high just after a pound's impact.");
}

Module dive_module() { return make_module<Dive>("dive", "Throws the body forward out of a ground pound."); }

}  // namespace gambol
