// One scene is played in C++, and through C in each of the 48 choices of axes. They must agree to the bit.
#include <set>

#include "gambol/gambol.hpp"
#include "support/dice.hpp"
#include "yard.hpp"

namespace gambol {
namespace {

/// Writes gambol's figures as a host would, from its three directions alone.
struct Host {
    Vec3 left, up, forward;
    double metre, handedness;

    gambol_vec3 way(Vec3 a) const {
        const auto [x, y, z] = Vec3{} + left * a.x + up * a.y + forward * a.z;
        return {x, y, z};
    }
    gambol_vec3 point(Vec3 a) const { return way(a * metre); }
    gambol_vec3 size(Vec3 a) const {
        const auto [x, y, z] = point(a);
        return {std::abs(x), std::abs(y), std::abs(z)};
    }
    gambol_quat turn(Quat q) const {
        const auto [x, y, z] = way(Vec3{q.x, q.y, q.z} * handedness);
        return {x, y, z, q.w};
    }
    gambol_vec2 stick(Vec2 a) const {
        const auto [x, y, z] = way({a.x, 0, a.y});
        return {up.x != 0 ? y : x, up.z != 0 ? y : z};
    }
    /// 0 to 5, for -X to +Z.
    std::size_t face(Vec3 a) const {
        const auto [x, y, z] = way(a);
        return (y != 0 ? 2 : 0) + (z != 0 ? 4 : 0) + (x + y + z > 0 ? 1 : 0);
    }
};

const Quat tilt = rotation_about(normalized(Vec3{1, 2, 3}), 25);

class Twins {
public:
    Twins(const Host& host, const gambol_world_settings& settings) : host_(host), yard_(settings, "modern") {
        *world_.add_body(
            {.mesh = *Mesh::box({60, 1, 50}), .position = {0, -0.5, 0}, .conveyor = {0.5, 0, 1}});
        gambol_body_settings floor = yard_.usual_body();
        floor.position = host_.point({0, -0.5, 0});
        floor.conveyor = host_.point({0.5, 0, 1});
        yard_.add(box({60, 1, 50}), floor);
        add_platform();
        add_zones();
        add_field();
        add_objects();
        add_character();
    }

    void play(int ticks) {
        for (int tick = 0; tick < ticks && !testing::Test::HasFailure(); ++tick) {
            if (tick % 20 == 0) steer();
            if (tick % 50 == 25) step_in(tick / 50);
            world_.step();
            compare_events(yard_.run(1));
            EXPECT_EQ(yard_.hash(), world_.hash()) << "tick " << tick;
            compare_character();
            compare_level();
        }
    }

    const std::set<std::string>& seen() const { return seen_; }

private:
    gambol_mesh box(Vec3 size) const {
        const gambol_vec3 whole = host_.size(size);
        return got<gambol_mesh>(gambol_create_box, yard_.world, &whole);
    }

    void same(const gambol_vec3& actual, const gambol_vec3& expected, int line = __builtin_LINE()) const {
        EXPECT_EQ(vec(actual), vec(expected)) << "line " << line << ", tick " << world_.tick();
    }
    void same(const gambol_pose& actual, const Pose& expected, int line = __builtin_LINE()) const {
        const gambol_quat turn = host_.turn(expected.rotation);
        same(actual.position, host_.point(expected.position), line);
        same(gambol_vec3{actual.rotation.x, actual.rotation.y, actual.rotation.z}, {turn.x, turn.y, turn.z},
             line);
    }

