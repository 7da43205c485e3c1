// The classic games' scrolling. It works in whole pixels, and tells the side-on rig where its picture's
// centre is.
#include "character/side_view.hpp"
#include "moves/sonic/moves.hpp"
#include "moves/sonic/runner.hpp"

namespace gambol::sonic {
namespace {

constexpr double view_width = 320, view_height = 224;

/// Rounds off what a move's floats leave, so that a whole pixel stays one.
double tidied(double pixels) {
    constexpr double rounder = 0x1.8p40;  // To a 4096th.
    return (pixels + rounder) - rounder;
}

/// How far a value lies outside a window.
double outside(double value, double low, double high) { return value - std::min(std::max(value, low), high); }

struct Scrolling : Move {
    enum Lag : int { trails, waits, none };

    double left_edge, right_edge, right_cap, left_cap, air_window, fast_cap, slow_cap, looking_cap,
        fast_speed;
    double focus, look_up, look_down, look_rate, look_delay, double_press, lead, lead_speed;
    double trail_ticks, spindash_wait, drop_dash_wait;
    int lag;
    Shared<SideView> view;

    struct Memory {
        Vec3 start{};       ///< The feet as this tick began, in the world.
        Vec2 feet{};        ///< In pixels: along the plane, and up.
        Vec2 corner{};      ///< The picture's top left.
        double look = 0;    ///< How far the focus line is displaced, down the picture.
        double ahead = 0;   ///< How far the window has slid back, to show more ahead.
        double looked = 0;  ///< The ticks for which up or down has been held, or since it was first pressed.
        double lagging = 0;
        std::int16_t tapped = 0, pans = 0;  ///< 1 for up, and -1 for down.
        std::uint16_t newest = 0, begun = 0;
        std::array<std::uint16_t, 32> trail{};  ///< The last ticks' x, wrapped.
    };

    /// The middle of the standing body, in whole pixels.
    static Vec2 subject_of(const Runner& body, const Memory& memory) {
        const Vec3 middle = body.actor.body_up() * body.pixels(body.actor.motor().height / 2);
        return {std::floor(memory.feet.x + tidied(dot(middle, body.actor.side_on->way))),
                std::floor(memory.feet.y + tidied(middle.y))};
    }

    void centre(const Runner& body, Memory& memory) const {
        const Vec2 subject = subject_of(body, memory);
        memory.corner = {subject.x - view_width / 2, subject.y + focus};
        memory.look = memory.ahead = memory.lagging = 0;
        memory.trail.fill(static_cast<std::uint16_t>(static_cast<std::int64_t>(subject.x)));
    }

    /// 1 while it looks up, and -1 down.
    int looks(const Runner& body, Memory& memory) const {
        const bool rests = body.actor.grounded() && (body.actor.traits() & resting) != 0;
        const int way = !rests ? 0 : body.down() ? -1 : body.up() ? 1 : 0;
        if (double_press == 0) {
            memory.looked = way == 0 ? 0 : memory.looked + body.pace;
            return memory.looked > look_delay ? way : 0;
        }
        memory.looked = std::min(memory.looked + body.pace, measure::ticks.highest);
        if (way != 0 && has_just_looked(body.actor, *basics)) {
            const bool again = way == memory.tapped && memory.looked <= double_press;
            memory.pans = static_cast<std::int16_t>(again ? way : 0);
            memory.tapped = static_cast<std::int16_t>(again ? 0 : way);
            memory.looked = 0;
        }
        if (!rests) memory.tapped = 0;
        if (way != memory.pans) memory.pans = 0;
        return memory.pans;
    }

