// Puts a mesh file in Jolt, and has a character run and jump on it.
#include <gambol/jolt.hpp>
#include <gambol/level.hpp>

#include <Jolt/Physics/Collision/Shape/MeshShape.h>

#include <iostream>

#include "physics.hpp"

namespace {

JPH::RefConst<JPH::Shape> shape_of(const gambol::MeshData& mesh) {
    const auto corner = [&](std::size_t place) {
        const std::size_t first = std::size_t{3} * mesh.indices[place];
        return JPH::Vec3(mesh.positions[first], mesh.positions[first + 1], mesh.positions[first + 2]);
    };
    JPH::TriangleList triangles;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3)
        triangles.emplace_back(corner(first), corner(first + 1), corner(first + 2));
    return JPH::MeshShapeSettings(triangles).Create().Get();
}

}  // namespace

int main(int count, char** arguments) {
    if (count != 2) gambol::abort_with({"usage: level MESH"});
    start_jolt();
    Physics physics;
    physics.add(shape_of(*gambol::load_mesh(arguments[1])), JPH::RVec3::sZero());

    gambol::JoltWorld jolt(physics.system);
    gambol::World world({.host = &jolt});
    const gambol::Moveset moveset = *gambol::preset("odyssey");
    const gambol::Vec3 spawn = *gambol::find_spawn(*gambol::load_level(arguments[1]), moveset);
    const gambol::Character hero = *world.add_character({.moveset = moveset, .position = spawn});

    int landings = 0;
    while (world.tick() < 300) {
        const gambol::Vec3 way = gambol::direction(6.0 * static_cast<double>(world.tick()));
        world.set_input(hero, {.move = {way.x / 2, way.z / 2}, .jump = world.tick() % 100 == 10});
        world.step();
        for (const gambol::Event& event : world.events())
            landings += event.name == gambol::events::landed ? 1 : 0;
    }
    std::cout << "it landed " << landings << " times\n";
    return landings >= 3 ? 0 : 1;
}
