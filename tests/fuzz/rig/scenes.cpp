#include "fuzz/rig/scenes.hpp"

#include <cstring>

#include "fuzz/rig/target.hpp"
#include "gambol/gambol.hpp"
#include "gambol/in_memory.hpp"
#include "gambol/level.hpp"

namespace gambol {

// The one private function that these tests use. A copy here would show nothing more.
std::uint64_t hash_bytes(std::span<const std::byte> bytes, std::uint64_t seed);

namespace fuzz {
namespace {

struct Plan {
    Moveset moveset;
    Level level;
    Script tour;
    bool in_the_yard = false;
};

Plan toured(std::string_view preset_name, const std::string& level) {
    const Moveset moveset = *preset(preset_name);
    const Result<Script> tour = load_script(
        GAMBOL_SOURCE_DIR "/levels/" + (level == "course" ? "" : level + '_') + "tour.csv", moveset);
    return {moveset, *load_level(level), tour ? *tour : Script{}};
}

const std::vector<Plan>& plans() {
    static const std::vector<Plan> all = [] {
        std::vector<Plan> list;
        for (const std::string_view name : built_in_presets())
            list.push_back(toured(name, std::string(built_in_level_for(name))));
        list.push_back(toured("sm64", "coins"));
        const Level yard = *load_level(GAMBOL_SOURCE_DIR "/tests/fuzz/seeds/yard.toml");
        for (const char* name : {"sm64", "galaxy", "sonic-mania"})
            list.push_back({*preset(name), yard, {}, true});
        list.push_back(
            {*parse_preset(project_file("examples/abilities.toml") + "[plane]\n"), yard, {}, true});
        return list;
    }();
    return all;
}

/// Has the host do all that leaves a mark in a snapshot.
void meddle(Scene& scene, const LevelHandles& level) {
    World& world = scene.world;
    scene.host->add(1, *Mesh::box({1, 1, 1}), {-2, 0.5, 0}).mass = 20;
    world.step();
    for (const Status& status :
         {world.move_field(level.fields[0], {{0, 9, 0}}, 2), world.move_body(level.bodies[0], {{0, -0.6, 0}}),
          world.scale_property(scene.hero, "motor.scale", 1.1),
          world.scale_property(scene.hero, "motor.radius", 0.9),
          world.set_layers(scene.hero, character_layer, all_layers),
          world.walk_to(scene.rival, Vec3{0, 0, 5}), world.shake(scene.camera, 1),
          world.direct(scene.camera, Shot{.position = {4, 4, 4}}, 2), world.shift_origin({1, 0, 0})})
        require(status, "the scene is set");
    for (const char* type : {"ring", "warp_door", "key"})
        require(world.add_object({.type = type, .position = {-1, 0, 1}, .automatic = true}),
                "an object is added");
}

}  // namespace

std::size_t Scene::count() { return plans().size(); }

Scene::Scene(std::size_t index)
    : moveset(plans()[index].moveset),
      tour(plans()[index].tour),
      host(plans()[index].in_the_yard ? std::make_unique<ListHost>() : nullptr),
      world({.host = host.get()}) {
    const Level& level = plans()[index].level;
    const LevelHandles handles = *add_level(world, level);
    const Vec3 spawn = level.spawn.value_or(Vec3{});
    hero = *world.add_character({.moveset = moveset, .position = spawn, .facing = level.facing});
    camera = *world.add_camera(hero);
    if (!host) return;
    rival = *world.add_character({.moveset = *preset("plain"), .position = spawn + unit_x});
    drone = *world.add_camera(Subject{.position = spawn});
    meddle(*this, handles);
}

Snapshot sealed(std::string_view content, bool of_a_character) {
    const auto bytes = std::as_bytes(std::span(content));
    const std::uint64_t seed = hash_bytes(std::as_bytes(std::span(std::string_view(version()))), 0);
    const std::uint64_t sum = hash_bytes(bytes, seed + (of_a_character ? 1 : 0));
    Snapshot snapshot(bytes.size() + sizeof sum);
    std::copy(bytes.begin(), bytes.end(), snapshot.begin());
    std::memcpy(&snapshot[bytes.size()], &sum, sizeof sum);
    return snapshot;
}

std::string unsealed(const Snapshot& snapshot) {
    return {reinterpret_cast<const char*>(snapshot.data()), snapshot.size() - sizeof(std::uint64_t)};
}

}  // namespace fuzz
}  // namespace gambol
