// Reading and writing every kind of file, and starting the tool.
#include <benchmark/benchmark.h>
#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <fmt/format.h>

#include <array>
#include <functional>
#include <utility>

#include "../../tests/support/scratch.hpp"
#include "../roll.hpp"
#include "gambol/preset_file.hpp"
#include "gambol/recording.hpp"
#include "gambol/trace.hpp"
#include "support.hpp"

#ifdef GAMBOL_TOOL_PATH
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace gambol::bench {
namespace {

namespace fs = std::filesystem;
using Work = std::function<void()>;

const Scratch& folder() {
    static const Scratch scratch;
    return scratch;
}

/// `prepare` runs once for each size, though Google Benchmark asks for a case several times.
void add(const std::string& name, const char* of, std::int64_t usual,
         const std::function<Work(std::size_t)>& prepare) {
    const auto time = [=](benchmark::State& state) {
        static std::pair<std::string, std::size_t> prepared;
        static Work ready;
        const std::pair wanted{name, static_cast<std::size_t>(state.range(0))};
        if (std::exchange(prepared, wanted) != wanted) ready = prepare(wanted.second);
        while (state.KeepRunning()) ready();
    };
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered.
    benchmark::RegisterBenchmark(("files/" + name).c_str(), time)
        ->ArgName(of)
        ->Arg(usual)
        ->Arg(10 * usual)
        ->Unit(benchmark::kMillisecond);
}

Work loading(const std::string& name, std::string_view bytes) {
    return [path = folder().write(name, bytes)] { *load_level(path, {.keep_sources = false}); };
}

/// Copies of `pattern`, in which {0} is a number and {1} a place within a square kilometre.
std::string strewn(std::size_t count, std::string_view pattern) {
    std::string text;
    for (std::uint32_t seed = 0; count > 0; --count) {
        const std::array place{1000 * roll(seed), 30 * roll(seed), 1000 * roll(seed)};
        text += fmt::format(fmt::runtime(pattern), count, fmt::format("[{:.2f}]", fmt::join(place, ", ")));
    }
    return text;
}

/// Hills, with four corners to each face.
struct Grid {
    explicit Grid(std::size_t triangles) {
        const auto side = static_cast<std::uint32_t>(std::sqrt(triangles / 2)) + 1;
        for (std::uint32_t at = 0; at < side * side; ++at) {
            const std::uint32_t x = at % side, z = at / side;
            points.push_back({1.013F * static_cast<float>(x),
                              static_cast<float>(sine(17.0 * x) * cosine(11.0 * z)),
                              0.987F * static_cast<float>(z)});
            if (x + 1 < side && z + 1 < side)
                quads.push_back({at, at + side, at + side + 1, at, at + side + 1, at + 1});
        }
    }

    std::vector<std::array<float, 3>> points;
    std::vector<std::array<std::uint32_t, 6>> quads;  ///< As two triangles.
};

Work load_obj(std::size_t triangles) {
    const Grid grid(triangles);
    std::string text;
    for (const auto& [x, y, z] : grid.points)
        text += fmt::format("v {} {} {}\nvn 0.0000 1.0000 0.0000\n", x, y, z);
    for (const auto& quad : grid.quads)
        text += fmt::format("f {0}//{0} {1}//{1} {2}//{2} {3}//{3}\n", quad[0] + 1, quad[1] + 1, quad[2] + 1,
                            quad[5] + 1);
    return loading("hills.obj", text);
}

template <class Values>
std::string bytes_of(const Values& values) {
    return {reinterpret_cast<const char*>(values.data()), std::span(values).size_bytes()};
}

std::string draco_of(const Grid& grid) {
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(static_cast<int>(2 * grid.quads.size()));
    const int position = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    for (std::uint32_t face = 0; face < 2 * grid.quads.size(); ++face) {
        const auto corner = [&](std::uint32_t at) {
            return grid.points[grid.quads[face / 2][face % 2 * 3 + at]].data();
        };
        builder.SetAttributeValuesForFace(position, draco::FaceIndex(face), corner(0), corner(1), corner(2));
    }
    draco::Encoder encoder;
    encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 14);
    draco::EncoderBuffer packed;
    if (!encoder.EncodeMeshToBuffer(*builder.Finalize(), &packed).ok())
        abort_with({"Draco cannot pack the hills"});
    return bytes_of(*packed.buffer());
}

enum class Form : std::uint8_t { gltf, glb, draco };

/// The grid is placed once, and once more by each of `nodes`.
Work load_gltf(const Grid& grid, Form form, const std::string& nodes = "") {
    const std::string data =
        form == Form::draco ? draco_of(grid) : bytes_of(grid.points) + bytes_of(grid.quads);
    const std::string json = fmt::format(
        R"({{"asset": {{"version": "2.0"}}, "nodes": [{}{{"mesh": 0}}], "buffers": [{{"uri": "{}"}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "indices": 1, "extensions": {{{}}}}}]}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "count": {}, "type": "VEC3"}},
                      {{"bufferView": 0, "byteOffset": {}, "componentType": 5125, "count": {}, "type": "SCALAR"}}],
        "bufferViews": [{{"buffer": 0, "byteLength": {}}}]}})",
        nodes, form == Form::gltf ? folder().write("hills.bin", data).filename().string() : "",
        form == Form::draco
            ? R"("KHR_draco_mesh_compression": {"bufferView": 0, "attributes": {"POSITION": 0}})"
            : "",
        grid.points.size(), std::span(grid.points).size_bytes(), 6 * grid.quads.size(), data.size());
    if (form == Form::gltf) return loading("hills.gltf", json);
    const auto word = [](std::size_t number) {
        return bytes_of(std::array{static_cast<std::uint32_t>(number)});
    };
    const std::string chunks = word(json.size()) + "JSON" + json + word(data.size()) + "BIN" + '\0' + data;
    return loading("hills.glb", "glTF" + word(2) + word(12 + chunks.size()) + chunks);
}

