// The jumps from the ground. Each keeps its state right down to the landing, which remembers its kind.
#include "moves/sm64/move.hpp"

namespace gambol::sm64 {
namespace {

using namespace measure;

/// In units. Feet this far above the floor are on a step's edge, and not there by rounding.
constexpr double least_ride = 0.1;

/// A base for a module with one jump.
template <class Self>
struct Leap : Move<Self> {
    double launch;

    double turning(const AnimationState& state) const { return arc_progress(state, launch); }
    const Memory& kept(const Actor& actor) const { return actor.memory(this->basics->memory); }

    static void declare_leap(Declaration<Self>& module, double value) {
        Self::join_family(module);
        declare_figures(module, {{&Self::launch, "launch", speed, value, "The upward speed at take-off."}});
    }
};

/// A jump that is higher out of a run.
template <class Self>
struct RunningLeap : Leap<Self> {
    double run_lift, speed_share;

    void begin(Hero& hero) const {
        hero.leap(hero.weakened(this->launch + run_lift * hero.speed), speed_share * hero.speed);
    }

    static void declare_running(Declaration<Self>& module, double value, double lift) {
        Self::declare_leap(module, value);
        declare_figures(module, {{&Self::run_lift, "run_lift", share, lift,
                                  "The share of the forward speed that is added to that."},
                                 {&Self::speed_share, "speed_share", share, 0.8,
                                  "The share of the forward speed that is kept."}});
    }
};

Settings jump_settings(const char* name, Animation animation, int rank, std::vector<Cue> cues) {
    return Settings(name, animation, airborne).starts(rank, "jump").shown(std::move(cues));
}

struct Jump : RunningLeap<Jump> {
    /// It also serves the coyote time and the buffer of `forgiveness`, which the game lacks.
    static Answer can_start(const Actor& actor) {
        if (!actor.may_jump()) return Answer::not_yet;
        return !actor.in_family() || !actor.grounded() ? Answer::yes : Answer::no;
    }

    static void fly(Hero& hero) { hero.fly_as_usual({Landing::jump, AirRules::kick_or_dive, true, true}); }

    static void declare(Declaration<Jump>& module) {
        module.story("Super Mario 64's jump.",
                     "Press jump on the ground. It rises at `launch` plus `run_lift` of the run, and keeps "
                     "`speed_share` of that run. The state lasts right down to the landing. Action in it "
                     "kicks or dives, crouch pounds, and it catches ledges.\n\n"
                     "Letting go cuts it short by a rule of `gravity_rules`, so without that rule every jump "
                     "is full.");
        declare_running(module, 42, 0.25);
        add_state<&fly, &Jump::begin>(
            module, jump_settings("jump", Animation::rise, rank::jump, {cue(25, {"jump"}), cue(5)}))
            .can_start<&can_start>();
    }
};

struct DoubleJump : RunningLeap<DoubleJump> {
    double window;

    bool is_ready(const Actor& actor) const {
        return actor.grounded() && kept(actor).since_landing <= window &&
               kept(actor).landing <= Landing::side_flip;
    }

    static void fly(Hero& hero) {
        hero.fly_as_usual({Landing::double_jump, AirRules::kick_or_dive, true, true});
    }

    static void declare(Declaration<DoubleJump>& module) {
        using Self = DoubleJump;
        module.story("Super Mario 64's double jump.",
                     "Jump just after landing from a jump, a fall or a side flip. It is a higher "
                     "`sm64_jump`, and flies like one. Within the family, `sm64_land` times the chain. Its "
                     "landing can lead to a triple jump.");
        declare_running(module, 52, 0.25);
        declare_figures(module, {{&Self::window, "window", ticks, 8,
                                  "How long after a landing it starts from another family's run."}});
        add_state<&fly, &Self::begin, &Self::is_ready>(
            module, jump_settings("double_jump", Animation::rise, rank::later_jump,
                                  {cue(20, {"jump"}), cue(4), cue(30, {"jump"})}));
    }
};

struct TripleJump : RunningLeap<TripleJump> {
    double window, start_speed;

    bool is_ready(const Actor& actor) const {
        return actor.grounded() && kept(actor).since_landing <= window &&
               kept(actor).landing == Landing::double_jump && Senses(actor).speed_ahead() > start_speed;
    }

    static void fly(Hero& hero) { hero.fly_as_usual({Landing::triple_jump, AirRules::dive, true, false}); }

    static void declare(Declaration<TripleJump>& module) {
        using Self = TripleJump;
        module.story("Super Mario 64's triple jump.",
                     "Jump just after landing from a double jump, faster than `sm64_land.triple_speed`. It "
                     "somersaults at `launch`, which letting go does not cut short. Action in it dives and "
                     "crouch pounds, and it catches no ledge. The chain then starts again.");
        declare_running(module, 69, 0);
        declare_figures(module, {{&Self::window, "window", ticks, 8,
                                  "How long after a double jump it starts from another family's run."},
                                 {&Self::start_speed, "start_speed", speed, 20,
                                  "It starts from such a run above this speed."}});
        const Cue gap = running(4);
        add_state<&fly, &Self::begin, &Self::is_ready>(
            module, jump_settings("triple_jump", Animation::flip, rank::later_jump,
                                  {running(30), running(24, {"jump"}), gap, running(29, {"jump"}), gap,
                                   running(40, {"jump"})}))
            .progress<&Self::turning>();
    }
};

struct Backflip : Leap<Backflip> {
    double back_speed;