    void add_platform() {
        const Track track{
            {Interpolation::linear, {0, 2}, {{}, {1, 2, 3}}}, {Interpolation::step, {0, 1}, {{}, tilt}}, 3};
        const Mount mount{{{1, 0, 2}, tilt}, {.spin = 10}};
        platform_ = *world_.add_body({.mesh = *Mesh::box({2, 1, 3}),
                                      .position = {20, 8, 15},
                                      .rotation = tilt,
                                      .platform = {{1, 0, 2},
                                                   3,
                                                   40,
                                                   OrbitPath{{18, 8, 14}, {0, 1, 1}, 7, true},
                                                   std::make_shared<Track>(track),
                                                   std::make_shared<Mount>(mount)}});
        const std::array positions{host_.point({}), host_.point({1, 2, 3})};
        const std::array rotations{host_.turn({}), host_.turn(tilt)};
        gambol_body_settings body = yard_.usual_body();
        gambol_mount carrier{{host_.point({1, 0, 2}), host_.turn(tilt)}, body.platform};
        carrier.platform.spin = 10 * host_.handedness;
        body.position = host_.point({20, 8, 15});
        body.rotation = host_.turn(tilt);
        body.platform = {
            host_.point({1, 0, 2}),
            3,
            40 * host_.handedness,
            true,
            {host_.point({18, 8, 14}), host_.way(Vec3{0, 1, 1} * host_.handedness), 7, true},
            true,
            {GAMBOL_INTERPOLATION_LINEAR, GAMBOL_INTERPOLATION_STEP, track.positions.times.data(), 2,
             positions.data(), 2, track.rotations.times.data(), 2, rotations.data(), 2, 3, true}};
        body.mounts = &carrier;
        body.mount_count = 1;
        c_platform_ = yard_.add(box({2, 1, 3}), body);
    }

    void add_zones() {
        *world_.add_zone({.position = {-12, 2, 0}, .size = {8, 4, 9}, .current = {1, 0, 0.5}});
        auto zone = got<gambol_zone_settings>(gambol_default_zone_settings, yard_.world);
        zone.position = host_.point({-12, 2, 0});
        zone.size = host_.size({8, 4, 9});
        zone.current = host_.point({1, 0, 0.5});
        got<gambol_zone>(gambol_add_zone, yard_.world, &zone);

        *world_.add_zone({.kind = ZoneKind::launch_pad,
                          .shape = ZoneShape::sphere,
                          .position = {12, 0, -12},
                          .radius = 2,
                          .target = {5, 0, 6},
                          .target_up = Vec3{0.25, 1, 0},
                          .arc_height = 3,
                          .flight_time = 0.5});
        zone = got<gambol_zone_settings>(gambol_default_zone_settings, yard_.world);
        zone.kind = GAMBOL_ZONE_LAUNCH_PAD;
        zone.shape = GAMBOL_ZONE_SHAPE_SPHERE;
        zone.position = host_.point({12, 0, -12});
        zone.radius = 2 * host_.metre;
        zone.target = host_.point({5, 0, 6});
        zone.has_target_up = zone.has_arc_height = zone.has_flight_time = true;
        zone.target_up = host_.way({0.25, 1, 0});
        zone.arc_height = 3 * host_.metre;
        zone.flight_time = 0.5;
        got<gambol_zone>(gambol_add_zone, yard_.world, &zone);
    }

    /// Far overhead, where only queries go: a cube that pulls on two faces, blended with a box.
    void add_field() {
        FieldSettings native{.shape = FieldShape::cube,
                             .position = {0, 100, 0},
                             .rotation = tilt,
                             .range = 6,
                             .offset = 1,
                             .size = {6, 4, 8},
                             .faces = {true, false, false, false, false, true}};
        *world_.add_field(native);
        auto field = got<gambol_field_settings>(gambol_default_field_settings, yard_.world);
        field.shape = GAMBOL_FIELD_CUBE;
        field.position = host_.point(native.position);
        field.rotation = host_.turn(tilt);
        field.has_range = true;
        field.range = 6 * host_.metre;
        field.offset = host_.metre;
        field.size = host_.size(native.size);
        for (std::size_t face = 0; face < 6; ++face)
            field.faces[face] = face == host_.face(-unit_x) || face == host_.face(unit_z);
        got<gambol_field>(gambol_add_field, yard_.world, &field);

        native.shape = FieldShape::parallel_box;
        native.size = {14, 12, 16};
        native.measured_axis = 2;
        *world_.add_field(native);
        field.shape = GAMBOL_FIELD_PARALLEL_BOX;
        field.size = host_.size(native.size);
        field.has_measured_axis = true;
        field.measured_axis = static_cast<int>(host_.face(unit_z) / 2);
        got<gambol_field>(gambol_add_field, yard_.world, &field);
    }

