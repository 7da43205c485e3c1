// The readers of presets, properties, scripts, traces, recordings and saved progress.
#include <algorithm>
#include <sstream>

#include "fuzz/rig/mutations.hpp"
#include "fuzz/rig/play.hpp"
#include "fuzz/rig/target.hpp"
#include "gambol/in_memory.hpp"
#include "gambol/preset_file.hpp"
#include "gambol/recording.hpp"
#include "gambol/trace.hpp"
#include "support/scratch.hpp"

namespace gambol::fuzz {
namespace {

constexpr std::uint64_t ticks_replayed = 12;

/// It is small, and has one of everything near its spawn.
const Level& yard() {
    static const Level level = *load_level(GAMBOL_SOURCE_DIR "/tests/fuzz/seeds/yard.toml");
    return level;
}

// ---- Presets and properties

bool run_preset(std::string_view text) {
    const Result<Moveset> moveset = parse_preset(text);
    if (!accepted(moveset)) return false;
    const auto text_of = [](const Moveset& any) {
        return *required(preset_text(any, {}, "saved.toml"), "a preset can be saved");
    };
    const std::string saved = text_of(*moveset);
    require(text_of(*required(parse_preset(saved), "a saved preset is read")) == saved,
            "a preset reads back the same");
    return try_out(yard(), *moveset, {});
}

Seeds preset_seeds() {
    Seeds presets = project_files("presets", ".toml");
    presets.push_back(project_file("examples/abilities.toml"));
    return presets;
}

/// A preset's name, and then a `module.property=value` on each line.
bool run_properties(std::string_view text) {
    std::istringstream lines{std::string(text)};
    std::string name, value;
    std::getline(lines, name);
    Result<Moveset> moveset = preset(name);
    if (!accepted(moveset)) return false;
    while (std::getline(lines, name, '=') && std::getline(lines, value)) {
        if (!accepted(moveset->set(name, value))) continue;
        const std::string written = *required(moveset->get_text(name), "a property that was set is there");
        Moveset copy = *moveset;
        require(copy.set(name, written), "a property takes its own text");
        require(*copy.get(name) == *moveset->get(name) && *copy.get_text(name) == written,
                "a property reads back the same");
    }
    return accepted(moveset->check()) && try_out(yard(), *moveset, {});
}

/// One for each module, in the first preset that has it, with a few properties at a time.
Seeds property_seeds() {
    constexpr std::size_t lines_in_a_seed = 6;
    Seeds seeds;
    for (const Module& wanted : built_in_modules()) {
        const auto names = built_in_presets();
        const auto name = std::ranges::find_if(names, [&](auto any) { return preset(any)->holds(wanted); });
        if (name == names.end()) continue;
        const Moveset moveset = *preset(*name);
        for (std::size_t field = 0; field < wanted->fields.size(); ++field) {
            if (field % lines_in_a_seed == 0) seeds.push_back(std::string(*name) + '\n');
            const std::string property = wanted->name + '.' + wanted->fields[field].property.name;
            seeds.back() += property + '=' + *moveset.get_text(property) + '\n';
        }
    }
    return seeds;
}

// ---- Scripts, traces and recordings

const Moveset& odyssey() {
    static const Moveset moveset = *preset("odyssey");
    return moveset;
}

Result<Script> script_from(std::string_view text) {
    std::istringstream stream{std::string(text)};
    return read_script(stream, "the script", odyssey());
}

/// Plays the start of it. Gives its trace, or nothing if a world refuses it.
std::string trace_of(const Recording& recording) {
    Result<Replay> replay = start_replay(recording);
    if (!accepted(replay)) return {};
    const TraceFormat format(recording.moveset, {}, {.turn = true, .view = true, .camera = replay->camera});
    std::string trace = format.header();
    for (std::uint64_t tick = 1; tick <= ticks_replayed && accepted(prepare_tick(recording, *replay));
         ++tick) {
        replay->world.step();
        look_at(replay->world, replay->character);
        look_at(replay->world, replay->camera);
        std::ignore = departure(recording, *replay);
        require(format.append_row(trace, replay->world, replay->character, recording.script.at(tick)),
                "a tick can be traced");
    }
    save_and_restore(replay->world);
    return trace;
}

Recording recording_of(Script script) {
    return {.level = yard(),
            .moveset = odyssey(),
            .ticks = ticks_replayed,
            .script = std::move(script),
            .changes = {}};
}

bool run_script(std::string_view text) {
    const Result<Script> script = script_from(text);
    if (!accepted(script)) return false;
    const Script again = *required(script_from(script_text(*script, odyssey())), "a saved script is read");
    for (const Script::Row& row : script->rows)
        require(again.at(row.tick) == row.input, "a script reads back the same");
    const std::string trace = trace_of(recording_of(*script));
    require(trace_of(recording_of(*required(script_from(trace), "a trace is read"))) == trace,
            "a trace replays itself");
    return true;
}

Seeds script_seeds() {
    const std::string tour = project_file("levels/odyssey_tour.csv");
    return {tour, project_file("levels/tour.csv"), trace_of(recording_of(*script_from(tour))),
            "Tick;Move_X;look_x;turn_x;turn_y;view_heading;view_pitch;jump\r\n1;0,5;1;2;3;90;10;TRUE\r\n4;-1;"
            "0;0;0;0;0;0\r\n"};
}

Result<Recording> recording_from(std::string_view text) {
    static const Scratch scratch;
    return load_recording(scratch.write("input.gambol", text));
}

bool run_recording(std::string_view text) {
    Result<Recording> recording = recording_from(text);
    if (!accepted(recording)) return false;
    recording->ticks = std::min(recording->ticks, ticks_replayed);  // Saving replays it all.
    const std::string trace = trace_of(*recording);
    const Result<std::string> saved = recording_text(*recording);
    if (!accepted(saved) || recording->ticks < ticks_replayed) return false;
    require(trace_of(*required(recording_from(*saved), "a saved recording is read")) == trace,
            "a saved recording replays the same");
    return true;
}

Seeds recording_seeds() {
    Recording small = recording_of(*script_from("tick,move_z,jump\n1,1,0\n5,1,1\n"));
    small.moveset = *preset("plain");
    small.changes = {{.tick = 3, .teleport = Recording::Place{{1, 2, 3}, 45}},
                     {.tick = 6, .moveset = *preset("arena")}};
    return {project_file("tests/files/format_1.gambol"), *recording_text(small)};
}

// ---- Saved progress

/// A game keeps it in a format of its own. Here it is pairs of words.
Progress progress_from(std::string_view text) {
    std::istringstream words{std::string(text)};
    Progress progress;
    for (std::string key, value; words >> key >> value;) {
        const auto number = static_cast<int>(std::strtoll(value.c_str(), nullptr, 10));
        if (key == "health") progress.health = number;
        if (key == "coins") progress.coins = number;
        if (key == "stars") progress.stars = number;
        if (key == "key") progress.keys.push_back(number);
        if (key == "checkpoint") progress.checkpoint = value;
        if (key == "collected") progress.collected.push_back(value);
        if (key == "on" || key == "off") progress.modules[value] = key == "on";
    }
    return progress;
}

bool run_progress(std::string_view text) {
    static const Moveset moveset = *preset("sm64");
    World world;
    require(add_level(world, yard()), "the yard is added");
    const Character hero = *world.add_character({.moveset = moveset});
    const Camera camera = *world.add_camera(hero);
    const std::uint64_t before = world.hash();
    if (!accepted(world.set_progress(hero, progress_from(text)))) {
        require(world.hash() == before, "progress that is refused changes nothing");
        return false;
    }
    const auto parts = [](const Progress& any) {
        return std::tie(any.checkpoint, any.health, any.coins, any.stars, any.keys, any.modules,
                        any.collected);
    };
    const Progress saved = *world.progress(hero);
    require(required(world.set_progress(hero, saved), "a world takes its own progress")->empty(),
            "it knows every name");
    require(parts(*world.progress(hero)) == parts(saved), "progress reads back the same");
    require(world.respawn(hero), "it respawns");
    Dice dice(1);
    play(world, hero, camera, ticks_replayed, dice);
    save_and_restore(world);
    return true;
}

Seeds progress_seeds() {
    Seeds seeds{
        "health 900\ncoins 99\nstars 3\nkey 1\nkey 31\ncheckpoint flag\ncollected gem\ncollected "
        "coin@0,0,100\n",
        ""};
    for (const Module& module : built_in_modules()) seeds.back() += "off " + module->name + '\n';
    return seeds;
}

}  // namespace

std::vector<Target> text_targets() {
    return {{"preset", preset_seeds, mutate_text, run_preset},
            {"properties", property_seeds, mutate_text, run_properties},
            {"script", script_seeds, mutate_text, run_script},
            {"recording", recording_seeds, mutate_text, run_recording},
            {"progress", progress_seeds, mutate_text, run_progress}};
}

}  // namespace gambol::fuzz
