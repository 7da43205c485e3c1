// Makes calls on a world, and writes each down, so that ../browser/page.js can make the same through
// JavaScript.
#pragma once

#include <gambol/gambol.hpp>
#include <ostream>
#include <string>

namespace bits {

/// A mesh, with the name and the arguments of the method that makes it in JavaScript.
struct Shape {
    static Shape box(gambol::Vec3 size);
    static Shape sphere(double radius);
    static Shape rock(double radius, std::uint32_t seed, double lumpiness);

    gambol::Mesh mesh;
    std::string recipe;
};

/// Each line is a JSON array: the call, the index of the thing that it adds or is about, and its settings. Of
/// those it has only what the recordings set and a snapshot lacks.
class Stagehand {
public:
    Stagehand(gambol::World& world, std::ostream& script) : world_(&world), script_(&script) {}

    gambol::World& world() const { return *world_; }

    gambol::Body add_body(const Shape& shape, gambol::BodySettings settings);
    void add_object(const gambol::ObjectSettings& settings);
    void add_zone(const gambol::ZoneSettings& settings);
    gambol::Field add_field(const gambol::FieldSettings& settings);
    gambol::Character add_character(const gambol::CharacterSettings& settings);
    void remove_character(gambol::Character character);
    void add_camera(gambol::Character character);
    void set_input(gambol::Character character, const gambol::Input& input);
    void step();

private:
    void write(std::string_view call, std::uint32_t index, const std::string& settings = "");

    gambol::World* world_;
    std::ostream* script_;
};

void require(const gambol::Status& status);

}  // namespace bits
