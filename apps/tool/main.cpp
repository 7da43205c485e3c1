// The command line of the gambol tool. CLI11 is slow to compile, so only this file includes it.
#include <CLI/CLI.hpp>
#include <iostream>
#include <new>

#include "commands.hpp"
#include "gambol/gambol.hpp"
#include "gambol/wording.hpp"
#include "output.hpp"

namespace gambol::tool {
namespace {

constexpr int no_route = 1, bad_input = 2;

template <class Text>
CLI::Option* add_text(CLI::App& command, const std::string& name, Text& text, const std::string& shape,
                      const std::string& meaning) {
    const auto keep = [&text](const std::string& value) { text = value; };
    return command.add_option_function<std::string>(name, keep, meaning)->type_name(shape)->take_last();
}

void add_list(CLI::App& command, const std::string& name, std::vector<std::string>& list,
              const std::string& shape, const std::string& meaning) {
    command.add_option(name, list, meaning)->type_name(shape)->allow_extra_args(false);
}

void add_preset_options(CLI::App& command, PresetOptions& options) {
    const auto names = built_in_presets();
    add_text(command, "--preset", options.name, "NAME|FILE",
             "A preset file, or " + list_of({names.begin(), names.end()}) + " [modern]");
    add_list(command, "--set", options.assignments, "MODULE.KEY=VALUE",
             "Overrides a property, as in motor.height=150cm; repeatable");
}

void add_level_options(CLI::App& command, RunOptions& options) {
    add_preset_options(command, options.preset);
    add_text(
        command, "--level", options.level, "NAME|FILE",
        "An OBJ, glTF, GLB, Tiled or level file, or a built-in one [course; for play, the preset's own]");
    add_text(command, "--at", options.at, "X,Y,Z",
             "The feet at the start [the level's spawn, or near its middle]");
    add_text(command, "--facing", options.facing, "DEGREES", "0 is +Z and 90 is +X [the spawn's, or 0]");
}

/// Those of both run and play.
void add_start_options(CLI::App& command, RunOptions& options) {
    add_level_options(command, options);
    add_text(command, "--input", options.input, "FILE",
             "An input script or a .gambol recording; - is standard input [no input]");
    command.callback([&command, &options] {
        for (const CLI::Option* option : command.parse_order()) options.given.push_back(option->get_name());
    });
}

void add_run_options(CLI::App& command, RunOptions& options) {
    add_start_options(command, options);
    add_text(command, "--ticks", options.ticks, "N",
             "How many ticks to run [to the script's last row, or 10 s]");
    add_text(command, "--trace", options.trace, "FILE",
             "Where the trace goes; - is standard output [a summary instead]");
    add_text(command, "--record", options.record, "FILE", "Also saves the run as a .gambol recording");
    add_text(command, "--velocity", options.velocity, "X,Y,Z", "The velocity at the start [0,0,0]");
    add_text(command, "--state", options.state, "NAME",
             "The state to start in, as already entered [standing or falling]");
    add_text(command, "--surface", options.surface, "CLASS",
             "Of unlabelled faces: default, not_slippery, slippery, very_slippery or lava");
    add_text(command, "--rate", options.rate, "N", "Ticks a second [the preset's]");
    add_text(command, "--units", options.units, "si|native",
             "Of --at, --velocity and the trace: m and m/s, or the preset's unit and that per tick [si]");
    add_list(command, "--grant", options.grants, "A,B",
             "Powers held for the whole run, such as wing_cap, metal_cap or underwater");
    command.add_flag("--camera", options.camera,
                     "Runs the preset's camera, and adds it to the trace or the summary");
}

void add_play_options(CLI::App& command, PlayOptions& options) {
    options.run.may_record = true;
    add_start_options(command, options.run);
    add_text(command, "--record", options.run.record, "FILE",
             "Saves the play as a .gambol recording, on exit");
    add_text(command, "--screenshot", options.screenshot, "FILE",
             "Saves a PNG and exits; it needs no display");
    add_text(command, "--tick", options.tick, "N", "Starts paused after this tick [a screenshot: the last]");
    add_list(command, "--try", options.edits, "MODULE.KEY=VALUE",
             "An unsaved edit, whose path is drawn beside the recorded one; repeatable");
    add_list(command, "--ghosts", options.ghosts, "A,B",
             "Up to 8 presets or preset files, which run beside the player under the same input");
    add_text(command, "--explore", options.explore, "SECONDS",
             "First explores this long, and shows where it got to");
    add_text(
        command, "--show", options.show, "A,B|all|none",
        "Of bar, controls, legend, fields, vitals, ghosts, coverage, inspector, reach, timeline, states, "
        "path, arc and contacts [the first seven]");
    add_text(command, "--size", options.size, "WxH", "Of the window, before its scale [1280x720]");
    add_text(command, "--scale", options.scale, "N", "Magnifies the window and all in it [the display's]");
    add_text(command, "--measure", options.measure, "SECONDS",
             "Plays this long unseen, and prints what a frame costs apart from drawing");
    command.add_flag("--sheet", options.sheet, "Makes the screenshot a sheet of the preset's moves");
    command.add_flag("--check", options.check, "Exits at once: 0 if the files load and there is a display");
}

void add_explore_options(CLI::App& command, ExploreOptions& options) {
    add_level_options(command, options.run);
    add_list(command, "--grant", options.run.grants, "A,B", "Powers held throughout, as for run");
    add_text(command, "--to", options.to, "X,Y,Z|NAME",
             "Seeks a route to this point, node or object, and exits 1 if it finds none");
    add_text(command, "--script", options.script, "FILE",
             "Saves that route as an input script; - is standard output");
    add_text(command, "--findings", options.findings, "FOLDER", "Saves an input script for each finding");
    add_text(command, "--map", options.map, "FILE", "Saves a PNG of where it got to");
    add_text(command, "--seconds", options.seconds, "N",
             "The longest that it may take [60; with --ticks, no limit]");
    add_text(command, "--ticks", options.ticks, "N",
             "How many to play, for a result that repeats [until it has long found nothing new]");
    add_text(command, "--seed", options.seed, "N", "Of its random play [0]");
    add_text(command, "--threads", options.threads, "N", "They change only its speed [one for each core]");
    add_text(command, "--memory", options.memory, "MB", "The most that it keeps, beside the level [1024]");
    command.add_flag("--audit", options.audit,
                     "Also looks for moves through a face, which would be gambol's fault");
}

void add_describe_options(CLI::App& command, DescribeOptions& options) {
    add_preset_options(command, options.preset);
    add_text(command, "--module", options.module, "NAME", "Prints that module's page instead, in Markdown");
    add_text(command, "--pages", options.pages, "FOLDER",
             "Saves every module's page there instead, with an index");
    add_text(command, "--level", options.level, "NAME|FILE", "As for run, but only checked");
    add_text(command, "--at", options.at, "X,Y,Z", "As for run, but only checked");
}

void add_measure_options(CLI::App& command, MeasureOptions& options) {
    add_preset_options(command, options.preset);
    add_text(command, "--versus", options.versus, "NAME|FILE", "A second preset, to show beside the first");
    add_list(command, "--move", options.moves, "A,B", "Only these moves [all; to solve, the standing jump]");
    add_text(command, "--format", options.format, "NAME",
             "table, csv or svg; to solve, table, set or toml [by the output's name, or table]");
    add_text(command, "--output", options.output, "FILE", "Where it goes [standard output]");
    add_text(command, "--height", options.height, "METRES",
             "Solves for the properties that give this height");
    add_text(command, "--time", options.time, "SECONDS", "Solves for this time, from take-off to landing");
    add_text(command, "--rise-time", options.rise_time, "SECONDS", "Solves for this time to the top");
    add_text(command, "--distance", options.distance, "METRES", "Solves for this distance");
    add_list(command, "--vary", options.properties, "MODULE.KEY,...",
             "The properties that solving may change [those with the most effect]");
}

void add_bench_options(CLI::App& command, BenchOptions& options) {
    add_preset_options(command, options.preset);
    add_text(command, "--level", options.level, "NAME|FILE",
             "As for run, or the generated terrain [terrain]");
    add_text(command, "--mode", options.mode, "solo|many|crowd", "In turn, all at once, or colliding [many]");
    command.add_flag("--tails", options.tails, "Also times single ticks")->expected(0, 1);
    command.add_flag("--camera", options.camera, "Also times a camera behind each character")->expected(0, 1);
    add_text(command, "--threads", options.threads, "N", "How many threads step the world [1]");
    add_text(command, "--characters", options.characters, "N", "How many characters run [1000]");
    add_text(command, "--objects", options.objects, "N", "Also times the same work among this many coins");
    add_text(command, "--ticks", options.ticks, "N", "How many ticks each runs [600]");
    add_text(command, "--peer", options.peer, "none|jolt",
             "Also times another controller on the same work [none]");
    add_text(command, "--through", options.through, "none|c|jolt",
             "Also times the work through an interface [none]");
    add_text(command, "--write-workload", options.write_workload, "FILE",
             "Saves the level and starts, and times nothing");
    add_text(command, "--instruction-set", options.instruction_set, "NAME",
             "The kernels' instruction set [the best here]");
}

/// The arguments, last first, as CLI11 takes them. It would give an empty --name= the next one as its value.
std::vector<std::string> arguments_of(int count, char** typed) {
    std::vector<std::string> arguments;
    for (int index = count - 1; index > 0; --index) {
        std::string argument = typed[index];
        if (argument.starts_with("--") && argument.find('=') == argument.size() - 1) {
            arguments.emplace_back();
            argument.pop_back();
        }
        arguments.push_back(std::move(argument));
    }
    return arguments;
}

/// Names the first argument that a command did not take, and what it would have taken.
Status check_leftovers(const CLI::App& command) {
    const std::vector<std::string> leftovers = command.remaining();
    if (leftovers.empty()) return {};
    const std::string& first = leftovers.front();
    std::vector<std::string> valid;
    if (command.get_parent() == nullptr && !first.starts_with('-')) {
        for (const CLI::App* each : command.get_subcommands({})) valid.push_back(each->get_name());
        return Error{unknown_name("command", first, valid)};
    }
    const std::string name = first.starts_with('-') ? first.substr(0, first.find('=')) : first;
    if (command.get_name() == "bench" && name == "--at") {
        return Error{"--at: bench chooses its own starts, spread over the level; leave the option out"};
    }
    for (const CLI::Option* option : command.get_options()) valid.push_back(option->get_name());
    const char* const hint =
        command.get_parent() == nullptr ? " (a command's options go after its name)" : "";
    return Error{unknown_name("option", name, valid) + hint};
}

Status parse_and_run(int count, char** typed, int& exit_status) {
    CLI::App app("Runs a platformer's character on a level.", "gambol");
    app.allow_extras()->require_subcommand(0, 1);
    app.get_formatter()->column_width(34);
    app.set_version_flag("--version", std::string("gambol ") + version());
    app.footer("Exits 0 on success and 2 on bad input. For a command's options: gambol run --help\n");

    PlayOptions play_options;
    play_options.typed = typed;
    RunOptions run_options;
    ExploreOptions explore_options;
    DescribeOptions describe_options;
    MeasureOptions measure_options;
    BenchOptions bench_options;
    add_play_options(
        *app.add_subcommand("play", "Opens the playground, to feel and tune a preset")->footer(""),
        play_options);
    add_run_options(
        *app.add_subcommand("run", "Plays an input script, and gives a trace or a summary")->footer(""),
        run_options);
    add_explore_options(
        *app.add_subcommand("explore", "Finds where a character can get to, fall out or get stuck")
             ->footer(""),
        explore_options);
    add_describe_options(
        *app.add_subcommand("describe", "Lists a preset's modules, states and properties")->footer(""),
        describe_options);
    add_measure_options(
        *app.add_subcommand("measure", "Finds how high, far and long each move goes, or solves for a jump")
             ->footer(""),
        measure_options);
    add_bench_options(
        *app.add_subcommand("bench", "Times many characters that wander about a level")->footer(""),
        bench_options);
    try {
        app.parse(arguments_of(count, typed));
    } catch (const CLI::CallForVersion& request) {
        return print(request.what() + std::string("\n"));
    } catch (const CLI::CallForHelp&) {
        return print(app.help());
    } catch (const CLI::ParseError& error) {
        return Error{error.what() + std::string("; see --help")};
    }

    if (Status status = check_leftovers(app); !status) return status;
    if (app.get_subcommands().empty())
        return Error{"no command; expected play, run, measure, explore, describe or bench, or --help"};
    if (Status status = check_leftovers(*app.get_subcommands().front()); !status) return status;
    if (app.got_subcommand("play")) return play(play_options);
    if (app.got_subcommand("run")) return run(run_options);
    if (app.got_subcommand("explore")) {
        const Result<bool> found = explore(explore_options);
        if (found && !*found) exit_status = no_route;
        return found ? Status{} : found.error();
    }
    if (app.got_subcommand("measure")) return measure(measure_options);
    return app.got_subcommand("describe") ? describe(describe_options) : benchmark(bench_options);
}

}  // namespace
}  // namespace gambol::tool

int main(int count, char** arguments) {
    using namespace gambol::tool;
    try {
        int exit_status = 0;
        const gambol::Status status = parse_and_run(count, arguments, exit_status);
        if (status) return exit_status;
        std::cerr << "gambol: " << status.error().message << '\n';
    } catch (const std::bad_alloc&) {
        std::cerr << "gambol: out of memory; try a smaller level or script\n";
    } catch (const std::exception& failure) {
        std::cerr << "gambol: " << failure.what() << '\n';
    }
    return bad_input;
}