    void add_objects() {
        *world_.add_object(
            {.type = "coin", .position = {3, 0, 4}, .radius = 2, .value = 5, .automatic = true});
        auto object = got<gambol_object_settings>(gambol_default_object_settings);
        object.type = "coin";
        object.position = host_.point({3, 0, 4});
        object.has_radius = object.has_value = object.automatic = true;
        object.radius = 2 * host_.metre;
        object.value = 5;
        const auto coin = got<gambol_object>(gambol_add_object, yard_.world, &object);
        const auto report = got<gambol_object_report>(gambol_get_object_report, yard_.world, coin);
        same(report.pose, {{3, 0, 4}});
        EXPECT_EQ(report.radius, 2 * host_.metre);
    }

    void add_character() {
        hero_ = *world_.add_character(
            {.moveset = *preset("modern"), .position = {3, 1, 4}, .facing = 30, .velocity = {1, 2, 3}});
        camera_ = *world_.add_camera(hero_);
        *world_.add_camera_volume(
            {{8, 9, 10}, {-12, 2, 0}, tilt, 1, 0.25, {{"rig", "fixed"}}, Vec3{-5, 6, 7}});

        auto settings = got<gambol_character_settings>(gambol_default_character_settings, yard_.world);
        settings.moveset = yard_.moveset;
        settings.position = host_.point({3, 1, 4});
        settings.facing = 30 * host_.handedness;
        settings.velocity = host_.point({1, 2, 3});
        c_hero_ = got<gambol_character>(gambol_add_character, yard_.world, &settings);
        c_camera_ = got<gambol_camera>(gambol_add_camera, yard_.world, c_hero_);
        const gambol_camera_change change{"rig", "fixed"};
        const gambol_camera_volume_settings volume{
            host_.size({8, 9, 10}), host_.point({-12, 2, 0}), host_.turn(tilt), 1, 0.25, &change, 1, true,
            host_.point({-5, 6, 7})};
        got<gambol_camera_volume>(gambol_add_camera_volume, yard_.world, &volume);
    }

    void steer() {
        const Input input{.move = {dice_.between(-1, 1), dice_.between(-1, 1)},
                          .look = {0.5, 0.25},
                          .jump = dice_.below(2) == 0,
                          .view_heading = 100,
                          .view_pitch = 5,
                          .turn = {3, 1}};
        const gambol_input given{
            host_.stick(input.move), {0.5, 0.25}, {3, 1}, 100 * host_.handedness, 5, input.held(), false};
        ASSERT_ACCEPTED(world_.set_input(hero_, input));
        ok(gambol_set_inputs(yard_.world, &c_hero_, &given, 1));
    }

    void step_in(int round) {
        const std::array<Vec3, 6> figures{
            {{-12, 1, 0}, {12, 0, -12}, {2, 6, -1}, {0.25, 0, 0.5}, {1, 0, -2}, {0.25, 1, 0.125}}};
        const Vec3 figure = figures.at(static_cast<std::size_t>(round));
        const gambol_vec3 point = host_.point(figure);
        const gambol_vec3 way = host_.way(figure);
        const double angle = 45 * host_.handedness;
        const gambol_world world = yard_.world;
        const auto both = [](const Status& status, gambol_result result) {
            EXPECT_EQ(refusal(status), "accepted");
            ok(result);
        };
        if (round < 2)
            both(world_.teleport(hero_, figure, 45), gambol_teleport(world, c_hero_, &point, &angle));
        if (round == 2)
            both(world_.knock_back(hero_, figure, 0.2), gambol_knock_back(world, c_hero_, &point, 0.2));
        if (round == 3)
            both(world_.add_root_motion(hero_, figure, 45),
                 gambol_add_root_motion(world, c_hero_, &point, angle));
        if (round == 4) both(world_.walk_to(hero_, figure, 0.5), gambol_walk_to(world, c_hero_, &point, 0.5));
        if (round == 5) both(world_.set_up(hero_, figure), gambol_set_up(world, c_hero_, &way));
        both(world_.shake(camera_, 0.5), gambol_shake_camera(world, c_camera_, 0.5));
    }

