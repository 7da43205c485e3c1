#include "hazards/rig/trial.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

namespace gambol::hazards {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();
/// The fastest that one character may push another.
constexpr double parting_speed = 5;
constexpr int reproductions_of_a_kind = 4;
constexpr std::size_t ticks_in_a_reproduction = 3;

void must(const Status& status) {
    if (!status) abort_with(status.error());
}

Moveset make_moveset(const Build& build, const Start& start) {
    Moveset moveset = *preset(start.preset);
    for (const auto& [property, value] : {std::pair{"motor.height", build.height},
                                          {"motor.crouch_height", build.crouch_height()},
                                          {"motor.radius", build.radius},
                                          {"motor.step_height", build.step},
                                          {"motor.ground_snap", build.step},
                                          {"motor.slope_limit", build.slope_limit}}) {
        must(moveset.set(property, value));
    }
    if (start.preset == "plain") {
        must(moveset.set("drive.speed", start.top_speed));
        must(moveset.set("drive.keep_momentum", start.keep_momentum ? 1.0 : 0.0));
    }
    if (start.module) must(moveset.add(start.module));
    return moveset;
}

void note_event(Sample& sample, const Event& event) {
    if (event.name == events::hit_wall) ++sample.wall_hits;
    if (event.name == events::hit_ceiling) ++sample.ceiling_hits;
    if (event.name == events::landed) sample.landing = event.value;
    if (event.name == events::crushed) sample.crushed = true;
    if (event.name == events::stuck) sample.stuck = true;
}

std::string_view second_instruction_set() {
    const auto sets = instruction_sets();
    return sets[std::min<std::size_t>(1, sets.size() - 1)];
}

}  // namespace

Production::Production(const Stage& stage, const Start& start, std::string_view instruction_set)
    : engine(make_engine != nullptr ? make_engine(stage.bodies) : nullptr),
      stagehand(engine ? std::make_unique<World>(WorldSettings{.rate = start.rate}) : nullptr),
      world({.rate = start.rate,
             .instruction_set = instruction_set,
             .host = engine ? &engine->host() : nullptr}),
      scene_rotation(stage.pose.rotation),
      top_speed(start.top_speed) {
    for (const BodySettings& body : stage.bodies) {
        bodies.push_back(*scenery().add_body(body));
        engine_poses.push_back({body.position, body.rotation});
    }
    CharacterSettings settings{.moveset = make_moveset(stage.build, start),
                               .position = to_world(stage.pose, start.position),
                               .velocity = rotate(scene_rotation, start.velocity),
                               .up = rotate(scene_rotation, unit_y)};
    if (start.companion) settings.collides_with = all_layers;
    characters.push_back(*world.add_character(settings));
    if (!start.companion) return;
    settings.position = to_world(stage.pose, *start.companion);
    characters.push_back(*world.add_character(settings));
}

void Production::control(std::size_t character, const Control& control) {
    const Quat frame = world.report(characters[character])->frame;
    const Vec3 stick = rotate(inverse(frame) * scene_rotation, control.drive) / top_speed;
    must(world.set_input(characters[character],
                         {.move = {stick.x, stick.z}, .jump = control.jump, .crouch = control.crouch}));
}

void Production::step() {
    if (engine) {
        stagehand->step();
        for (std::size_t index = 0; index < bodies.size(); ++index) {
            const Pose pose = *stagehand->pose(bodies[index]);
            if (!(std::exchange(engine_poses[index], pose) == pose)) engine->move(index, pose);
        }
    }
    world.step();
    must(world.host_fault());
}

void Production::save(Save& save) const {
    world.save(save.world);
    if (engine) stagehand->save(save.stagehand);
}

Status Production::restore(const Save& save) {
    if (engine) must(stagehand->restore(save.stagehand));
    return world.restore(save.world);
}

Trial::Trial(const Stage& stage, const Start& start)
    : stage_(&stage),
      production_(stage, start),
      twin_(stage, start, second_instruction_set()),
      circumstances_{.stage = &stage,
                     .dt = 1 / start.rate,
                     .plain = start.preset == "plain",
                     .push_speed = stage.speed + (start.companion ? parting_speed : 0),
                     .parts_after = part_poses()} {
    for (std::size_t index = 0; index < production_.characters.size(); ++index) {
        paths_.push_back({observe(index)});
    }
}

Sample Trial::observe(std::size_t character) const {
    const Report report = *production_.world.report(production_.characters[character]);
    const Quat back = inverse(stage_->pose.rotation);
    return {.position = to_local(stage_->pose, report.position),
            .velocity = rotate(back, report.velocity),
            .up = rotate(back, report.up),
            .forward = rotate(back * report.frame, direction(report.facing)),
            .ground_normal = rotate(back, report.ground.normal),
            .frame = back * report.frame,
            .height = report.height,
            .grounded = report.grounded,
            .state = report.state};
}

std::vector<Pose> Trial::part_poses() const {
    std::vector<Pose> poses;
    for (const Stage::Part& part : stage_->parts) {
        const Pose pose = *production_.scenery().pose(production_.bodies[part.first_body]);
        poses.push_back(
            {to_local(stage_->pose, pose.position), inverse(stage_->pose.rotation) * pose.rotation});
    }
    return poses;
}

const Sample& Trial::tick(const Control& control, const Control& companion_control) {
    const std::array controls{control, companion_control};
    for (Production* production : {&production_, &twin_}) {
        for (std::size_t index = 0; index < paths_.size(); ++index)
            production->control(index, controls.at(index));
        production->step();
    }
    circumstances_.parts_before = std::exchange(circumstances_.parts_after, part_poses());
    for (std::size_t index = 0; index < paths_.size(); ++index) {
        const Character character = production_.characters[index];
        Sample sample = observe(index);
        sample.control = controls.at(index);
        sample.move = sample.position - paths_[index].back().position;
        for (const Event& event : production_.world.events()) {
            if (event.character == character) note_event(sample, event);
        }
        paths_[index].push_back(sample);
        if (auto fault = judge(paths_[index], circumstances_)) throw std::move(*fault);
    }
    require(production_.world.hash() == twin_.world.hash(), "a repeat gave other bits");
    return now();
}