    bool is_ready(const Actor& actor) const { return actor.may_jump() && actor.held(basics->crouch); }
    void begin(Hero& hero) const { hero.leap(hero.weakened(launch), -back_speed); }
    static void fly(Hero& hero) { hero.fly_as_usual({Landing::backflip, AirRules::none, true, false}); }

    static void declare(Declaration<Backflip>& module) {
        module.story("Super Mario 64's backflip.",
                     "Jump while crouched. The body leaves backward at `back_speed`, without turning, and "
                     "the air-movement module steers. Crouch in it pounds, but it cannot dive or catch a "
                     "ledge. With crouch still held, another can follow its landing.");
        declare_leap(module, 62);
        declare_figures(module, {{&Backflip::back_speed, "back_speed", speed, 16, "The speed backward."}});
        add_state<&fly, &Backflip::begin, &Backflip::is_ready>(
            module, jump_settings("backflip", Animation::backflip, rank::backflip,
                                  {cue(8, {"crouch"}), cue(35, {"crouch", "jump"})}))
            .progress<&Backflip::turning>();
    }
};

struct SideFlip : Leap<SideFlip> {
    double forward_speed;

    static bool is_ready(const Actor& actor) {
        return actor.may_jump() && dot(actor.intent().move, actor.velocity()) < 0;
    }

    void begin(Hero& hero) const {
        hero.face(hero.want());
        hero.leap(hero.weakened(launch), forward_speed);
    }

    static void fly(Hero& hero) { hero.fly_as_usual({Landing::side_flip, AirRules::dive, true, true}); }

    static void declare(Declaration<SideFlip>& module) {
        module.story(
            "Super Mario 64's side flip.",
            "Jump while `sm64_turn_around` reverses a run, or in another family with the stick against the "
            "motion. The body faces the stick, and leaves along it at `forward_speed`. Action in it dives, "
            "crouch pounds, and it catches ledges. A double jump can follow its landing.");
        declare_leap(module, 62);
        declare_figures(
            module, {{&SideFlip::forward_speed, "forward_speed", speed, 8, "The speed along the stick."}});
        add_state<&fly, &SideFlip::begin, &is_ready>(
            module, jump_settings("side_flip", Animation::side_flip, rank::side_flip,
                                  {running(30), cue(2, {}, {0, -1}), cue(35, {"jump"}, {0, -1})}))
            .progress<&SideFlip::turning>();
    }
};

struct LongJump : Leap<LongJump> {
    double boost, top_speed, slow_speed, start_speed, gravity;
    bool backward_gain;

    bool is_ready(const Actor& actor) const {
        return actor.may_jump() && actor.held(basics->crouch) && Senses(actor).speed_ahead() > start_speed;
    }

    void begin(Hero& hero) const {
        hero.memory.slow_long_jump = hero.speed <= slow_speed;
        // Without a limit, a chain of these would soon pass any speed that the world allows.
        const double boosted = std::clamp(boost * hero.speed, -velocity.highest, top_speed);
        const double fast = hero.metres_a_second(top_speed);
        hero.leap(
            hero.weakened(launch), boosted,
            {.gravity = hero.metres_a_second(gravity) * rate, .minimum_cap = fast, .maximum_cap = fast});
    }

    /// The game's feet would be down on the tread, and meet the next step at once. Ours ride up over its
    /// edge.
    bool backs_into_step(const Hero& hero) const {
        const double reach = basics->low_sensor, share = hero.pace / basics->sub_steps;
        const std::optional<Hit> tread = hero.face_below({}, reach, -reach);
        if (!tread || hero.units(-tread->point.y) < least_ride) return false;
        const std::optional<Hit> next = hero.face_below(hero.level() * share, reach, -reach);
        return next && hero.units(next->point.y - tread->point.y) >= hero.rise() * share;
    }

    void fly(Hero& hero) const {
        if (hero.is_first_tick() && hero.speed < 0 && backs_into_step(hero)) hero.stop_rising();
        hero.fly_as_usual({Landing::long_jump, AirRules::none, false, true});
        if (!backward_gain && hero.actor.grounded() && hero.speed < 0) hero.set_speed(0);
    }

