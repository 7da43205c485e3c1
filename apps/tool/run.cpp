#include <iostream>

#include "commands.hpp"
#include "options.hpp"
#include "output.hpp"
#include "plan.hpp"
#include "summary.hpp"

namespace gambol::tool {
namespace {

// Rows are gathered into writes of about this many bytes.
constexpr std::size_t block_size = 65'536;

/// Runs every tick of the plan, and calls `record` with its input after each.
template <class Record>
Status play(const Plan& plan, World& world, Character character, Record record) {
    for (std::uint64_t tick = 1; tick <= plan.ticks; ++tick) {
        const Input input = plan.script.at(tick);
        if (Status status = world.set_input(character, input); !status) return status;
        world.step();
        if (Status status = record(input); !status) return status;
    }
    return {};
}

Status write_summary(const Plan& plan, World& world, Character character, Output& output) {
    Summary summary(*world.report(character));
    const Status status = play(plan, world, character, [&](const Input& /*input*/) {
        summary.add_tick(*world.report(character), world.events());
        return Status();
    });
    return status ? output.write(summary.text(world)) : status;
}

Status write_trace(const Plan& plan, World& world, Character character, Output& output) {
    const TraceFormat format(plan.character.moveset, plan.units);
    std::string block = format.header();
    const Status status = play(plan, world, character, [&](const Input& input) {
        if (block.size() >= block_size) {
            if (Status written = output.write(block); !written) return written;
            block.clear();
        }
        return format.append_row(block, world, character, input);
    });
    return status ? output.write(block) : status;
}

}  // namespace

Status run(const RunOptions& options) {
    const Result<Plan> plan = plan_run(options);
    if (!plan) return plan.error();
    World world({.rate = plan->rate});
    if (const auto bodies = add_level(world, plan->level); !bodies) {
        return option_error("--level", options.level + ": " + bodies.error().message);
    }
    const Result<Character> character = world.add_character(plan->character);
    if (!character) return character.error();

    Output output;
    if (const Status status = output.open(options.trace.value_or("-")); !status) {
        return option_error("--trace", status.error().message);
    }
    for (const std::string& doubt : plan->level.doubts) std::cerr << "gambol: warning: " << doubt << '\n';
    const Status status = (options.trace ? write_trace : write_summary)(*plan, world, *character, output);
    return status ? output.finish() : status;
}

}  // namespace gambol::tool
