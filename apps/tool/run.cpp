#include <utility>

#include "commands.hpp"
#include "options.hpp"
#include "output.hpp"
#include "plan.hpp"
#include "summary.hpp"

namespace gambol::tool {
namespace {

// Rows are gathered into writes of about this many bytes.
constexpr std::size_t block_size = 65'536;

/// Makes the script's row for the next tick out of `typed`, with the camera's view.
void feed_view(const Script& typed, const Replay& replay, Script& script) {
    const std::uint64_t tick = replay.world.tick() + 1;
    const Quat frame = replay.world.report(replay.character)->frame;
    const Vec3 forward = rotate(inverse(frame), replay.world.view(replay.camera)->forward);
    Input input = typed.at(tick);
    input.view_heading = heading(forward) + 0.0;  // A trace has no -0.
    input.view_pitch = arc_tangent(forward.y, length(horizontal(forward))) + 0.0;
    script.rows.push_back({tick, input});
}

/// Runs every tick of the plan, and calls `note` after each.
template <class Note>
Status play(Plan& plan, Replay& replay, Note note) {
    Recording& recording = plan.recording;
    const Script typed = plan.feeds_view ? std::exchange(recording.script, {}) : Script();
    bool departed = false;
    while (replay.world.tick() < recording.ticks) {
        if (plan.feeds_view) {
            if (!plan.records) recording.script.rows.clear();
            feed_view(typed, replay, recording.script);
        }
        if (Status status = prepare_tick(recording, replay); !status) return status;
        replay.world.step();
        if (const std::optional<std::string> warning =
                departed ? std::nullopt : departure(recording, replay)) {
            warn(*warning);
            departed = true;
        }
        if (Status status = note(); !status) return status;
    }
    return {};
}

Status write_summary(Plan& plan, Replay& replay, Output& output) {
    const World& world = replay.world;
    Summary summary(*world.report(replay.character));
    Status status = play(plan, replay, [&] {
        summary.add_tick(*world.report(replay.character), world.events());
        return Status();
    });
    if (!status) return status;
    return output.write(
        summary.text(world, plan.camera ? std::optional(*world.view(replay.camera)) : std::nullopt));
}

Status write_trace(Plan& plan, Replay& replay, Output& output) {
    const Script& script = plan.recording.script;
    const bool has_planets =
        has_own_gravity(plan.recording.level) || plan.recording.moveset.get("surface_gravity.reach");
    const TraceFormat format(plan.recording.moveset, plan.units,
                             {script.has_turn, script.has_view || plan.feeds_view,
                              plan.camera ? std::optional(replay.camera) : std::nullopt, has_planets});
    std::string block = format.header();
    const Status status = play(plan, replay, [&] {
        if (block.size() >= block_size) {
            if (Status written = output.write(block); !written) return written;
            block.clear();
        }
        return format.append_row(block, replay.world, replay.character, script.at(replay.world.tick()));
    });
    return status ? output.write(block) : status;
}

Status write_recording(const Recording& recording, const std::string& path) {
    const Result<std::string> text = recording_text(recording);
    const Status status = text ? write_file(path, *text) : text.error();
    return status ? status : option_error("--record", status.error().message);
}

}  // namespace

Status run(const RunOptions& options) {
    Result<Plan> plan = plan_run(options);
    if (!plan) return plan.error();
    Result<Replay> replay = start_replay(plan->recording, plan->camera);
    if (!replay)
        return plan->replays
                   ? option_error("--input", options.input.value_or("") + ": " + replay.error().message)
                   : replay.error();

    Output output;
    if (const Status status = output.open(options.trace.value_or("-")); !status) {
        return option_error("--trace", status.error().message);
    }
    for (const std::string& doubt : plan->recording.level.doubts) warn(doubt);
    Status status = (options.trace ? write_trace : write_summary)(*plan, *replay, output);
    if (status && options.record) status = write_recording(plan->recording, *options.record);
    return status ? output.finish() : status;
}

}  // namespace gambol::tool