    static void declare(Declaration<LongJump>& module) {
        using Self = LongJump;
        module.story(
            "Super Mario 64's long jump.",
            "Jump early in a crouch slide, or in another family with crouch held in a run. It multiplies the "
            "speed by `boost`, up to `top_speed`, and flies low under a light gravity. It cannot dive or "
            "pound. With crouch still held, another can follow its landing at once.\n\n"
            "That limit is only on forward speed, so a quick chain of backward long jumps up stairs gains "
            "speed as in the game, up to 10,000 units a tick. Turning `backward_gain` off stops that, as the "
            "game's later Japanese release does.");
        declare_leap(module, 30);
        declare_figures(module,
                        {{&Self::boost, "boost", number, 1.5, "Multiplies the forward speed."},
                         {&Self::top_speed, "top_speed", speed, 48,
                          "The most that this raises it to, and where the air's further drag begins."},
                         {&Self::slow_speed, "slow_speed", speed, 16,
                          "From this speed or less, its landing takes longer."},
                         {&Self::start_speed, "start_speed", speed, 10,
                          "It starts from another family's crouch above this speed."},
                         {&Self::gravity, "gravity", gain, 2,
                          "The pull during its flight, where no gravity rule applies."}});
        module.flag(&Self::backward_gain, "backward_gain", true,
                    "Whether a chain of backward long jumps gains speed. Off, a backward landing stops.");
        add_state<&Self::fly, &Self::begin, &Self::is_ready>(
            module, jump_settings("long_jump", Animation::leap, rank::long_jump,
                                  {running(30), running(1, {"crouch"}), running(35, {"crouch", "jump"})}))
            .progress<&Self::turning>();
    }
};

struct SteepJump : Leap<SteepJump> {
    double run_lift, uphill_share, keep;

    void begin(Hero& hero) const {
        if (hero.speed > 0) {
            const Angle uphill = hero.floor().downhill() + half_turn;
            const Vec3 way = along(hero.facing() - uphill) * hero.speed;
            const Vec3 cut{way.x, 0, uphill_share * way.z};
            hero.speed = length(cut);
            hero.face(uphill + heading_of(cut));
        }
        hero.leap(hero.weakened(launch + run_lift * hero.speed), hero.speed);
    }

    void fly(Hero& hero) const {
        if (hero.acts() && hero.now(State::dive)) return;
        hero.set_speed(hero.speed * hero.paced(keep));
        const Met met = hero.air_move();
        if (met == Met::wall) hero.set_speed(0);
        if (met != Met::floor) return;
        hero.check_fall();
        if (!(hero.speed < 0 && hero.next(hero.slide_state()))) hero.land(Landing::jump);
    }

    static void declare(Declaration<SteepJump>& module) {
        using Self = SteepJump;
        module.story(
            "Super Mario 64's jump against a steep slope.",
            "A jump that faces up a floor too steep for its class, by `sm64_basics`, becomes this one. It "
            "keeps only `uphill_share` of the speed uphill, and the stick does nothing. Action still dives.");
        declare_leap(module, 42);
        declare_figures(module, {{&Self::run_lift, "run_lift", share, 0.25,
                                  "The share of the forward speed that is added to that."},
                                 {&Self::uphill_share, "uphill_share", share, 0.75,
                                  "The share of the speed uphill that is kept."},
                                 {&Self::keep, "keep", share, 0.98,
                                  "The share of its speed that is left after a tick."}});
        add_state<&Self::fly, &Self::begin>(module, Settings("steep_jump", Animation::rise, airborne)
                                                        .shown({cue(20), running(5), running(25, {"jump"})})
                                                        .on_slope(33));
    }
};

struct PoleJump : Leap<PoleJump> {
    double least_speed;

    void begin(Hero& hero) const { hero.leap(hero.weakened(launch), std::max(hero.speed, least_speed)); }
    static void fly(Hero& hero) { hero.fly_as_usual({Landing::fall, AirRules::none, false, true}); }

    static void declare(Declaration<PoleJump>& module) {
        module.story("Super Mario 64's jump from a handstand on a pole.",
                     "`pole` starts it on a jump from the top, and so can `World::force_state`. The body "
                     "vaults forward at `least_speed` or more, steers as a jump does, and catches ledges. It "
                     "cannot dive or pound.");
        declare_leap(module, 62);
        declare_figures(module,
                        {{&PoleJump::least_speed, "least_speed", speed, 24, "The least speed forward."}});
        add_state<&fly, &PoleJump::begin>(module, Settings("pole_jump", Animation::flip, airborne))
            .progress<&PoleJump::turning>();
    }
};

}  // namespace

Module jump_module() {
    return make_module<Jump>("sm64_jump", "Jumps higher out of a run, and lower if let go early.");
}
Module double_jump_module() {
    return make_module<DoubleJump>("sm64_double_jump", "A higher jump, just after a landing.");
}
Module triple_jump_module() {
    return make_module<TripleJump>("sm64_triple_jump", "A somersault, just after a double jump at a run.");
}
Module backflip_module() {
    return make_module<Backflip>("sm64_backflip", "A high jump backward, from a crouch.");
}
Module side_flip_module() { return make_module<SideFlip>("sm64_side_flip", "A high jump out of a turn."); }
Module long_jump_module() {
    return make_module<LongJump>("sm64_long_jump", "A low, fast jump from a crouch at a run.");
}
Module steep_jump_module() {
    return make_module<SteepJump>("sm64_steep_jump",
                                  "Takes the place of any jump up a steep floor, with no control.");
}
Module pole_jump_module() {
    return make_module<PoleJump>("sm64_pole_jump", "Vaults from the top of a pole.");
}

}  // namespace gambol::sm64
