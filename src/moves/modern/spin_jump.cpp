// A spin that a circle of the stick starts, the floating jump out of it, and the pound out of that.
#include <array>
#include <utility>

#include "moves/modern/leap.hpp"

namespace gambol {
namespace {

/// Finds a full circle of the stick within a time, wherever in a longer turn it begins.
class Circling {
public:
    /// Call it on every tick with a stick.
    bool completes(const Actor& actor, double seconds) {
        const double heading = actor.intent().heading;
        ++clock_;
        if (heading == heading_ && marks_ > 0) return false;
        const double step = angle_difference(std::exchange(heading_, heading), heading);
        if (marks_ == 0 || std::abs(step) > longest_step) return restart();
        if (turned_ * step < 0 &&
            (marks_ == 1 || std::abs(turned_) - std::abs(step) < (marks_ - 1.5) * mark_angle))
            restart();
        if (turned_ == 0) passed_[0] = clock_ - 1;
        turned_ += step;
        for (; std::abs(turned_) + angle_rounding >= marks_ * mark_angle; ++marks_) {
            const std::uint32_t before = std::exchange(passed_[marks_ % passed_.size()], clock_);
            if (marks_ >= passed_.size() &&
                clock_ - before <= static_cast<std::uint32_t>(actor.ticks_in(seconds)))
                return true;
        }
        return false;
    }

    void forget() { marks_ = 0; }

private:
    /// In degrees. A stick that jumps further went through the middle, and not round.
    static constexpr double longest_step = 135;
    /// In degrees. The turn is timed at marks this far apart, and may wobble back by half of that.
    static constexpr double mark_angle = 45;

    bool restart() {
        turned_ = 0;
        marks_ = 1;
        return false;
    }

    double heading_ = 0, turned_ = 0;
    std::uint32_t clock_ = 0, marks_ = 0;    ///< The marks that this turn has reached, its start included.
    std::array<std::uint32_t, 8> passed_{};  ///< When it was last at each.
};

struct SpinJump : Leap {
    double circle_time, spin_time, ground_acceleration, cap, pound_speed, pound_acceleration, pound_top_speed;
    Button pound_button;
    StateLink spin, spin_jump, pound_landing;

    struct Memory {
        Circling circling;
        std::uint64_t circled = 0;  ///< On this tick.
    };

    void watch(Actor& actor, Memory& memory) const {
        const Intent& intent = actor.intent();
        memory.circled = intent.moving() && memory.circling.completes(actor, circle_time) ? 1 : 0;
        if (!intent.moving() || memory.circled != 0) memory.circling.forget();
    }

    static Answer can_spin(const Actor& actor, const Memory& memory) {
        return yes_if(memory.circled != 0 && actor.grounded());
    }

    void run_spin(Actor& actor) const {
        if (actor.state_ticks() >= actor.ticks_in(spin_time)) return actor.finish_now();
        face_stick(actor, actor.motor().turn_rate);
        actor.set_velocity(move_toward(horizontal(actor.velocity()), actor.intent().move * cap,
                                       ground_acceleration * actor.dt()));
        actor.move_on_ground();
    }

    FlightLimits limits() const { return {.gravity = gravity, .minimum_cap = cap, .maximum_cap = cap}; }

    Answer can_jump(const Actor& actor) const { return once(actor.in_state(spin)); }
    void enter_jump(Actor& actor) const { take_off(actor, horizontal(actor.velocity()), speed, limits()); }

    void run_jump(Actor& actor) const {
        resume_flight(actor, limits());
        actor.continue_flight();
    }

    Answer can_pound(const Actor& actor) const { return yes_if(actor.in_state(spin_jump)); }

    void run_pound(Actor& actor) const {
        const double gained = pound_acceleration * actor.dt() * actor.state_ticks();
        plunge(actor, std::min(pound_speed + gained, pound_top_speed), pound_landing);
    }

    static double progress(const AnimationState& state) {
        constexpr double turns_a_second = 3;
        return std::fmod(state.seconds * turns_a_second, 1);
    }

    static std::vector<Cue> after_circle(std::initializer_list<Cue> cues) {
        std::vector<Cue> all;
        for (const Vec2 stick : {Vec2{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {0, 1}})
            all.push_back({.seconds = 0.07, .move = stick});
        all.insert(all.end(), cues);
        return all;
    }

    static void declare(Declaration<SpinJump>& module) {
        module.story(
            "Super Mario Odyssey's spin jump and spin pound.",
            "A full circle of the stick within `circle_time` spins the body on the ground for `spin_time`. A "
            "jump out of that floats under a weak `gravity`, and steers no faster than `cap`.\n\n"
            "Crouch in that flight drills straight down with no wind-up, reports `pounded`, and lands as "
            "`ground_pound` does if the moveset has it.");
        declare_figures(module);
        module.button(&SpinJump::pound_button, "pound_button", "crouch", "The button that drills down.");
        module.link(&SpinJump::spin, "spin");
        module.link(&SpinJump::spin_jump, "spin_jump");
        module.link(&SpinJump::pound_landing, "pound_landing");
        module.before<&SpinJump::watch>();
        module
            .state<&SpinJump::run_spin>({.name = "spin",
                                         .priority = rank::spin,
                                         .animation = Animation::spin,
                                         .demonstration = after_circle({{.seconds = 1.7}})})
            .can_start<&can_spin>()
            .progress<&progress>();
        module
            .state<&SpinJump::run_jump>(
                leap_settings("spin_jump", rank::spin_jump, Animation::spin,
                              after_circle({{.seconds = 1.9, .buttons = {"button"}}})))
            .can_start<&SpinJump::can_jump>()
            .enter<&SpinJump::enter_jump>()
            .progress<&progress>();
        module
            .state<&SpinJump::run_pound>(
                {.name = "spin_pound",
                 .priority = rank::spin_pound,
                 .traits = airborne | attacking | pounding | hands_full,
                 .animation = Animation::spin,
                 .trigger = "pound_button",
                 .demonstration = after_circle({{.seconds = 0.8, .buttons = {"button"}},
                                                {.seconds = 0.1, .buttons = {"pound_button"}},
                                                {.seconds = 0.6}})})
            .can_start<&SpinJump::can_pound>()
            .progress<&progress>();
    }

    static void declare_figures(Declaration<SpinJump>& module) {
        // A flight at exactly 20 would touch its launch height on the 99th tick, and it is to last 100.
        declare_leap(module, 20.001, 0.4);
        module.property(&SpinJump::circle_time,
                        game::duration("circle_time", 30, "How quick the circle of the stick must be."));
        module.property(&SpinJump::spin_time,
                        game::duration("spin_time", 90, "How long the spin on the ground lasts."));
        module.property(
            &SpinJump::ground_acceleration,
            game::acceleration("ground_acceleration", 0.5, "How fast the stick moves that spin."));
        module.property(&SpinJump::cap,
                        game::speed("cap", 8, "The speed of the spin, and the cap of the jump's steering."));
        module.property(&SpinJump::pound_speed,
                        game::speed("pound_speed", 35, "The speed at which the pound starts down."));
        module.property(&SpinJump::pound_acceleration,
                        game::acceleration("pound_acceleration", 1.5, "How fast it gains on that."));
        module.property(&SpinJump::pound_top_speed,
                        game::speed("pound_top_speed", 45, "The fastest that it gets."));
    }
};

}  // namespace

Module spin_jump_module() {
    return make_module<SpinJump>(
        "spin_jump", "Spins after a circle of the stick, floats up on a jump, and drills down on a crouch.");
}

}  // namespace gambol
