// Presets, movesets and crowds, and what a game reads from characters and does to them.
#include "gambol/measure.hpp"
#include "support.hpp"

namespace gambol::bench {
namespace {

using benchmark::DoNotOptimize, benchmark::State;

void step_preset(State& state, std::string_view name) {
    Park park(size_of(state), name);
    time_each(state, [&] { park.play(); });
}

void measure_preset(State& state, std::string_view name) {
    const Moveset moveset = *preset(name);
    while (state.KeepRunning()) DoNotOptimize(*measure(moveset));
}

/// As a preset file does: every module of the largest preset, and then every number.
void make_a_moveset(State& state) {
    const Moveset model = *preset("sm64");
    time_each(state, [&] {
        Moveset moveset;
        for (const Module& module : model.modules()) require(moveset.add(module));
        for (const Module& module : model.modules()) {
            for (const auto& field : module->fields) {
                const std::string name = module->name + "." + field.property.name;
                require(moveset.set(name, *model.get_text(name)));
            }
        }
        require(moveset.check());
    });
}

void set_a_property_and_retune(State& state) {
    Park park(1, "sm64");
    Moveset moveset = *preset("sm64");
    time_each(state, [&] {
        require(moveset.set("motor.slope_limit", 50));
        require(park.world.set_moveset(park.characters.front(), moveset));
    });
}

void add_and_remove_a_character(State& state) {
    Park park(size_of(state), "modern");
    CharacterSettings settings{.moveset = *preset("modern")};
    time_each(state, [&] {
        settings.position = park.anywhere(1);
        require(park.world.remove_character(*park.world.add_character(settings)));
    });
}

/// Characters that collide, in a square, with this many metres between neighbours.
struct Throng {
    World world;
    std::vector<Character> characters;

    Throng(std::size_t count, double spacing) {
        *world.add_body({.mesh = *Mesh::box({60, 1, 60}), .position = {0, -0.5, 0}});
        const auto row = static_cast<std::size_t>(std::sqrt(count));
        for (std::size_t index = 0; index < count; ++index) {
            const std::size_t rank = index / row;
            const Vec3 place{static_cast<double>(index % row), 0, static_cast<double>(rank)};
            const Vec3 middle = Vec3{1, 0, 1} * (static_cast<double>(row) / 2);
            characters.push_back(*world.add_character({.moveset = *preset("modern"),
                                                       .position = (place - middle) * spacing,
                                                       .collides_with = all_layers}));
        }
    }
};

/// All press toward the middle.
void step_a_crush(State& state) {
    Throng throng(size_of(state), 0.8);
    for (const Character character : throng.characters) require(throng.world.walk_to(character, Vec3{}));
    for (int tick = 0; tick < 20; ++tick) throng.world.step();
    time_each(state, [&] { throng.world.step(); });
}

void step_a_crowd_put_in_one_place(State& state) {
    Throng throng(size_of(state), 0);
    Snapshot together;
    throng.world.save(together);
    time_each(state, [&] {
        require(throng.world.restore(together));
        throng.world.step();
    });
}

/// `odyssey` characters with a camera each, in the middle of a frame.
struct Film : Park {
    std::vector<Camera> cameras;
    Snapshot snapshot;

