#include "fuzz/rig/play.hpp"

#include "fuzz/rig/target.hpp"

namespace gambol::fuzz {
namespace {

using gambol::is_finite;
bool is_finite(const Quat& q) { return std::isfinite(q.x + q.y + q.z + q.w); }
bool is_finite(const Pose& pose) { return is_finite(pose.position) && is_finite(pose.rotation); }

template <class... Figures>
void require_finite(std::string_view what, const Figures&... figures) {
    int place = 0;
    for (const bool finite : {is_finite(figures)...}) {
        ++place;
        if (!finite)
            require(false, "figure " + std::to_string(place) + " of " + std::string(what) + " is finite");
    }
}

}  // namespace

Input any_input(Dice& dice) {
    const Vec3 move = dice.within(1.2), look = dice.within(1);
    return {.move = move.y > -0.6 ? Vec2{move.x, move.z} : Vec2{},
            .look = look.y > 0.5 ? Vec2{look.x, look.z} : Vec2{},
            .jump = dice.below(3) == 0,
            .crouch = dice.below(5) == 0,
            .action = dice.below(5) == 0,
            .buttons = static_cast<std::uint16_t>(dice.below(4) == 0 ? 8U << dice.below(4) : 0),
            .recentre = dice.below(8) == 0};
}

void look_at(const World& world, Character character) {
    const Report report = *world.report(character);
    require_finite("a report", report.position, report.velocity, report.facing, report.frame, report.up,
                   report.ground.normal, report.height, *world.pose(character));
    const AnimationState clip = *world.animation(character);
    require_finite("an animation", clip.seconds, clip.progress, clip.ground_speed, clip.run_share,
                   clip.vertical_speed, clip.turn_rate, clip.lean.x, clip.lean.y, clip.stride_phase,
                   clip.stride_length, clip.ground_distance.value_or(0));
    if (const Result<Vitals> vitals = world.vitals(character)) require_finite("vitals", vitals->cap_seconds);
}

void look_at(const World& world, Camera camera) {
    const View view = *world.view(camera);
    require_finite("a view", view.position, view.forward, view.up, view.field_of_view, view.pivot, view.fade,
                   view.shake);
    require(view.rig <= Rig::first_person, "a view has a rig");
}

void look_at_objects_and_events(const World& world) {
    for (const Event& event : world.events())
        require_finite(event.name, event.position, event.direction, event.value);
    std::vector<Object> objects;
    world.list_objects(objects);
    for (const Object object : objects)
        require_finite("an object", required(world.report(object), "a listed object is there")->pose);
}

void play(World& world, Character character, Camera camera, int frames, Dice& dice) {
    for (int frame = 0; frame < frames; ++frame) {
        if (frame % 3 == 1) require(world.set_input(character, any_input(dice)), "input is taken");
        // An even number of these leaves no time over, which no snapshot would put back.
        require(world.advance(1.5 / world.rate()), "a frame runs");
        look_at(world, character);
        look_at(world, camera);
        if (!world.events().empty() || frame + 1 == frames) look_at_objects_and_events(world);
    }
}

void save_and_restore(World& world) {
    Snapshot snapshot;
    world.save(snapshot);
    require(world.restore(snapshot), "a world takes its own snapshot");
    require(world.difference(snapshot)->empty(), "a world is as its snapshot says");
}

bool try_out(const Level& level, const Moveset& moveset, Vec3 feet) {
    constexpr int frames = 10;
    World world;
    if (!accepted(add_level(world, level))) return false;
    const Result<Character> hero =
        world.add_character({.moveset = moveset, .position = feet, .facing = level.facing});
    if (!accepted(hero)) return false;
    Dice dice(1);
    play(world, *hero, *world.add_camera(*hero), frames, dice);
    save_and_restore(world);
    return true;
}

}  // namespace gambol::fuzz
