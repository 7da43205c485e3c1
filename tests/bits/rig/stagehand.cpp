#include "stagehand.hpp"

#include <limits>
#include <sstream>

namespace bits {

using namespace gambol;

namespace {

std::string json(double number) {
    std::ostringstream text;
    text.precision(std::numeric_limits<double>::max_digits10);
    text << number;
    return text.str();
}

std::string json(bool flag) { return flag ? "true" : "false"; }
std::string json(const std::string& text) { return '"' + text + '"'; }
std::string json(Vec2 way);
std::string json(Vec3 way);
std::string json(Quat turn);
std::string json(const Platform& platform);

/// From names and values in turn. A missing value is left out.
template <class Value, class... Rest>
std::string members(const char* name, const Value& value, const Rest&... rest) {
    std::string text;
    if constexpr (!requires { value.has_value(); }) {
        text = json(std::string(name)) + ':' + json(value);
    } else if (value) {
        text = members(name, *value);
    }
    if constexpr (sizeof...(rest) > 0) {
        const std::string others = members(rest...);
        text += (text.empty() || others.empty() ? "" : ",") + others;
    }
    return text;
}

std::string json(Vec2 way) { return '{' + members("x", way.x, "y", way.y) + '}'; }
std::string json(Vec3 way) { return '{' + members("x", way.x, "y", way.y, "z", way.z) + '}'; }
std::string json(Quat turn) {
    return '{' + members("x", turn.x, "y", turn.y, "z", turn.z, "w", turn.w) + '}';
}

std::string json(const Platform& platform) {
    return '{' + members("travel", platform.travel, "period", platform.period, "spin", platform.spin) + '}';
}

}  // namespace

void require(const Status& status) {
    if (!status) abort_with(status.error());
}

Shape Shape::box(Vec3 size) { return {*Mesh::box(size), R"("box",)" + json(size)}; }
Shape Shape::sphere(double radius) { return {*Mesh::sphere(radius), R"("sphere",)" + json(radius)}; }

Shape Shape::rock(double radius, std::uint32_t seed, double lumpiness) {
    return {*Mesh::rock(radius, seed, lumpiness),
            R"("rock",)" + json(radius) + ',' + std::to_string(seed) + ',' + json(lumpiness)};
}

Body Stagehand::add_body(const Shape& shape, BodySettings settings) {
    settings.mesh = shape.mesh;
    const Body body = *world_->add_body(settings);
    write("addBody", body.index,
          R"("shape":[)" + shape.recipe + "]," +
              members("position", settings.position, "rotation", settings.rotation, "platform",
                      settings.platform, "planet", settings.planet));
    return body;
}

void Stagehand::add_object(const ObjectSettings& settings) {
    const auto carrier =
        settings.carrier != Body{} ? std::optional<double>(settings.carrier.index) : std::nullopt;
    write("addObject", world_->add_object(settings)->index,
          members("type", std::string(settings.type), "position", settings.position, "radius",
                  settings.radius, "carrier", carrier, "automatic", settings.automatic));
}

void Stagehand::add_zone(const ZoneSettings& settings) {
    write("addZone", world_->add_zone(settings)->index,
          members("position", settings.position, "size", settings.size));
}

Field Stagehand::add_field(const FieldSettings& settings) {
    const Field field = *world_->add_field(settings);
    write("addField", field.index, members("position", settings.position, "range", settings.range));
    return field;
}

Character Stagehand::add_character(const CharacterSettings& settings) {
    const Character character = *world_->add_character(settings);
    write("addCharacter", character.index);
    return character;
}

void Stagehand::remove_character(Character character) {
    require(world_->remove_character(character));
    write("removeCharacter", character.index);
}

void Stagehand::add_camera(Character character) {
    *world_->add_camera(character);
    write("addCamera", character.index);
}

void Stagehand::set_input(Character character, const Input& input) {
    require(world_->set_input(character, input));
    if (*script_) write("setInput", character.index, members("move", input.move, "jump", input.jump));
}

void Stagehand::step() {
    world_->step();
    write("step", 0);
}

void Stagehand::write(std::string_view call, std::uint32_t index, const std::string& settings) {
    *script_ << R"([")" << call << R"(",)" << index << ",{" << settings << "}]\n";
}

}  // namespace bits