    explicit Film(const State& state) : Park(size_of(state), "odyssey") {
        for (const Character character : characters) cameras.push_back(*world.add_camera(character));
        *world.advance(1.5 / world.rate());
        world.save(snapshot);
    }
};

/// Times a call for each character in turn.
template <class Call>
void time_for_each(State& state, const Call& call) {
    Film film(state);
    time_each(state, [&] {
        for (const Character character : film.characters) call(film.world, character);
    });
}

void advance_a_frame_with_cameras(State& state) {
    Film film(state);
    time_each(state, [&] {
        film.steer();
        *film.world.advance(1 / 59.94);
    });
}

/// Each is sent to where it stands, and so arrives.
void step_with_an_event_each(State& state) {
    Park park(size_of(state), "odyssey");
    time_each(state, [&] {
        for (const Character character : park.characters)
            require(park.world.walk_to(character, park.world.motion(character)->position));
        park.play();
        DoNotOptimize(park.world.events().size());
    });
}

void read_poses(State& state) {
    time_for_each(state, [](const World& world, Character each) { DoNotOptimize(*world.pose(each)); });
}

void read_reports(State& state) {
    time_for_each(state, [](const World& world, Character each) { DoNotOptimize(*world.report(each)); });
}

void read_animations(State& state) {
    time_for_each(state, [](const World& world, Character each) { DoNotOptimize(*world.animation(each)); });
}

void read_views(State& state) {
    const Film film(state);
    time_each(state, [&] {
        for (const Camera camera : film.cameras) DoNotOptimize(*film.world.view(camera));
    });
}

void teleport_with_cameras(State& state) {
    time_for_each(state, [](World& world, Character each) {
        require(world.teleport(each, world.motion(each)->position));
    });
}

void launch_drive_force_and_switch(State& state) {
    time_for_each(state, [](World& world, Character each) {
        require(world.launch(each, unit_y));
        require(world.add_root_motion(each, {}));
        require(world.force_state(each, "roll"));
        require(world.enable_module(each, "swim", false));
    });
}

void scale_a_property(State& state) {
    time_for_each(state, [](World& world, Character each) {
        require(world.scale_property(each, "motor.turn_rate", 2));
    });
}

void save_a_world(State& state) {
    Film film(state);
    time_each(state, [&] { film.world.save(film.snapshot); });
}

void restore_a_world(State& state) {
    Film film(state);
    time_each(state, [&] { require(film.world.restore(film.snapshot)); });
}

void restore_a_world_with_scaled_properties(State& state) {
    Film film(state);
    for (const Character character : film.characters)
        require(film.world.scale_property(character, "motor.turn_rate", 2));
    film.world.save(film.snapshot);
    time_each(state, [&] { require(film.world.restore(film.snapshot)); });
}

void hash_a_world(State& state) {
    const Film film(state);
    time_each(state, [&] { DoNotOptimize(film.world.hash()); });
}

/// It runs in a circle, so that a longer path meets the same ground.
void predict(State& state) {
    Park park(1, "modern");
    std::vector<Motion> path(size_of(state));
    std::vector<Input> inputs;
    while (inputs.size() < path.size()) {
        const Vec3 way = direction(6 * static_cast<double>(inputs.size()));
        inputs.push_back({.move = {way.x, way.z}});
    }
    time_each(state, [&] { require(park.world.predict(park.characters.front(), path, inputs)); });
}

void by_characters(benchmark::internal::Benchmark* feature) {
    usual_and_tenfold<100>(feature->ArgName("characters"));
}

BENCHMARK(make_a_moveset);
BENCHMARK(set_a_property_and_retune);
BENCHMARK(add_and_remove_a_character)->Apply(by_characters);
BENCHMARK(step_a_crush)->Apply(by_characters);
BENCHMARK(step_a_crowd_put_in_one_place)->Apply(by_characters);
BENCHMARK(advance_a_frame_with_cameras)->Apply(by_characters);
BENCHMARK(step_with_an_event_each)->Apply(by_characters);
BENCHMARK(read_poses)->Apply(by_characters);
BENCHMARK(read_reports)->Apply(by_characters);
BENCHMARK(read_animations)->Apply(by_characters);
BENCHMARK(read_views)->Apply(by_characters);
BENCHMARK(teleport_with_cameras)->Apply(by_characters);
BENCHMARK(launch_drive_force_and_switch)->Apply(by_characters);
BENCHMARK(scale_a_property)->Apply(by_characters);
BENCHMARK(save_a_world)->Apply(by_characters);
BENCHMARK(restore_a_world)->Apply(by_characters);
BENCHMARK(restore_a_world_with_scaled_properties)->Apply(by_characters);
BENCHMARK(hash_a_world)->Apply(by_characters);
BENCHMARK(predict)->ArgName("ticks")->Apply(usual_and_tenfold<60>);

[[maybe_unused]] const bool registered = [] {
    for (const std::string_view name : built_in_presets()) {
        const std::string suffix(name);
        benchmark::RegisterBenchmark(("preset/" + suffix).c_str(), step_preset, name)->Apply(by_characters);
        benchmark::RegisterBenchmark(("measure/" + suffix).c_str(), measure_preset, name);
    }
    return true;
}();

}  // namespace
}  // namespace gambol::bench
