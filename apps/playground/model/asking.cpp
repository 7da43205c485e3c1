// The workbench's dialogs. Whatever would lose tuning or replace a file goes through one of them.
#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <limits>

#include "model/workbench.hpp"

namespace gambol::playground {
namespace {

bool is_there(const fs::path& path) {
    std::error_code unknown;
    return fs::exists(path, unknown);
}

bool is_built_in(const fs::path& preset) {
    return preset.empty() || std::ranges::count(built_in_presets(), preset.string()) > 0;
}

bool has_comments(const fs::path& file) {
    std::ifstream stream(file);
    return !stream.ignore(std::numeric_limits<std::streamsize>::max(), '#').eof() && stream;
}

std::string suggestion(const fs::path& path) {
    std::error_code unknown;
    return fs::absolute(unused_path(path), unknown).string();
}

std::string changes_of(const Tuning& tuning) {
    return fmt::format(
        "{} unsaved change{} to {}", tuning.unsaved(), tuning.unsaved() == 1 ? "" : "s",
        tuning.preset().empty() ? "the recording's tuning" : tuning.preset().filename().string());
}

}  // namespace

void Workbench::answer(std::size_t choice) {
    const std::optional<Dialog> asked = std::exchange(dialog, {});
    if (asked && asked->choices.at(choice).act) asked->choices[choice].act(asked->path.value_or(""));
}

void Workbench::guard(const std::string& action, const Step& then) {
    if (tuning_.unsaved() == 0) return then();
    dialog = {"Save your tuning?",
              fmt::format("You have {}, which {} would lose.", changes_of(tuning_), action),
              {{"Save", [=, this](const fs::path&) { save_preset(then); }},
               {"Discard", [=](const fs::path&) { then(); }},
               {"Cancel"}}};
}

void Workbench::quit() {
    guard("quitting", [this] { done_ = discarded_ = true; });
}

void Workbench::ask_where(Dialog asked, const std::string& extension, const Save& save, const Step& then) {
    const auto again = [=, this](const fs::path& path, const std::string& error) {
        Dialog next = asked;
        next.path = path.string();
        next.error = error;
        ask_where(std::move(next), extension, save, then);
    };
    const auto write = [=](const fs::path& path) {
        if (const Status status = save(path); !status) return again(path, status.error().message);
        if (then) then();
    };
    const auto accept = [=, this](fs::path path) {
        if (!path.has_filename()) return again(path, "The path needs a file's name.");
        if (path.extension() != extension) path += extension;
        if (!is_there(path)) return write(path);
        dialog = {"Replace the file?",
                  path.string() + " is already there.",
                  {{"Choose another name", [=](const fs::path&) { again(path, ""); }},
                   {"Replace", [=](const fs::path&) { write(path); }},
                   {"Cancel"}}};
    };
    asked.choices = {{"Save", accept}, {"Cancel"}};
    dialog = std::move(asked);
}

Status Workbench::write_preset(const fs::path& path) {
    if (Status status = tuning_.save(path); !status) return status;
    follow_preset();
    tell("Saved the tuning as " + path.string());
    return {};
}

void Workbench::save_preset_as(const Step& then) {
    const fs::path& preset = tuning_.preset();
    const fs::path name =
        is_built_in(preset) ? fs::path(preset.empty() ? "tuned" : preset.string() + "-tuned") : preset;
    const std::string text =
        preset.empty() ? "The file holds every module of the moveset."
                       : "The file holds just what differs from " + preset.filename().string() + ".";
    ask_where(
        {"Save the tuning", text, {}, suggestion(fs::path(name).replace_extension(".toml"))}, ".toml",
        [this](const fs::path& path) { return write_preset(path); }, then);
}

void Workbench::save_preset(const Step& then) {
    if (is_built_in(tuning_.preset())) return save_preset_as(then);
    // An edit on disk is taken in first. One that does not load is someone's work, and is not written over
    // unasked.
    reload_preset();
    if (problems.contains(Topic::preset)) return save_preset_as(then);
    const auto write = [=, this](const fs::path&) {
        if (const Status status = write_preset(fs::path(tuning_.preset())); !status) {
            save_preset_as(then);
            dialog->error = status.error().message;
        } else if (then) {
            then();
        }
    };
    if (!has_comments(tuning_.preset())) return write({});
    dialog = {"Keep the file's comments?",
              tuning_.preset().string() + " has comments, which saving over it would lose.",
              {{"Save as a new file", [=, this](const fs::path&) { save_preset_as(then); }},
               {"Save over it", write},
               {"Cancel"}}};
}

void Workbench::save_recording_as() {
    ask_where({"Save the recording",
               "One file holds the level, the tuning and every input. It replays exactly, here and with "
               "gambol run.",
               {},
               suggestion("play.gambol")},
              ".gambol", [this](const fs::path& path) { return write_recording(path); }, {});
}

void Workbench::ask_to_open() {
    dialog = {
        "Open a file",
        "A level, a mesh, a preset, a recording or an input script. You can also drop it on the window.",
        {{"Open", [this](const fs::path& path) { open(path); }}, {"Cancel"}},
        ""};
}

void Workbench::ask_for_ghost() {
    dialog = {"Add a ghost",
              "A preset file, to run beside you under the same input.",
              {{"Add", [this](const fs::path& path) { check(Topic::ghosts, add_ghost(path)); }}, {"Cancel"}},
              ""};
}

void Workbench::offer_course() {
    const std::string preset = tuning_.preset().string(), course(built_in_level_for(preset));
    if (level_ == course) return;
    dialog = {"Open its course?",
              fmt::format("The level for trying {} is \"{}\".", preset, course),
              {{"Open it", [=, this](const fs::path&) { open_level(course); }}, {"Stay here"}}};
}

void Workbench::offer_preset() {
    const std::string preset = session().recording().level.preset;
    if (preset.empty() || !is_built_in(preset) || tuning_.preset() == preset) return;
    dialog = {"Use its preset?",
              fmt::format("{} was made for the preset \"{}\".", level_.filename().string(), preset),
              {{"Use it", [=, this](const fs::path&) { open_preset(preset); }}, {"Keep mine"}}};
}

void Workbench::offer_recovery() {
    const std::optional<fs::path> copy = recovery_.orphan();
    if (!copy) return;
    const Result<Tuning> found = Recovery::read(*copy);
    if (!check(Topic::recovery, found ? Status() : found.error())) return;
    const auto remove = [copy] {
        std::error_code unknown;
        fs::remove(*copy, unknown);
    };
    const auto restore = [=, this, tuning = *found](const fs::path&) {
        adopt(tuning);
        follow_preset();
        if (check(Topic::recovery, recovery_.keep_now(tuning_))) remove();
    };
    const auto discard = [=, this](const fs::path&) {
        remove();
        offer_recovery();
    };
    dialog = {"Restore your tuning?",
              fmt::format("The playground last ended with {}.", changes_of(*found)),
              {{"Restore", restore}, {"Discard", discard}, {"Later"}}};
}

}  // namespace gambol::playground
