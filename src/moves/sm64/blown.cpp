// Being blown backward by a gust, with a weight that returns by degrees.
#include "moves/sm64/move.hpp"

namespace gambol::sm64 {
namespace {

/// The game compares with whole numbers that these sums hit exactly, so its rounding decides. The same
/// outcome in any precision needs the limits to be this much off, in its units.
constexpr double speed_margin = 0.1, pull_margin = 0.01;

/// The memory's `phase` is 1 once the gust has peaked, and its `extra` is the pull that has returned.
struct Blown : Move<Blown> {
    double start_speed, launch, gust, top_speed, easing, end_speed, start_pull, pull_gain, full_pull;

    void begin(Hero& hero) const {
        hero.set_speed(-start_speed);
        hero.set_rise(launch);
        hero.take_off();
        hero.memory.extra = 0;
    }

    void blow(Hero& hero) const {
        if (hero.memory.phase == 0) {
            hero.memory.phase = hero.speed > -top_speed ? 0 : 1;
            if (hero.memory.phase == 0) hero.speed -= gust * hero.pace;
            return;
        }
        if (hero.speed < speed_margin - end_speed) hero.speed += easing * hero.pace;
        if (hero.rise() < -pull_margin && start_pull + hero.memory.extra < full_pull + pull_margin)
            hero.memory.extra += pull_gain * hero.pace;
    }

    void fly(Hero& hero) const {
        blow(hero);
        hero.actor.weight = (start_pull + hero.memory.extra) / full_pull;
        hero.aim();
        const Met met = hero.air_move();
        if (met == Met::wall) hero.recoil_off();
        if (met != Met::floor) return;
        hero.go_next(State::bonk);
        hero.memory.blow = Blow::hard_back;
    }

    static void declare(Declaration<Blown>& module) {
        using namespace measure;
        module.story(
            "Super Mario 64's gusts of wind.",
            "A strong wind of `interactions` starts it, or `World::force_state`. The gust drives the body "
            "backward up to `top_speed`, and then eases. Its weight starts small and returns as it falls, "
            "for a rule of `gravity_rules` to heed. There is no control, and it lands in a hard knock-down.");
        constexpr Measure some_gain{gain.unit, gain.symbol, gain.size, 0.01, gain.highest};
        join_family(module);
        declare_figures(module,
                        {{&Blown::start_speed, "start_speed", speed, 24, "The speed backward at first."},
                         {&Blown::launch, "launch", speed, 12, "The upward speed at first."},
                         {&Blown::gust, "gust", gain, 6, "How fast the gust adds speed."},
                         {&Blown::top_speed, "top_speed", speed, 60, "The speed at which it peaks."},
                         {&Blown::easing, "easing", gain, 0.8, "How fast that speed is then lost."},
                         {&Blown::end_speed, "end_speed", speed, 16, "The speed at which that loss ends."},
                         {&Blown::start_pull, "start_pull", gain, 0.4,
                          "The pull at first. Its weight is the pull over full_pull."},
                         {&Blown::pull_gain, "pull_gain", number, 0.05,
                          "How much the pull grows in each tick of the fall."},
                         {&Blown::full_pull, "full_pull", some_gain, 4, "The pull at which that ends."}});
        add_state<&Blown::fly, &Blown::begin>(
            module,
            Settings("blown", Animation::hurt, airborne | invulnerable | hands_full).guarded(rank::helpless));
    }
};

}  // namespace

Module blown_module() {
    return make_module<Blown>("sm64_blown", "Is blown backward by a gust, and lands hard.");
}

}  // namespace gambol::sm64