    /// The x that it follows, which is an old one after a burst. None while it waits.
    std::optional<double> followed(const Runner& body, Memory& memory, double x) const {
        const auto wrapped = static_cast<std::uint16_t>(static_cast<std::int64_t>(x));
        memory.newest = static_cast<std::uint16_t>((memory.newest + 1U) % memory.trail.size());
        memory.trail[memory.newest] = wrapped;
        const bool lags = memory.lagging > 0;
        if (!lags && body.memory.burst == Burst::none) return x;
        memory.lagging = std::max(memory.lagging - body.pace, 0.0);
        const std::size_t back =
            std::min(static_cast<std::size_t>(memory.lagging / body.pace), memory.trail.size() - 1);
        const std::uint16_t old =
            memory.trail[(memory.newest + memory.trail.size() - back) % memory.trail.size()];
        if (body.memory.burst != Burst::none) memory.lagging = lag_after(body);
        if (lag == waits) return lags ? std::nullopt : std::optional(x);
        return x + static_cast<std::int16_t>(old - wrapped);
    }

    double lag_after(const Runner& body) const {
        constexpr double slowest_spindash = 8, ticks_a_speed = 2;
        const Burst burst = body.memory.burst;
        if (lag == waits) return burst == Burst::drop_dash ? drop_dash_wait : spindash_wait;
        if (lag == none || burst == Burst::drop_dash) return 0;
        const double excess = burst == Burst::spindash ? std::abs(body.speed) - slowest_spindash : 0;
        return std::max(trail_ticks - ticks_a_speed * excess, 0.0);
    }

    void scroll_across(const Runner& body, Memory& memory, double x) const {
        memory.ahead =
            move_toward(memory.ahead, std::abs(body.speed) >= lead_speed ? lead * sign_of(body.speed) : 0,
                        look_rate * body.pace);
        if (const std::optional<double> target = followed(body, memory, x)) {
            const double step = outside(*target - memory.corner.x + memory.ahead, left_edge, right_edge);
            memory.corner.x += std::clamp(step, -left_cap * body.pace, right_cap * body.pace);
        }
    }

    void scroll_along(const Runner& body, Memory& memory, double y) const {
        const bool grounded = body.actor.grounded();
        const double line = focus + memory.look, window = grounded ? 0 : air_window;
        const double cap = !grounded                            ? fast_cap
                           : memory.look != 0                   ? looking_cap
                           : std::abs(body.speed) >= fast_speed ? fast_cap
                                                                : slow_cap;
        memory.corner.y -= std::clamp(outside(memory.corner.y - y, line - window, line + window),
                                      -cap * body.pace, cap * body.pace);
    }

    void begin_tick(Actor& actor, Memory& memory) const {
        memory.start = actor.frame().position;
        if (!actor.side_on) return;
        const Runner body(actor, *basics);
        const Vec3 right = actor.side_on->way;
        const bool is_new = std::exchange(memory.begun, 1) == 0;
        const Vec3 moved = is_new ? rotate(inverse(actor.frame().rotation), memory.start)
                                  : actor.platform_velocity() * actor.dt();
        memory.feet = {memory.feet.x + tidied(body.pixels(dot(moved, right))),
                       memory.feet.y + tidied(body.pixels(moved.y))};
        // One that had outrun the picture comes back to life in its middle.
        const double across = memory.feet.x - memory.corner.x, down = memory.corner.y - memory.feet.y;
        if (is_new || (actor.disturbed() &&
                       (outside(across, 0, view_width) != 0 || outside(down, 0, view_height) != 0)))
            centre(body, memory);
        if (double_press > 0) look(body, memory);
    }

    void look(const Runner& body, Memory& memory) const {
        const int way = looks(body, memory);
        memory.look = move_toward(memory.look,
                                  way > 0   ? look_up
                                  : way < 0 ? -look_down
                                            : 0,
                                  look_rate * body.pace);
        body.memory.panning = double_press > 0 && memory.look != 0;
    }

