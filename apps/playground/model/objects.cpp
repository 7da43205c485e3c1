// The stage's objects: which are drawn, which way up, and the bodies that go with them.
#include <algorithm>

#include "figure/looks.hpp"
#include "model/stage.hpp"

namespace gambol::playground {
namespace {

/// Only this many objects are drawn, the largest on the screen, so that a frame's cost has a bound.
constexpr std::size_t most_objects = 400;
/// In an object's own sizes: how far off it is left out, and how far off it loses its trimmings.
constexpr double object_sight = 160, trimming_sight = 45;

constexpr Colour trigger_colour{0.5F, 1, 0.6F, 0.8F}, harm_colour{1, 0.3F, 0.3F, 0.8F},
    aim_colour{1, 1, 1, 0.9F};

double size_of(const ObjectFacts& facts) {
    return std::max({facts.shape.radius, facts.shape.height, length(facts.box) / 2});
}

/// The world does not say which layers a body is on, so a short cast is made through its first faces.
bool is_solid(const World& world, Body body, const Mesh& mesh, const Pose& pose) {
    // In metres: well above rounding, and too short to meet much else.
    constexpr double probe = 0.005;
    constexpr std::size_t most_faces = 12;
    for (std::uint32_t face = 0; face < std::min<std::size_t>(mesh.triangle_count(), most_faces); ++face) {
        const auto [a, b, c] = mesh.triangle(face);
        const Vec3 middle = (a + b + c) / 3, out = normalized(cross(b - a, c - a)) * probe;
        const auto hit =
            world.cast({.from = to_world(pose, middle + out), .to = to_world(pose, middle - out)});
        if (hit && *hit && (*hit)->body == body) return true;
    }
    return mesh.triangle_count() == 0;
}

/// A box, or a cylinder as a prism.
void add_outline(const ObjectReport& volume, float scale, std::vector<Line>& lines) {
    const ObjectShape& shape = volume.facts.shape;
    const Vec3 box = volume.facts.box;
    const bool is_box = box != Vec3{};
    const int sides = is_box ? 4 : 16;
    const auto corner = [&](int side, double rise) {
        const Vec3 out = direction(45 + 360.0 * side / sides);
        return to_world(volume.pose, is_box
                                         ? Vec3{std::copysign(box.x / 2, out.x), box.y * (rise - 0.5),
                                                std::copysign(box.z / 2, out.z)}
                                         : out * shape.radius + unit_y * (rise * shape.height - shape.down));
    };
    const Colour colour = volume.type == "kill" || volume.type == "poison_gas" ? harm_colour : trigger_colour;
    for (int side = 0; side < sides; ++side) {
        for (const double rise : {0.0, 1.0})
            lines.push_back({corner(side, rise), corner(side + 1, rise), colour, 1.5F * scale, 0});
        if (side % (sides / 4) == 0)
            lines.push_back({corner(side, 0), corner(side, 1), colour, 1.5F * scale, 0});
    }
}

bool is_volume(std::string_view type) {
    return std::ranges::any_of(built_in_object_types(), [&](const ObjectType& known) {
        return known.is_volume && known.name == type;
    });
}

/// Objects are met along the character's up, so they stand along the up that it would have there.
Quat upright(const Session& session, const ObjectReport& object) {
    const Quat own = object.pose.rotation;
    // A spring throws along its own up, and spikes may be on a wall.
    if (object.held || object.facts.box != Vec3{} || object.type == "spring" || object.type == "spikes")
        return own;
    const Vec3 top = rotate(own, unit_y);
    const Vec3 up = session.has_any_up() ? session.up_at(object.pose.position).value_or(top) : unit_y;
    return rotation_between(top, up, rotate(own, unit_z)) * own;
}

/// A disc on the first floor below, which shows where a thing in the air is.
void add_shadow(const World& world, const Pose& pose, double radius, std::vector<Part>& shadows) {
    // In metres: how far down it can fall, and how far it is raised so that the floor does not hide it.
    constexpr double depth = 20, lift = 0.02;
    constexpr double cosine_of_a_floor = 0.5;
    const Vec3 up = rotate(pose.rotation, unit_y);
    const auto hit = world.cast({.from = pose.position + up * radius, .to = pose.position - up * depth});
    if (!hit || !*hit || dot((*hit)->normal, up) < cosine_of_a_floor) return;
    Part disc = rod((*hit)->point, (*hit)->point + (*hit)->normal * lift, radius, 0x102030);
    disc.axes[1] = (*hit)->normal * lift;
    disc.glow = 1;
    shadows.push_back(disc);
}

/// Of the character in a cannon: its facing, and the pitch that its progress gives. Dashes show the way.
Vec2 add_aim(const Session& session, const Pose& cannon, float scale, std::vector<Line>& lines) {
    const Pose gunner = *session.world().pose(session.replay().character);
    const double pitch = 90 * session.world().animation(session.replay().character)->progress;
    const Vec3 way = rotate(gunner.rotation, {0, sine(pitch), cosine(pitch)});
    for (int metre = 1; metre < 30; ++metre)
        lines.push_back(
            {gunner.position + way * metre, gunner.position + way * (metre + 0.5), aim_colour, 3 * scale});
    return {heading(rotate(inverse(cannon.rotation), rotate(gunner.rotation, unit_z))), pitch};
}

}  // namespace

void Stage::hide_broken_bodies(const Session& session) {
    // Only an event about its object takes a body away.
    const std::pair news{session.takes(), session.tidings().last_about_an_object};
    if (std::exchange(probed_after_, news) == news) return;
    const Level& level = session.recording().level;
    for (std::size_t index = 0; index < level.objects.size(); ++index) {
        const LevelIndex place = level.objects[index].body_index;
        if (!place) continue;
        const LevelBody& body = level.bodies[*place];
        DrawnBody& drawn = bodies_[*place];
        // A body that moves is drawn a little behind where a cast would find it.
        const bool can_probe = body.layers != 0 && !body.platform.moves();
        drawn.gone = can_probe ? !is_solid(session.world(), session.bodies()[*place], body.mesh, drawn.pose)
                               : !session.world().report(session.replay().objects[index]);
    }
}

bool Stage::is_open(const Session& session, Object door, const ObjectFacts& facts) const {
    if (const LevelIndex body = session.place_of(facts.body)) return bodies_[*body].gone;
    return session.tidings().engaged == door && session.report().state == "opening_door";
}

void Stage::sight_objects(const World& world, const View& view) {
    world.list_objects(objects_);
    sightings_.clear();
    for (const Object object : objects_) {
        const ObjectReport report = *world.report(object);
        const Vec3 away = report.pose.position - view.position;
        const double size = size_of(report.facts), distance = length(away) / size;
        // No look reaches further than three sizes from its object.
        if (distance < object_sight && dot(away, view.forward) > -3 * size)
            sightings_.push_back({distance, object});
    }
    if (sightings_.size() <= most_objects) return;
    std::ranges::nth_element(sightings_, sightings_.begin() + most_objects, {}, &Sighting::distance);
    sightings_.resize(most_objects);
}

void Stage::add_objects(const Session& session, Picture& picture, bool outlines, float scale,
                        std::vector<Part>& props, std::vector<Line>& lines) {
    // In seconds. Neighbours are out of step, so that a row of coins ripples.
    constexpr double stagger = 0.07;
    // Its radius, in the ghost's heights.
    constexpr double ghost_shadow = 0.2;
    sight_objects(session.world(), picture.view);
    shadows_.clear();
    const Tidings& tidings = session.tidings();
    for (const auto& [distance, object] : sightings_) {
        ObjectReport report = *session.world().report(object);
        report.pose.rotation = upright(session, report);
        Showing showing{picture.seconds + stagger * object.index, distance > trimming_sight,
                        object == tidings.checkpoint};
        if (report.type.ends_with("door")) showing.active = is_open(session, object, report.facts);
        if (object == tidings.engaged && session.report().state == "in_cannon")
            showing.aim = add_aim(session, report.pose, scale, lines);
        const double shadow = add_look(props, report, showing);
        if (shadow > 0 && !showing.distant) add_shadow(session.world(), report.pose, shadow, shadows_);
        if (outlines && is_volume(report.type)) add_outline(report, scale, lines);
    }
    for (const DrawnFigure& figure : picture.figures) {
        if (figure.ghost)
            add_shadow(session.world(), figure.pose, ghost_shadow * figure.height * (1 - figure.fade),
                       shadows_);
    }
    picture.shadows = shadows_;
}

}  // namespace gambol::playground
