#include "model/stage.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "gambol/launch_arc.hpp"

namespace gambol::playground {
namespace {

constexpr Colour field_colour{0.45F, 0.9F, 1, 1}, pushing_colour{1, 0.55F, 0.9F, 1},
    flight_colour{1, 0.8F, 0.25F, 0.95F};
constexpr std::uint32_t rail_colour = 0xa8622f, rung_colour = 0xe3a55c, pad_colour = 0xff8a1e,
                        spark_colour = 0xffe14d;

/// Metres from the camera beyond which ladders and pads are left out, and fields have faded away.
constexpr double fixture_sight = 250, field_sight = 90;
/// Only this many fields are drawn, the nearest, so that a frame's cost has a bound.
constexpr std::ptrdiff_t most_fields = 12;

/// Zero for a body that gravity pulls toward from most sides. Otherwise, the up that most of its sides have.
Vec3 up_of(const Session& session, const BodySettings& body, const Pose& pose) {
    // In metres, from its bounds.
    constexpr double clearance = 0.5;
    constexpr int sides_of_a_planet = 4;
    constexpr double cosine_of_facing = 0.5;
    const auto [low, high] = body.mesh.bounds();
    std::array<Vec3, 6> ups{unit_y, -unit_y, unit_x, -unit_x, unit_z, -unit_z};
    int floors = 0;
    for (Vec3& up : ups) {
        const Vec3 side = up,
                   outside = lerp(low, high, 0.5) + side * (std::abs(dot(side, high - low)) / 2 + clearance);
        up = session.up_at(to_world(pose, outside)).value_or(Vec3{});
        floors += dot(up, rotate(pose.rotation, side)) > cosine_of_facing ? 1 : 0;
    }
    if (floors >= sides_of_a_planet) return {};
    const Vec3 sum = std::accumulate(ups.begin(), ups.end(), Vec3{});
    return normalized(std::ranges::max(ups, {}, [&](Vec3 up) { return dot(up, sum); }),
                      rotate(pose.rotation, unit_y));
}

bool holds(const ZoneSettings& zone, Vec3 point) {
    if (zone.shape == ZoneShape::sphere) return length(point) < zone.radius;
    return 2 * std::abs(point.x) < zone.size.x && 2 * std::abs(point.y) < zone.size.y &&
           2 * std::abs(point.z) < zone.size.z;
}

void add_ladder(const ZoneSettings& ladder, const Pose& pose, std::vector<Part>& props) {
    constexpr double thickness = 0.055, spacing = 0.4, most_rungs = 300;
    const Vec3 half = ladder.size / 2;
    const auto at = [&](double x, double y) {
        return to_world(pose, {x * half.x, y * half.y, thickness - half.z});
    };
    for (const double side : {-1.0, 1.0})
        props.push_back(rod(at(side, -1), at(side, 1), 1.3 * thickness, rail_colour));
    const int rungs = static_cast<int>(std::min(std::ceil(ladder.size.y / spacing), most_rungs));
    for (int rung = 0; rung < rungs; ++rung) {
        const double y = (2.0 * rung + 1) / rungs - 1;
        props.push_back(rod(at(-1, y), at(1, y), thickness, rung_colour));
    }
}

/// A hoop, and thinner ones that rise out of it the way that it throws.
void add_pad(const ZoneSettings& pad, const Pose& pose, double seconds, std::vector<Part>& props) {
    constexpr int sides = 12, ripples = 2;
    const double radius = pad.shape == ZoneShape::sphere ? pad.radius : std::min(pad.size.x, pad.size.z) / 2;
    const auto add_hoop = [&](double rise, double size, double thickness, std::uint32_t colour) {
        const auto at = [&](int side) {
            return to_world(pose,
                            (direction(360.0 * side / sides + 40 * seconds) * size + unit_y * rise) * radius);
        };
        for (int side = 0; side < sides; ++side)
            props.push_back(rod(at(side), at(side + 1), thickness * radius, colour));
    };
    add_hoop(0.05, 0.9, 0.12, pad_colour);
    for (int ripple = 0; ripple < ripples; ++ripple) {
        const double age = std::fmod(0.8 * seconds + 1.0 * ripple / ripples, 1);
        add_hoop(0.05 + 1.3 * age, 0.8 - 0.45 * age, 0.002 + 0.08 * (1 - age), spark_colour);
    }
}

/// Dashes that flow toward the target.
void add_flight(const LaunchArc& arc, double seconds, float scale, std::vector<Line>& lines) {
    constexpr double dash_spacing = 1.4;
    const int dashes = static_cast<int>(std::clamp(arc.rough_length() / dash_spacing, 8.0, 80.0));
    for (int dash = 0; dash < dashes; ++dash) {
        const double start = dash + std::fmod(2 * seconds, 1);
        lines.push_back({arc.at(start / dashes), arc.at(std::min((start + 0.55) / dashes, 1.0)),
                         flight_colour, 3 * scale, 0});
    }
}

void add_field(const FieldLines& field, const Pose& pose, Colour colour, const Picture& picture, float scale,
               std::vector<Line>& lines) {
    // In metres. What is nearer than this to the camera fades, or it would sweep across the picture.
    constexpr double too_near = 7;
    const auto add = [&](Vec3 from, Vec3 to, double strength, float width) {
        Line line{to_world(pose, from), to_world(pose, to), colour, width * scale, 0};
        const double away = length(lerp(line.from, line.to, 0.5) - picture.view.position);
        line.colour.alpha *= static_cast<float>(strength * std::clamp(2 * away / too_near - 1, 0.0, 1.0));
        lines.push_back(line);
    };
    for (const auto& [from, to] : field.cage) add(from, to, 0.3, 1.3F);
    for (const auto& [from, to] : field.core) add(from, to, 0.8, 2);
    const Vec3 eye = to_local(pose, picture.view.position);
    for (const auto& [middle, way] : field.arrows) {
        const Vec3 shaft = way * field.arrow_length;
        const Vec3 tip = middle + shaft * (0.5 + 0.2 * sine(180 * picture.seconds));
        const Vec3 barb = normalized(cross(way, eye - middle)) * (0.2 * field.arrow_length);
        add(tip - shaft, tip, 0.8, 2);
        for (const Vec3 side : {barb, -barb}) add(tip - shaft * 0.3 + side, tip, 0.8, 2);
    }
}

}  // namespace

void Stage::place_bodies(const Session& session) {
    const Level& level = session.recording().level;
    const bool fresh = std::exchange(felt_surfaces_, session.feels_surfaces()) != session.feels_surfaces();
    bodies_.resize(level.bodies.size());
    for (std::size_t index = 0; index < bodies_.size(); ++index) {
        const LevelBody& body = level.bodies[index];
        DrawnBody& drawn = bodies_[index];
        if (!fresh && !body.platform.moves()) continue;
        drawn.pose = *session.world().pose(session.bodies()[index]);
        // Decoration in space has no up, and looks best as another world.
        const bool is_planet = (session.feels_surfaces() && (body.planet || !session.has_own_gravity())) ||
                               (body.layers == 0 && !level.ordinary_gravity);
        drawn.up = is_planet ? Vec3{} : session.has_own_gravity() ? up_of(session, body, drawn.pose) : unit_y;
    }
}

void Stage::set(const Session& session, Picture& picture) {
    const Level& level = session.recording().level;
    place_bodies(session);
    hide_broken_bodies(session);
    waters_.clear();
    for (std::size_t index = 0; index < level.zones.size(); ++index) {
        if (level.zones[index].kind != ZoneKind::water) continue;
        const Pose pose = *session.world().pose(session.replay().zones[index]);
        waters_.push_back({pose});
        picture.submerged |= holds(level.zones[index], to_local(pose, picture.view.position));
    }
    picture.bodies = bodies_;
    picture.waters = waters_;
    picture.sky = level.ordinary_gravity ? Sky::day : Sky::space;
    picture.seconds = session.seconds();
}

void Stage::add_fixtures(const Session& session, const Picture& picture, float scale,
                         std::vector<Part>& props, std::vector<Line>& lines) {
    const std::vector<LevelZone>& zones = session.recording().level.zones;
    for (std::size_t index = 0; index < zones.size(); ++index) {
        LevelZone zone = zones[index];
        const Pose pose = *session.world().pose(session.replay().zones[index]);
        if (length(pose.position - picture.view.position) > fixture_sight + zone.size.y) continue;
        if (zone.kind == ZoneKind::ladder) add_ladder(zone, pose, props);
        if (zone.kind != ZoneKind::launch_pad) continue;
        add_pad(zone, pose, picture.seconds, props);
        if (zone.target_index) zone.target_body = session.bodies()[*zone.target_index];
        if (const Result<LaunchArc> arc = launch_arc(session.world(), zone, pose, session.moveset()))
            add_flight(*arc, picture.seconds, scale, lines);
    }
}

void Stage::add_fields(const Session& session, const Picture& picture, float scale,
                       std::vector<Line>& lines) {
    const std::vector<LevelField>& fields = session.recording().level.fields;
    const auto pose_of = [&](std::size_t index) {
        return *session.world().pose(session.replay().fields[index]);
    };
    std::vector<std::pair<double, std::size_t>> by_distance;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (fields[index].active)
            by_distance.emplace_back(length(pose_of(index).position - picture.view.position), index);
    }
    const auto last = by_distance.begin() + std::min(std::ssize(by_distance), most_fields);
    std::ranges::partial_sort(by_distance, last);
    by_distance.erase(last, by_distance.end());
    fields_.resize(fields.size());
    for (const auto& [distance, index] : by_distance) {
        std::optional<FieldLines>& traced = fields_[index];
        if (!traced) traced = lines_of(fields[index]);
        Colour colour = fields[index].inverse ? pushing_colour : field_colour;
        colour.alpha = static_cast<float>(std::min(2 - 2 * (distance - traced->radius) / field_sight, 1.0));
        if (colour.alpha > 0) add_field(*traced, pose_of(index), colour, picture, scale, lines);
    }
}

}  // namespace gambol::playground