    void compare_events(const std::vector<gambol_event>& events) {
        ASSERT_EQ(events.size(), world_.events().size());
        for (std::size_t at = 0; at < events.size(); ++at) {
            const Event& event = world_.events()[at];
            EXPECT_EQ(events[at].name, event.name);
            same(events[at].position, host_.point(event.position));
            same(events[at].direction, host_.way(event.direction));
            seen_.emplace(event.name);
        }
    }

    void compare_character() const {
        const gambol_report report = yard_.report(c_hero_);
        const Report expected = *world_.report(hero_);
        same({report.position, report.frame}, {expected.position, expected.frame});
        same(report.velocity, host_.point(expected.velocity));
        same(got<gambol_pose>(gambol_get_pose, yard_.world, c_hero_), *world_.pose(hero_));
        EXPECT_EQ(report.state, expected.state);
        EXPECT_NEAR(angle_difference(report.facing, expected.facing * host_.handedness), 0, 1e-9);

        const auto animation = got<gambol_animation_state>(gambol_get_animation, yard_.world, c_hero_);
        EXPECT_EQ(animation.ground_speed, world_.animation(hero_)->ground_speed * host_.metre);
        EXPECT_EQ(animation.turn_rate, world_.animation(hero_)->turn_rate * host_.handedness);

        const auto view = got<gambol_view>(gambol_get_view, yard_.world, c_camera_);
        const View native = *world_.view(camera_);
        same({view.position, view.shake}, {native.position, native.shake});
        same(view.forward, host_.way(native.forward));
        same(view.pivot, host_.point(native.pivot));
    }

    void compare_level() {
        same(got<gambol_pose>(gambol_get_body_pose, yard_.world, c_platform_), *world_.pose(platform_));
        const Vec3 place = Vec3{0, 100, 0} + dice_.within(8);
        const gambol_vec3 point = host_.point(place);
        same(got<gambol_pull>(gambol_gravity_at, yard_.world, &point, nullptr).direction,
             host_.way(world_.gravity_at(place)->direction));
        const gambol_hit hit = yard_.cast(point, host_.point({1, -1, 2}));
        same(hit.point, host_.point(world_.cast({place, {1, -1, 2}})->value().point));
    }

    Host host_;
    Yard yard_;
    World world_;
    Dice dice_{8};
    Body platform_;
    Character hero_;
    Camera camera_;
    std::uint64_t c_platform_ = 0, c_hero_ = 0, c_camera_ = 0;
    std::set<std::string> seen_;
};

TEST(Parity, EveryConventionGivesTheBitsOfCpp) {
    const std::array axes{unit_x, -unit_x, unit_y, -unit_y, unit_z, -unit_z};
    int played = 0;
    for (int choice = 0; choice < 72; ++choice) {
        gambol_world_settings settings = usual_world();
        // A power of two loses no bit. Gambol's own conventions are among those with a unit of 1.
        settings.conventions = {choice % 6, choice / 6 % 6, choice >= 36, choice % 2 == 0 ? 1 : 1.0 / 64};
        const auto [up, forward, left_handed, unit] = settings.conventions;
        if (up / 2 == forward / 2) continue;
        SCOPED_TRACE(choice);
        const double handedness = left_handed ? -1 : 1;
        Twins twins(
            {cross(axes[up], axes[forward]) * handedness, axes[up], axes[forward], 1 / unit, handedness},
            settings);
        twins.play(300);
        ASSERT_THAT(twins.seen(), testing::IsSupersetOf({"collected", "splashed", "launched", "landed"}));
        ++played;
    }
    EXPECT_EQ(played, 48);
}

}  // namespace
}  // namespace gambol
