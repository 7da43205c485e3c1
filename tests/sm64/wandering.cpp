#include "sm64/wandering.hpp"

#include "hazards/rig/town.hpp"

namespace gambol {
namespace {

using hazards::Figure;
using hazards::Random;

constexpr int episode_ticks = 400;
/// In metres.
constexpr double deepest_overlap = 0.01, least_move = 1e-4;
/// The way on to a ledge or off it, up and across, in metres.
constexpr double ledge_way = 3;
/// No flight hangs for longer than a pound's wind-up after wings, in seconds.
constexpr double longest_hang = 1;

class Episode {
public:
    Episode(const Moveset& moveset, const Ground& ground, int seed)
        : oracle_(ground.stage.fixed),
          build_(build_of(moveset.body())),
          random_(seed),
          rig_({.moveset = moveset, .position = find_start(ground.faces, oracle_, build_, random_)},
               ground.stage.bodies, moveset.scale().rate),
          lowest_(ground.stage.bodies[0].mesh.bounds().low.y) {}

    void play(double top_speed, Tally& tally) {
        if (rig_.run(1).stuck) return;
        Input input;
        for (int tick = 0; tick < episode_ticks && rig_.now().position.y > lowest_; ++tick) {
            if (random_.chance(0.1)) input = random_input(random_);
            if (top_speed > 0 && random_.chance(0.02)) throw_backward(random_.between(50, top_speed));
            const Report before = rig_.now(), now = rig_.run(1, input);
            ASSERT_EQ(fault(before, now), "")
                << "tick " << tick << ", " << before.state << " to " << now.state
                << fmt::format(", {} to {}", before.position, now.position);
            count(before, now, tally);
        }
    }

private:
    void throw_backward(double speed) {
        const Vec3 velocity = direction(rig_.now().facing) * -speed + unit_y * random_.between(-30, 30);
        require(rig_.world.launch(rig_.hero, velocity * pace));
    }

    Figure figure_of(const Report& report) const { return {build_, report.position, unit_y, report.height}; }

    std::string fault(const Report& before, const Report& now) {
        const Figure from = figure_of(before), to = figure_of(now);
        const double radius = std::min(from.radius(), to.radius()), waist = build_.step + radius;
        const double speed = std::max(length(before.velocity), length(now.velocity));
        if (now.stuck || oracle_.overlap(to) > deepest_overlap) return "in a solid";
        if (!oracle_.connected(from.at(waist), to.at(waist), ledge_way + 2 * speed / rig_.world.rate(),
                               radius))
            return "through a face";
        hung_ = !now.grounded && length(now.position - before.position) < least_move ? hung_ + 1 : 0;
        return hung_ > longest_hang * rig_.world.rate() ? "hangs in the air" : "";
    }

    void count(const Report& before, const Report& now, Tally& tally) const {
        const double moved = length(now.position - before.position);
        tally.longest_move = std::max(tally.longest_move, moved);
        tally.climbs += now.state == "ledge_climb" && before.state != now.state ? 1 : 0;
        if (before.state != "walk" || now.state != "walk") return;
        ++tally.walks;
        const bool snagged = moved < least_move && length(now.velocity) > pace &&
                             oracle_.way_ahead(figure_of(now), now.velocity);
        tally.snags += snagged ? 1 : 0;
    }

    const hazards::Oracle& oracle_;
    hazards::Build build_;
    Random random_;
    MoveRig rig_;
    double lowest_;
    int hung_ = 0;
};

}  // namespace

const Ground& town() {
    static const Ground ground(hazards::town_of_blocks(45, 1, 2));
    return ground;
}

Input random_input(Random& random) {
    return {.move = random.chance(0.15) ? Vec2{} : stick_at(random.between(0, 360)),
            .jump = random.chance(0.35),
            .crouch = random.chance(0.12),
            .action = random.chance(0.08)};
}

Tally wander(const Moveset& moveset, const Ground& ground, int episodes, double top_speed) {
    Tally tally;
    for (int episode = 0; episode < episodes; ++episode) {
        SCOPED_TRACE(fmt::format("episode {}", episode));
        Episode(moveset, ground, episode).play(top_speed, tally);
    }
    return tally;
}

}  // namespace gambol