    void end_tick(Actor& actor, Memory& memory) const {
        SideView& told = actor.memory(view);
        told.has_centre = actor.side_on && memory.begun != 0 ? 1 : 0;
        const Vec3 moved = -to_local(actor.frame(), std::exchange(memory.start, {}));
        if (told.has_centre == 0) return;
        const Runner body(actor, *basics);
        memory.feet = {memory.feet.x + tidied(body.pixels(dot(moved, actor.side_on->way))),
                       memory.feet.y + tidied(body.pixels(moved.y))};
        if (double_press == 0) look(body, memory);
        const Vec2 subject = subject_of(body, memory);
        scroll_across(body, memory, subject.x);
        scroll_along(body, memory, subject.y);
        told.centre = {body.metres(memory.corner.x + view_width / 2 - memory.feet.x),
                       body.metres(memory.corner.y - view_height / 2 - memory.feet.y)};
    }

    static void declare_looking(Declaration<Scrolling>& module) {
        using namespace measure;
        using Self = Scrolling;
        declare_figures(
            module,
            {{&Self::look_up, "look_up", distance, 104, "How far holding up at rest moves the view."},
             {&Self::look_down, "look_down", distance, 88, "How far holding down does."},
             {&Self::look_rate, "look_rate", speed, 2, "How fast it moves for those, and for its lead."},
             {&Self::look_delay, "look_delay", ticks, 120, "How long either is held first."},
             {&Self::double_press, "double_press", ticks, 0,
              "Above 0, it looks only on a second press within this time."},
             {&Self::lead, "lead", distance, 0, "How much more it shows ahead of a fast run."},
             {&Self::lead_speed, "lead_speed", speed, 6, "The speed from which it does."},
             {&Self::trail_ticks, "trail_ticks", ticks, 32,
              "How long it trails the slowest spindash, or a fire dash."},
             {&Self::spindash_wait, "spindash_wait", ticks, 15, "How long it waits after a spindash."},
             {&Self::drop_dash_wait, "drop_dash_wait", ticks, 8, "How long it waits after a drop dash."}});
        module.choice(
            &Self::lag, "lag", {"trails", "waits", "none"},
            "After a burst of speed, it follows where the character was, stands still, or keeps up.");
    }

    static void declare(Declaration<Scrolling>& module) {
        using namespace measure;
        using Self = Scrolling;
        module.story("The scrolling of the classic Sonic games. Sonic CD adds the lead and the double press.",
                     "It moves the side-on rig of `camera` in whole pixels, with no smoothing, and needs "
                     "`plane`. The view follows only what leaves a window, and no faster than its caps. "
                     "Across, the window is from `left_edge` to `right_edge`. Up and down, it is the line "
                     "`focus` on the ground, and `air_window` either side of that in the air.\n\n"
                     "Holding up or down at rest looks that way after `look_delay`. After a burst of speed, "
                     "such as a spindash, the view falls behind by `lag`.");
        join(module);
        module.share(&Self::view, side_view_block);
        declare_figures(
            module, {{&Self::left_edge, "left_edge", distance, 144,
                      "Of the window that the character is kept in, from the picture's left."},
                     {&Self::right_edge, "right_edge", distance, 160, "The window's other edge."},
                     {&Self::left_cap, "left_cap", speed, 16, "The fastest that it scrolls left."},
                     {&Self::right_cap, "right_cap", speed, 16, "The fastest that it scrolls right."},
                     {&Self::focus, "focus", distance, 96,
                      "The line on which a grounded character is kept, from the picture's top."},
                     {&Self::air_window, "air_window", distance, 32,
                      "How far above or below it a flight goes before the view follows."},
                     {&Self::fast_cap, "fast_cap", speed, 16, "The fastest that it scrolls up or down."},
                     {&Self::slow_cap, "slow_cap", speed, 6, "The same, for a slow run."},
                     {&Self::looking_cap, "looking_cap", speed, 2, "The same, while it looks up or down."},
                     {&Self::fast_speed, "fast_speed", speed, 8, "The speed from which a run is not slow."}});
        declare_looking(module);
        module.before<&Self::begin_tick>();
        module.after<&Self::end_tick>();
    }
};

}  // namespace

Module camera_module() {
    return make_module<Scrolling>(
        "sonic_camera",
        "Scrolls the side-on camera as the classic games do, in a view of 320 by 224 pixels.");
}

}  // namespace gambol::sonic
