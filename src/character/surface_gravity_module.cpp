// The module has no hooks: gravity acts before any module does, and only reads these settings.
#include "character/program.hpp"
#include "gravity/attraction.hpp"

namespace gambol {
namespace {

struct SurfaceGravity : SurfaceGravitySettings {
    using Self = SurfaceGravity;

    static void declare(Declaration<Self>& module) {
        module.story("The planets of Super Mario Galaxy, here with no fields to place by hand.",
                     "Before any state runs, it looks for a planet within `reach` of the body, and turns the "
                     "character's up to that planet's smoothed normal. Every move then works as it does on "
                     "the flat, with its own strength of gravity.\n\n"
                     "Up follows a gentle curve at once, and eases round an edge or toward a new planet by "
                     "`half_life` and `turn_rate`. `loyalty` keeps two near planets from trading the body "
                     "back and forth.");
        module.property(&Self::reach, {"reach", Unit::length, 10, 0.1, 10'000,
                                       "How far below and above the body a planet is looked for."});
        module.property(&Self::half_life,
                        {"half_life", Unit::time, 0.05, 0, 10,
                         "How long up takes to make half of a turn at an edge or toward a new planet."});
        module.property(&Self::turn_rate,
                        {"turn_rate", Unit::turn_rate, 720, 1, 100'000, "The fastest that up turns."});
        module.property(
            &Self::tightest_curve,
            {"tightest_curve", Unit::length, 3, 0.01, 1e6,
             "The radius of the tightest curve that up follows with no lag. Tighter bumps are smoothed."});
        module.property(&Self::loyalty, {"loyalty", Unit::time, 0.25, 0, 60,
                                         "How long other planets are ignored after a change of planet."});
        module.flag(&Self::probe_down, "probe_down", true,
                    "Up follows the face below. Off, it points away from the planet's nearest point.");
        module.flag(&Self::probe_up, "probe_up", true,
                    "A jump turns over and falls to a planet overhead, once that is the nearer.");
        module.choice(&Self::when_lost, "when_lost", {"search", "tumble"},
                      "With no planet in reach: fall toward the nearest however far it is, or turn head over "
                      "heels until one comes in reach.");
        module.property(&Self::tumble_rate,
                        {"tumble_rate", Unit::turn_rate, 180, 0, 3600, "How fast it tumbles."});
        module.property(&Self::priority, {"priority", Unit::none, 0, -1e6, 1e6,
                                          "Among the fields' priorities. A higher field overrides the "
                                          "surface, and an equal one blends with it."});
    }
};

}  // namespace

const Module& surface_gravity_module() {
    static const Module module =
        make_module<SurfaceGravity>("surface_gravity", "Up follows the surface of a planet, of any shape.");
    return module;
}

}  // namespace gambol
