// Crouching and crawling. Against the level the body keeps its height, as the game's does.
#include "moves/sm64/move.hpp"

namespace gambol::sm64 {
namespace {

struct Crouch : Move<Crouch> {
    double down_ticks, up_ticks;

    static bool is_ready(const Actor& actor) { return actor.grounded(); }

    static bool flips(Hero& hero) { return hero.jumps() && hero.guarded_jump(State::backflip); }
    static bool leaves(Hero& hero) { return hero.leaves_floor() || flips(hero) || hero.starts_slide(); }

    void go_down(Hero& hero) const {
        if (!leaves(hero)) hero.stand_for(down_ticks, State::crouch);
    }
    void get_up(Hero& hero) const {
        if (!leaves(hero)) hero.stand_for(up_ticks, State::idle);
    }

    static void crouch(Hero& hero) {
        if (flips(hero) || hero.leaves_floor() || hero.starts_slide()) return;
        if ((!hero.holds_crouch() && hero.now(State::crouch_up)) ||
            (hero.steers() && hero.now(State::crawl_start)))
            return;
        if (!(hero.acts() && hero.sweeps(State::punch))) hero.stand();
    }

    static void declare(Declaration<Crouch>& module) {
        module.story(
            "Super Mario 64's crouch.",
            "Hold crouch at rest. The body takes `down_ticks` to get down, and `up_ticks` to get up once it "
            "is let go. From a crouch, jump is a backflip, action a sweep, and the stick a crawl.\n\n"
            "As in the game, the body is lower only against objects, and keeps its height against the "
            "level.");
        join_family(module);
        declare_figures(
            module, {{&Crouch::down_ticks, "down_ticks", measure::ticks, 6, "How long getting down takes."},
                     {&Crouch::up_ticks, "up_ticks", measure::ticks, 10, "How long getting up takes."}});
        const std::vector<Cue> cues{cue(20, {"crouch"}), cue(12)};
        add_state<&Crouch::go_down, nullptr, &is_ready>(
            module,
            Settings("crouch_down", Animation::crouch, ducking).starts(rank::crouch, "crouch").shown(cues));
        add_state<&crouch>(module, Settings("crouch", Animation::crouch, ducking).shown(cues));
        add_state<&Crouch::get_up>(module, Settings("crouch_up", Animation::land, ducking).shown(cues))
            .progress<&Crouch::lasting<&Crouch::up_ticks>>();
    }
};

struct Crawl : Move<Crawl> {
    double start_ticks, stop_ticks, speed_share, push_speed;

    bool is_ready(const Actor& actor) const {
        return actor.grounded() && actor.intent().moving() && actor.held(basics->crouch) &&
               Senses(actor).speed_ahead() <= push_speed;
    }

    void start(Hero& hero) const {
        if (!hero.leaves_floor() && !hero.starts_slide()) hero.stand_for(start_ticks, State::crawl);
    }
    void stop(Hero& hero) const {
        if (!hero.leaves_floor() && !hero.starts_slide()) hero.stand_for(stop_ticks, State::crouch);
    }

    void crawl(Hero& hero) const {
        if (hero.slips() || (hero.jumps() && hero.guarded_jump(State::jump)) || hero.attacks()) return;
        if ((!hero.steers() || !hero.holds_crouch()) && hero.now(State::crawl_stop)) return;
        hero.stride(speed_share * hero.wanted_speed());
        if (hero.ground_move() == Met::wall && hero.speed > push_speed) hero.set_speed(push_speed);
    }

    static void declare(Declaration<Crawl>& module) {
        using namespace measure;
        module.story("Super Mario 64's crawl.",
                     "Push the stick in a crouch. The body gets on all fours and goes at `speed_share` of a "
                     "walk, until either is let go. A default floor counts as not slippery under it, up to "
                     "`sm64_basics.crawl_floor`, so it climbs slopes that a walk slips on.");
        join_family(module);
        declare_figures(
            module,
            {{&Crawl::start_ticks, "start_ticks", ticks, 8, "How long getting on to all fours takes."},
             {&Crawl::stop_ticks, "stop_ticks", ticks, 8, "How long getting back to a crouch takes."},
             {&Crawl::speed_share, "speed_share", share, 0.1, "A crawl's speed, as a share of a walk's."},
             {&Crawl::push_speed, "push_speed", speed, 10, "A wall cuts a crawl to this speed."}});
        const std::vector<Cue> cues{cue(8, {"crouch"}), running(40, {"crouch"}), cue(10, {"crouch"})};
        const auto low = [&](const char* name) {
            return Settings(name, Animation::crawl, ducking).guarded(rank::crouch).shown(cues);
        };
        add_state<&Crawl::start, nullptr, &Crawl::is_ready>(module, low("crawl_start"));
        add_state<&Crawl::crawl>(module, low("crawl"));
        add_state<&Crawl::stop>(module, low("crawl_stop"));
    }
};

}  // namespace

Module crouch_module() {
    return make_module<Crouch>("sm64_crouch", "Crouches on the spot, ready for a backflip or a sweep.");
}
Module crawl_module() {
    return make_module<Crawl>("sm64_crawl", "Crawls from a crouch, and grips slopes that a walk slips on.");
}

}  // namespace gambol::sm64
