// Fast math would change this arithmetic: it has a product to fuse with a sum, and a division by a constant.
#include "gust.hpp"

namespace bits {
namespace {

using namespace gambol;

struct Gust {
    double strength;

    struct Memory {
        Vec3 wind;
    };

    void blow(Actor& actor, Memory& memory) const {
        memory.wind = memory.wind * 0.9 + cross(actor.velocity(), {0.1, 0.7, 0.3}) / 7;
        if (!actor.grounded()) actor.set_velocity(actor.velocity() + memory.wind * (strength * actor.dt()));
    }

    static void declare(Declaration<Gust>& module) {
        module.property(&Gust::strength, {"strength", Unit::none, 0.3, 0, 1, "How hard the wind blows."});
        module.after<&Gust::blow>();
    }
};

}  // namespace

Module gust_module() { return make_module<Gust>("gust", "Blows the body about in the air."); }

}  // namespace bits
