// Times what the playground does short of its panels and of OpenGL, at a usual size and at ten times that.
// With --brief, it takes the usual sizes alone. Any other argument picks the features that start with it.
#include <fmt/format.h>
#include <unistd.h>

#include "bench/levels.hpp"
#include "gambol/preset_file.hpp"
#include "gambol/write_file.hpp"
#include "model/pacing.hpp"
#include "model/scene.hpp"
#include "render/facets.hpp"

namespace gambol::playground {
namespace {

constexpr int timed_frames = 120;

void require(const Status& status) {
    if (!status) abort_with(status.error());
}

/// Removed with its object.
struct TemporaryFile {
    explicit TemporaryFile(std::string_view extension)
        : path(fs::temp_directory_path() / fmt::format("gambol-frames-{}{}", getpid(), extension)) {}
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile() {
        std::error_code unknown;
        fs::remove(path, unknown);
    }

    fs::path path;
};

Level level_of(const std::string& text) {
    const TemporaryFile file(".toml");
    require(write_file(file.path, text));
    return *load_level(file.path);
}

/// A playground with every overlay on.
class Playground {
public:
    explicit Playground(Level level) {
        Recording recording;
        recording.moveset = *load_preset("odyssey");
        recording.start.position = *find_spawn(level, recording.moveset);
        recording.level = std::move(level);
        bench = *Workbench::create({std::move(recording), "odyssey", {}});
        frame();
    }

    void frame() {
        constexpr ShownParts overlays{.path = true, .arc = true, .contacts = true};
        bench->update(paced_frame);
        if (!bench->problems.empty()) abort_with({bench->problems.begin()->second});
        scene_.compose(bench->transport(), overlays, paced_frame, 1, bench->ghosts().all(), bench->coverage);
    }

    void play_unseen(std::size_t ticks) {
        while (bench->session().end() < ticks) {
            user_.play(*bench);
            bench->update(paced_frame);
        }
    }

    /// The mean seconds of a frame.
    double time(void (Fidgeter::*act)(Workbench&)) {
        const auto run = [&] {
            for (int count = 0; count < timed_frames; ++count) {
                (user_.*act)(*bench);
                frame();
            }
        };
        return processor_seconds(run) / timed_frames;
    }

    std::unique_ptr<Workbench> bench;

private:
    Scene scene_;
    Fidgeter user_;
};

Playground after_playing(std::size_t ticks) {
    Playground playground(*load_level("course"));
    playground.play_unseen(ticks);
    return playground;
}

double show_a_mesh(std::size_t triangles) {
    const Level level = hills(triangles);
    return processor_seconds([&] {
        const Playground playground(level);
        std::vector<Vertex> vertices;
        add_facets(vertices, level.bodies[0].mesh);
    });
}

template <std::string (*Among)(std::size_t)>
double frame_among(std::size_t count) {
    return Playground(level_of(Among(count))).time(&Fidgeter::play);
}

double frame_with_eight_ghosts(std::size_t objects) {
    Playground playground(level_of(among_objects(objects)));
    for (const std::string_view preset : built_in_presets().first(Ghosts::most))
        require(playground.bench->add_ghost(preset));
    return playground.time(&Fidgeter::play);
}

double frame_over_an_exploration(std::size_t cells) {
    Playground playground(level_of(among_objects(0)));
    playground.bench->coverage.emplace(playground.bench->session().recording().level, explored_floor(cells));
    return playground.time(&Fidgeter::play);
}

double scrub_among_bodies(std::size_t bodies) {
    Playground playground(level_of(among_bodies(bodies)));
    playground.play_unseen(timed_frames);
    return playground.time(&Fidgeter::scrub);
}

double scrub(std::size_t ticks) { return after_playing(ticks).time(&Fidgeter::scrub); }
double change_a_property(std::size_t ticks) { return after_playing(ticks).time(&Fidgeter::tune); }

double save_a_recording(std::size_t ticks) {
    const Playground playground = after_playing(ticks);
    const TemporaryFile file(".gambol");
    return processor_seconds([&] { require(playground.bench->write_recording(file.path)); });
}

double open_a_recording(std::size_t ticks) {
    const TemporaryFile file(".gambol");
    require(after_playing(ticks).bench->write_recording(file.path));
    Playground playground = after_playing(0);
    const double seconds = processor_seconds([&] { playground.bench->open(file.path); });
    if (playground.bench->session().end() < ticks) abort_with({"the recording did not open"});
    return seconds;
}

struct Feature {
    std::string_view name;
    double (*seconds_at)(std::size_t size);
    std::size_t usual_size;
    std::string_view counted;
};

constexpr std::size_t six_minutes = 21'600;
constexpr auto features = std::to_array<Feature>({
    {"show_a_mesh", show_a_mesh, 100'000, "triangles"},
    {"frame_among_objects", frame_among<among_objects>, 1000, "objects"},
    {"frame_among_bodies", frame_among<among_bodies>, 1000, "bodies"},
    {"frame_among_fields", frame_among<among_fields>, 100, "fields"},
    {"frame_with_eight_ghosts", frame_with_eight_ghosts, 1000, "objects"},
    {"frame_over_an_exploration", frame_over_an_exploration, 225'000, "cells"},
    {"scrub_among_bodies", scrub_among_bodies, 1000, "bodies"},
    {"scrub", scrub, six_minutes, "ticks"},
    {"change_a_property", change_a_property, six_minutes, "ticks"},
    {"save_a_recording", save_a_recording, six_minutes, "ticks"},
    {"open_a_recording", open_a_recording, six_minutes, "ticks"},
});

void print(const Feature& feature, std::size_t size) {
    fmt::print("feature={} size={} of={} ns={:.0f}\n", feature.name, size, feature.counted,
               feature.seconds_at(size) * 1e9);
}

}  // namespace
}  // namespace gambol::playground

int main(int count, char** arguments) {
    using namespace gambol::playground;
    const std::string_view argument = count > 1 ? arguments[1] : "";
    const bool brief = argument == "--brief";
    for (const Feature& feature : features) {
        if (!brief && !feature.name.starts_with(argument)) continue;
        print(feature, feature.usual_size);
        if (!brief) print(feature, 10 * feature.usual_size);
    }
}