void Trial::hold(const Control& control, double seconds, const std::function<void(const Sample&)>& each) {
    for (long left = std::lround(seconds / dt()); left > 0; --left) {
        tick(control);
        if (each) each(now());
    }
}

double Trial::until(const Control& control, double seconds, const std::function<bool(const Sample&)>& done) {
    const double began = time();
    while (!done(tick(control))) require_at_most(time() - began, seconds, "the time to get there");
    return time() - began;
}

void Trial::require_still(const Control& control) {
    const Sample first = now();
    hold(control, 2, [&](const Sample& sample) {
        require_at_most(length(sample.position - first.position), 0.001, "the drift while still");
        require(sample.grounded == first.grounded && sample.state == first.state,
                "the state changed while still");
    });
}

void Trial::intervene(const std::function<Status(World&, Character)>& call) {
    for (Production* production : {&production_, &twin_})
        must(call(production->world, production->characters[0]));
    const Sample changed = observe(0);
    Sample& sample = paths_.front().back();
    sample.velocity = changed.velocity;
    sample.up = changed.up;
    sample.frame = changed.frame;
    sample.grounded = changed.grounded;
    sample.interrupted = true;
}

void Trial::launch(Vec3 velocity) {
    intervene([&](World& world, Character hero) {
        return world.launch(hero, rotate(stage_->pose.rotation, velocity));
    });
}

void Trial::set_up(Vec3 up) {
    intervene(
        [&](World& world, Character hero) { return world.set_up(hero, rotate(stage_->pose.rotation, up)); });
}

void Trial::move_solid(std::size_t part, Vec3 offset) {
    const Stage::Part& moved = stage_->parts[part];
    for (Production* production : {&production_, &twin_}) {
        for (const Body body : std::span(production->bodies).subspan(moved.first_body, moved.body_count)) {
            must(production->scenery().move_body(body,
                                                 {to_world(stage_->pose, offset), stage_->pose.rotation}));
        }
    }
}

void require(bool holds, std::string_view what) {
    if (!holds) throw Fault{std::string(what), {}};
}

void require_between(double value, double low, double high, std::string_view what) {
    if (value >= low && value <= high) return;
    throw Fault{std::string(what), fmt::format("{} is not within {} to {}", value, low, high)};
}

void require_near(double value, double expected, double tolerance, std::string_view what) {
    require_between(value, expected - tolerance, expected + tolerance, what);
}

void require_at_most(double value, double limit, std::string_view what) {
    require_between(value, -unbounded, limit, what);
}

void require_at_least(double value, double limit, std::string_view what) {
    require_between(value, limit, unbounded, what);
}

void require_grounded(const Sample& sample) { require(sample.grounded, "left the ground"); }

void require_same_path(const Path& path, const Path& reference, double tolerance) {
    for (std::size_t tick = 0; tick < std::min(path.size(), reference.size()); ++tick) {
        if (length(path[tick].position - reference[tick].position) <= tolerance) continue;
        throw Fault{"the paths part", fmt::format("on tick {}, {} against {}", tick, path[tick].position,
                                                  reference[tick].position)};
    }
}

std::string describe(std::span<const Sample> path, std::size_t ticks) {
    std::string text;
    for (std::size_t tick = path.size() - std::min(ticks, path.size()); tick < path.size(); ++tick) {
        const Sample& sample = path[tick];
        const Control& control = sample.control;
        text += fmt::format("      tick {}: drive {}{}{} -> at {} velocity {} height {} {}{}\n", tick,
                            control.drive, control.jump ? " jump" : "", control.crouch ? " crouch" : "",
                            sample.position, sample.velocity, sample.height,
                            sample.grounded ? "grounded" : "airborne",
                            sample.interrupted ? ", as the host left it" : "");
    }
    return text;
}

Path Findings::play(const Stage& stage, const Start& start, const std::function<void(Trial&)>& script) {
    const std::string description =
        fmt::format("{}; {}{}from {} at {} ticks/s", stage.description, start.note,
                    start.note.empty() ? "" : ", ", start.position, start.rate);
    const char* chosen = std::getenv("GAMBOL_RUN");
    if (chosen != nullptr && description.find(chosen) == std::string::npos) return {};
    ++runs_;
    Trial trial(stage, start);
    try {
        script(trial);
    } catch (const Fault& fault) {
        Kind& kind = kinds_[fault.kind];
        ++kind.count;
        // Each build's first, since one cause often fails a build's every run.
        if (++kind.by_build[stage.build.name] == 1 || kind.count <= reproductions_of_a_kind) {
            kind.reproductions += fmt::format("    {}\n      {}\n{}", description, fault.detail,
                                              describe(trial.path(), ticks_in_a_reproduction));
        }
    }
    if (chosen != nullptr) fmt::print("{}\n{}", description, describe(trial.path(), trial.path().size()));
    return trial.path();
}

std::string Findings::summary() const {
    std::string text;
    for (const auto& [name, kind] : kinds_) {
        text += fmt::format("FAULT {}: {} of {} runs;", name, kind.count, runs_);
        for (const auto& [build, count] : kind.by_build) text += fmt::format(" {} {}", build, count);
        text += "\n" + kind.reproductions;
    }
    return text;
}

}  // namespace gambol::hazards