/// Caves, 200 cells high and half solid.
Work load_map(std::size_t cells) {
    constexpr std::size_t height = 200;
    const std::size_t width = cells / height;
    std::string text = fmt::format(
        "<map orientation='orthogonal' tilewidth='16' tileheight='16'><tileset firstgid='1' tilewidth='16' "
        "tileheight='16'/><layer width='{}' height='{}'><data encoding='csv'>",
        width, height);
    for (double y = 0; y < height; ++y) {
        for (double x = 0; x < static_cast<double>(width); ++x)
            text += sine(4 * x) + cosine(6 * y + 170 * sine(1.8 * x)) > 0 ? "1," : "0,";
    }
    return loading("caves.tmx", text + "</data></layer></map>");
}

void add_levels() {
    add("load_an_obj", "triangles", 50'000, load_obj);
    for (const auto& [name, form] :
         {std::pair{"load_a_gltf", Form::gltf}, {"load_a_glb", Form::glb}, {"load_a_draco_glb", Form::draco}})
        add(name, "triangles", 50'000,
            [form = form](std::size_t size) { return load_gltf(Grid(size), form); });
    add("load_gltf_nodes", "nodes", 2000, [](std::size_t size) {
        return load_gltf(Grid(8), Form::glb,
                         strewn(size, R"({{"mesh": 0, "name": "n{0}", "translation": {1}}},)"));
    });
    add("load_a_tiled_map", "cells", 50'000, load_map);
    for (const auto& [of, table] :
         {std::pair{"bodies", "[[body]]\nbox = [2.{0}, 1, 2]\nposition = {1}\nrotation = [0, {0}, 0]\n"},
          {"objects", "[[object]]\ntype = 'coin'\nname = 'c{0}'\nposition = {1}\n"},
          {"fields", "[[field]]\nshape = 'point'\nrange = 5\nposition = {1}\n"}}) {
        add(fmt::format("load_level_{}", of), of, 2000, [table = table](std::size_t size) {
            return loading("level.toml", "format = 1\n" + strewn(size, table));
        });
    }
    add("find_a_spawn", "triangles", 50'000, [](std::size_t size) -> Work {
        Level level;
        level.bodies.push_back({{.mesh = hills(size)}});
        return [level] { *find_spawn(level, *preset("modern")); };
    });
}

/// Running in circles and jumping, with a stick that never rests.
Recording circling(std::size_t ticks) {
    Recording recording;
    recording.level = *load_level(folder().write("floor.toml", "format = 1\n[[body]]\nbox = [60, 1, 60]"));
    recording.moveset = *preset("modern");
    recording.start.position.y = 1;
    recording.ticks = ticks;
    for (std::uint64_t tick = 1; tick <= ticks; ++tick) {
        const Vec3 way = direction(1.1 * static_cast<double>(tick));
        recording.script.rows.push_back({tick, {.move = {way.x, way.z}, .jump = tick % 90 < 9}});
    }
    return recording;
}

void play(const Recording& recording, bool traces, bool has_camera) {
    Replay replay = *start_replay(recording, has_camera);
    const TraceFormat format(recording.moveset, {},
                             {.camera = has_camera ? std::optional(replay.camera) : std::nullopt});
    for (std::string row; replay.world.tick() < recording.ticks; row.clear()) {
        require(prepare_tick(recording, replay));
        replay.world.step();
        if (traces)
            require(format.append_row(row, replay.world, replay.character,
                                      recording.script.at(replay.world.tick())));
    }
}

void add_plays() {
    // Ten minutes.
    const auto add_play = [](const char* name, Work (*prepare)(const Recording&)) {
        add(name, "ticks", 36'000, [=](std::size_t size) { return prepare(circling(size)); });
    };
    add_play("play_with_no_trace",
             [](const Recording& run) -> Work { return [=] { play(run, false, false); }; });
    add_play("play_and_write_a_trace",
             [](const Recording& run) -> Work { return [=] { play(run, true, false); }; });
    add_play("play_a_camera_with_no_trace",
             [](const Recording& run) -> Work { return [=] { play(run, false, true); }; });
    add_play("play_a_camera_and_write_a_trace",
             [](const Recording& run) -> Work { return [=] { play(run, true, true); }; });
    add_play("write_a_script",
             [](const Recording& run) -> Work { return [=] { script_text(run.script, run.moveset); }; });
    add_play("read_a_script", [](const Recording& run) -> Work {
        const fs::path path = folder().write("moves.csv", script_text(run.script, run.moveset));
        return [path, moveset = run.moveset] { *load_script(path, moveset); };
    });
    add_play("write_a_recording", [](const Recording& run) -> Work { return [=] { *recording_text(run); }; });
    add_play("read_a_recording", [](const Recording& run) -> Work {
        return [path = folder().write("run.gambol", *recording_text(run))] { *load_recording(path); };
    });
}

/// The largest preset, with every module and whatever differs from its default.
void write_preset(benchmark::State& state) {
    const Moveset moveset = *preset("sm64");
    while (state.KeepRunning()) *preset_text(moveset, "", "own.toml");
}
BENCHMARK(write_preset)->Name("files/write_a_preset")->Unit(benchmark::kMillisecond);

void read_preset(benchmark::State& state) {
    const fs::path path = folder().write("own.toml", *preset_text(*preset("sm64"), "", "own.toml"));
    while (state.KeepRunning()) *load_preset(path);
}
BENCHMARK(read_preset)->Name("files/read_a_preset")->Unit(benchmark::kMillisecond);

#ifdef GAMBOL_TOOL_PATH
/// The processor time of the whole process.
double seconds_of_tool(std::vector<std::string> words) {
    words.insert(words.begin(), GAMBOL_TOOL_PATH);
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t at = 0; at < words.size(); ++at) arguments[at] = words[at].data();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    rusage usage{};
    if (status != 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        abort_with({"the tool failed"});
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

void start_tool(benchmark::State& state, const std::vector<std::string>& words) {
    while (state.KeepRunning()) state.SetIterationTime(seconds_of_tool(words));
}
BENCHMARK_CAPTURE(start_tool, version, {"--version"})->Name("files/start_the_tool")->UseManualTime();
BENCHMARK_CAPTURE(start_tool, describe, {"describe"})->Name("files/describe_a_preset")->UseManualTime();
BENCHMARK_CAPTURE(start_tool, modern, {"run", "--ticks=1"})->Name("files/run_one_tick")->UseManualTime();
BENCHMARK_CAPTURE(start_tool, sm64, {"run", "--ticks=1", "--preset=sm64", "--level=sm64"})
    ->Name("files/run_one_tick_of_sm64")
    ->UseManualTime();
#endif

[[maybe_unused]] const bool registered = (add_levels(), add_plays(), true);

}  // namespace
}  // namespace gambol::bench
